"""Help with an exercise: hints one at a time, the solution, and the buttons under a card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from puzzles.checker.definitions import Exercise
from puzzles.checker.outcome import Status
from puzzles.exercises.catalogue import find_exercise
from puzzles.guard.source import Function
from puzzles.language import tr, translatable
from puzzles.notebook import keeping
from puzzles.practice.show.cards import Card
from puzzles.practice.show.line_puzzle import can_be_ordered, puzzle_for
from puzzles.practice.show.ordering import OrderingBoard
from puzzles.practice.show.outputs import UnderCard
from puzzles.widgets import FunctionTrace
from puzzles.widgets.card_parts import Part, footnote, heading, prose, verbatim
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import Note

_QUESTIONS = {
    "solution": translatable(
        "Show the solution? Your summary will say so, and a pass counts half."
    ),
    "ordering": translatable("Open the puzzle? Your summary will say so, and a pass counts half."),
}


def show_hint(name: str | Function) -> Card:
    """The hints opened so far for an exercise, and one more.

    >>> card = show_hint("my_tens")
    """
    exercise = find_exercise(name)
    open_hint(exercise)
    hints = opened_hints(exercise)
    if len(hints) < len(exercise.hints):
        after = tr('For the next hint, run `show_hint("{name}")` again.')
    elif hints:
        after = tr('That is the last hint. For a worked solution, run `show_solution("{name}")`.')
    else:
        after = tr('There are no hints. For a worked solution, run `show_solution("{name}")`.')
    return _card(tr("Hints"), exercise, [*hints, footnote(after.format(name=exercise.name))])


def show_solution(name: str | Function) -> Card:
    """One right answer to an exercise, and why it works.

    >>> card = show_solution("my_tens")
    """
    exercise = find_exercise(name)
    return _card(tr("Solution"), exercise, open_solution(exercise))


def open_hint(exercise: Exercise) -> None:
    number = len(opened_hints(exercise)) + 1
    if number <= len(exercise.hints):
        keeping.happened("hint", exercise.name, number=number)


def opened_hints(exercise: Exercise) -> list[Part]:
    opened, total = keeping.current().standing(exercise.name).hints, len(exercise.hints)
    return [
        prose(tr(hint), lead=tr("Hint {number} of {total}", number=number, total=total))
        for number, hint in enumerate(exercise.hints[:opened], start=1)
    ]


def open_solution(exercise: Exercise) -> list[Part]:
    standing = keeping.current().standing(exercise.name)
    if not (standing.solution or standing.passes):  # after a pass it is a comparison, not help
        keeping.happened("solution", exercise.name)
    code = exercise.solution
    shown = verbatim(code) if code else prose(tr("This solution has no source to show."))
    why = filter(None, (exercise.explanation, exercise.afterwards))
    return [shown, *(prose(tr(text)) for text in why)]


def _card(word: str, exercise: Exercise, parts: list[Part]) -> Card:
    top = heading(word, exercise.name, tr(exercise.title))
    return Card([top, *parts], record=keeping.for_output(exercise.name))


class HelpButtons(UnderCard):
    def __init__(
        self,
        exercise: Exercise,
        status: Status,
        recorded: Callable[[], None],
        call: Sequence[Any] = (),
        code: str = "",
        kits_code: str = "",
    ) -> None:
        """`call` is the learner's function, and then the arguments on which it goes wrong."""
        super().__init__(recorded)
        ui = self._ui
        self._exercise, self._passed = exercise, status == "passed"
        self._asking = ""  # a key of _QUESTIONS, while that waits for a yes
        self._solution: list[Part] = []
        self._hint = ui.button("", self._open_hint)
        self._order = ui.button("", partial(self._want_ordering, code))
        self._has_puzzle = not self._passed and can_be_ordered(exercise)
        self._solve = ui.button("", partial(self._want_solution, kits_code))
        self._cancel = ui.button(tr("Keep trying"), self._keep_trying)
        self._boards: dict[str, FunctionTrace | OrderingBoard] = {}
        self._stage = ui.box("column stage")  # for one board at a time, which fits a projector
        row = [self._hint, self._order, self._solve, self._cancel]
        if call:
            row.insert(0, ui.button(tr("Step through it"), partial(self._step_through, call)))
        self._lay_out_under(ui.box("row", *row), self._stage)

    def close(self) -> None:
        for board in self._boards.values():
            board.close()
        super().close()

    def _step_through(self, call: Sequence[Any]) -> None:
        self._turn_to("trace", self._boards.get("trace") or FunctionTrace(*call))

    def _want_ordering(self, code: str) -> None:
        if self._is_agreed("ordering"):
            board = self._boards.get("ordering") or OrderingBoard(puzzle_for(self._exercise, code))
            self._turn_to("ordering", board)
            if not keeping.current().of("ordering", self._exercise.name):
                keeping.happened("ordering", self._exercise.name)
                self._recorded()

    def _turn_to(self, name: str, board: FunctionTrace | OrderingBoard) -> None:
        self._boards[name], self._stage.children = board, [board]
        board.focus()

    def _is_agreed(self, kind: str) -> bool:
        """The first click only asks, unless this was opened before."""
        agreed = self._asking == kind or bool(keeping.current().of(kind, self._exercise.name))
        self._asking = "" if agreed else kind
        return agreed

    def _open_hint(self) -> None:
        self._asking = ""
        open_hint(self._exercise)
        self._recorded()

    def _want_solution(self, kits_code: str) -> None:
        if kits_code:
            self._solution = [verbatim(kits_code)]
        elif self._passed or self._is_agreed("solution"):
            self._solution = open_solution(self._exercise)
            self._recorded()

    def _keep_trying(self) -> None:
        self._asking = ""

    def _draw(self) -> Note:
        hints = [] if self._passed else opened_hints(self._exercise)
        total = len(self._exercise.hints)
        if len(hints) < total:
            self._hint.description = tr("Next hint") if hints else tr("Show a hint")
        else:
            self._hint.description = tr("No more hints")
        ordering, solving = self._asking == "ordering", self._asking == "solution"
        self._order.description = tr("Yes, open it") if ordering else tr("Put it in order")
        offer = tr("Compare with the kit's answer") if self._passed else tr("Show the solution")
        self._solve.description = tr("Yes, show it") if solving else offer
        set_look(self._hint, "idle", len(hints) == total)
        set_look(self._hint, "hidden", self._passed or not total)
        set_look(self._order, "hidden", solving or not self._has_puzzle)
        set_look(self._solve, "hidden", ordering)
        set_look(self._solve, "idle", bool(self._solution))
        set_look(self._cancel, "hidden", not self._asking)
        solution = [prose("", lead=tr("Solution")), *self._solution] if self._solution else []
        self._show(Card([*hints, *solution]))
        return Note(tr(_QUESTIONS[self._asking]), "problem") if self._asking else Note("")
