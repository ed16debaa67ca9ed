"""Defining exercises and drills' problems, and finding each by name: the kit's, and a teacher's."""

import builtins
import inspect
import pkgutil
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from types import FunctionType
from typing import Any, NamedTuple, TypeVar

from puzzles.chance import Dice
from puzzles.guard.source import HISTORY, Function
from puzzles.inputs.errors import PuzzleError, quoted, require_function, whole_number
from puzzles.inputs.typed_text import plain_text, read_number
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.practice.define import definitions
from puzzles.practice.define.definitions import Verdict
from puzzles.practice.record.events import Event, Record

F = TypeVar("F", bound=Function)

_defined: dict[str, definitions.Exercise] = {}
_predictions: dict[str, definitions.Prediction] = {}
_questions: dict[str, definitions.WrittenQuestion] = {}


def exercise(
    *undecorated: object,
    cases: definitions.Cases | None = None,
    hints: Sequence[str] = (),
    starter: Function | None = None,
    mistakes: Sequence[definitions.Mistake] = (),
    lesson: int | None = None,
    **more: Any,
) -> Callable[[F], F]:
    """Make the function below the solution of an exercise with its name.

    `cases` are tuples of arguments, smallest first, or a function that makes them.
    `more` sets the other fields of FunctionExercise, such as `explanation` and `draw`.
    """
    unknown = more.keys() - {each.name for each in fields(definitions.FunctionExercise)}
    if undecorated or unknown or cases is None:
        example = '@exercise(cases=[(1,), (2,)], hints=["..."])'
        raise PuzzleError("Above the solution, write a line like {example}", example=example)
    if starter is not None:
        require_function(starter, "starter")
    if not all(isinstance(each, definitions.Mistake) for each in mistakes):
        raise PuzzleError('Write each mistake as Mistake("id", "name", "advice", function).')

    def define(solution: F) -> F:
        defined = definitions.FunctionExercise(
            **_identity(solution, lesson),
            hints=[hints] if isinstance(hints, str) else list(map(str, hints)),
            mistakes=mistakes,
            right=_Names(solution)[solution.__name__] if inspect.isfunction(solution) else solution,
            given_cases=definitions.fresh(cases) if isinstance(cases, list) else cases,
            given_starter=starter,
            **more,
        )
        if not callable(cases):
            defined.cases  # noqa: B018 (a slip in them is reported now, to the teacher)
        _defined[defined.name] = defined
        return solution

    return define


def value_exercise(**more: Any) -> Callable[[F], F]:
    """Make the function below the marker of an exercise whose answer is a value."""

    def define(mark: F) -> F:
        _defined[mark.__name__] = definitions.ValueExercise(
            **_identity(mark, None), mark=mark, **more
        )
        return mark

    return define


def _identity(function: Function, lesson: int | None) -> dict[str, Any]:
    title = inspect.getdoc(function)
    if folder := lesson_of(function.__module__ or ""):  # the kit's own: a file, under its title
        lesson, title = folder, title or import_module(function.__module__).__doc__
    return {
        "name": function.__name__,
        "title": (title or "").partition("\n")[0].removesuffix("."),
        "lesson": None if lesson is None else whole_number(lesson, "lesson"),
    }


class _Names(dict[str, Any]):
    """A solution's globals as they are now. In a notebook, the learner soon reuses their names."""

    def __init__(self, solution: FunctionType) -> None:
        super().__init__(__name__=solution.__module__)
        self._live = solution.__globals__
        self._now = {**vars(builtins), **self._live, solution.__name__: solution}
        if HISTORY in self._live:
            self[HISTORY] = list(self._live[HISTORY])

    def __missing__(self, name: str) -> Any:
        value = self._now[name] if name in self._now else self._live[name]  # a helper defined below
        if inspect.isfunction(value) and value.__globals__ is self._live:
            copy = FunctionType(value.__code__, self, name, value.__defaults__, value.__closure__)
            copy.__kwdefaults__, value = value.__kwdefaults__, copy
        self[name] = value
        return value


def all_exercises() -> dict[str, definitions.Exercise]:
    """By name, in the order of the lessons. Those of no lesson come last."""
    _import_the_kits_own()
    order = sorted(_defined.values(), key=lambda e: (e.lesson is None, e.lesson, e.number or 1e9))
    return {exercise.name: exercise for exercise in order}


def all_predictions() -> dict[str, definitions.Prediction]:
    _import_the_kits_own()
    return _predictions


def predictions_in(record: Record) -> list[tuple[definitions.Prediction, Event]]:
    """Each one that was made, the kit's or a teacher's, with its first answer."""
    made: dict[str, tuple[definitions.Prediction, Event]] = {}
    for event in record:
        known = all_predictions().get(event.name)
        if asked := event.asked:
            choices = dict.fromkeys(asked.choices, "")
            known = definitions.Prediction(asked.name, asked.question, asked.right, choices)
        if known and event.kind == "prediction":
            made.setdefault(known.name, (known, event))
    return list(made.values())


def all_questions() -> dict[str, definitions.WrittenQuestion]:
    _import_the_kits_own()
    return _questions


def lesson_of(module: str) -> int | None:
    folder = re.match(r"puzzles\.exercises\.lesson_(\d+)", module)
    return int(folder[1]) if folder else None


@cache
def _import_the_kits_own() -> None:
    teachers, folder = dict(_defined), import_module("puzzles.exercises")
    for module in pkgutil.walk_packages(folder.__path__, f"{folder.__name__}."):
        names = vars(import_module(module.name))
        _questions.update({each.id: each for each in names.get("WRITTEN_QUESTIONS", ())})
        for each in names.get("PREDICTIONS", ()):
            _predictions[each.name] = each._replace(lesson=lesson_of(module.name) or 0)
    _defined.update(teachers)


def find_exercise(name: object) -> definitions.Exercise:
    """The exercise with this name, or with this function's name."""
    name, known = getattr(name, "__name__", name), all_exercises()
    if not isinstance(name, str):
        raise PuzzleError(
            '{value} is not the name of an exercise. Give a name in quotes, like "my_tens".',
            value=quoted(name),
        )
    if name in known:
        return known[name]
    if close := get_close_matches(name[:100].lower(), known, n=1):
        message = tr('There is no exercise called {name}. Did you mean "{close}"?')
        raise PuzzleError(message, name=quoted(name), close=close[0])
    raise PuzzleError(
        "There is no exercise called {name}. Keep the name that the lesson gave, "
        'or say which exercise it is, like check(my_function, name="my_tens").',
        name=quoted(name),
    )


T = TypeVar("T")
_MARKS = str.maketrans("〇◯✕xX", "○○×××")


class DrillProblem(NamedTuple):
    """Its texts are in the language now in use."""

    question: str
    right: Any  # a number, three digits or a choice. With `mark`, one right answer of several
    working: str = ""
    mistakes: Mapping[str, object] = {}  # the answer that each misconception gives
    drawn: Mapping[str, object] = {}
    code: str = ""
    options: Sequence[str] = ()
    mark: Callable[[Any], Verdict] | None = None

    def read(self, text: str) -> object:
        """The answer that was typed, or else a PuzzleError."""
        typed = re.sub(r"""[][\s(){}「」【】"']""", "", plain_text(text))
        if isinstance(self.right, int):  # a refusal quotes what was typed, spaces and all
            return read_number(typed if re.fullmatch("[0-9,]+", typed) else text, tr("Your answer"))
        typed = typed.replace(",", "").translate(_MARKS)
        if re.fullmatch("[○△×]{3}", typed):  # a mark for each digit
            typed = "".join(str(typed.count(mark)) for mark in "○△×")
        elif found := re.fullmatch("(?=.*○(.))(?=.*△(.))(?=.*×(.)).{6}", typed):  # in any order
            typed = "".join(found.groups())
        if not re.fullmatch("[0-9]{3}", typed):
            text = quoted(plain_text(text))
            raise PuzzleError("{text} is not three digits, like 1 0 2. Try again.", text=text)
        return Score(*map(int, typed)) if isinstance(self.right, Score) else tuple(map(int, typed))

    def verdict(self, answer: object) -> Verdict:
        return self.mark(answer) if self.mark else Verdict(answer == self.right, self.working)


Maker = Callable[[Dice], DrillProblem]


class DrillKind(NamedTuple):
    lesson: int
    title: str
    make: Maker

    def problem(self, dice: Dice) -> DrillProblem:
        """One whose numbers tell the right answer and each misconception apart."""
        while True:
            made = self.make(dice)
            if len({made.right, *made.mistakes.values()}) > len(made.mistakes):
                return made


_kinds: dict[str, DrillKind] = {}


def drill_kind(title: str) -> Callable[[Maker], Maker]:
    """Make the function below a kind of problem. Records hold its name, so that must stay."""

    def define(make: Maker) -> Maker:
        _kinds[make.__name__] = DrillKind(lesson_of(make.__module__) or 0, title, make)
        return make

    return define


def all_kinds() -> dict[str, DrillKind]:
    all_exercises()  # which imports them
    return _kinds


def one_of(dice: Dice, items: Sequence[T]) -> T:
    return items[dice.below(len(items))]
