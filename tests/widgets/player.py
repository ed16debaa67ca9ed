"""Playing a board with no browser: finding controls by their labels, and reading what it says."""

import re
from html import unescape

import ipywidgets

from puzzles.widgets.parts.controls import Keys
from puzzles.widgets.parts.tray import Squares


def parts(widget, *, hidden=True):
    if hidden or "pz-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from parts(child, hidden=hidden)


def control(board, label, kind=ipywidgets.ValueWidget):
    [found] = [p for p in parts(board) if isinstance(p, kind) and p.description == str(label)]
    return found


def click(board, *labels):
    """Press buttons. A number is a tile, on a board that has tiles."""
    for label in labels:
        if str(label).isdigit() and with_look(board, "tray-space"):
            tray(board)._handle_custom_msg({"press": f"{label}#1"}, [])
        else:
            control(board, label, ipywidgets.Button).click()


def tray(board):
    [found] = [part for part in parts(board) if isinstance(part, Squares)]
    return found


def tiles_with_look(board, look):
    """The tiles that the page is told to draw with a CSS class, in reading order."""
    squares = filter(None, tray(board).position["squares"])
    return [square["tile"] for square in squares if f"pz-{look}" in square["classes"].split()]


def point(board, look, x, y):
    """Click in a map. Both x and y go from 0, at its top left, to 1."""
    [area] = with_look(board, look)
    number = re.search(r"pz-area-(\d+)", " ".join(area._dom_classes))[1]
    keys(board)._handle_custom_msg({"area": int(number), "x": x, "y": y}, [])


def listen(board):
    """A list that grows with whatever a screen reader is told from now on."""
    heard = []
    keys(board).send = lambda message: "announce" in message and heard.append(message["announce"])
    return heard


def fill(board, label, value):
    widget = control(board, label)
    if isinstance(widget, ipywidgets.Dropdown):
        widget.label = str(value)
    else:
        widget.value = value


def guess(board, *codes):
    for code in codes:
        fill(board, "Your guess", code)
        click(board, "Guess")


def keys(board):
    [found] = [part for part in board.children if isinstance(part, Keys)]
    return found


def arrow(board, direction):
    keys(board)._handle_custom_msg({"arrow": direction}, [])


class Clock:
    """Does what keys.js does with a board's alarms, but only when the test says so."""

    def __init__(self, board):
        self._keys, self.waiting = keys(board), []
        self._keys.send = lambda message: "alarm" in message and self.waiting.append(message)

    def ring(self):
        alarm = self.waiting.pop(0)["alarm"]
        for _ in range(2):  # as when the board is shown in two cells
            self._keys._handle_custom_msg({"alarm": alarm}, [])


def with_look(board, look):
    return [part for part in parts(board) if f"pz-{look}" in part._dom_classes]


def words(board, look=None):
    """The text on show: all of it, or that of the parts with one CSS class."""
    shown = [part for part in parts(board, hidden=False) if isinstance(part, ipywidgets.HTML)]
    return text_of(" ".join(p.value for p in shown if not look or p in with_look(board, look)))


def text_of(markup):
    markup = markup.replace(")</span></span>", ")")  # a score can end a sentence
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


def status(board):
    return words(board, "status")
