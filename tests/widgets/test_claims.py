from itertools import product

import pytest

from puzzles import judge, judge_by_guess, judge_by_secret
from puzzles.widgets.judge_trace import claims, score_of

JUDGES = [judge_by_secret, judge_by_guess, judge]


@pytest.mark.parametrize("chosen", JUDGES)
@pytest.mark.slow
def test_claims_add_up_to_the_judges_score_on_all_pairs(chosen):
    codes = list(product(range(10), repeat=3))
    for secret, guess in product(codes, codes):
        assert score_of(claims(secret, guess, chosen)) == chosen(secret, guess)


@pytest.mark.parametrize("chosen", JUDGES)
def test_a_digit_is_claimed_twice_exactly_when_the_score_is_wrong(chosen):
    for secret, guess in product(product(range(3), repeat=4), repeat=2):
        made = claims(secret, guess, chosen)
        walked, other = (secret, guess) if chosen is judge_by_secret else (guess, secret)
        pairs = [(claim.place, claim.partner) for claim in made if claim.partner is not None]
        assert all(walked[place] == other[partner] for place, partner in pairs)
        shared = len({partner for _, partner in pairs}) < len(pairs)
        assert shared == (chosen(secret, guess) != judge(secret, guess))
        assert shared == any(claim.taken for claim in made)


def test_the_right_judge_takes_its_hits_first():
    made = claims((0, 0, 1), (1, 0, 1), judge)
    assert [(claim.mark, claim.place) for claim in made] == [("○", 1), ("○", 2), ("×", 0)]
