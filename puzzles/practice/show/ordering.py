"""The board on which a learner puts a solution's lines in order."""

from collections import Counter
from functools import partial

from puzzles.language import tr
from puzzles.practice.show.cards import Card
from puzzles.practice.show.line_puzzle import CodeLine, LinePuzzle, code_of
from puzzles.widgets.card_parts import prose, verbatim
from puzzles.widgets.parts.controls import Action, set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import classes

DEEPEST = 8  # ordering.css has a look for each depth
STEPS = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1)}


class OrderingBoard(LiveBoard):
    def __init__(self, puzzle: LinePuzzle) -> None:
        super().__init__()
        self._puzzle, ui = puzzle, self._ui
        texts = puzzle.loose + [line.text for line in puzzle.placed]
        self._chosen, self._misses, self._note = puzzle.first_gap() - 1, 0, Note("")
        # Rows keep their places and change their text, since one that moves loses the focus.
        self._rows = [ui.button("", partial(self._choose, n)) for n in range(len(texts))]
        self._tray = [ui.button(text, partial(self._add, text), "line") for text in texts]
        arrows: dict[str, Action] = {key: partial(self._move, *STEPS[key]) for key in STEPS}
        moves = [ui.button(*pair, "repeats") for pair in zip("←↑↓→", arrows.values(), strict=True)]
        function = ui.box(
            "column building",
            ui.html("given" if puzzle.given else "hidden", verbatim(puzzle.given).html),
            ui.box("lines placed", *self._rows),
            ui.box("buttons moves", *moves, ui.button(tr("Take out"), self._take_out)),
        )
        self._result = ui.html("result")
        self._copy = ui.button(
            tr("Copy the function"), lambda: None, "main copy"
        )  # keys.js does it
        tray = ui.box("lines loose building", *self._tray)
        run = ui.button(tr("Try this order"), self._try, "main building")
        side = ui.box("column", tray, run, self._status, self._result, self._copy)
        guide = tr(
            "Click a + line, or press Enter on it, to add it. The arrows move the blue line."
        )
        cost = tr("Your summary will say that you used this puzzle, and a pass counts half.")
        parts = [
            ui.html("building", prose(guide).html),
            ui.html("cost small", prose(cost).html),
            ui.box("columns", function, side),
        ]
        self._lay_out(tr("Put it in order"), "ordering.css", parts, arrows)

    def focus(self) -> None:
        self._ui.arrive_at(self._copy if self._note.text else self._rows[self._chosen])

    def _choose(self, number: int) -> None:
        self._chosen = min(max(number, self._puzzle.fixed - 1), len(self._puzzle.placed) - 1)
        self._draw()  # a hidden row cannot take the focus
        self._rows[self._chosen].focus()

    def _add(self, text: str) -> None:
        placed, loose = self._puzzle.placed, self._puzzle.loose
        if text in loose:  # a quick second click can come before the redraw
            loose.remove(text)
            depth, above = placed[self._chosen]
            depth = min(depth + above.endswith(":"), DEEPEST)  # as an editor would
            placed.insert(self._chosen + 1, CodeLine(depth, text))
            self._choose(self._chosen + 1)

    def _take_out(self) -> None:
        if self._chosen >= self._puzzle.fixed:
            self._puzzle.loose.append(self._puzzle.placed.pop(self._chosen).text)
            self._chosen -= 1

    def _move(self, down: int, right: int) -> None:
        if self._chosen >= self._puzzle.fixed:
            depth, text = self._puzzle.placed.pop(self._chosen)
            place = max(self._chosen + down, self._puzzle.fixed)
            self._puzzle.placed.insert(place, CodeLine(min(max(depth + right, 1), DEEPEST), text))
            self._choose(place)

    def _try(self) -> Note:
        puzzle, spare = self._puzzle, self._puzzle.spare
        self._say(Note(tr("Checking")))
        passed, report = puzzle.run(puzzle.placed, puzzle.exercise)
        if passed:
            code = f"{puzzle.given}\n\n\n{code_of(puzzle.placed)}"
            self._result.value = verbatim(code.strip()).html
            text = tr("It works! Copy it over the function in your cell, and run that to check it.")
            self._note = Note(text, "good")
            self.add_class("pz-solved")
            self.focus()
            return self._note
        unreadable = tr(
            "Python could not read that order. After a line that ends in `:`, go one step to the "
            "right. Other lines go no further right than the line above."
        )
        parts = report.card(buttons=True).parts[1:] if report else [prose(unreadable)]
        # The lines may be about to change, so the result says which order it is about.
        tried = [prose(tr("You tried:")), verbatim(code_of(puzzle.placed))] if self._misses else []
        self._result.value = Card([*tried, *parts], "failed")._repr_html_()
        self._misses += 1
        text = tr("Not yet. Here is what happened.")
        if self._misses >= 2:
            puzzle.ease()
            self._chosen = puzzle.fixed - 1
            text = tr(
                "Not yet. To help you, the lines down to line {number} are now right, and cannot "
                "be moved."
            )
            text = (
                tr("Not yet. To help you, the extra line has been removed: {code}")
                if spare
                else text
            )
        return Note(text.format(number=puzzle.fixed, code=spare), "problem")

    def _draw(self) -> Note:
        puzzle, waiting = self._puzzle, Counter(self._puzzle.loose)
        for number, row in enumerate(self._rows):
            look = "hidden"
            if number < len(puzzle.placed):
                depth, row.description = puzzle.placed[number]
                look = f"depth-{depth} fixed" if number < puzzle.fixed else f"depth-{depth}"
            if number == self._chosen:
                look += " chosen"
            row._dom_classes = classes(f"button line {look}")
        for button in self._tray:
            set_look(button, "hidden", waiting[button.description] <= 0)
            waiting[button.description] -= 1
        self._count(tr("One line is extra, and does not belong") if puzzle.spare else "")
        return self._note
