"""A card in a cell's output, and the buttons that go under it."""

from collections.abc import Callable
from typing import Any

from IPython import display
from ipywidgets import Widget
from markupsafe import Markup

from puzzles.language import tr
from puzzles.practice.show.cards import Card
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import tag


class Output:
    """A card in a cell's output. Its buttons can update it, so that the change is saved."""

    def __init__(self, card: Callable[[], Card]) -> None:
        self._card = card
        self._handle: Any = display.DisplayHandle()  # type: ignore[no-untyped-call]

    def show(self, buttons: Widget) -> None:
        self._handle.display(self._card())
        display.display(buttons)  # type: ignore[no-untyped-call]

    def update(self) -> None:
        self._handle.update(self._card())


class UnderCard(LiveBoard):
    """Buttons with no frame or title. They call `recorded` whenever the record has grown."""

    def __init__(self, recorded: Callable[[], None]) -> None:
        super().__init__()
        self._recorded = recorded
        self._opened = self._ui.html("opened hidden")
        self._shown = Card([])
        self.add_class("pz-under-card")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _draw(self) -> Note:
        return Note("")

    def _still_form(self) -> Markup:
        return tag("div", "", tr("Run this cell to get its buttons back."))

    def _lay_out_under(self, buttons: Widget, *more: Widget) -> None:
        self._lay_out("", "cards.css", [buttons, self._status, self._opened, *more], arrows={})

    def _show(self, card: Card) -> None:
        said = {part.text for part in self._shown.parts}
        self._ui.tell(" ".join(part.text for part in card.parts if part.text not in said))
        self._shown = card
        self._opened.value = card._repr_html_() if card.parts else ""
        set_look(self._opened, "hidden", not card.parts)
