"""Find where rounding fails."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.inputs.errors import whole_number
from puzzles.language import tr


@value_exercise(
    hints=[
        "`round` goes to the nearest whole number, which may be the one above.",
        "Pick a number that is nearly at the next hundred.",
    ],
    explanation="4.99 rounds up to 5, but the hundreds digit of 499 is 4.",
    answer="499",
)
def breaks_rounding(value: int) -> Verdict:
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
