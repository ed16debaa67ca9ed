"""A judge's wrong pairs as dots: all of them at once, and a few of them magnified."""

from collections.abc import Callable
from io import BytesIO

import numpy as np
import png
from markupsafe import Markup

from puzzles.judging import Judge
from puzzles.language import tr
from puzzles.solvers.wrong_pairs import wrong_pairs
from puzzles.widgets.parts.markup import picture, tag

FEW = 2000  # so few wrong pairs would be hard to see, so they get larger dots
# By how many of a dot's four pairs are wrong. The paper shows through, so it suits any theme.
SHADES = [(226, 94, 6, opacity) for opacity in (0, 130, 190, 230, 255)]


class Dots:
    """A pair is two numbers: the secret, and the guess."""

    def __init__(self, judge: Judge, report: Callable[[float], None]) -> None:
        self._wrong = wrong_pairs(judge, report)
        self._side = len(self._wrong)
        self._numbers = np.flatnonzero(self._wrong)  # secret 969 with guess 960 is 969960
        self.count = len(self._numbers)
        self.png = self._as_png()

    def following(self, secret: int, guess: int) -> tuple[int, int]:
        """The next wrong pair. After the last one comes the first."""
        index = np.searchsorted(self._numbers, secret * self._side + guess, side="right")
        return divmod(int(self._numbers[index % self.count]), self._side)

    def magnified(self, rows: range, cols: range, chosen: tuple[int, int], flipped: bool) -> Markup:
        """A square for each pair in that part of the screen."""
        near = (self._wrong.T if flipped else self._wrong)[np.ix_(rows, cols)]
        shapes = []
        for look, pairs in [("right-pairs", ~near), ("wrong-pairs", near)]:
            outlines = (f"M{x}.06 {y}.06h.88v.88h-.88z" for y, x in np.argwhere(pairs))
            shapes.append(tag("path", look, d="".join(outlines)))
        y, x = rows.index(chosen[0]), cols.index(chosen[1])
        shapes.append(tag("rect", "chosen-pair", x=x, y=y, width=1, height=1))
        text = tr("Magnified view: {wrong} of the {count} nearest pairs are scored wrongly.")
        words = text.format(wrong=near.sum(), count=near.size)
        return picture("svg", "", words, *shapes, viewBox=f"0 0 {len(cols)} {len(rows)}")

    def _as_png(self) -> bytes:
        block = 2 if self.count > FEW else 10
        side = self._side // block
        counts = self._wrong.reshape(side, block, side, block).sum(axis=(1, 3), dtype=np.uint8)
        if self.count <= FEW:
            counts[counts > 0] = len(SHADES) - 1
        file = BytesIO()
        png.Writer(side, side, palette=SHADES).write_packed(file, map(bytes, counts))
        return file.getvalue()
