"""Each kind of drill problem, worked out again from what the learner sees, without the library."""

import re
from collections import Counter
from contextlib import redirect_stdout
from io import StringIO
from itertools import combinations

import pytest

from puzzles import Dice, PuzzleError, set_language
from puzzles.exercises.catalogue import all_kinds


def printed(code):
    with redirect_stdout(StringIO()) as out:
        exec(code, {})
    return out.getvalue().strip()


def numbers(problem):
    return list(map(int, re.findall(r"\d+", problem.question)))


def scored(secret, guess):
    hits = sum(s == g for s, g in zip(secret, guess, strict=True))
    shared = (Counter(secret) & Counter(guess)).total()
    return f"{hits} {shared - hits} {3 - shared}"


def inversions(tiles, blank=None):
    tiles = [tile or blank for tile in tiles if tile or blank is not None]
    return sum(one > other for one, other in combinations(tiles, 2))


def slid(tiles, tile):
    return [0 if each == tile else each or tile for each in tiles]


def tiles_of(problem):
    return problem.drawn["Board"].tiles


def total(tiles):
    return inversions(tiles) + (3 - tiles.index(0) // 4 if len(tiles) == 16 else 0)


def codes(problem):
    return [part.text for part in problem.drawn.values()]


def filling(problem):
    shown = {each: printed(problem.code.replace("...", each)) for each in problem.options}
    (only,) = (each for each in shown if shown[each] == str(numbers(problem)[0]))
    return only


ONE_ANSWER = {
    "divide": lambda p: eval(p.question.split("`")[1]),
    **dict.fromkeys(
        ["subtract", "zeros", "follow_judge", "cross_off", "follow_count"],
        lambda p: printed(p.code),
    ),
    "formula": filling,
    **dict.fromkeys(["score", "score_repeats"], lambda p: scored(*codes(p))),
    "inversions": lambda p: inversions(tiles_of(p)),
    "one_slide": lambda p: inversions(slid(tiles_of(p), numbers(p)[1])),
    "deciding_total": lambda p: total(tiles_of(p)),
}


def breaking_numbers(problem, _):
    least, most = numbers(problem)
    names, place = {}, -2 if "tens" in problem.question else -3
    exec(problem.code, names)
    return {str(n): names["digit"](n) != int(str(n)[place]) for n in range(least, most + 1)}


def breaking_guesses(problem, seed):
    secret = eval(problem.code.splitlines()[0].split("=")[1])
    guesses = [problem.right, secret, secret[:1] * 3, tuple(map(int, f"{seed:03}"))]
    return {
        str(guess): printed(problem.code.replace("...", str(guess))) != scored(secret, guess)
        for guess in guesses
    }


def breaking_slides(problem, _):
    tiles = tiles_of(problem)
    row, col = divmod(tiles.index(0), 4)
    beside = [t for n, t in enumerate(tiles) if abs(n // 4 - row) + abs(n % 4 - col) == 1]
    assert inversions(tiles) % 2 == total(tiles) % 2
    return {str(tile): inversions(slid(tiles, tile)) % 2 != total(tiles) % 2 for tile in beside}


MANY_ANSWERS = {
    "break_formula": breaking_numbers,
    "break_judge": breaking_guesses,
    "break_rule": breaking_slides,
}


def problems(kind, count=1000):
    return [all_kinds()[kind].problem(Dice(seed)) for seed in range(count)]


def test_every_kind_is_tested_and_each_lesson_has_five_of_three_sorts():
    assert set(all_kinds()) == {*ONE_ANSWER, *MANY_ANSWERS}
    for lesson in (1, 2, 3):
        own = [each.problem(Dice(1)) for each in all_kinds().values() if each.lesson == lesson]
        sorts = {"find" if p.mark else "read" if p.code else "by hand" for p in own}
        assert len(own) >= 5 and len(sorts) == 3


@pytest.mark.parametrize("kind", ONE_ANSWER)
def test_the_one_right_answer_passes_and_no_misconception_does(kind):
    made = problems(kind)
    for problem in made:
        text = str(ONE_ANSWER[kind](problem))
        answer = text if problem.options else problem.read(text)
        assert problem.verdict(answer).passed
        wrong = list(problem.mistakes.values())
        assert wrong and len(set(wrong)) == len(wrong)
        assert not any(problem.verdict(each).passed for each in wrong)
    assert len({repr((p.question, p.code, p.drawn)) for p in made}) > 200


@pytest.mark.parametrize("kind", MANY_ANSWERS)
def test_just_the_inputs_that_break_it_pass(kind):
    for seed, problem in enumerate(problems(kind)):
        truth = MANY_ANSWERS[kind](problem, seed)
        assert {text: problem.verdict(problem.read(text)).passed for text in truth} == truth
        assert truth[str(problem.right)] and not all(truth.values())


def test_a_misconception_gives_the_answer_that_it_is_named_for():
    for problem in problems("inversions", 100):
        assert problem.mistakes["blank counted as a tile"] == inversions(tiles_of(problem), 0)
        as_nine = inversions(tiles_of(problem), 9)
        assert problem.mistakes["blank counted as the highest tile"] == as_nine
    for problem in problems("score_repeats", 100):
        secret, guess = codes(problem)
        found = max(sum(d in secret for d in guess), sum(d in guess for d in secret))
        assert sum(problem.mistakes["a digit used twice"][:2]) == found
    for problem in problems("cross_off", 100):
        careless = printed(problem.code.replace("left.remove(digit)", "pass"))
        assert str(problem.mistakes["a digit used twice"]) == careless


@pytest.mark.parametrize("kind", [*ONE_ANSWER, *MANY_ANSWERS])
def test_a_seed_gives_the_same_numbers_in_japanese(kind):
    english = problems(kind, 20)
    set_language("ja")
    for one, other in zip(english, problems(kind, 20), strict=True):
        assert (one.right, one.code) == (other.right, other.code)
        assert not other.question.isascii() and other.verdict(other.right).sentence


@pytest.mark.parametrize(
    ("kind", "answer", "typed"),
    [
        ("divide", 12, ["12", " 12 ", "(12)", "［１２］", "「１２」", "'12'", "012"]),
        (
            "score",
            (1, 0, 2),
            [
                "102",
                "1 0 2",
                "(1, 0, 2)",
                "（１、０、２）",
                "○1 △0 ×2",
                "〇１　△０　✕２",
                "×2 △0 ○1",
                "○××",
            ],
        ),
    ],
)
def test_an_answer_is_the_same_however_it_is_typed(kind, answer, typed):
    assert {problems(kind, 1)[0].read(text) for text in typed} == {answer}


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("divide", ["", "4.5", "4,5", "4 5", "４　５", "-4", "four", "4²"]),
        ("score", ["", "12", "1020", "333", "0 0 0", "○2 △2 ×0", "△1○0", "○1○0×2"]),
    ],
)
def test_an_unclear_answer_is_not_guessed_at(kind, typed):
    for text in typed:
        with pytest.raises(PuzzleError):
            problems(kind, 1)[0].read(text)


@pytest.mark.parametrize("kind", [*ONE_ANSWER, *MANY_ANSWERS])
def test_a_refusal_quotes_what_was_typed(kind):
    with pytest.raises(PuzzleError, match=r"no idea \(yet\)"):
        problems(kind, 1)[0].read("no idea (yet)")
