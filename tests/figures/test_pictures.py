"""What the pictures show. nbval ignores images, so their data is checked here."""

import re
from html import unescape
from itertools import combinations
from math import dist

import pytest
from matplotlib.figure import Figure

from puzzles import Board, GuessingGame, PuzzleError, Score, distance_counts, figures, set_language

EXAMPLE = [1, 8, 2, 4, 5, 14, 3, 9, 10, 6, 13, 15, 11, 12, 7]
HISTORY = [("012", (0, 0, 3)), ("345", (0, 0, 3))]
PICTURES = {
    "plot_blank_squares": [[Board.solved()]],
    "plot_board": [Board.solved(rows=10, cols=10)],
    "plot_candidates": [HISTORY],
    "plot_counts": [{1: 2}],
    "plot_curves": [{"$x": {1: 2}}],
    "plot_inversions": [EXAMPLE],
    "plot_islands": [],
    "plot_last_digit": [51],
    "plot_place_value": [0],
}


def texts(axes):
    return [text.get_text() for text in axes.texts]


@pytest.mark.filterwarnings("error")  # matplotlib only warns about a missing glyph
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", PICTURES)
def test_draws_itself_with_every_glyph(name, language):
    set_language(language)
    picture = getattr(figures, name)(*PICTURES[name])
    assert isinstance(picture, Figure)
    assert picture._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")


@pytest.mark.parametrize("number", [0, 51, 456, 999])
def test_the_blocks_add_up_to_the_number(number):
    blocks = figures.plot_place_value(number).axes[0].patches
    assert sum(block.get_width() * block.get_height() for block in blocks) == number
    assert len(blocks) == sum(map(int, str(number)))


def test_the_digits_that_are_kept_have_a_frame():
    picture = figures.plot_last_digit(456)
    framed = [
        (round(box.get_x() + 0.4), round(box.get_y() + 0.4)) for box in picture.axes[0].patches
    ]
    assert [(row, "456"[place]) for place, row in framed] == [
        (0, "6"),
        (1, "4"),
        (1, "5"),
        (2, "5"),
    ]
    assert picture.get_label() == "456 % 10 → 6, 456 // 10 → 45, 456 // 10 % 10 → 5"


def test_each_tile_is_drawn_on_its_square():
    axes = figures.plot_board(Board([[3, 0, 2], [5, 1, 4]])).axes[0]
    squares = {text.get_text(): tuple(map(int, text.get_position())) for text in axes.texts}
    assert squares == {"3": (0, 0), "2": (2, 0), "5": (0, 1), "1": (1, 1), "4": (2, 1)}
    assert axes.yaxis_inverted()


@pytest.mark.parametrize(("tiles", "count"), [(EXAMPLE, 28), ([3, 2, 0, 1], 3), ([1, 2], 0)])
def test_each_inversion_has_a_crossing_of_its_own(tiles, count):
    dots = figures.plot_inversions(tiles).axes[0].collections[0].get_offsets()
    assert len(dots) == count
    assert all(dist(one, other) > 0.1 for one, other in combinations(dots, 2))


def test_the_2x2_is_two_rings_of_twelve():
    for axes in figures.plot_islands().axes:
        assert len(texts(axes)) == 12 * 3
        sides = [dist(*ends) for ends in axes.collections[0].get_segments()]
        assert sides == pytest.approx([0.5176] * 12, abs=1e-3)  # of a regular 12-gon


def test_the_2x3_is_two_islands_of_360():
    for axes in figures.plot_islands(rows=2, cols=3).axes:
        assert len({tuple(dot) for dot in axes.collections[0].get_offsets()}) == 360


def test_blanks_are_counted_by_square():
    boards = [Board([[1, 0], [3, 2]]), Board([[1, 2], [3, 0]]), Board([[2, 1], [3, 0]])]
    assert texts(figures.plot_blank_squares(boards).axes[0]) == ["0", "1", "0", "2"]


def test_candidates_shrink():
    panels = figures.plot_candidates(HISTORY).axes
    assert [axes.collections[0].get_array().sum() for axes in panels] == [10**3, 7**3, 4**3]


def test_charts_hold_the_numbers_given():
    bars = figures.plot_counts({1: 5, 3: 2}).axes[0].patches
    assert [(bar.get_center()[0], bar.get_height()) for bar in bars] == [(1, 5), (3, 2)]
    (line,) = figures.plot_curves({"a": {1: 5, 3: 2}}).axes[0].lines
    assert line.get_xydata().tolist() == [[1, 5], [3, 2]]


def test_a_list_is_charted_from_zero():
    counts = distance_counts(rows=2, cols=2)
    bars = figures.plot_counts(counts).axes[0].patches
    assert [bar.get_center()[0] for bar in bars] == pytest.approx(range(7))
    assert [bar.get_height() for bar in bars] == [1, 2, 2, 2, 2, 2, 1]
    for curves in ([5, 2], {0: 5, 1: 2}, {"a": [5, 2]}):
        (line,) = figures.plot_curves(curves).axes[0].lines
        assert line.get_xydata().tolist() == [[0, 5], [1, 2]]


def test_each_bar_is_labelled_with_its_name_and_height():
    axes = figures.plot_counts({Score(1, 0, 2): 0.25, "b": 68_310, 7: 12.5, None: 999}).axes[0]
    assert texts(axes) == ["0.25", "68,310", "12.5", "999"]
    assert [label.get_text() for label in axes.get_xticklabels()] == ["○1 △0 ×2", "b", "7", "None"]


def test_a_game_is_drawn_as_its_history():
    game = GuessingGame("678")
    game.guess("012")
    assert repr(figures.plot_candidates(game)).endswith("each guess: 1000 → 343>")


def test_one_item_or_a_generator_stands_for_a_list():
    board = Board([[1, 0], [3, 2]])
    for boards in (board, iter([board]), [board.grid]):
        assert texts(figures.plot_blank_squares(boards).axes[0]) == ["0", "1", "0", "0"]
    one = figures.plot_board(board.grid, marked=3, title=1)
    assert one.png() == figures.plot_board(board, marked={3}, title="1").png()
    assert one.png() != figures.plot_board(board, title="1").png()


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: figures.plot_place_value(2026), "2026.*Use 999 or less"),
        (lambda: figures.plot_board([1, 2, 3, 0]), "not a Board"),
        (lambda: figures.plot_board(Board.solved(rows=11)), "10x10"),
        (lambda: figures.plot_inversions(Board.solved(rows=10)), "35 or less"),
        (lambda: figures.plot_islands(rows=3, cols=3), "too many"),
        (lambda: figures.plot_blank_squares([]), "one or more"),
        (lambda: figures.plot_board(Board.solved(), marked=[1, 16]), "marked is 16"),
        (lambda: figures.plot_board(Board.solved(), marked="5"), '"5" is not a tile'),
        (lambda: figures.plot_candidates(GuessingGame(base=6)), "three digits from 0 to 9"),
        (lambda: figures.plot_candidates(HISTORY * 51), "100 or less"),
        (lambda: figures.plot_counts({1: "2"}), '"2", which is not a number'),
        (lambda: figures.plot_counts(range(10_000)), "5,000 or less"),
        (lambda: figures.plot_curves(5), "Use a list"),
    ],
)
def test_refuses(action, cause):
    with pytest.raises(PuzzleError, match=cause):
        action()


def test_a_picture_has_its_description_as_alternative_text():
    picture = figures.plot_board(Board([[1, 2], [0, 3]]), marked=[3], title='Mine "<b>')
    html = picture._repr_mimebundle_()[0]["text/html"]
    alt = unescape(re.search('alt="(.*?)"', html)[1])
    assert alt == 'Mine "<b>. Row 1: 1, 2. Row 2: blank, 3. Marked tiles: 3.'
