"""The Back and Step buttons of a board that goes one step at a time."""

from ipywidgets import Widget

from puzzles.language import tr
from puzzles.widgets.parts.controls import Action, Controls, set_look


class Stepper:
    """Counts how many of the steps are showing. `catch_up` is called before each move.

    A board can bring a Step button of its own, as `forward`.
    """

    def __init__(
        self,
        ui: Controls,
        total: int,
        catch_up: Action = lambda: None,
        forward: Widget | None = None,
    ) -> None:
        self.restart(total)
        self._catch_up = catch_up
        self._back = ui.button(tr("Back"), self.back, "repeats")
        self._step = forward or ui.button(tr("Step"), self.step, "main repeats")
        self.box = ui.box("buttons stepper", self._back, self._step)
        self.arrows: dict[str, Action] = {"left": self.back, "right": self.step}

    def restart(self, total: int) -> None:
        self.shown, self.total = 0, total

    def back(self) -> None:
        self._catch_up()
        self.shown = max(self.shown - 1, 0)

    def step(self) -> None:
        self._catch_up()
        self.shown = min(self.shown + 1, self.total)

    @property
    def finished(self) -> bool:
        return self.shown == self.total

    @property
    def progress(self) -> str:
        return tr("Step {shown} of {total}", shown=self.shown, total=self.total)

    def draw(self) -> None:
        set_look(self._back, "idle", self.shown == 0)
        set_look(self._step, "idle", self.finished)
