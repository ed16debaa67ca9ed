"""Cross out candidates."""

from collections.abc import Callable

from puzzles.chance import Dice
from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like
from puzzles.exercises.lesson_05 import shared
from puzzles.guard.calls import Case
from puzzles.guard.source import Function
from puzzles.judging import Score, judge, judge_by_guess, judge_by_secret
from puzzles.solvers.strategies import CODES
from puzzles.widgets.drawing import code_list


def _candidates_and_scores() -> list[Case]:
    """Each list twice: with a score that one of its codes gives, and with any score."""
    dice = Dice(6)
    return [
        (candidates, guess, judge(secrets[dice.below(len(secrets))], guess))
        for candidates, guess in shared.candidates_and_guesses()
        for secrets in (candidates, CODES)
    ]


def _keeping(test: Callable[[Score, Score], bool], *, by: Function = judge) -> Function:
    return lambda c, guess, score: [each for each in c if test(by(each, guess), score)]


_kept = _keeping(lambda got, score: got == score)


@exercise(
    hints=[
        "Suppose that `code` is the secret. What score would the guess get?",
        "That score is `judge(code, guess)`.",
        "Keep the code if that equals the score which was really given.",
    ],
    explanation="A code that would have scored differently cannot be the secret.",
    cases=_candidates_and_scores,
    returns=results.ResultKind(
        "{name} should return a list of codes, like [(0, 5, 1), (3, 0, 3)].",
        results.all_of(results.THREE_NUMBERS),
        list,
        any_order=True,
        draw=code_list,
    ),
    draw=shared.draw_candidates,
    mistakes=[
        Mistake(
            "wrong_ones_kept",
            "the wrong ones kept",
            "These are the codes to cross out. Keep those whose score is equal.",
            _keeping(lambda got, score: got != score),
        ),
        shared.ONLY_HITS(
            _keeping(lambda got, score: got.hits == score.hits),
            _keeping(lambda got, score: got.nears == score.nears),
            _keeping(lambda got, score: got.misses == score.misses),
        ),
        shared.FAULTY_JUDGE(
            _keeping(lambda got, score: got == score, by=judge_by_secret),
            _keeping(lambda got, score: got == score, by=judge_by_guess),
        ),
        Mistake(
            "score_not_used",
            "score not used",
            "Work out the score that each code would give, and compare it with `score`.",
            lambda c, guess, score: c,
            lambda c, guess, score: [each for each in c if each != guess],
            lambda c, guess, score: [each for each in c if each == guess],
            unless=code_like(r"score [!=]= .*\(.*\)|.*\(.*\) [!=]= score"),
        ),
        RETURN_IN_LOOP(
            lambda c, guess, score: _kept(c[:1], guess, score),
            lambda c, guess, score: _kept(c, guess, score)[:1] or None,
        ),
    ],
)
def my_candidates(candidates, guess, score):
    kept = []
    for code in candidates:
        if judge(code, guess) == score:
            kept.append(code)
    return kept
