"""What shows a sliding game: its tiles, their parity, and the verdict of a learner's rule."""

from collections.abc import Callable, Sequence

from ipywidgets import Widget
from markupsafe import Markup

from puzzles.board import Board
from puzzles.guard.calls import call_guarded, name_of
from puzzles.guard.problems import LearnerError
from puzzles.inputs.errors import quoted, require_function
from puzzles.inputs.grids import MAX_PLAY_SIDE
from puzzles.language import tr
from puzzles.parity import count_inversions, inversions_by_tile, is_solvable, rows_below_blank
from puzzles.widgets.parts.controls import Controls
from puzzles.widgets.parts.live_board import Note, note_for
from puzzles.widgets.parts.markup import classes, joined, labelled_value, tag
from puzzles.widgets.parts.sliding_game import SlidingGame, moved_tiles, passed_tiles

# A class for each row, column and size, so that moving a tile takes one small message.
PLACES_CSS = "".join(
    f".pz-{name}-{number} {{ --{name}: {number}; }}"
    for name in ("row", "col", "rows", "cols")
    for number in range(MAX_PLAY_SIDE + 1)
)

Rule = Callable[[tuple[int, ...], int], object]


class Tray:
    """Shows tiles, and calls `press(place)` at a click. CSS glides each button to its square."""

    def __init__(self, ui: Controls, press: Callable[[int], object]) -> None:
        self._ui, self._press = ui, press
        self._buttons: list[Widget] = []  # the smallest tile's first
        self._places: list[int] = []  # of each button
        self._tray = ui.box("tray")
        styles = ui.html("hidden", f"<style>{PLACES_CSS}</style>")
        self.box = ui.box("tray-space", styles, self._tray)

    def draw(
        self, tiles: Sequence[int], cols: int, *, solved: bool, tabs: Sequence[int], **marks: object
    ) -> None:
        """Tab stops at the tiles in `tabs`. `hinted=5` gives tile 5 that look.

        A learner's list may lack a tile, or hold one twice.
        """
        self._places = sorted((n for n in range(len(tiles)) if tiles[n]), key=tiles.__getitem__)
        spare = self._buttons[len(self._places) :]
        del self._buttons[len(self._places) :]
        for number in range(len(self._buttons), len(self._places)):
            self._buttons.append(self._ui.button("", lambda n=number: self._press(self._places[n])))
        looks = {tile: look for look, tile in marks.items()}
        for button, place in zip(self._buttons, self._places, strict=True):
            row, col = divmod(place, cols)
            button._dom_classes = classes(f"tile row-{row} col-{col} {looks.get(tiles[place], '')}")
        for button, place in zip(self._buttons, self._places, strict=True):  # the slide goes first
            button.description, button.tabbable = str(tiles[place]), tiles[place] in tabs
        shape = f"rows-{len(tiles) // cols} cols-{cols}"
        self._tray._dom_classes = classes(f"tray {shape} {'solved' if solved else ''}")
        self._tray.children = self._buttons
        for button in spare:
            self._ui.discard(button)


def parity_figures(board: Board, *, whole_rule: bool) -> Markup:
    """The count of inversions. It stands alone while the rule is still to be discovered."""
    inversions, below = count_inversions(board), rows_below_blank(board)
    figures = [labelled_value(tr("Inversions"), _with_parity(inversions))]
    if whole_rule:
        if board.cols % 2 == 0:
            figures.append(labelled_value(tr("Rows below the blank"), below, "plus"))
            figures.append(labelled_value(tr("Total"), _with_parity(inversions + below), "equals"))
        figures.append(labelled_value(tr("Verdict"), _verdict(is_solvable(board))))
    return tag("div", "figures", *figures)


def reading_order(game: SlidingGame) -> Markup:
    """The tiles in one row with their counts, and what the last move did to that row."""
    looks = {}
    if game.previous:
        looks = dict.fromkeys(passed_tiles(game.previous, game.board), "passed")
        looks |= dict.fromkeys(moved_tiles(game.previous, game.board), "moved")
    row = [
        tag("div", looks.get(tile, ""), tag("b", "", tile), tag("span", "", count))
        for tile, count in inversions_by_tile(game.board).items()
    ]
    caption = tr("The tiles in reading order. Under each: how many smaller tiles come after it.")
    return joined(tag("div", "small", caption), tag("div", "tile-row", *row), _last_change(game))


def why_unsolvable(board: Board) -> str:
    inversions, below = count_inversions(board), rows_below_blank(board)
    if board.cols % 2:
        text = tr(
            "This board cannot be solved. Its count of inversions is {inversions}, which is odd. "
            "Every slide keeps it odd, and the solved board has 0."
        )
    else:
        text = tr(
            "This board cannot be solved. Inversions ({inversions}) plus rows below the blank "
            "({below}) make {total}, which is odd. Every slide keeps that total odd, and the "
            "solved board has 0."
        )
    return text.format(inversions=inversions, below=below, total=inversions + below)


class RulePanel:
    """A learner's verdict beside the true one."""

    def __init__(self, rule: Rule) -> None:
        require_function(rule, "rule")
        self._rule = rule
        self.reset()

    def reset(self) -> None:
        self._board: Board | None = None
        self._html, self._endless = Markup(), False

    def html(self, board: Board) -> Markup:
        # A rule that never ends would hold up every move, so it waits for the next game.
        if board != self._board and not self._endless:
            self._board = board
            try:
                self._html = self._compare(board)
            except LearnerError as error:
                self._endless = bool(error.runaway)
                self._html = note_for(error).html()
        return self._html

    def _compare(self, board: Board) -> Markup:
        name, truth = name_of(self._rule), is_solvable(board)
        answer = call_guarded(self._rule, board.tiles, board.cols)
        if getattr(answer, "ndim", 0) != 0 or answer not in (True, False):
            raise LearnerError(
                tr("{name} gave {value}. Return True or False.", name=name, value=quoted(answer))
            )
        differ = Note(tr("They differ on this board."), "problem")
        outcome = Note(tr("They agree."), "good") if bool(answer) == truth else differ
        yours = labelled_value(tr("Your rule ({name})", name=name), _verdict(bool(answer)))
        true = labelled_value(tr("The true verdict"), _verdict(truth))
        return tag("div", "figures", yours, true, outcome.html())


def _verdict(solvable: bool) -> str:
    return tr("solvable") if solvable else tr("not solvable")


def _with_parity(count: int) -> str:
    return tr("{count} (odd)", count=count) if count % 2 else tr("{count} (even)", count=count)


def _last_change(game: SlidingGame) -> Markup:
    if game.previous is None:
        return tag("div", "change", tr("Make a move, and watch the inversions."))
    before, after = count_inversions(game.previous), count_inversions(game.board)
    tiles = moved_tiles(game.previous, game.board)
    passed = passed_tiles(game.previous, game.board)
    if len(tiles) == 2:
        text = tr("Tiles {first} and {last} were swapped.")
    elif not passed:
        text = tr("Tile {first} slid sideways, and passed no tile.")
    elif game.previous.blank > game.board.blank:
        text = tr("Tile {first} slid down, and passed {passed}.")
    else:
        text = tr("Tile {first} slid up, and passed {passed}.")
    move = text.format(first=tiles[0], last=tiles[-1], passed=", ".join(map(str, passed)))
    change = f"{after - before:+}" if after != before else tr("no change")
    count = tr("Inversions: {old} → {new} ({change}).", old=before, new=after, change=change)
    return tag("div", "change", move, " ", count)
