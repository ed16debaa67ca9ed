"""What shows a sliding game: its parity, and the verdict of a learner's rule."""

from collections.abc import Callable
from typing import Literal

from markupsafe import Markup

from puzzles.board import Board
from puzzles.guard.calls import call_guarded, name_of
from puzzles.guard.problems import LearnerError
from puzzles.inputs.errors import quoted, require_function
from puzzles.language import tr
from puzzles.parity import count_inversions, inversions_by_tile, is_solvable, rows_below_blank
from puzzles.widgets.parts.count_chart import MOST_POINTS, count_chart, with_parity
from puzzles.widgets.parts.live_board import Note, note_for
from puzzles.widgets.parts.markup import joined, labelled_value, tag
from puzzles.widgets.parts.sliding_game import SlidingGame, moved_tiles, passed_tiles

Parity = bool | Literal["inversions", "total"]  # how much of the rule the panel gives away
Rule = Callable[[tuple[int, ...], int], object]


def parity_figures(board: Board, mode: Parity) -> Markup:
    figures = [labelled_value(*figure) for figure in _figures(board, mode)]
    return tag("div", "figures", *figures)


def parity_in_words(board: Board, mode: Parity) -> str:
    return " ".join(f"{label}: {value}." for label, value, _ in _figures(board, mode))


def _figures(board: Board, mode: Parity) -> list[tuple[str, object, str]]:
    """Each one's label, value and look."""
    inversions, below = count_inversions(board), rows_below_blank(board)
    figures: list[tuple[str, object, str]] = [(tr("Inversions"), with_parity(inversions), "")]
    if _has_a_total(board, mode):
        figures.append((tr("Rows below the blank"), below, "plus"))
        figures.append((tr("Total"), with_parity(inversions + below), "equals"))
    if mode not in ("inversions", "total"):
        figures.append((tr("Verdict"), _verdict(is_solvable(board)), ""))
    return figures


def _has_a_total(board: Board, mode: Parity) -> bool:
    return mode != "inversions" and board.cols % 2 == 0


def parity_chart(game: SlidingGame, mode: Parity) -> Markup:
    """The last count of the panel, after each of the latest moves."""
    boards = game.history[-MOST_POINTS:]
    counts = [count_inversions(board) for board in boards]
    if not _has_a_total(game.board, mode):
        return count_chart(tr("Inversions after each move"), counts)
    totals = [count + rows_below_blank(board) for count, board in zip(counts, boards, strict=True)]
    return count_chart(tr("Total after each move"), totals)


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
