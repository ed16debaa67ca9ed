"""Divide and subtract, written out one step at a time."""

from typing import NamedTuple

from puzzles.guessing.digits import split_digits


class DigitStep(NamedTuple):
    """A line of Python and its value, on the way to the digit worth `place_value`."""

    place_value: int
    expression: str
    value: int
    finds_digit: bool


def digit_steps(number: int) -> list[DigitStep]:
    """The steps that find a number's digits, from the left. There are at least three digits.

    >>> for step in digit_steps(456):
    ...     print(step.expression, "is", step.value)
    456 // 100 is 4
    456 // 10 is 45
    45 - 10 * 4 is 5
    456 - (100 * 4 + 10 * 5) is 6
    """
    length = max(3, len(split_digits(number, length=None)))
    digits = split_digits(number, length=length)
    steps = []
    for found, digit in enumerate(digits):
        place_value = 10 ** (length - 1 - found)
        quotient = number // place_value
        if place_value > 1:
            steps.append(DigitStep(place_value, f"{number} // {place_value}", quotient, found == 0))
        if found > 0:
            known = " + ".join(f"{10 ** (found - i)} * {digits[i]}" for i in range(found))
            expression = f"{quotient} - {known}" if found == 1 else f"{quotient} - ({known})"
            steps.append(DigitStep(place_value, expression, digit, True))
    return steps
