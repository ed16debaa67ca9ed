"""The exercises of lesson 2: the duplicate-digit bug and its fix."""

from functools import partial

from puzzles.guard.calls import Function
from puzzles.guessing.judges import judge, judge_by_guess, judge_by_secret
from puzzles.guessing.reading.codes import code_text
from puzzles.guessing.score import as_score
from puzzles.language import tr, translatable
from puzzles.practice import results
from puzzles.practice.exercise import FunctionExercise, ValueExercise, Verdict, code
from puzzles.practice.lessons import judge_mistakes, judge_models, pairs
from puzzles.practice.lessons.values import read_pair


def _mark_score(value: object) -> Verdict:
    score, right = as_score(value), judge("472", "274")
    drawn = {"secret": "472", "guess": "274", tr("Your answer"): score}
    if score == right:
        return Verdict(True, tr("The 7 is in its place, and the 2 and the 4 have changed places."))
    if score[:2] == (right.hits, right.hits + right.nears):
        text = tr("The three counts should add up to 3, one mark for each digit.")
        return Verdict(False, text, drawn, judge_mistakes.HIT_ALSO_NEAR)
    if sum(score) != 3:
        text = tr("The three counts should add up to 3, one mark for each digit.")
    elif score.hits != right.hits:
        text = tr("Look at the ○ count again. In which places do the two codes agree?")
    else:
        text = tr("The ○ count is right. Is each other digit of the guess somewhere in the secret?")
    return Verdict(False, text, drawn)


def _mark_breaking(faulty: Function, shown_in_lesson: set[str], value: object) -> Verdict:
    secret, guess = read_pair(value)
    said, right = faulty(secret, guess), judge(secret, guess)
    drawn = {"secret": secret, "guess": guess, faulty.__name__: said, tr("Right score"): right}
    if said == right:
        return Verdict(False, tr("The judge gets this pair right. Try another."), drawn)
    if f"{code_text(secret)}/{code_text(guess)}" in shown_in_lesson:
        return Verdict(False, tr("That pair is from the lesson. Find one of your own."), drawn)
    return Verdict(True, tr("You broke it: the judge gets this pair wrong."), drawn)


EXERCISES = (
    ValueExercise(
        name="score_by_hand",
        title=translatable("Score a guess by hand"),
        hints=(
            translatable("Write 274 under 472. A ○ is a column with the same digit twice."),
            translatable("Each other digit of the guess is △ if the secret has it, or else ×."),
        ),
        solution='check_answer("score_by_hand", (1, 2, 0))',
        explanation=translatable("The 7 is in its place, and the 2 and the 4 have changed places."),
        mark=_mark_score,
    ),
    FunctionExercise(
        name="my_hits",
        title=translatable("Count the ○"),
        starter=code("""
            def my_hits(secret, guess):
                return ...
        """),
        hints=(
            translatable("Start a count at 0, and look at the three places one by one."),
            translatable("`for place in range(3):` gives the places 0, 1 and 2."),
            translatable("Add 1 when `secret[place] == guess[place]`. Return after the loop."),
        ),
        solution=code("""
            def my_hits(secret, guess):
                hits = 0
                for place in range(3):
                    if secret[place] == guess[place]:
                        hits += 1
                return hits
        """),
        explanation=translatable("A ○ depends on one place only, so repeats cannot confuse it."),
        result=results.NUMBER,
        right=judge_models.hits,
        cases=pairs.patterns,
        sweep=pairs.HITS,
        complete=True,
        mistakes=judge_mistakes.HITS,
    ),
    ValueExercise(
        name="breaks_first_judge",
        title=translatable("Break the first judge"),
        hints=(
            translatable("The judge went wrong when two digits of the secret claimed one partner."),
            translatable("Choose a secret with a repeated digit."),
            translatable("Let the guess hold that digit only once."),
        ),
        solution='check_answer("breaks_first_judge", ("557", "512"))',
        explanation=translatable("Both 5s of the secret claim the one 5 of the guess."),
        mark=partial(_mark_breaking, judge_by_secret, {"969/960", "303/113"}),
    ),
    ValueExercise(
        name="breaks_second_judge",
        title=translatable("Break the second judge"),
        hints=(
            translatable("The first judge walked over the secret. What does this one walk over?"),
            translatable("Choose a guess with a repeated digit."),
            translatable("Take a pair that broke the first judge, and exchange the two codes."),
        ),
        solution='check_answer("breaks_second_judge", ("960", "969"))',
        explanation=translatable("Both 9s of the guess claim the one 9 of the secret."),
        mark=partial(_mark_breaking, judge_by_guess, set()),
    ),
    FunctionExercise(
        name="my_leftovers",
        title=translatable("Collect the leftover digits"),
        starter=code("""
            def my_leftovers(code, other):
                left = []
                for place in range(3):
                    if ...:
                        left.append(code[place])
                return left
        """),
        hints=(
            translatable("A digit is left over when it is not a ○."),
            translatable("Compare `code[place]` with the digit in the same place of `other`."),
            translatable("`!=` means “is not equal to”."),
        ),
        solution=code("""
            def my_leftovers(code, other):
                left = []
                for place in range(3):
                    if code[place] != other[place]:
                        left.append(code[place])
                return left
        """),
        explanation=translatable("The ○ digits have their partners, so only the rest can score △."),
        result=results.NUMBERS,
        right=judge_models.leftovers,
        cases=pairs.patterns,
        sweep=pairs.LEFTOVERS,
        complete=True,
        mistakes=judge_mistakes.LEFTOVERS,
    ),
    FunctionExercise(
        name="my_nears",
        title=translatable("Repair the △ count"),
        starter=code("""
            def my_nears(secret_left, guess_left):
                nears = 0
                for digit in guess_left:
                    if digit in secret_left:
                        nears += 1
                return nears
        """),
        hints=(
            translatable("Follow the failing input by hand. Which digit is used twice?"),
            translatable("Once a digit of the secret has a partner, it must leave the list."),
            translatable("`secret_left.remove(digit)` takes out one copy of a digit."),
        ),
        solution=code("""
            def my_nears(secret_left, guess_left):
                nears = 0
                for digit in guess_left:
                    if digit in secret_left:
                        nears += 1
                        secret_left.remove(digit)
                return nears
        """),
        explanation=translatable("A matched digit is removed, so nothing can match it again."),
        result=results.NUMBER,
        right=judge_models.matched,
        cases=pairs.leftover_patterns,
        sweep=pairs.NEARS,
        complete=True,
        mistakes=judge_mistakes.NEARS,
    ),
    FunctionExercise(
        name="my_judge",
        title=translatable("The whole judge"),
        starter=code("""
            def my_judge(secret, guess):
                return ...
        """),
        hints=(
            translatable("You have written every piece: the ○, the leftovers and the △."),
            translatable(
                "You need the leftovers of both codes: `my_leftovers(secret, guess)` and "
                "`my_leftovers(guess, secret)`. Give those two lists to `my_nears`."
            ),
            translatable("The × count is `3 - hits - nears`. Return `(hits, nears, misses)`."),
        ),
        solution=code("""
            def my_judge(secret, guess):
                hits = 0
                secret_left = []
                guess_left = []
                for place in range(3):
                    if secret[place] == guess[place]:
                        hits += 1
                    else:
                        secret_left.append(secret[place])
                        guess_left.append(guess[place])
                nears = 0
                for digit in guess_left:
                    if digit in secret_left:
                        nears += 1
                        secret_left.remove(digit)
                return (hits, nears, 3 - hits - nears)
        """),
        explanation=translatable(
            "All the ○ are settled first, and then each leftover digit is matched at most once. "
            "Calling `my_hits`, `my_leftovers` and `my_nears` does the same in fewer lines."
        ),
        result=results.SCORE,
        right=judge,
        cases=pairs.patterns,
        sweep=pairs.SCORES,
        complete=True,
        mistakes=judge_mistakes.JUDGE,
    ),
)
