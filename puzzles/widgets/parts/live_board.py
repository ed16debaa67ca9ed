"""What every board shares: a title, a status line, safe callbacks, a still form and its cell.

JupyterLab sends a cell's id with every request to run it. Where there is no id, boards stay open.
"""

from collections.abc import Callable, Iterable
from threading import RLock
from typing import Any, NamedTuple

from IPython.display import publish_display_data
from ipywidgets import VBox, Widget
from markupsafe import Markup

from puzzles.guard.kernel import in_jupyterlab, request_metadata, shell
from puzzles.guard.problems import NotAttempted
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.widgets.parts.controls import Action, Controls, static_text
from puzzles.widgets.parts.markup import classes, joined, tag

_closers: dict[str, list[Callable[[], None]]] = {}


def close_with_cell(close: Callable[[], None]) -> None:
    """Call `close` when the cell that is now running is run again, or has been deleted."""
    cell = request_metadata().get("cellId")
    if cell:
        _closers.setdefault(cell, []).append(close)
        shell().events.register("pre_run_cell", _before_run)  # a repeat is ignored


def after_each_cell(action: Callable[[], None]) -> Callable[[], None]:
    """Call `action` whenever a cell has run, until the function that this returns is called."""
    if shell() is None:
        return lambda: None

    def callback(_result: object) -> None:
        action()

    shell().events.register("post_run_cell", callback)
    return lambda: shell().events.unregister("post_run_cell", callback)


def _before_run(info: Any) -> None:
    # A magic such as %%capture runs code inside a cell, with no history. That is not a re-run.
    # JupyterLite's kernel leaves `cell_id` empty, though the request has it.
    request = request_metadata()
    running = info.cell_id or (request.get("cellId", "") if info.store_history else "")
    for cell in [running, *request.get("deletedCells", [])]:
        for close in _closers.pop(cell, []):
            close()


FRAME = "max-width:420px;padding:12px;border:1px solid #999;border-radius:12px;text-align:center"
STRIP = "margin-top:8px;padding:8px;border-radius:8px;background-color:#fdd9b5;color:#111"
SQUARE = "display:inline-block;width:1.8em;margin:2px 0;border-radius:6px;line-height:1.8"
FILLED = "background-color:#1769aa;color:#fff"

# An output has both these classes only when its widget cannot be shown.
LOST = ".jp-OutputArea-output.jupyter-widgets"
IF_LOST_CSS = Markup(
    f".jp-OutputArea-child:has(.pz-if-lost), .jp-OutputArea:has(.pz-if-lost) {LOST}"
    " { display: none; }"
    f".jp-OutputArea-child:has(.pz-if-lost):has(+ * > {LOST}) {{ display: flex; }}"
    f".jp-OutputArea-child:has(+ * > {LOST}) .pz-if-lost {{ display: block !important; }}"
)


class Note(NamedTuple):
    """What the status line says. The tone is "plain", "good" or "problem"."""

    text: str
    tone: str = "plain"

    def html(self) -> Markup:
        return tag("div", f"note {self.tone}", self.text)


class LiveBoard(VBox):  # type: ignore[misc]
    """A board. Every click or key goes through `_act`: change the game, then draw once."""

    def __init__(self) -> None:
        super().__init__(_dom_classes=classes("board"))
        self._lock = RLock()  # the kernel may run cells and callbacks on different threads
        self._ui = Controls(self._act)
        self._counts = self._ui.html("counts")
        self._status = self._ui.html("status")
        close_with_cell(self.close)

    def _draw(self) -> Note:
        """Make the widgets show the game, and return what the status line should say."""
        raise NotImplementedError

    def _still(self) -> list[object]:
        """The lines, as text or Markup, that stand in for the board where no kernel is running."""
        raise NotImplementedError

    def _still_form(self) -> Markup:
        """A frame that holds the title, those lines, and how to bring the board to life.

        JupyterLab strips style sheets, flex boxes and CSS variables from a notebook that it does
        not trust, so its styles are plain and inline.
        """
        rows = [tag("div", "", line) for line in [tag("b", "", self._title), *self._still()]]
        strip = tag("div", "", tr("Run this cell to play"), style=STRIP)
        return tag("div", "still", *rows, strip, style=FRAME)

    def _lay_out(
        self, title: str, sheet: str, parts: Iterable[Widget], arrows: dict[str, Action]
    ) -> None:
        css = static_text("board.css", sheet)
        stopped = tr("This board has stopped. Run its cell again to play.")
        self._title = title
        self.children = [
            self._ui.html("hidden", f"<style>{css}</style>"),
            self._ui.box("header", self._ui.html("title", tag("b", "", title)), self._counts),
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

    def _say(self, note: Note) -> None:
        self._status.value = note.html()

    def _count(self, *counts: str) -> None:
        self._counts.value = " ".join(tag("span", "", count) for count in counts if count)

    def close(self) -> None:
        """Remove the board, and every widget in it, from the page and from the kernel."""
        if self.comm is not None:  # it is None too when the arguments were refused
            with self._lock:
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
    if isinstance(error, NotAttempted):  # a board keeps the function that it was given
        return Note(f"{error}\n" + tr("Then run this board's cell again."))
    return Note(str(error), "problem")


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


def squares(values: Iterable[object], *, label: str = "") -> Markup:
    """A row of tiles or digits. None is the blank."""
    blank, filled = tag("b", "", "_", style=SQUARE), f"{SQUARE};{FILLED}"
    cells = [blank if value is None else tag("b", "", value, style=filled) for value in values]
    row = tag("span", "", Markup(" ").join(cells), style=f"font-size:{24 - len(cells)}px")
    name = tag("span", "", label, style="display:inline-block;width:5em")
    return joined(name, " ", row) if label else row


def if_lost(still: Markup) -> Markup:
    """An unseen copy of a still form. It takes the place of "model not found" in the next output.

    A notebook that was saved with a live board in it, as JupyterLite saves them, needs this.
    """
    return joined(tag("style", "", IF_LOST_CSS), tag("div", "if-lost", still, style="display:none"))
