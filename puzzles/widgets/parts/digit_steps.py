"""The two ways to take a number apart, as steps that a learner can work out."""

from typing import NamedTuple

from puzzles.digits import split_digits


class DigitStep(NamedTuple):
    """A line of Python and its value, on the way to the digit worth `place_value`."""

    place_value: int
    expression: str
    value: int
    finds_digit: bool


def subtracting_steps(number: int, base: int = 10) -> list[DigitStep]:
    """The steps that find a number's digits, from the left.

    >>> for step in subtracting_steps(456):
    ...     print(step.expression, "is", step.value)
    456 // 100 is 4
    456 // 10 is 45
    45 - 10 * 4 is 5
    456 - (100 * 4 + 10 * 5) is 6
    """
    digits = padded_digits(number, base)
    steps = []
    for found, digit in enumerate(digits):
        place_value = base ** (len(digits) - 1 - found)
        quotient = number // place_value
        if place_value > 1:
            steps.append(DigitStep(place_value, f"{number} // {place_value}", quotient, found == 0))
        if found > 0:
            known = " + ".join(f"{base ** (found - i)} * {digits[i]}" for i in range(found))
            expression = f"{quotient} - {known}" if found == 1 else f"{quotient} - ({known})"
            steps.append(DigitStep(place_value, expression, digit, True))
    return steps


def remainder_steps(number: int, base: int = 10) -> list[DigitStep]:
    """The steps that find the digits from the right. `%` reads the last, and `//` drops it.

    >>> for step in remainder_steps(456)[:4]:
    ...     print(step.expression, "is", step.value)
    456 % 10 is 6
    456 // 10 is 45
    45 % 10 is 5
    45 // 10 is 4
    """
    steps, rest = [], number
    for power in range(len(padded_digits(number, base))):
        steps.append(DigitStep(base**power, f"{rest} % {base}", rest % base, True))
        steps.append(DigitStep(base**power, f"{rest} // {base}", rest // base, False))
        rest //= base
    return steps


def padded_digits(number: int, base: int) -> tuple[int, ...]:
    """There are at least three, as in the game."""
    length = max(3, len(split_digits(number, length=None, base=base)))
    return split_digits(number, length=length, base=base)
