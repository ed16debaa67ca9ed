"""An outcome, put to the learner in the language now in use."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from markupsafe import Markup

from puzzles.checker import definitions
from puzzles.checker.definitions import Exercise, FunctionExercise, ValueExercise
from puzzles.checker.evaluation import evaluate
from puzzles.checker.literals import from_literal
from puzzles.checker.mistakes import GENERAL, Mistake
from puzzles.checker.outcome import MarkedLines, Outcome, Status
from puzzles.checker.repair.kinds import ADVICE, NAMES
from puzzles.checker.trials import try_out
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.calls import Case
from puzzles.guard.plain_words import below_leftover_return, plain_words
from puzzles.guard.returned_values import Unreadable, written
from puzzles.guard.source import Function, parsed
from puzzles.inputs.codes import about_full_width
from puzzles.language import tr
from puzzles.practice.show import cards
from puzzles.practice.show.cards import Card
from puzzles.theme.colours import ORANGE
from puzzles.widgets.card_parts import (
    CODE_BLOCK,
    Part,
    footnote,
    heading,
    prose,
    sentence,
    styled,
    verbatim,
)
from puzzles.widgets.drawing import draw, table

MOST_PRINTED_LINES = 6
LONGEST_CALL = 100  # characters
# Lessons count on the buttons, and import neither.
IMPORT_HELP = "from puzzles.practice import show_hint, show_solution"

_MARKS = {"passed": "✓", "failed": "✎", "unattempted": "☐"}


@dataclass(frozen=True, repr=False)
class Report:
    """The result of a check. As the last line of a cell, it displays itself."""

    outcome: Outcome
    case: Case | None = None  # the failing arguments
    expected: object = None
    got: object = None
    code: str = ""  # the learner's function, and then its helpers

    @classmethod
    def on(cls, exercise: FunctionExercise, function: Function, code: str = "") -> Self:
        """Try the function. Nothing is recorded."""
        trial = try_out(exercise, function)
        outcome = evaluate(exercise, function, trial)
        if outcome.case is None:
            return cls(outcome, code=code)
        return cls(outcome, definitions.fresh(trial.case), trial.expected, trial.got, code)

    @classmethod
    def restored(cls, outcome: Outcome, code: str = "") -> "Report":
        """The report of an outcome that was saved. Jupyter sorted its arguments by name."""
        case, saved = None, outcome.case
        if saved is not None:
            names = _in_order(list(saved), outcome.exercise, code) or saved
            outcome = outcome._replace(case={name: saved[name] for name in names})
            case = tuple(from_literal(saved[name]) for name in names)
        return cls(outcome, case, from_literal(outcome.expected), from_literal(outcome.got), code)

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def tried(self) -> int:
        return self.outcome.tried

    @property
    def exercise(self) -> Exercise | None:
        return all_exercises().get(self.outcome.exercise)

    @property
    def cause(self) -> Mistake | None:
        known = [*(self.exercise.mistakes if self.exercise else ()), *GENERAL]
        return next((each for each in known if each.id == self.outcome.mistake), None)

    @property
    def mistake(self) -> str | None:
        """The name of the misconception, or None when it is not a known one."""
        return self.cause.translated_name() if self.cause else self.outcome.mistake

    @property
    def finding(self) -> str | None:
        """What a teacher would call it: a mistake that was recognised, or the kind of repair."""
        marked = self.outcome.repair
        name = NAMES.get(marked.kind) if marked and marked.kind != "several" else None
        return tr(name) if name and not (self.cause and self.cause.advice) else self.mistake

    @property
    def message(self) -> str:
        if not self.outcome.exercise:
            return tr(
                "check was given a value, not a function. Write the function's name alone, "
                "with no brackets or quotes, like check(my_tens)."
            )
        if self.case is None and self.outcome.problem:
            return self.outcome.problem.sentence()
        if isinstance(self.exercise, ValueExercise):
            untried = tr("Replace the “...” with your answer, and run the cell again.")
            return self.exercise.verdict(self.got).sentence if self.tried else untried
        if self.case is None and self.status == "failed":
            return tr("Each answer is fine by itself, but not when many are taken together.")
        if isinstance(self.exercise, FunctionExercise) and self.exercise.message:
            problem = self.outcome.problem  # its own message is about an answer, and there is none
            return problem.sentence() if problem else self.exercise.message(self.case)
        if self.status == "unattempted":
            text = tr(
                "This function has a bug for you to find. Here is an input that it gets wrong."
            )
        elif self.status == "failed":
            text = tr("Here is the smallest input that goes wrong.")
        elif "complete" in self.outcome.remarks:
            text = tr("Right on all {count:,} possible inputs.")
        else:
            text = tr("Right on all {count:,} inputs tried, small and large.")
        return text.format(count=self.tried)

    @property
    def problem(self) -> str:
        """Why there is no answer to compare, or what kind was wanted."""
        if "wrong_kind" in self.outcome.remarks and isinstance(self.exercise, FunctionExercise):
            return tr(self.exercise.returns.request, name=self.exercise.name)
        problem = self.outcome.problem
        return problem.sentence() if problem and self.case is not None else ""

    @property
    def line(self) -> str:
        """The line of the learner's code that failed, or the def line that was wanted."""
        if self.outcome.mistake == "signature" and isinstance(self.exercise, FunctionExercise):
            return self.exercise.starter.splitlines()[0]
        return self.outcome.problem.where() if self.outcome.problem else ""

    @property
    def notes(self) -> tuple[str, ...]:
        """Further sentences that may help, in the order that the card shows them."""
        return (*self._on_a_sound_helper(), *self._remarks(), *self._on_the_code())

    def _on_a_sound_helper(self) -> Iterator[str]:
        inside = self.outcome.problem.helper if self.outcome.problem else ""
        if inside in all_exercises() and inside not in self.outcome.doubtful_helpers:
            yield tr(
                "`{name}` works on its own inputs, so look at the values that it is given here.",
                name=inside,
            )

    def _remarks(self) -> Iterator[str]:
        for remark in self.outcome.remarks:
            if remark == "prints":
                yield tr("It also prints. That was hidden during the check.")
            elif remark == "unsteady":
                yield tr("Asked again, it gave another answer. Use only the function's parameters.")
            elif remark.startswith("changes "):
                yield tr(
                    "It also changes `{name}`, which it was given. The rest of the program may "
                    "still need the old value, so it is safer to change a copy.",
                    name=remark.removeprefix("changes "),
                )
        detours = self.exercise.detours if isinstance(self.exercise, FunctionExercise) else ()
        yield from (tr(each.advice) for each in detours if each.id in self.outcome.remarks)
        if self.outcome.disputed:
            yield tr(
                "Your test stopped after this call: `{call}`. That answer is right, so check "
                "why your test did not accept it.",
                call=self.outcome.disputed,
            )

    def _on_the_code(self) -> Iterator[str]:
        if self.case is not None:
            yield from (each for each in about_full_width(self.code) if each not in self.problem)
            problem = self.outcome.problem
            yield from plain_words(problem.detail if problem else written(self.got), self.code)
        if self.status != "passed":
            yield from below_leftover_return(self.code)
        for name in self.outcome.doubtful_helpers:
            yield tr(
                "It calls `{name}`, which has not passed its own check. Start there.", name=name
            )

    def __repr__(self) -> str:
        return repr(self.card())

    def _repr_html_(self) -> str:
        return self.card()._repr_html_()

    def card(self, *, buttons: bool = False) -> Card:
        name, exercise = self.outcome.exercise, self.exercise
        if not name:
            return Card([sentence(self.message)], self.status)
        word, title = cards.status_text(self.status), tr(exercise.title) if exercise else ""
        top = heading(word, name, title, mark=_MARKS[self.status])
        parts = [top, sentence(self.message), *self._evidence(), *self._advice()]
        if self.status == "passed" and exercise and exercise.afterwards:
            parts.append(prose(tr(exercise.afterwards)))
        if self.status != "passed" and exercise and exercise.hints:
            text = tr('For a hint, run `{importing}` and then `show_hint("{name}")`.')
            how = footnote(text.format(importing=IMPORT_HELP, name=name))
            parts.append(how._replace(html=Markup()) if buttons else how)
        return Card(parts, self.status)

    def _evidence(self) -> Iterator[Part]:
        exercise = self.exercise
        rows = dict(zip(self.outcome.case or (), self.case or (), strict=True))
        if isinstance(exercise, ValueExercise) and self.tried:
            rows = dict(exercise.verdict(self.got).drawn)
        if self.case is not None:
            stand_in: Callable[[Any], object] = draw
            if isinstance(exercise, FunctionExercise):
                rows.update(exercise.draw(**rows))
                stand_in = exercise.returns.draw
            if self.got is not None:
                rows[tr("Your answer")] = stand_in(self.got)
            many = "one_of_many" in self.outcome.remarks
            rows[tr("One right answer") if many else tr("Right answer")] = stand_in(self.expected)
        if rows:
            yield table({label: draw(value) for label, value in rows.items()})
        if self.problem not in ("", self.message):
            yield sentence(self.problem)
        if self.line:
            yield verbatim(self.line)
        if lines := self.outcome.printed.strip("\n").splitlines():
            yield sentence(tr("On this input, its printing began:"))
            yield verbatim("\n".join(lines[:MOST_PRINTED_LINES]))

    def _advice(self) -> Iterator[Part]:
        if self.cause and self.cause.advice:
            lead = tr("Likely mistake: {mistake}", mistake=self.mistake)
            yield prose(tr(self.cause.advice), lead=lead)
        yield from map(prose, self.notes)
        marked = self.outcome.repair
        if marked and marked.kind in ADVICE:
            name = tr(NAMES.get(marked.kind, ""))
            lead = tr("Where to look: {kind}", kind=name) if name else ""
            yield prose(tr(ADVICE[marked.kind]), lead=lead)
            yield marked_code(marked)
        # The input as Python writes it, since a drawing hides that it is a tuple.
        call = f"{self.outcome.exercise}({', '.join((self.outcome.case or {}).values())})"
        literals = map(from_literal, (self.outcome.case or {}).values())
        valid = self.case is not None and not any(isinstance(v, Unreadable) for v in literals)
        is_known = _in_order(list(self.outcome.case or ()), self.outcome.exercise, self.code)
        if valid and is_known and len(call) <= LONGEST_CALL:
            yield footnote(tr("The call was {call}.", call=f"`{call}`"))


def _in_order(names: list[str], exercise: str, code: str) -> list[str]:
    """The arguments' names as the exercise or else the learner's def has them, if either does."""
    known = all_exercises().get(exercise)
    orders = [known.parameters] if isinstance(known, FunctionExercise) else []
    match parsed(code).body:
        case [ast.FunctionDef(args=signature), *_]:
            orders.append([parameter.arg for parameter in signature.args])
    starts = [order[: len(names)] for order in [*orders, names[:1]]]
    return next((start for start in starts if set(start) == set(names)), [])


def marked_code(marked: MarkedLines) -> Part:
    """The learner's code with its line numbers, and a pointer at each line to look at."""
    texts, lines = [], []
    for number, code in enumerate(marked.code.splitlines(), start=marked.first_line):
        here = number in marked.lines
        texts.append(f"{'→' if here else ' '} {number:>2}  {code}")
        glow = f"font-weight:bold;background:color-mix(in srgb, {ORANGE} 22%, transparent)"
        style = f"display:block;min-width:max-content;{glow if here else ''}"
        lines.append(styled("span", style, texts[-1]))
    return verbatim("\n".join(texts))._replace(html=styled("pre", CODE_BLOCK, *lines))
