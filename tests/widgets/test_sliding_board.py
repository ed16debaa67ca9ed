import re
from random import Random

import numpy as np
import pytest

from puzzles import Board, PuzzleError, count_inversions, deal, scramble, solve
from puzzles.practice import check_answer
from puzzles.widgets import SlidingBoard
from tests.widgets.player import (
    Clock,
    arrow,
    click,
    fill,
    listen,
    parts,
    status,
    tiles_with_look,
    with_look,
    words,
)

FOURTEEN_FIFTEEN = Board.solved().swap(14, 15)
FOUR_MOVES_AWAY = Board([[1, 2, 3], [5, 0, 6], [4, 7, 8]])


def test_slide_undo_and_restart():
    start = Board([[1, 2, 3], [0, 4, 5]])
    board = SlidingBoard(start)
    click(board, 5)
    assert "cannot slide" in status(board) and board.board == start
    click(board, 1, "Undo", 4)
    arrow(board, "left")
    assert status(board) == "Solved! Moves: 2."
    click(board, "Restart", "Undo")
    assert (board.board, words(board, "counts")) == (start, "Moves: 0")
    assert status(board) == "There is no move to undo."


def test_a_swap_is_counted_apart_and_can_be_undone():
    board = SlidingBoard(FOURTEEN_FIFTEEN)
    fill(board, "Swap mode", True)
    click(board, 3, 3, 14, 15)
    assert status(board) == "Solved, with swapping."
    assert words(board, "counts") == "Moves: 0 Swaps: 1"
    click(board, "Undo")
    assert (board.board, words(board, "counts")) == (FOURTEEN_FIFTEEN, "Moves: 0")


def test_deals_follow_from_the_seed():
    board = SlidingBoard(rows=3, cols=5, seed=7)
    assert board.board == deal(rows=3, cols=5, seed=7)
    click(board, "New deal")
    assert (board.seed, board.board) == (8, deal(rows=3, cols=5, seed=8))
    fill(board, "Rows", 2)
    fill(board, "Method", "slide from solved")
    fill(board, "Seed", "3")
    click(board, "Deal")
    assert board.board == scramble(20, rows=2, cols=5, seed=3)
    assert len(tiles_with_look(board, "tile")) == 9


@pytest.mark.parametrize("label", ["Deal", "New deal"])
def test_a_deal_takes_the_typed_seed_once_and_otherwise_the_next(label):
    board = SlidingBoard(seed=5)
    click(board, label)
    assert board.board == deal(seed=6)
    fill(board, "Seed", "42")
    click(board, label)
    assert board.board == deal(seed=42)
    click(board, label)
    assert board.board == deal(seed=43)


@pytest.mark.parametrize(
    ("text", "hints", "said"),
    [
        ("1 2 / 0 3", True, "It can be solved."),
        ("2 1 / 3 0", True, "cannot be solved. Inversions (1)"),
        ("2 1 / 3 0", False, "It cannot be solved."),
    ],
)
def test_a_loaded_board_gets_its_verdict(text, hints, said):
    board = SlidingBoard(hints=hints)
    fill(board, "Paste a board", text)
    click(board, "Load")
    assert said in status(board)


def test_a_solved_board_is_never_dealt():
    assert any(scramble(2, rows=2, cols=2, seed=seed).is_solved for seed in range(20))
    board = SlidingBoard(rows=2, cols=2, seed=0)
    fill(board, "Method", "slide from solved")
    fill(board, "Difficulty", "2")
    for _ in range(20):
        click(board, "New deal")
        assert not board.board.is_solved
        assert board.board == scramble(2, rows=2, cols=2, seed=board.seed)


@pytest.mark.parametrize(
    ("label", "text", "button", "said"),
    [
        ("Difficulty", "0", "Deal", "1 or more"),
        ("Difficulty", "100001", "New deal", "100,000"),
        ("Seed", "-1", "Deal", '"-1"'),
        ("Paste a board", "1 1 / 2 0", "Load", "Repeated"),
        ("Paste a board", " ".join(map(str, range(121))), "Load", "10x10"),
    ],
)
def test_refused_input_leaves_the_game_as_it_was(label, text, button, said):
    board = SlidingBoard(Board.solved())
    click(board, 12)
    fill(board, "Method", "slide from solved")
    fill(board, label, text)
    click(board, button)
    assert said in status(board)
    assert (board.board, words(board, "counts")) == (Board.solved().slide(12), "Moves: 1")


def test_a_pasted_board_has_no_seed_and_sets_the_size_of_the_next_deal():
    board = SlidingBoard(seed=1)
    fill(board, "Paste a board", "1 2 3\n4 _ 5")
    click(board, "Load")
    assert (board.board, board.seed) == (Board([[1, 2, 3], [4, 0, 5]]), None)
    click(board, "New deal")
    assert board.board == deal(rows=2, cols=3, seed=2)


def test_the_parity_panel_adds_the_blanks_row_on_even_widths_only():
    board = SlidingBoard(Board.solved(), parity=True)
    click(board, 12)
    assert words(board, "read-out") == (
        "Inversions 3 (odd) Rows below the blank 1 Total 4 (even) Verdict solvable"
    )
    assert words(board, "panel").endswith(
        "11 0 13 1 14 1 15 1 12 0 Tile 12 slid down, and passed 13, 14, 15. Inversions: 0 → 3 (+3)."
    )
    click(board, 12)
    assert words(board, "panel").endswith("slid up, and passed 13, 14, 15. Inversions: 3 → 0 (-3).")
    odd_width = SlidingBoard(Board.solved(rows=3, cols=3).swap(7, 8), parity=True)
    assert "Inversions 1 (odd) Verdict not solvable" in words(odd_width)


def test_the_inversions_panel_gives_no_rule_away():
    board = SlidingBoard(FOURTEEN_FIFTEEN, parity="inversions")
    click(board, 14)
    assert words(board, "read-out") == "Inversions 1 (odd)"
    assert words(board, "panel").endswith(
        "Tile 14 slid sideways, and passed no tile. Inversions: 1 → 1 (no change)."
    )
    assert "Inversions" not in words(SlidingBoard())


def marked(board, look):
    [panel] = with_look(board, "panel")
    return [int(tile) for tile in re.findall(rf'"pz-{look}"><b>(\d+)', panel.value)]


@pytest.mark.parametrize("parity", [True, "inversions"])
@pytest.mark.parametrize("cols", [2, 3, 4])
def test_the_row_marks_the_tiles_that_changed_sides_with_the_one_that_slid(parity, cols):
    board, dice = SlidingBoard(rows=3, cols=cols, seed=1, parity=parity), Random(1)
    for _ in range(30):
        before, tile = board.board.tiles, dice.choice(board.board.moves())
        click(board, tile)
        after = board.board.tiles
        changed_sides = set(before[: before.index(tile)]) ^ set(after[: after.index(tile)])
        assert set(marked(board, "passed")) == changed_sides - {0}
        assert marked(board, "moved") == [tile]


def test_a_swap_marks_its_two_tiles_and_passes_none():
    board = SlidingBoard(Board.solved(), parity=True)
    fill(board, "Swap mode", True)
    click(board, 2, 9)
    assert (marked(board, "moved"), marked(board, "passed")) == ([9, 2], [])


def test_the_board_that_was_made_can_be_handed_in():
    mine = SlidingBoard(FOURTEEN_FIFTEEN, parity="inversions", plain=True)
    assert check_answer("breaks_even_rule", mine.board).status == "failed"
    click(mine, 12)
    assert check_answer("breaks_even_rule", mine.board).status == "passed"


def test_a_learners_rule_is_shown_beside_the_truth():
    def my_rule(tiles, cols):
        assert (len(tiles), cols) == (16, 4)
        return np.bool_(count_inversions(tiles) % 2 == 0)

    board = SlidingBoard(Board.solved(), rule=my_rule)
    assert "Your rule (my_rule) solvable The true verdict solvable They agree." in words(board)
    click(board, 12)
    assert "(my_rule) not solvable The true verdict solvable They differ" in words(board)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (lambda tiles, cols: ..., "not finished yet"),
        (lambda tiles, cols: 1 / 0, "ZeroDivisionError"),
        (lambda tiles, cols: "<b>no</b>", 'gave "<b>no</b>". Return True or False.'),
        (lambda tiles, cols: np.array(tiles), "Return True or False."),
    ],
)
def test_a_broken_rule_is_reported_and_the_tiles_still_slide(rule, said):
    board = SlidingBoard(Board.solved(), rule=rule)
    assert said in words(board, "read-out")
    click(board, 12)
    assert board.board == Board.solved().slide(12)


def test_an_endless_rule_is_not_run_again_on_every_move():
    calls = []

    def endless(tiles, cols):
        calls.append(tiles)
        while True:
            pass

    board = SlidingBoard(Board.solved(), rule=endless)
    click(board, 12, 11)
    assert "still running" in words(board) and len(calls) == 1


@pytest.mark.parametrize("shape", [(2, 2), (3, 3), (2, 7), (5, 5)])
def test_following_hints_reaches_the_goal(shape):
    board = SlidingBoard(rows=shape[0], cols=shape[1], seed=3)
    click(board, "Hint")
    [hinted] = tiles_with_look(board, "hinted")
    click(board, next(tile for tile in board.board.moves() if str(tile) != hinted))
    for _ in solve(board.board).moves:
        click(board, "Hint")
        [hinted] = tiles_with_look(board, "hinted")
        assert status(board) == f"Slide tile {hinted}."
        click(board, hinted)
    assert board.board.is_solved
    click(board, "Solve")
    assert status(board) == "This board is solved already."


@pytest.mark.parametrize("label", ["Hint", "Solve", "Step"])
def test_an_unsolvable_board_is_explained_without_a_search(label, monkeypatch):
    monkeypatch.setattr("puzzles.widgets.parts.sliding_game.solve", None)
    board = SlidingBoard(FOURTEEN_FIFTEEN.slide(12))
    click(board, label)
    assert "Inversions (4) plus rows below the blank (1) make 5, which is odd." in status(board)


def test_the_replay_makes_one_move_for_each_alarm():
    board = SlidingBoard(FOUR_MOVES_AWAY)
    clock = Clock(board)
    click(board, "Solve", "Pause", "Solve")
    clock.ring()  # left over from before the pause
    for to_go in [4, 3, 2, 1]:
        assert status(board) == f"Solving. Moves to go: {to_go}."
        clock.ring()
    assert status(board) == "Solved! Moves: 4." and not clock.waiting


@pytest.mark.parametrize("what", ["Pause", "Step", "Undo", "Restart", "New deal", 2, "close"])
def test_the_replay_stops_for_the_player_and_when_closed(what):
    board = SlidingBoard(FOUR_MOVES_AWAY)
    clock = Clock(board)
    click(board, "Solve")
    if what == "close":
        board.close()
    else:
        click(board, what)
    position, shown = board.board, words(board)
    clock.ring()
    assert (board.board, words(board), clock.waiting) == (position, shown, [])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"rows": 11}, "10x10"),
        ({"cols": 1}, "2 or more"),
        ({"board": Board.solved(rows=11)}, "10x10"),
        ({"board": 3}, "not a Board"),
        ({"parity": "yes"}, "inversions"),
        ({"rule": True}, "function"),
        ({"seed": 1.5}, "whole number"),
    ],
)
def test_bad_options_are_refused(options, said):
    with pytest.raises(PuzzleError, match=said):
        SlidingBoard(**options)


def test_hints_can_be_left_out():
    def labels(board):
        return {getattr(part, "description", "") for part in parts(board)}

    usual, bare = SlidingBoard(FOURTEEN_FIFTEEN), SlidingBoard(FOURTEEN_FIFTEEN, hints=False)
    assert labels(usual) - labels(bare) == {"Hint", "Solve", "Step"}


def offered(board):
    return {part.description for part in parts(board) if getattr(part, "description", "")}


def test_a_plain_board_offers_only_its_tiles_undo_and_restart():
    board = SlidingBoard(FOUR_MOVES_AWAY, plain=True)
    assert offered(board) == {"Undo", "Restart"}
    assert "Inversions" not in words(board)
    assert "Inversions" in words(SlidingBoard(FOUR_MOVES_AWAY, plain=True, parity="inversions"))


def test_given_moves_are_replayed_even_if_they_are_not_the_shortest():
    board = SlidingBoard(FOUR_MOVES_AWAY, moves=[2, 2, 5, 4, 7, 8])
    clock = Clock(board)
    for _ in range(2):
        click(board, "Restart", "Step")
        assert board.board == FOUR_MOVES_AWAY.slide(2)
        click(board, "Replay")
        while clock.waiting:
            clock.ring()
        assert status(board) == "Solved! Moves: 6."


@pytest.mark.parametrize("moves", [[], [5]])
def test_the_solver_never_finishes_the_given_moves(moves):
    board = SlidingBoard(FOUR_MOVES_AWAY, moves=moves)
    click(board, "Step", "Step", "Replay")
    assert status(board) == "There are no moves to replay from here. Undo or restart."
    assert words(board, "counts") == f"Moves: {len(moves)}"


def test_a_replay_is_taken_up_again_when_a_detour_is_undone():
    board = SlidingBoard(FOUR_MOVES_AWAY, moves=[5, 4, 7, 8])
    click(board, "Step", 1, 2, "Undo", "Step")
    assert status(board).startswith("There are no moves")
    click(board, "Undo", "Step", "Undo", "Undo", *["Step"] * 4)
    assert status(board) == "Solved! Moves: 4."


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("1 2 3 4 0 5", [[1, 2], [3, 4], [0, 5]]),
        ("1 2 3 / 4 0 5", [[1, 2, 3], [4, 0, 5]]),
        ("1 2 0 3", [[1, 2], [0, 3]]),
    ],
)
def test_the_menus_shape_only_a_flat_list_that_fits_them(text, grid):
    board = SlidingBoard(rows=3, cols=2)
    fill(board, "Paste a board", text)
    click(board, "Load")
    assert board.board == Board(grid)


def test_only_the_tiles_that_are_home_are_tinted():
    board = SlidingBoard(Board.solved().swap(14, 15))
    assert tiles_with_look(board, "home") == list(range(1, 14))
    click(board, 12)
    assert tiles_with_look(board, "home") == [*range(1, 12), 13]


def test_the_hunt_for_the_total_gives_no_verdict_and_has_its_own_task():
    board = SlidingBoard(Board.solved().swap(14, 15), parity="total", task="Make it <b>even.")
    assert "Total 1 (odd)" in words(board) and "solvable" not in words(board)
    assert words(board, "task") == "Make it <b>even." and "Put the tiles" not in words(board)


@pytest.mark.parametrize(
    ("parity", "counts"),
    [("inversions", "1 (odd), 4 (even), 4 (even)"), ("total", "1 (odd), 5 (odd), 5 (odd)")],
)
def test_the_chart_has_a_point_for_each_move(parity, counts):
    board = SlidingBoard(Board.solved().swap(14, 15), parity=parity)
    click(board, 12, 11, 10, "Undo")
    [chart] = with_look(board, "chart")
    assert f'after each move: {counts}"' in chart.value
    assert chart.value.count("pz-odd") == counts.count("odd") + 1  # and one in the key


def test_each_move_is_announced_once():
    board = SlidingBoard(Board([[1, 2], [0, 3]]))
    heard = listen(board)
    click(board, 1)
    arrow(board, "down")
    assert heard == [
        "Tile 1 moved to row 2, column 1. The blank is in row 1, column 1.",
        "No tile can slide that way.",
    ]
