"""Every exercise, by lesson and by name."""

from difflib import get_close_matches

from puzzles.errors import PuzzleError, quoted
from puzzles.language import tr
from puzzles.practice.exercise import Exercise
from puzzles.practice.lessons import code_breaking, dealing, digits, judging, parity, search

LESSONS: dict[int, tuple[Exercise, ...]] = {
    1: digits.EXERCISES,
    2: judging.EXERCISES,
    3: parity.EXERCISES,
    4: dealing.EXERCISES,
    5: code_breaking.EXERCISES,
    6: search.EXERCISES,
}
EXERCISES = {exercise.name: exercise for lesson in LESSONS.values() for exercise in lesson}


def find_exercise(name: object) -> Exercise:
    """The exercise with this name, or with this function's name."""
    name = getattr(name, "__name__", name)
    if not isinstance(name, str):
        raise PuzzleError(
            tr(
                '{value} is not the name of an exercise. Give a name in quotes, like "my_tens".',
                value=quoted(name),
            )
        )
    if name in EXERCISES:
        return EXERCISES[name]
    close = get_close_matches(name[:100].lower(), EXERCISES, n=1)
    if close:
        message = tr('There is no exercise called {name}. Did you mean "{close}"?')
        raise PuzzleError(message.format(name=quoted(name), close=close[0]))
    raise PuzzleError(
        tr(
            "There is no exercise called {name}. Keep the name that the lesson gave, "
            'or say which exercise it is, like check(my_function, name="my_tens").',
            name=quoted(name),
        )
    )
