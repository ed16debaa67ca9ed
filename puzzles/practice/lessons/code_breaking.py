"""The exercises of lesson 5: breaking the code. In the models, c is a list of candidates."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from puzzles.chance import Dice
from puzzles.guard.calls import Function
from puzzles.guessing.digits import Digits
from puzzles.guessing.judges import judge, judge_by_guess, judge_by_secret
from puzzles.guessing.reading.codes import Code, code_text, read_code
from puzzles.guessing.score import Score
from puzzles.guessing.strategies.all_pairs import CODES
from puzzles.language import tr, translatable
from puzzles.practice import results
from puzzles.practice.exercise import (
    Case,
    FunctionExercise,
    Mistake,
    ValueExercise,
    Verdict,
    code,
    returns_in_loop,
)

SECRETS_TO_SPLIT = ((1, 2, 3), (1, 2, 4), (1, 2, 5))


@cache
def _candidates_and_guesses() -> list[Case]:
    dice = Dice(5)
    # Short lists draw on four digits only, so that matches and repeats are common.
    few = [each for each in CODES if max(each) < 4]
    cases: list[Case] = []
    for size, pool, count in [
        *((n, few, 40) for n in range(1, 7)),
        (30, CODES, 10),
        (1000, CODES, 2),
    ]:
        for _ in range(count):
            chosen = sorted(dice.shuffled(range(len(pool)))[:size])
            cases.append(([pool[index] for index in chosen], pool[dice.below(len(pool))]))
    return cases


def _candidates_and_scores() -> list[Case]:
    """Each list twice: with a score that one of its codes gives, and with any score."""
    dice = Dice(6)
    return [
        (candidates, guess, judge(secrets[dice.below(len(secrets))], guess))
        for candidates, guess in _candidates_and_guesses()
        for secrets in (candidates, CODES)
    ]


def _keeping(test: Callable[[Score, Score], bool], *, by: Function = judge) -> Function:
    return lambda c, guess, score: [each for each in c if test(by(each, guess), score)]


def _groups(candidates: Sequence[Digits], guess: Digits, *, by: Function = judge) -> list[int]:
    return list(Counter(by(each, guess) for each in candidates).values())


def _only_hits(*models: Function) -> Mistake:
    return Mistake(
        translatable("part of the score ignored"),
        translatable("Two scores are the same only if their ○, △ and × counts all agree."),
        models,
    )


def _faulty_judge(*models: Function) -> Mistake:
    return Mistake(
        translatable("a judge with the bug"),
        translatable("The scores come from a judge that is wrong on repeated digits. Use `judge`."),
        models,
    )


def _mark_split(value: Code) -> Verdict:
    guess = read_code(value, length=3, base=10)
    scores = [judge(secret, guess) for secret in SECRETS_TO_SPLIT]
    drawn: dict[str, object] = {"guess": guess}
    for secret, score in zip(SECRETS_TO_SPLIT, scores, strict=True):
        drawn[tr("If the secret is {secret}", secret=code_text(secret))] = score
    if len(set(scores)) < len(scores):
        return Verdict(False, tr("Some scores are the same, so they cannot tell you which."), drawn)
    return Verdict(True, tr("Every score is different, so the score names the secret."), drawn)


_kept = _keeping(lambda got, score: got == score)

EXERCISES = (
    FunctionExercise(
        name="my_candidates",
        title=translatable("Cross out candidates"),
        starter=code("""
            def my_candidates(candidates, guess, score):
                kept = []
                for code in candidates:
                    if ...:
                        kept.append(code)
                return kept
        """),
        hints=(
            translatable("Suppose that `code` is the secret. What score would the guess get?"),
            translatable("That score is `judge(code, guess)`."),
            translatable("Keep the code if that equals the score which was really given."),
        ),
        solution=code("""
            from puzzles import judge

            def my_candidates(candidates, guess, score):
                kept = []
                for code in candidates:
                    if judge(code, guess) == score:
                        kept.append(code)
                return kept
        """),
        explanation=translatable("A code that would have scored differently cannot be the secret."),
        result=results.CODES,
        right=_kept,
        cases=_candidates_and_scores,
        mistakes=[
            Mistake(
                translatable("the wrong ones kept"),
                translatable("These are the codes to cross out. Keep those whose score is equal."),
                [_keeping(lambda got, score: got != score)],
            ),
            _only_hits(
                _keeping(lambda got, score: got.hits == score.hits),
                _keeping(lambda got, score: got.nears == score.nears),
                _keeping(lambda got, score: got.misses == score.misses),
            ),
            _faulty_judge(
                _keeping(lambda got, score: got == score, by=judge_by_secret),
                _keeping(lambda got, score: got == score, by=judge_by_guess),
            ),
            Mistake(
                translatable("score not used"),
                translatable(
                    "Work out the score that each code would give, and compare it with `score`."
                ),
                [
                    lambda c, guess, score: c,
                    lambda c, guess, score: [each for each in c if each != guess],
                    lambda c, guess, score: [each for each in c if each == guess],
                ],
            ),
            returns_in_loop(
                lambda c, guess, score: _kept(c[:1], guess, score),
                lambda c, guess, score: _kept(c, guess, score)[:1] or None,
            ),
        ],
    ),
    ValueExercise(
        name="splits_them_all",
        title=translatable("One guess that tells them apart"),
        hints=(
            translatable(
                "The secrets differ only in the last digit. Your guess need not be one of them."
            ),
            translatable(
                "Make that digit score ○ for one secret, △ for another and × for the third."
            ),
            translatable("Put 3 in the last place and 4 in another place, and leave 5 out."),
        ),
        solution='check_answer("splits_them_all", "043")',
        explanation=translatable(
            "The 3 gives 123 a ○, the 4 gives 124 a △, and 125 gets neither. "
            "A guess that cannot win may still tell you the most."
        ),
        mark=_mark_split,
    ),
    FunctionExercise(
        name="my_largest_group",
        title=translatable("The worst that can happen"),
        starter=code("""
            def my_largest_group(candidates, guess):
                return ...
        """),
        hints=(
            translatable(
                "Count scores just as the warm-up counted votes. Start with `sizes = {}`."
            ),
            translatable("For each candidate, add 1 under the key `judge(code, guess)`."),
            translatable("After the loop, return the largest of `sizes.values()`."),
        ),
        solution=code("""
            from puzzles import judge

            def my_largest_group(candidates, guess):
                sizes = {}
                for code in candidates:
                    score = judge(code, guess)
                    sizes[score] = sizes.get(score, 0) + 1
                return max(sizes.values())
        """),
        explanation=translatable(
            "The dictionary counts the candidates that give each score. "
            "The largest count is how many could be left after this guess."
        ),
        result=results.NUMBER,
        right=lambda c, guess: max(_groups(c, guess)),
        cases=_candidates_and_guesses,
        mistakes=[
            Mistake(
                translatable("groups counted"),
                translatable(
                    "This is the number of groups. Find how many codes the largest holds."
                ),
                [lambda c, guess: len(_groups(c, guess))],
            ),
            Mistake(
                translatable("not the largest group"),
                translatable("This is the size of one group, but not of the largest. Use `max`."),
                [
                    lambda c, guess: min(_groups(c, guess)),
                    lambda c, guess: _groups(c, guess)[0],
                    lambda c, guess: _groups(c[::-1], guess)[0],
                ],
            ),
            Mistake(
                translatable("highest score returned"),
                translatable(
                    "`max` of a dictionary looks at its keys, the scores. "
                    "The sizes of the groups are its `.values()`."
                ),
                [lambda c, guess: max(judge(each, guess) for each in c)],
            ),
            Mistake(
                translatable("first of each group missed"),
                translatable(
                    "The first code with a new score is in that group too: it counts as 1."
                ),
                [lambda c, guess: max(_groups(c, guess)) - 1],
            ),
            _only_hits(
                lambda c, guess: max(Counter(judge(each, guess).hits for each in c).values())
            ),
            _faulty_judge(
                lambda c, guess: max(_groups(c, guess, by=judge_by_secret)),
                lambda c, guess: max(_groups(c, guess, by=judge_by_guess)),
            ),
        ],
    ),
)
