"""What the sliding board says about parity, and about a learner's rule."""

from collections.abc import Callable

from markupsafe import Markup

from puzzles.errors import quoted, require_function
from puzzles.guard.calls import LearnerError, call_guarded, name_of
from puzzles.language import tr
from puzzles.sliding.board import Board
from puzzles.sliding.game import SlidingGame, moved_tiles
from puzzles.sliding.parity import (
    count_inversions,
    inversions_by_tile,
    is_solvable,
    rows_below_blank,
)
from puzzles.widgets.parts.live_board import Note, note_for
from puzzles.widgets.parts.markup import figure, joined, tag

Rule = Callable[[tuple[int, ...], int], object]


def inversions_panel(game: SlidingGame) -> Markup:
    """The count alone, so that the rule is left to be discovered."""
    inversions = figure(tr("Inversions"), _with_parity(count_inversions(game.board)))
    return joined(tag("div", "figures", inversions), _last_change(game))


def parity_panel(game: SlidingGame) -> Markup:
    """Each tile's count, the total, and the verdict."""
    board = game.board
    moved = moved_tiles(game.previous, board) if game.previous else []
    counts = inversions_by_tile(board)
    row = [
        tag("div", "moved" if tile in moved else "", tag("b", "", tile), tag("span", "", count))
        for tile, count in counts.items()
    ]
    inversions, below = sum(counts.values()), rows_below_blank(board)
    if board.cols % 2:
        sums = [figure(tr("Inversions"), _with_parity(inversions))]
    else:
        sums = [
            figure(tr("Inversions"), _with_parity(inversions)),
            figure(tr("Rows below the blank"), below, "plus"),
            figure(tr("Total"), _with_parity(inversions + below), "equals"),
        ]
    return joined(
        tag("div", "small", tr("Under each tile: how many smaller tiles come after it.")),
        tag("div", "tile-row", *row),
        tag(
            "div", "figures", *sums, figure(tr("Verdict"), _verdict(is_solvable(board)), "verdict")
        ),
        _last_change(game),
    )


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
                self._endless = error.kind == "endless"
                self._html = note_for(error).html()
        return self._html

    def _compare(self, board: Board) -> Markup:
        name, truth = name_of(self._rule), is_solvable(board)
        answer = call_guarded(self._rule, board.tiles, board.cols)
        if getattr(answer, "ndim", 0) != 0 or answer not in (True, False):
            raise LearnerError(
                tr("{name} gave {value}. Return True or False.", name=name, value=quoted(answer))
            )
        agrees = bool(answer) == truth
        outcome = tr("They agree.") if agrees else tr("They differ on this board.")
        return tag(
            "div",
            "figures",
            figure(tr("Your rule ({name})", name=name), _verdict(bool(answer))),
            figure(tr("The true verdict"), _verdict(truth)),
            Note(outcome, "good" if agrees else "problem").html(),
        )


def _verdict(solvable: bool) -> str:
    return tr("solvable") if solvable else tr("not solvable")


def _with_parity(count: int) -> str:
    return tr("{count} (odd)", count=count) if count % 2 else tr("{count} (even)", count=count)


def _last_change(game: SlidingGame) -> Markup:
    if game.previous is None:
        return tag("div", "change", tr("Make a move, and watch the inversions."))
    before, after = count_inversions(game.previous), count_inversions(game.board)
    tiles = moved_tiles(game.previous, game.board)
    if len(tiles) == 2:
        text = tr(
            "Tiles {first} and {last} were swapped. Inversions: {before} → {after} ({change})."
        )
    elif abs(game.previous.blank - game.board.blank) == 1:
        text = tr("Tile {first} slid sideways. Inversions: {before} → {after} ({change}).")
    elif game.previous.blank > game.board.blank:
        text = tr("Tile {first} slid down. Inversions: {before} → {after} ({change}).")
    else:
        text = tr("Tile {first} slid up. Inversions: {before} → {after} ({change}).")
    change = f"{after - before:+}" if after != before else tr("no change")
    fields = {"first": tiles[0], "last": tiles[-1], "before": before, "after": after}
    return tag("div", "change", text.format(change=change, **fields))
