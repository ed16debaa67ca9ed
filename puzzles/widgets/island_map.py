"""The board for walking about among all the positions of a small sliding puzzle."""

from itertools import pairwise
from math import dist

from markupsafe import Markup

from puzzles.board import Board
from puzzles.language import tr
from puzzles.solvers.island_layout import Island, Point, islands
from puzzles.widgets.parts import sliding_views
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import joined, picture, tag
from puzzles.widgets.parts.sliding_game import SlidingGame
from puzzles.widgets.parts.still import image
from puzzles.widgets.parts.tile_board import TileBoard

WIDTH, HEIGHT, MARGIN = 600, 330, 16
COLOURS = "#2f86d6", "#e2690f"  # each shows well on both white and black


class IslandMap(TileBoard):
    """Play a 2x3, 3x2 or 2x2 puzzle beside a map of all its boards. `.board` is the position.

    >>> IslandMap(2, 3).slide(5, 4)
    Board([[1, 2, 3], [0, 4, 5]])
    """

    def __init__(self, rows: int = 2, cols: int = 3) -> None:
        self._islands = islands(rows, cols)
        self._points = _on_the_map(self._islands)
        super().__init__(self._islands[0].top)
        ui = self._ui
        self._trail, self._figures = ui.html("over"), ui.html("read-out")
        names = ui.html("island-names", joined(*(tag("b", "", name) for name in self._names())))
        area = ui.area("islands", self._load_nearest, ui.html("", self._image()), self._trail)
        restart = ui.button(tr("Restart"), lambda: self._load(self._islands[0].top))
        controls = ui.box("row", self._undo, restart, self._swapping)
        player = ui.box("column walker", self._tray.box, self._figures, controls)
        parts = [ui.box("columns", player, ui.box("column sea", names, area)), self._status]
        self._lay_out(tr("Map of all boards"), "sliding.css island_map.css", parts, self._arrows)

    def __repr__(self) -> str:
        return f"<IslandMap: {len(self._points)} boards, moves={self._game.moves}>\n{self.board}"

    def _names(self) -> list[str]:
        names = tr("Can be solved: {count} boards"), tr("Cannot be solved: {count} boards")
        return [name.format(count=len(self._points) // 2) for name in names]

    def _load(self, board: Board) -> None:
        self._interrupt()
        self._game = SlidingGame(board)

    def _load_nearest(self, x: float, y: float) -> None:
        clicked = x * WIDTH, y * HEIGHT
        self._load(min(self._points, key=lambda board: dist(self._points[board], clicked)))

    def _draw(self) -> Note:
        self._draw_tiles()
        self._figures.value = sliding_views.parity_figures(self.board, "total")
        self._trail.value = self._trail_picture()
        if self._swapping.value and (self._lifted or not self._has_jumped()):
            return self._how_to_play()
        if self._game.previous is None and self.board.is_solved:
            return Note(
                tr(
                    "Each dot is a board, and each line is a slide. Slide a tile to move your dot, "
                    "or click any dot. Can you reach the other island?"
                )
            )
        jump = tr("The swap jumped to the other island.") if self._has_jumped() else ""
        return Note(f"{jump} {self._whereabouts()}".strip())

    def _has_jumped(self) -> bool:
        return self._game.previous is not None and self._is_a_jump(self._game.previous, self.board)

    def _is_a_jump(self, one: Board, other: Board) -> bool:
        solvable = self._islands[0].points
        return (one in solvable) != (other in solvable)

    def _whereabouts(self) -> str:
        distance = self._islands[0].distances.get(self.board)
        if distance is None:
            return tr("You are on the right-hand island. No slides lead to the solved board.")
        return tr(
            "You are on the left-hand island. Slides to the solved board: {count}.", count=distance
        )

    def _trail_picture(self) -> Markup:
        steps = {"trail": set[str](), "trail jump": set[str]()}
        for before, after in pairwise(self._game.history):
            look = "trail jump" if self._is_a_jump(before, after) else "trail"
            steps[look].add(_line(self._points[before], self._points[after]))
        shapes = [tag("path", look, d="".join(sorted(lines))) for look, lines in steps.items()]
        x, y = self._points[self.board]
        old_x, old_y = self._points[self._game.previous or self.board]
        glide = f"--from:{old_x - x:.1f}px {old_y - y:.1f}px"
        shapes.append(tag("circle", "you", cx=x, cy=y, r=9, style=glide))
        return picture("svg", "", self._whereabouts(), *shapes, viewBox=f"0 0 {WIDTH} {HEIGHT}")

    def _image(self, **settings: object) -> Markup:
        """The dots and lines, which never change."""
        dot = 5.4 if len(self._points) > 24 else 12
        shapes = []
        for island, colour in zip(self._islands, COLOURS, strict=True):
            lines = "".join(_line(self._points[a], self._points[b]) for a, b in island.slides)
            dots = "".join("M{} {}h0".format(*self._points[board]) for board in island.points)
            for path, width, opacity in [(lines, dot / 6, 0.5), (dots, dot, 1)]:
                style = f"stroke:{colour};stroke-width:{width:.1f};stroke-linecap:round"
                shapes.append(tag("path", "", d=path, style=style, opacity=opacity))
        size = f"0 0 {WIDTH} {HEIGHT}"
        svg = tag("svg", "", *shapes, xmlns="http://www.w3.org/2000/svg", viewBox=size)
        words = ". ".join([tr("Two islands of boards that no slide joins"), *self._names()])
        return image("svg+xml", svg.encode(), words, **settings)

    def _still(self) -> list[object]:
        return [*super()._still(), self._image(width=400), " / ".join(self._names())]


def _on_the_map(both: tuple[Island, Island]) -> dict[Board, Point]:
    """Each island has half of the width."""
    across, down = WIDTH / 4 - MARGIN, HEIGHT / 2 - MARGIN
    if len(both[0].top.tiles) == 4:
        down = across  # a ring stays round
    return {
        board: (round(middle + across * x, 1), round(HEIGHT / 2 + down * y, 1))
        for island, middle in zip(both, (WIDTH / 4, 3 * WIDTH / 4), strict=True)
        for board, (x, y) in island.points.items()
    }


def _line(start: Point, end: Point) -> str:
    return "M{} {}L{} {}".format(*start, *end)
