"""A card: some parts in a frame, with the events that are saved with its output."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from puzzles.checker.outcome import Status
from puzzles.language import tr
from puzzles.notebook.record import Record
from puzzles.theme.colours import BLUE, GREEN, INK, ORANGE, PAPER, RULE
from puzzles.widgets.card_parts import Part
from puzzles.widgets.parts.markup import tag

_EDGES = {"passed": GREEN, "failed": ORANGE, "unattempted": RULE, None: BLUE}


@dataclass(frozen=True, repr=False)
class Card:
    parts: Sequence[Part]
    status: Status | None = None
    record: Record | None = None  # the events behind it, which are saved with its output
    is_wide: bool = False  # has it two columns?

    def __repr__(self) -> str:
        return "\n".join(part.text for part in self.parts)

    def _repr_html_(self) -> str:
        width = 72 if self.is_wide else 46
        style = (
            f"max-width:{width}em;box-sizing:border-box;padding:.45em 1em;color:{INK};"
            f"background:{PAPER};border:1px solid {RULE};border-radius:6px;line-height:1.5;"
            f"border-left:6px solid {_EDGES[self.status]};overflow-wrap:anywhere"
        )
        # The last two classes keep a $ in a learner's text from being typeset as mathematics.
        settings = {"class": "pz-card tex2jax_ignore mathjax_ignore", "style": style}
        return str(tag("div", "", *(part.html for part in self.parts), **settings))

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        held = {"puzzles": {"record": self.record.as_json()}} if self.record else {}
        return {"text/plain": repr(self), "text/html": self._repr_html_()}, held


def status_text(status: Status) -> str:
    words = {"passed": tr("Passed"), "failed": tr("Not yet"), "unattempted": tr("Not attempted")}
    return words[status]
