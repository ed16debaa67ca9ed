"""Every answer in the keys, worked out again from what the sheet shows, without the library."""

import re
from collections import Counter
from hashlib import sha256
from itertools import combinations, product

import pytest

from puzzles.chance import Dice
from puzzles.handouts.parts import Blank, Grid, Question
from puzzles.handouts.sheets import digits_handout, judging_handout, parity_handout

each_seed = pytest.mark.parametrize("seed", range(12))


def grid(problem):
    return next(part for part in problem.parts if isinstance(part, Grid))


def filled_rows(problem):
    rows = grid(problem).rows
    return [[cell.answer if isinstance(cell, Blank) else cell for cell in row] for row in rows]


def answers_in_words(problem):
    return [part.answer for part in problem.parts if isinstance(part, Question)]


def run(formula, **names):
    """What Python itself gives for a formula as it is printed."""
    return eval(formula.strip("`").split(" = ")[-1], names)


@each_seed
def test_digits(seed):
    divide, subtract, short, slip, bases = digits_handout(Dice(seed)).problems

    for n, *results in filled_rows(divide):
        assert results == [repr(run(formula, n=n)) for formula in grid(divide).headings[1:]]

    for n, *working in filled_rows(subtract):
        h, t, u = map(int, f"{n:03}")
        by_formula = [run(formula, n=n, h=h, t=t) for formula in grid(subtract).headings[1:]]
        assert by_formula == [h, t, u]
        assert [run(line.split(" = ")[0]) for line in working] == [h, t, u]
        assert [run(line) for line in working] == [h, t, u]

    text = re.search(r"n = (\d{3})", short.parts[0])[1]
    parts = {
        "the hundreds digit": text[0],
        "the tens digit": text[1],
        "the ones digit": text[2],
        "the first two digits": text[:2],
        "the last two digits": text[1:],
    }
    for formula, value, part in filled_rows(short):
        assert value == run(formula, n=int(text)) == int(parts[part])
    assert run(answers_in_words(short)[0], n=int(text)) == int(text[1])

    faulty = re.search("`(t = .+?)`", slip.parts[0])[1]
    for n, h, t, u, total in filled_rows(slip):
        assert (h, t) == (int(f"{n:03}"[0]), run(faulty, h=h))
        assert total == n == 100 * h + 10 * t + u
        assert not (0 <= t <= 9 and 0 <= u <= 9), "the test in the key has to catch the slip"

    for n, b, *digits in filled_rows(bases):
        assert digits == [run(formula, n=n, b=b) for formula in grid(bases).headings[2:]]


def code(spaced):
    return "".join(spaced.split())


def right_score(secret, guess):
    hits = sum(a == b for a, b in zip(secret, guess, strict=True))
    shared = (Counter(secret) & Counter(guess)).total()
    return hits, shared - hits, 3 - shared


def score_by_walking(walked, other):
    hits = sum(a == b for a, b in zip(walked, other, strict=True))
    found = sum(digit in other for digit in walked)
    return hits, found - hits, 3 - found


@each_seed
def test_judging(seed):
    judging, cracking, two_judges, testing = judging_handout(Dice(seed)).problems

    for secret, guess, *score in filled_rows(judging):
        assert tuple(score) == right_score(code(secret), code(guess))

    (_, *guesses), (_, *scores) = filled_rows(cracking)
    fitting = [
        secret
        for secret in map("".join, product("0123456789", repeat=3))
        if ["○{} △{} ×{}".format(*right_score(secret, code(g))) for g in guesses] == scores
    ]
    assert fitting == re.findall(r"\d{3}", answers_in_words(cracking)[0])
    assert scores[0] == "○0 △0 ×3"

    wrong = []
    for secret, guess, first, second, right in filled_rows(two_judges):
        secret, guess = code(secret), code(guess)
        assert first == score_by_walking(secret, guess)
        assert second == score_by_walking(guess, secret)
        assert right == right_score(secret, guess)
        wrong.append((first != right, second != right))
    assert wrong == [(False, False), (True, False), (False, True), (True, True)]

    secret, guess = re.findall(r"\d{3}", answers_in_words(testing)[1])
    assert score_by_walking(guess, secret) == (2, 1, 0)


def inversions(tiles):
    return sum(a > b > 0 for a, b in combinations(tiles, 2))


def can_be_solved(board):
    """Johnson and Story's test: sorting every square, blank too, against the blank's distance."""
    squares = [tile or len(board.tiles) for tile in board.tiles]
    row, col = divmod(board.tiles.index(0), board.cols)
    return inversions(squares) % 2 == (board.rows - 1 - row + board.cols - 1 - col) % 2


@each_seed
def test_parity(seed):
    counting, moving, surprise, rule, islands = parity_handout(Dice(seed)).problems

    (_, *tiles, _), (_, *counts, total) = filled_rows(counting)
    assert tiles == [tile for tile in grid(counting).beside.tiles if tile]
    assert counts == [sorted(tiles[place:]).index(tile) for place, tile in enumerate(tiles)]
    assert total == inversions(tiles)

    (_, *boards), (_, *counts), (_, *parities) = filled_rows(moving)
    assert counts == [inversions(board.tiles) for board in boards]
    assert parities == [("even", "odd")[count % 2] for count in counts]
    for heading, board in zip(grid(moving).headings[2:], boards[1:], strict=True):
        moved = {a for a, b in zip(boards[0].tiles, board.tiles, strict=True) if a != b} - {0}
        assert moved == set(map(int, re.findall(r"\d", heading)))
    stuck = [number for number, board in enumerate(boards, 1) if not can_be_solved(board)]
    said = answers_in_words(moving)[1].split(".")[0]
    assert stuck == {"The last one": [4], "The first three": [1, 2, 3]}[said]

    (_, *boards), (_, *counts), (_, *below), (_, *verdicts) = filled_rows(rule)
    assert counts == [inversions(board.tiles) for board in boards]
    assert below == [[0 in row for row in reversed(board.grid)].index(True) for board in boards]
    assert verdicts == ["yes" if can_be_solved(board) else "no" for board in boards]
    kinds = {(count % 2, verdict) for count, verdict in zip(counts, verdicts, strict=True)}
    assert len(kinds) == 4, "even and odd each have to meet both verdicts"

    assert answers_in_words(surprise)[0].startswith("There are 3,")
    assert answers_in_words(islands)[0].startswith("12,")


@pytest.mark.parametrize("handout", [digits_handout, judging_handout, parity_handout])
def test_the_seed_chooses_the_problems(handout):
    assert handout(Dice(1)) == handout(Dice(1)) != handout(Dice(2))


def test_a_seed_gives_the_same_problems_in_every_release():
    numbers = [row[0] for row in filled_rows(digits_handout(Dice(7)).problems[0])]
    assert numbers == [456, 325, 140, 6]
    assert "187" in answers_in_words(judging_handout(Dice(7)).problems[1])[0]
    assert grid(parity_handout(Dice(7)).problems[0]).beside.tiles == (1, 6, 4, 8, 0, 3, 2, 5, 7)


@pytest.mark.parametrize(
    ("handout", "released"),
    [
        (digits_handout, "6e9e034536bbc1a4"),
        (judging_handout, "3502cf09f755dcc1"),
        (parity_handout, "ef8f3cc2cfd91dc9"),
    ],
)
def test_a_seed_keeps_giving_the_released_sheet(handout, released):
    sheets = [handout(Dice(seed)) for seed in range(20)]
    numbers = " ".join(re.findall(r"\d+", repr(sheets)))  # the wording may change
    assert sha256(numbers.encode()).hexdigest()[:16] == released
