"""The board as a string."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.exercises import boards
from puzzles.guard.calls import Case
from puzzles.widgets.card_parts import Part, verbatim
from puzzles.widgets.drawing import draw

LONGEST_SHOWN = 400  # characters


def _words_by_line(_: Case, text: str) -> object:
    """The learner chooses the spacing, any frame such as | or +---+, and the kind of dot."""
    text = re.sub(r"[.·・•]+", ".", text)
    text = re.sub(r"\b0+(?=[1-9])", "", text)  # 07 is tile 7
    lines = (re.findall(r"[^\W_]+|\.", line) for line in text.splitlines())
    return tuple(tuple(words) for words in lines if words)


def _draw_text(text: Any) -> Part:
    if not isinstance(text, str):
        return draw(text)
    return draw(text)._replace(html=verbatim(text[:LONGEST_SHOWN]).html)


def _showing(
    tiles: list[int],
    cols: int,
    *,
    blank: str = ".",
    gap: str = " ",
    ends_row: Callable[[int, int], bool] = lambda index, cols: (index + 1) % cols == 0,
) -> str:
    return "".join(
        str(tile or blank) + ("\n" if ends_row(index, cols) else gap)
        for index, tile in enumerate(tiles)
    )


@boards.board_exercise(
    hints=[
        'Add `"  ."` if the tile is 0, and `str(tiles[index]).rjust(3)` if it is not.',
        "With 4 columns, a row ends after the indexes 3, 7, 11 and 15. Try adding 1 to each of "
        "those.",
        'In the loop, after adding the tile: `if (index + 1) % cols == 0:` add `"\\n"`.',
    ],
    explanation="Every square takes three characters, so the columns line up.",
    cases=lambda: [*boards.lists_and_cols(), ([*range(1, 14), 0], 2)],  # narrow, with wide numbers
    essence=_words_by_line,
    keeps_arguments=True,
    returns=results.ResultKind(
        "{name} should return a string.", lambda v: isinstance(v, str), draw=_draw_text
    ),
    mistakes=[
        Mistake(
            "blank_not_a_dot",
            "blank not shown as a dot",
            "The blank is 0 in the list, but the player should see a dot there.",
            partial(_showing, blank="0"),
            partial(_showing, blank=" "),
        ),
        Mistake(
            "rows_end_in_the_wrong_place",
            "rows of the wrong length",
            'Add `"\\n"` after every `cols` squares. Indexes count from 0, so the number of '
            "squares so far is `index + 1`.",
            partial(_showing, ends_row=lambda index, cols: False),
            partial(_showing, ends_row=lambda index, cols: False, blank="0"),
            partial(_showing, ends_row=lambda index, cols: index % cols == 0),
            partial(_showing, ends_row=lambda index, cols: (index + 1) % 4 == 0),
        ),
        Mistake(
            "tiles_run_together",
            "tiles run together",
            "With no space between them, tiles 1 and 2 look like tile 12. Use `rjust(3)`.",
            partial(_showing, gap=""),
        ),
    ],
)
def my_show(tiles, cols):
    text = ""
    for index in range(len(tiles)):
        if tiles[index] == 0:
            text += "  ."
        else:
            text += str(tiles[index]).rjust(3)
        if (index + 1) % cols == 0:
            text += "\n"
    return text
