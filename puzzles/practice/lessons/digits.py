"""The exercises of lesson 1: digits by integer division."""

from puzzles.errors import whole_number
from puzzles.guessing.digits import split_digits
from puzzles.language import tr, translatable
from puzzles.practice import results
from puzzles.practice.exercise import Case, FunctionExercise, ValueExercise, Verdict, code
from puzzles.practice.lessons import digit_mistakes


def _every_number() -> list[Case]:
    return [(n,) for n in range(1000)]


def _mark_rounding(value: int) -> Verdict:
    n = whole_number(value, tr("Your answer"), most=999)
    rounded, digit = round(n / 100), n // 100
    if rounded != digit:
        text = tr("round({n} / 100) is {rounded}, but the hundreds digit is {digit}.")
    elif n % 100 == 50:
        text = tr(
            "Very close. Python rounds an exact half to the even neighbour, so round({n} / 100) "
            "is {rounded}, which is the hundreds digit. Try a little higher."
        )
    else:
        text = tr(
            "round({n} / 100) is {rounded}, and so is the hundreds digit. Try another number."
        )
    return Verdict(rounded != digit, text.format(n=n, rounded=rounded, digit=digit))


EXERCISES = (
    FunctionExercise(
        name="my_hundreds",
        title=translatable("The hundreds digit"),
        starter=code("""
            def my_hundreds(n):
                hundreds = ...
                return hundreds
        """),
        hints=(
            translatable("How many whole hundreds fit into 456?"),
            translatable("`//` divides and throws the fraction away: `17 // 5` is 3."),
            translatable("Divide `n` by 100, using `//`."),
        ),
        solution=code("""
            def my_hundreds(n):
                hundreds = n // 100
                return hundreds
        """),
        explanation=translatable("The hundreds digit is the number of whole hundreds that fit."),
        result=results.NUMBER,
        right=lambda n: split_digits(n)[0],
        cases=_every_number,
        complete=True,
        mistakes=digit_mistakes.HUNDREDS,
    ),
    ValueExercise(
        name="breaks_rounding",
        title=translatable("Break the rounding"),
        hints=(
            translatable("`round` goes to the nearest whole number, which may be the one above."),
            translatable("Pick a number that is nearly at the next hundred."),
        ),
        solution='check_answer("breaks_rounding", 499)',
        explanation=translatable("4.99 rounds up to 5, but the hundreds digit of 499 is 4."),
        mark=_mark_rounding,
    ),
    FunctionExercise(
        name="my_tens",
        title=translatable("The tens digit"),
        starter=code("""
            def my_tens(n):
                return ...
        """),
        hints=(
            translatable("In `456 // 10 - 10 * 4`, where did the 4 come from?"),
            translatable(
                "It is the hundreds digit. Work that out on a line of its own, because "
                "`10 * n // 100` would multiply before it divides."
            ),
            translatable("Take `10 * hundreds` away from `n // 10`."),
        ),
        solution=code("""
            def my_tens(n):
                hundreds = n // 100
                return n // 10 - 10 * hundreds
        """),
        explanation=translatable(
            "`n // 10` counts all the tens, and 10 of them make each hundred."
        ),
        result=results.NUMBER,
        right=lambda n: split_digits(n)[1],
        cases=_every_number,
        complete=True,
        mistakes=digit_mistakes.TENS,
    ),
    FunctionExercise(
        name="my_digits",
        title=translatable("All three digits"),
        starter=code("""
            def my_digits(n):
                return ...
        """),
        hints=(
            translatable("Work out each digit on a line of its own, and give it a name."),
            translatable("You have the hundreds and the tens. The ones are what `% 10` leaves."),
            translatable("End with `return (hundreds, tens, ones)`."),
        ),
        solution=code("""
            def my_digits(n):
                hundreds = n // 100
                tens = n // 10 % 10
                ones = n % 10
                return (hundreds, tens, ones)
        """),
        explanation=translatable(
            "Each digit has its own formula, so a small number gets its leading zeros too."
        ),
        result=results.THREE_NUMBERS,
        right=split_digits,
        cases=_every_number,
        complete=True,
        mistakes=digit_mistakes.DIGITS,
    ),
    FunctionExercise(
        name="my_clock",
        title=translatable("Repair the clock"),
        starter=code("""
            def my_clock(seconds):
                hours = seconds // 3600
                minutes = seconds // 60
                return (hours, minutes, seconds % 60)
        """),
        hints=(
            translatable("Which of the three numbers could never be seen on a clock?"),
            translatable("The minutes are like the tens digit: the hours must come out of them."),
            translatable("The tens digit needed `% 10`. A clock counts in sixties."),
        ),
        solution=code("""
            def my_clock(seconds):
                hours = seconds // 3600
                minutes = seconds // 60 % 60
                return (hours, minutes, seconds % 60)
        """),
        explanation=translatable("A time is three digits in base 60, so `% 60` replaces `% 10`."),
        result=results.THREE_NUMBERS,
        right=lambda seconds: (*divmod(seconds // 60, 60), seconds % 60),
        cases=lambda: [(seconds,) for seconds in range(24 * 60 * 60)],
        complete=True,
        mistakes=digit_mistakes.CLOCK,
    ),
)
