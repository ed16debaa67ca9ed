"""The NumPy twin of the judge gives the judge's own scores."""

from itertools import product

import pytest

from puzzles import Score, judge
from puzzles.digits import all_codes
from puzzles.solvers.score_tables import pack, score_table, unpack


@pytest.mark.parametrize(("length", "base"), [(3, 10), (4, 6), (1, 2), (1, 10), (7, 2)])
def test_the_table_equals_the_judge_on_every_pair(length, base):
    codes, table = all_codes(length, base), score_table(length, base)
    assert table.shape == (base**length, base**length)
    scores = [unpack(packed, length) for packed in range(256)]
    for secret, row in zip(codes, table.tolist(), strict=True):
        assert [scores[packed] for packed in row] == [judge(secret, guess) for guess in codes]


def test_the_longest_codes_fit_in_a_byte():
    codes, table = all_codes(10, 2), score_table(10, 2)
    for value in (0, 341, 1023):
        assert [unpack(packed, 10) for packed in table[value]] == [
            judge(codes[value], guess) for guess in codes
        ]


def test_a_code_is_listed_at_its_value():
    assert all_codes(3, 10) == [tuple(map(int, f"{value:03}")) for value in range(1000)]


def test_every_score_survives_packing():
    for length, hits, nears in product(range(1, 11), range(11), range(11)):
        if hits + nears <= length:
            score = Score(hits, nears, length - hits - nears)
            assert unpack(pack(score, length), length) == score


def test_the_shared_table_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        score_table(2, 3)[0, 0] = 1
