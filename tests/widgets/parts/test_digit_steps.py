import numpy as np
import pytest

from puzzles.widgets.parts.digit_steps import remainder_steps, subtracting_steps


@pytest.mark.parametrize("base", [2, 3, 10, 16, 36])
@pytest.mark.parametrize(("method", "direction"), [(subtracting_steps, 1), (remainder_steps, -1)])
def test_every_line_is_true_python_and_the_digits_are_found(method, direction, base):
    for number in [*range(1100), 90_807, 999_999]:
        steps = method(number, base)
        assert [eval(step.expression) for step in steps] == [step.value for step in steps]
        digits = [int(digit, base) for digit in np.base_repr(number, base).zfill(3)]
        assert [step.value for step in steps if step.finds_digit] == digits[::direction]
