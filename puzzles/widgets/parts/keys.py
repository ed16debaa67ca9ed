"""A board's line to keys.js: arrow keys, the text in its boxes, the focus, and alarms."""

from pathlib import Path

import anywidget
from traitlets import List, Unicode

STATIC = Path(__file__).parent / "static"


def static_text(*names: str) -> str:
    return "".join((STATIC / name).read_text(encoding="utf-8") for name in names)


class Keys(anywidget.AnyWidget):
    """An invisible widget. `arrows` names the arrow keys that its board uses."""

    _esm = static_text("notebook.js", "keys.js")
    arrows = List(Unicode()).tag(sync=True)
