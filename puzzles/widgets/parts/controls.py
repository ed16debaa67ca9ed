"""Making one board's buttons and boxes, and closing them all with it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
from ipywidgets import Widget

from puzzles.errors import PuzzleError, plain_text, quoted
from puzzles.language import tr
from puzzles.widgets.parts.markup import classes

STATIC = Path(__file__).parent / "static"

Action = Callable[..., object]


class Keys(anywidget.AnyWidget):
    """An invisible widget that reports arrow keys, submitted text and alarms."""

    _esm = (STATIC / "keys.js").read_text(encoding="utf-8")


class Controls:
    """Makes widgets whose callbacks all go through `act(action, *arguments)`."""

    def __init__(self, act: Action) -> None:
        self.act = act
        self._forms: list[Action] = []
        self._styles: dict[type, Widget] = {}
        # Looks come from CSS classes, so widgets share one layout, and one style for each kind.
        self._layout = ipywidgets.Layout()
        self._made: list[Widget] = []
        self._alarm = 0
        self._later: Action = lambda: None
        self.arrows: dict[str, Action] = {}  # what "up", "down", "left" and "right" do
        self.keys = self.make(Keys, "hidden")
        self.keys.on_msg(self._receive)

    def make(self, kind: type, look: str, **options: Any) -> Widget:
        if kind in self._styles:
            options["style"] = self._styles[kind]
        widget = kind(layout=self._layout, _dom_classes=classes(look), **options)
        if widget.has_trait("style"):
            self._styles[kind] = widget.style
        self._made.append(widget)
        return widget

    def box(self, look: str, *children: Widget) -> Widget:
        return self.make(ipywidgets.Box, look, children=children)

    def html(self, look: str, value: str = "") -> Widget:
        return self.make(ipywidgets.HTML, look, value=value)

    def button(self, label: str, action: Action, look: str = "", **options: Any) -> Widget:
        button = self.make(ipywidgets.Button, f"button {look}", description=label, **options)
        button.on_click(lambda _: self.act(action))
        return button

    def switch(self, label: str, action: Action, *, on: bool = False) -> Widget:
        switch = self.make(ipywidgets.Checkbox, "switch", description=label, value=on, indent=False)
        switch.observe(lambda change: self.act(action, change.new), "value")
        return switch

    def choice(
        self, label: str, options: Sequence[object], value: object, action: Action
    ) -> Widget:
        menu = self.make(
            ipywidgets.Dropdown, "field", description=label, options=options, value=value
        )
        menu.observe(lambda change: self.act(action, change.new), "value")
        return menu

    def field(self, label: str, value: object = "", look: str = "", **options: Any) -> Widget:
        return self.make(
            ipywidgets.Text, f"field {look}", description=label, value=str(value), **options
        )

    def form(
        self, label: str, action: Action, *children: Widget, look: str = "", clears: bool = False
    ) -> Widget:
        """Fields and a button. The button, or Enter, calls `action` with each field's text."""
        fields = [c for c in children if isinstance(c, ipywidgets.Text | ipywidgets.Textarea)]

        def submit() -> None:  # keys.js does this in the browser, once it has loaded
            texts = [field.value for field in fields]
            for field in fields if clears else ():
                field.value = ""
            action(*texts)

        look = f"form form-{len(self._forms)} {look} {'clears' if clears else ''}"
        self._forms.append(action)
        return self.box(look, *children, self.button(label, submit, "submit"))

    def drawer(self, *children: Widget) -> tuple[Widget, Widget]:
        """An Options button, and the box of rarely used controls that it opens."""
        drawer = self.box("drawer hidden", *children)
        button = self.make(ipywidgets.ToggleButton, "button opener", description=tr("Options"))
        button.observe(lambda change: set_look(drawer, "hidden", not change.new), "value")
        return button, drawer

    def call_later(self, milliseconds: int, action: Action) -> None:
        """Have the browser time a call. It takes the place of any call that is still waiting."""
        self.cancel_call()
        self._later = action
        self.keys.send({"alarm": self._alarm, "milliseconds": milliseconds})

    def cancel_call(self) -> None:
        self._alarm += 1

    def _receive(self, _: Widget, message: dict[str, Any], __: object) -> None:
        if "form" in message:
            self.act(self._forms[message["form"]], *message["texts"])
        elif message.get("arrow") in self.arrows:
            self.act(self.arrows[message["arrow"]])
        elif message.get("alarm") == self._alarm:
            self.cancel_call()  # a board that is shown twice rings twice
            self.act(self._later)

    def discard(self, widget: Widget) -> None:
        self._made.remove(widget)
        widget.close()

    def close(self) -> None:
        for widget in [*reversed(self._made), *self._styles.values(), self._layout]:
            widget.close()
        self._made.clear()


def set_look(widget: Widget, name: str, on: bool) -> None:
    """Add or remove a CSS class. Buttons get "idle", as disabling one would drop the focus."""
    (widget.add_class if on else widget.remove_class)(*classes(name))


def read_number(text: str, label: str) -> int:
    """The whole number that was typed into the box with this label.

    >>> read_number(" １,000 ", "Seed")
    1000
    """
    typed = plain_text(text).strip()
    if not re.fullmatch(r"[0-9]{1,100}|[0-9]{1,3}(,[0-9]{3}){1,30}", typed):
        raise PuzzleError(
            tr(
                "The {label} box holds {text}. Type a whole number, with the digits 0 to 9 only.",
                label=label,
                text=quoted(text),
            )
        )
    return int(typed.replace(",", ""))
