"""Functions as learners write them, for the tests and the benchmark. None is one of the models."""

from tests.exercises import wrong_digits, wrong_judges, wrong_later, wrong_parity

# (exercise, the mistake's name, function)
MISTAKES = [
    (exercise, mistake, function)
    for module in (wrong_digits, wrong_judges, wrong_parity, wrong_later)
    for exercise, mistakes in module.WRONG.items()
    for mistake, functions in mistakes.items()
    for function in functions
]
