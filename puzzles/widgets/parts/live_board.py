"""What every board shares: a title, a status line, safe callbacks, a still form and its cell.

JupyterLab sends a cell's id with every request to run it. Where there is no id, boards stay open.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, NamedTuple

from IPython.display import publish_display_data
from ipywidgets import VBox, Widget
from markupsafe import Markup

from puzzles.guard.kernel import in_jupyterlab, request_metadata, shell
from puzzles.guard.problems import NotAttempted
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.widgets.parts.controls import Action, Controls, set_look, static_text
from puzzles.widgets.parts.following import Followed
from puzzles.widgets.parts.markup import classes, tag
from puzzles.widgets.parts.scores import in_words, with_marks
from puzzles.widgets.parts.still import framed, if_lost

_closers: dict[str, list[Callable[[], None]]] = {}


def close_with_cell(close: Callable[[], None]) -> None:
    """Call `close` when the cell that is now running is run again, or has been deleted."""
    cell = request_metadata().get("cellId")
    if cell:
        _closers.setdefault(cell, []).append(close)
        shell().events.register("pre_run_cell", _before_run)  # a repeat is ignored


def _before_run(info: Any) -> None:
    # A magic such as %%capture runs code inside a cell, with no history. That is not a re-run.
    # JupyterLite's kernel leaves `cell_id` empty, though the request has it.
    request = request_metadata()
    running = info.cell_id or (request.get("cellId", "") if info.store_history else "")
    for cell in [running, *request.get("deletedCells", [])]:
        for close in _closers.pop(cell, []):
            close()


class Note(NamedTuple):
    """What the status line says. The tone is "plain", "good" or "problem"."""

    text: str
    tone: str = "plain"

    def html(self) -> Markup:
        text = tag("div", "", with_marks(self.text)) if self.text else ""
        return tag("div", f"note {self.tone}", text)


class LiveBoard(VBox):  # type: ignore[misc]
    """A board. Every click or key goes through `_act`: change the game, then draw once."""

    def __init__(self) -> None:
        super().__init__(_dom_classes=classes("board"))
        self._lock = RLock()  # the kernel may run cells and callbacks on different threads
        self._ui = Controls(self._act)
        self._counts = self._ui.html("counts")
        self._heading = self._ui.html("title")
        self._header = self._ui.box("header", self._heading, self._counts)
        self._status = self._ui.html("status")
        self._usual_note: Note | None = None  # a screen reader hears it only when it changes
        self._listeners: list[Callable[[object], None]] = []
        close_with_cell(self.close)

    def _draw(self) -> Note:
        """Make the widgets show the game, and return what the status line should say."""
        raise NotImplementedError

    def _still(self) -> list[object]:
        """The lines, as text or Markup, that stand in for the board where no kernel is running."""
        raise NotImplementedError

    def _still_form(self) -> Markup:
        return framed(self._title, self._still())

    def _after_each_cell(self, action: Callable[[], None]) -> None:
        """Call `action` whenever a cell has run, for as long as the board is open."""
        if shell():
            self._listeners.append(lambda _result: action())
            shell().events.register("post_run_cell", self._listeners[-1])

    def _follow(self, start_again: Action, **functions: Function | None) -> None:
        """Offer to call `start_again` with the newest of these, once one has been defined again."""
        followed = {role: Followed(each) for role, each in functions.items() if each is not None}

        def look() -> None:
            names = ", ".join(each.name for each in followed.values() if each.has_changed())
            offer.description = tr("Use the new {names}", names=names) if names else ""
            set_look(offer, "hidden", not names)

        def accept() -> object:
            newest = {role: each.newest() for role, each in followed.items()}
            followed.update({role: Followed(each) for role, each in newest.items()})
            look()
            return start_again(**newest)

        offer = self._ui.button("", accept, "offer hidden")
        self._header.children += (offer,)
        self._after_each_cell(look)

    def _lay_out(
        self, title: str, sheets: str, parts: Iterable[Widget], arrows: dict[str, Action]
    ) -> None:
        """`sheets` names the board's own style sheets, with spaces between them."""
        css = static_text("board.css", *sheets.split())
        stopped = tr("This board has stopped. Run its cell again to play.")
        self._title, self._heading.value = title, tag("b", "", title)
        self.children = [
            self._ui.html("hidden", f"<style>{css}</style>"),
            self._header,
            self._ui.html("stopped", Note(stopped, "problem").html()),
            *parts,
            self._ui.keys,
        ]
        self._ui.arrows, self._ui.keys.arrows = arrows, list(arrows)
        self._act(lambda: None)

    def _act(self, action: Action, *arguments: object) -> None:
        """Run a callback and redraw. A Note that it returns, or its error, goes on the board."""
        with self._lock:
            if self.comm is None:
                return
            outcome = _attempt(action, *arguments)
            usual = _attempt(self._draw)
            note = outcome or usual or Note("")
            self._say(note)
            if outcome or note.tone != "plain":
                self._ui.reveal()
            if outcome or usual != self._usual_note:
                self._ui.tell(note.text)
            self._usual_note = usual
            self._announce(self._ui.take_news())

    @contextmanager
    def _from_code(self) -> Iterator[None]:
        """For a move that a cell makes. The board is redrawn, and any error goes to the cell."""
        with self._lock:
            try:
                yield
            finally:
                self._act(lambda: None)

    def _announce(self, news: str) -> None:
        if news:
            self._ui.keys.send({"announce": in_words(news)})

    def _say(self, note: Note) -> None:
        self._status.value = note.html()

    def _count(self, *counts: str) -> None:
        self._counts.value = " ".join(tag("span", "", count) for count in counts if count)

    def close(self) -> None:
        """Remove the board, and every widget in it, from the page and from the kernel."""
        if self.comm is not None:  # it is None too when the arguments were refused
            with self._lock:
                for listener in self._listeners:
                    shell().events.unregister("post_run_cell", listener)
                super().close()
                self.layout.close()
                self._ui.close()

    def _repr_mimebundle_(self, **options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        still = self._still_form()
        if in_jupyterlab():
            publish_display_data({"text/html": str(if_lost(still))})  # type: ignore[no-untyped-call]
        bundle = super()._repr_mimebundle_(**options)
        bundle |= {"text/plain": repr(self), "text/html": str(still)}
        # This key tells `puzzles lab` to save the output without its widget view.
        return bundle, {"puzzles": {"board": type(self).__name__}}


def note_for(error: PuzzleError) -> Note:
    return Note(str(error), "plain" if isinstance(error, NotAttempted) else "problem")


def _attempt(action: Action, *arguments: object) -> Note | None:
    # Jupyter hides an exception in a callback, and the board would just seem dead.
    try:
        outcome = action(*arguments)
    except PuzzleError as error:
        return note_for(error)
    except KeyboardInterrupt:
        return Note(tr("Stopped."))
    except Exception as error:
        text = tr(
            "The board met an error. If it goes on, run its cell again. {error}",
            error=f"{type(error).__name__}: {error}",
        )
        return Note(text, "problem")
    return outcome if isinstance(outcome, Note) else None
