"""For exercises that ask for a test: the functions it is tried on, and what the card says."""

import ast
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

from puzzles.checker.mistakes import Mistake
from puzzles.guard.calls import Case, Guard, call_text
from puzzles.guard.source import Function
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.widgets.card_parts import Part, prose


class Suspect:
    """A function to hand to a test. A faulty one has an input that shows its bug."""

    def __init__(self, name: str, function: Function, about: str, *, wrong_on: Case = ()) -> None:
        self.name, self.function, self.about, self.wrong_on = name, function, about, wrong_on
        self.__name__ = name

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.function(*arguments, **named)

    def __repr__(self) -> str:
        return self.name

    def overheard(self, calls: list[Case]) -> "Suspect":
        """The same, but it adds the arguments of each call to the list."""

        def function(*arguments: object, **named: object) -> object:
            answer = self(*arguments, **named)
            calls.append((*arguments, *named.values()))
            return answer

        return Suspect(self.name, function, self.about)


# Python's errors quote the name of the class, and to the learner this is a function.
Suspect.__name__ = Suspect.__qualname__ = "function"


class LineUp:
    """The suspects of one exercise. They are found by name, which is all that a record keeps."""

    def __init__(self, *suspects: Suspect, spares: Sequence[Suspect] = ()) -> None:
        self._by_name = {each.name: each for each in (*suspects, *spares)}
        self.cases = [(each,) for each in suspects]
        self.faulty = [each.name for each in suspects if each.wrong_on]

    def message(self, case: Case | None) -> str:
        if case is None:
            text = tr("Your test accepts the right functions, and catches all {count} faulty ones.")
            return text.format(count=len(self.faulty))
        suspect = self._by_name.get(repr(case[0]))
        if suspect and suspect.wrong_on:
            return tr(
                "Your test missed a bug. The function below is faulty, so your test "
                "should return False."
            )
        return tr(
            "Your test rejected a right function. The function below has no bug, so "
            "your test should return True."
        )

    def draw(self, **arguments: object) -> dict[str, Part]:
        rows = {}
        for suspect in filter(None, map(self._by_name.get, map(repr, arguments.values()))):
            rows[tr("What it does")] = prose(tr(suspect.about))
            if case := suspect.wrong_on:
                call = call_text(suspect, case)
                example = tr("`{call}` gives {answer}.", call=call, answer=suspect(*case))
                rows[tr("For example")] = prose(example)
        return rows

    def disputed(self, guard: Guard, case: Case) -> str:
        """A test's last call of a right function, if it is a test that stops at a wrong answer."""
        (suspect,), calls, with_nonsense = case, list[Case](), list[Case]()
        guard.call((suspect.overheard(calls),))
        guard.call((Suspect("", lambda *_, **__: Score(-1, -1, -1), "").overheard(with_nonsense),))
        is_known = calls and len(with_nonsense) == 1 and not suspect.wrong_on
        return f"{call_text(suspect, calls[-1])} → {suspect(*calls[-1])}" if is_known else ""

    def mistakes(self) -> list[Mistake]:
        """The mistakes that any test can have."""
        return [
            Mistake(
                "true_and_false_exchanged",
                "True and False swapped",
                "Your test tells the functions apart, but its answers are the opposite of what "
                "they should be. True means that the function passes, and False means that a bug "
                "was found.",
                lambda suspect: bool(suspect.wrong_on),
            ),
            Mistake(
                "assert_instead_of_return",
                "`assert` instead of `return`",
                "Many real tests use `assert`, which stops with an error when it finds a bug. "
                "This test must give an answer instead. Turn `assert a == b` into `if a != b:` "
                "with `return False` under it, and end the function with `return True`.",
                # Such a test may catch any of the bugs, and may or may not end with a return.
                *(
                    partial(self._asserting, caught, ending)
                    for caught in product([True, False], repeat=len(self.faulty))
                    for ending in (True, None)
                ),
                sign=lambda node: isinstance(node, ast.Assert),
            ),
        ]

    def _asserting(self, caught: Sequence[bool], ending: object, suspect: Suspect) -> object:
        if suspect.name in self.faulty and caught[self.faulty.index(suspect.name)]:
            raise AssertionError
        return ending
