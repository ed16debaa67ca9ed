"""Making one board's buttons and boxes, and closing them all with it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
from ipywidgets import Widget
from traitlets import List, Unicode

from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.widgets.parts.markup import classes

STATIC = Path(__file__).parent / "static"

Action = Callable[..., object]


def static_text(*names: str) -> str:
    return "".join((STATIC / name).read_text(encoding="utf-8") for name in names)


class Keys(anywidget.AnyWidget):
    """An invisible widget. `arrows` names the arrow keys that its board uses."""

    _esm = static_text("notebook.js", "keys.js")
    arrows = List(Unicode()).tag(sync=True)


class Controls:
    """Makes widgets whose callbacks all go through `act(action, *arguments)`.

    Some looks mean something to keys.js. A "repeats" button counts both halves of a double click.
    The "entry" box is emptied when any form is submitted, a "masked" box when its own form is, and
    a "once" box when its form is accepted. Digits that are typed elsewhere go to the "entry" box,
    or else the first "code" box. After Enter in a box, the focus goes to the "entry" box, or else
    the "main" button.
    """

    def __init__(self, act: Action) -> None:
        self.act = act
        self._forms: list[Callable[[], None]] = []
        self._areas: list[Action] = []
        self._news: list[str] = []
        self._texts: dict[Widget, str] = {}  # a box's own value can lag behind what was typed
        self._styles: dict[type, Widget] = {}
        # Looks come from CSS classes, so widgets share one layout, and one style for each kind.
        self._layout = ipywidgets.Layout()
        self._made: list[Widget] = []
        self._arrival: Widget | None = None
        self._alarm = 0
        self._milliseconds: int | None = None  # of the call that is waiting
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
        """A box to type in, of one line unless `rows` is given. Read it with `text`."""
        kind = ipywidgets.Textarea if "rows" in options else ipywidgets.Text
        look = f"field field-{len(self._texts)} {look}"
        field = self.make(kind, look, description=label, value=str(value), **options)
        self._texts[field] = field.value
        field.observe(lambda change: self._texts.update({field: change.new}), "value")
        return field

    def text(self, field: Widget) -> str:
        """What the box showed at the last click or key."""
        return self._texts[field]

    def area(self, look: str, action: Action, *children: Widget) -> Widget:
        """A box in which a click calls `action(x, y)`. Both go from 0, at its top left, to 1."""
        self._areas.append(action)
        return self.box(f"area area-{len(self._areas) - 1} {look}", *children)

    def form(self, label: str, action: Action, *children: Widget, look: str = "") -> Widget:
        """Fields and a button. The button, or Enter, calls `action` with each field's text."""
        fields = [child for child in children if child in self._texts]
        return self.box(f"form {look}", *children, self.submit(label, action, *fields))

    def submit(self, label: str, action: Action, *fields: Widget, look: str = "") -> Widget:
        """A form's button, which can also stand alone."""

        def attempt(*texts: str) -> object:
            once = _with_look("once", fields)
            try:
                outcome = action(*texts)
            except PuzzleError:
                # A secret must not be typed again in the open, nor a guess be taken for a seed.
                if len(fields) == 1 and not once:
                    self.focus(fields[0])
                raise
            for field in once:  # in the browser, or a late keystroke would fill the box again
                self.keys.send({"empty": list(self._texts).index(field)})
            return outcome

        def send() -> None:
            texts = [self.text(field) for field in fields]
            # A second Enter finds the box emptied, and must not wipe the answer to the first.
            if _with_look("entry", fields) and not texts[0].strip():
                return
            self.act(attempt, *texts)
            self.reveal()

        def click(_: Widget) -> None:  # keys.js does this in the browser, once it has loaded
            send()
            own = _with_look("masked", fields) + _with_look("once", fields)
            for field in own + _with_look("entry", self._texts):
                field.value = ""

        look = f"button submit form-{len(self._forms)} {look}"
        self._forms.append(send)
        button = self.make(ipywidgets.Button, look, description=label)
        button.on_click(click)
        return button

    def drawer(self, *children: Widget) -> tuple[Widget, Widget]:
        """An Options button, and the box of rarely used controls that it opens."""
        drawer = self.box("drawer hidden", *children)
        button = self.make(ipywidgets.ToggleButton, "button opener", description=tr("Options"))
        button.observe(lambda change: set_look(drawer, "hidden", not change.new), "value")
        return button, drawer

    def focus(self, field: Widget) -> None:
        """Move the focus to this box, unless it has left the board."""
        self.keys.send({"focus": list(self._texts).index(field)})

    def arrive_at(self, button: Widget) -> None:
        """Bring the board into view and focus this button, now or once the board is on the page."""
        self._arrival = button
        button.focus()
        self.keys.send({"arrive": True})

    def reveal(self) -> None:
        """Scroll the status line, or a drill's buttons, into view, if the board is in use."""
        self.keys.send({"reveal": True})

    def tell(self, news: str) -> None:
        """Add to what a screen reader will hear about this click or key."""
        self._news.append(news)

    def take_news(self) -> str:
        news, self._news = self._news, []
        return " ".join(filter(None, news))

    def call_later(self, milliseconds: int, action: Action) -> None:
        """Have the browser time a call. It takes the place of any call that is still waiting."""
        self.cancel_call()
        self._later, self._milliseconds = action, milliseconds
        self.keys.send({"alarm": self._alarm, "milliseconds": milliseconds})

    def cancel_call(self) -> None:
        self._alarm += 1
        self._milliseconds = None

    def _receive(self, _: Widget, message: dict[str, Any], __: object) -> None:
        if "texts" in message:
            fields = list(self._texts)
            self._texts |= {fields[number]: text for number, text in message["texts"]}
        elif "form" in message:
            self._forms[message["form"]]()
        elif "area" in message:
            self.act(self._areas[message["area"]], message["x"], message["y"])
        elif "shown" in message:
            self._carry_on()
        elif message.get("arrow") in self.arrows:
            self.act(self.arrows[message["arrow"]])
        elif message.get("alarm") == self._alarm:
            self.cancel_call()  # a board that is shown twice rings twice
            self.act(self._later)

    def _carry_on(self) -> None:
        """The board has come onto the page."""
        if self._arrival is not None:
            self.arrive_at(self._arrival)
            self._arrival = None
        elif self._milliseconds is not None:
            self.call_later(self._milliseconds, self._later)  # a reloaded page has lost its timer

    def close(self) -> None:
        for widget in [*reversed(self._made), *self._styles.values(), self._layout]:
            widget.close()
        self._made.clear()


def _with_look(name: str, fields: Iterable[Widget]) -> list[Widget]:
    return [field for field in fields if f"pz-{name}" in field._dom_classes]


def set_look(widget: Widget, name: str, on: bool) -> None:
    """Add or remove a CSS class. Buttons get "idle", as disabling one would drop the focus."""
    (widget.add_class if on else widget.remove_class)(*classes(name))
