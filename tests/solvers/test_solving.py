"""`solve` and `distance_counts`, against published results and plain searches."""

import subprocess
import sys
from itertools import product

import pytest

from puzzles import Board, PuzzleError, Solution, deal, distance_counts, is_solvable, solve
from tests.known_boards import BLANK_FIRST, FROM_BLANK_FIRST, HARDEST_3X3
from tests.solvers.routes import any_goal, distance_by_manhattan, distances_from, replay, wander

# OEIS A089473, A090034 and A090035
PUBLISHED_COUNTS = {
    (2, 3): "1 2 3 5 6 7 10 12 12 16 23 25 28 39 44 40 29 21 18 12 6 1",
    (2, 4): "1 2 3 6 10 14 19 28 42 61 85 119 161 215 293 396 506 632 788 985 1194 1414 1664 1884 "
    "1999 1958 1770 1463 1076 667 361 190 88 39 19 7 1",
    (3, 3): "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 "
    "17110 23952 20224 24047 15578 14560 6274 3910 760 221 2",
}


def solved(board, goal=None, **options):
    """The solution, once it has been replayed move by move."""
    solution = solve(board, goal=goal, **options)
    assert replay(board, solution.moves) == (goal or Board.solved(rows=board.rows, cols=board.cols))
    return solution


@pytest.mark.parametrize(("rows", "cols"), PUBLISHED_COUNTS)
def test_published_counts_of_boards_by_distance(rows, cols):
    published = list(map(int, PUBLISHED_COUNTS[rows, cols].split()))
    assert distance_counts(rows=rows, cols=cols) == published
    assert distance_counts(rows=cols, cols=rows) == published


def test_counts_on_a_single_line():
    assert distance_counts(rows=1, cols=1) == [1]
    assert distance_counts(rows=1, cols=9) == distance_counts(rows=9, cols=1) == [1] * 9


@pytest.mark.parametrize("board", HARDEST_3X3)
def test_the_hardest_3x3_boards_take_31_moves(board):
    for shortest in (True, False):
        solution = solved(board, shortest=shortest)
        assert (len(solution.moves), solution.shortest) == (31, True)


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (2, 3), (3, 2), (1, 10), (10, 1), (1, 1)])
def test_every_tiny_board_towards_a_blank_on_every_square(rows, cols):
    for blank in range(rows * cols):
        goal = any_goal(rows, cols, blank)
        for tiles, distance in distances_from(goal).items():
            assert len(solved(Board.from_tiles(tiles, cols), goal).moves) == distance


@pytest.mark.parametrize(("rows", "cols", "blank"), [(3, 3, 1), (2, 4, 5), (4, 2, 0)])
def test_small_boards_at_every_distance(rows, cols, blank):
    goal = any_goal(rows, cols, blank)
    by_distance = list(distances_from(goal).items())
    for tiles, distance in by_distance[:: len(by_distance) // 300] + by_distance[-20:]:
        assert len(solved(Board.from_tiles(tiles, cols), goal, shortest=True).moves) == distance


@pytest.mark.parametrize("distance", FROM_BLANK_FIRST)
def test_4x4_boards_of_known_distance(distance):
    solution = solved(Board.from_tiles(FROM_BLANK_FIRST[distance], 4), BLANK_FIRST, shortest=True)
    assert (len(solution.moves), solution.shortest) == (distance, True)


@pytest.mark.parametrize(
    ("rows", "cols", "blank"),
    [
        *[(4, 4, blank) for blank in (0, 3, 5, 6, 7, 13)],
        *[(2, 5, 2), (3, 4, 5), (7, 2, 0), (2, 10, 4), (5, 5, 12), (5, 5, 1), (5, 6, 29)],
        *[(6, 6, 14), (4, 9, 0), (10, 10, 55)],
    ],
)
def test_shortest_on_larger_shapes_agrees_with_a_textbook_search(rows, cols, blank):
    goal = any_goal(rows, cols, blank)
    for seed, slides in enumerate([1, 2, 19, 22, 23]):
        board = wander(goal, slides, seed)
        distance = distance_by_manhattan(board, goal)
        for shortest in (True, False):  # so near home, the default proves it too
            solution = solved(board, goal, shortest=shortest)
            assert (len(solution.moves), solution.shortest) == (distance, True)


@pytest.mark.slow
@pytest.mark.parametrize(("rows", "cols"), list(product(range(2, 11), repeat=2)))
def test_every_shape_is_solved(rows, cols):
    board = deal(rows=rows, cols=cols, seed=rows)
    if rows >= cols:
        solution = solved(board)
    else:
        goal = any_goal(rows, cols, blank=(7 * rows + 3 * cols) % (rows * cols))
        solution = solved(board, goal if is_solvable(board, goal=goal) else goal.swap(1, 2))
    assert solution.explored > len(solution.moves) > 0


def test_the_default_is_near_shortest_and_claims_only_what_is_true():
    boards = [deal(seed=seed) for seed in range(20)]
    boards += [wander(Board.solved(), 40, seed) for seed in range(20)]
    quick = [solved(board) for board in boards]
    best = [len(solved(board, shortest=True).moves) for board in boards]
    assert sum(best[:20]) < sum(len(found.moves) for found in quick[:20]) < 1.03 * sum(best[:20])
    assert {found.shortest for found in quick} == {True, False}
    for found, distance in zip(quick, best, strict=True):
        assert len(found.moves) == distance or not found.shortest


@pytest.mark.parametrize("side", [1, 3, 4, 10])
def test_a_board_at_its_goal_needs_no_moves(side):
    board = Board.solved(rows=side, cols=side)
    assert solve(board) == solve(board, shortest=True, max_boards=1) == Solution((), True, 1)


@pytest.mark.parametrize("board", [HARDEST_3X3[0], deal(seed=1), wander(Board.solved(), 9, 0)])
def test_max_boards_is_exact(board):
    solution = solved(board, shortest=True)
    assert solve(board, shortest=True, max_boards=solution.explored) == solution
    with pytest.raises(PuzzleError, match="max_boards"):
        solve(board, shortest=True, max_boards=solution.explored - 1)


@pytest.mark.parametrize(("rows", "cols"), [(5, 5), (2, 10), (10, 10)])
def test_a_proof_out_of_reach_is_refused_but_the_default_still_answers(rows, cols):
    board = deal(rows=rows, cols=cols, seed=1)
    with pytest.raises(PuzzleError, match=r"max_boards=100_000 .*leave out shortest=True"):
        solve(board, shortest=True, max_boards=100_000)
    assert not solved(board, max_boards=1).shortest


def test_answers_are_the_same_in_a_fresh_process():
    shapes = [(3, 3), (4, 4), (5, 5), (3, 10)]
    program = (
        "from puzzles import deal, solve\n"
        f"for rows, cols in {shapes}: print(solve(deal(rows=rows, cols=cols, seed=3)))"
    )
    fresh = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    for _ in range(2):
        assert [str(solved(deal(rows=r, cols=c, seed=3))) for r, c in shapes] == fresh


@pytest.mark.parametrize(
    ("side", "shortest", "moves", "explored"),
    [
        (3, True, 14, 15),
        (4, True, 56, 301684),
        (4, False, 56, 61237),
        (5, False, 157, 196583),
        (10, False, 2144, 217164),
    ],
)
def test_answers_are_the_same_on_every_machine(side, shortest, moves, explored):
    # Stored notebook outputs rely on this. A change to a search means refreshing both.
    solution = solved(deal(rows=side, cols=side, seed=1), shortest=shortest)
    assert (len(solution.moves), solution.explored) == (moves, explored)


@pytest.mark.parametrize(
    ("board", "goal", "message"),
    [
        (Board.solved().swap(14, 15), None, "parity is odd, the goal's is even"),
        (Board.solved(rows=10, cols=10).swap(1, 2), None, "parity is odd"),
        (Board.solved(), BLANK_FIRST, "parity is even, the goal's is odd"),
        (Board([[3, 1, 2, 0]]), None, "single line"),
        (Board([[2], [1], [0]]), None, "single line"),
        (Board.solved(rows=11, cols=2), None, "11x2 board is over the limit here, 10x10"),
        (Board.solved(), Board.solved(rows=2, cols=8), "same shape"),
        (Board.solved(), 15, "goal is .* not a Board"),
        ([1, 2, 0, 3], None, "not a Board"),
    ],
)
@pytest.mark.parametrize("shortest", [True, False])
def test_a_board_that_cannot_be_solved_is_refused(board, goal, message, shortest):
    with pytest.raises(PuzzleError, match=message):
        solve(board, goal=goal, shortest=shortest)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve(deal(), max_boards=0), "max_boards is 0"),
        (lambda: solve(deal(), max_boards=1e6), "whole number"),
        (lambda: solve(deal(), shortest="no"), "True or False"),
        (lambda: distance_counts(rows=2, cols=5), "limit is 9 squares"),
        (lambda: distance_counts(rows=0), "rows is 0"),
    ],
)
def test_bad_options_are_named(call, message):
    with pytest.raises(PuzzleError, match=message):
        call()
