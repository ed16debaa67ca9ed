"""The map of the pairs that a judge scores wrongly."""

import textwrap
from functools import partial

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from numpy.typing import NDArray

from puzzles.errors import PuzzleError
from puzzles.figures import canvas
from puzzles.guard.calls import (
    Function,
    NotAttempted,
    call_text,
    error_for,
    guarding,
    name_of,
    unready,
)
from puzzles.guard.returned_values import plain
from puzzles.guessing.judges import judge as right_judge
from puzzles.guessing.judges import judge_by_guess, judge_by_secret
from puzzles.guessing.score import Score, as_score
from puzzles.guessing.strategies.all_pairs import CODES, pairs_by_secret
from puzzles.guessing.strategies.score_table import pack, score_table
from puzzles.language import tr

BLOCK = 2  # a pair is less than a pixel wide, so each spot stands for 2 x 2 of them
FEW = 2000  # so few wrong pairs could still be missed, so each gets a large dot

_SHADES = LinearSegmentedColormap.from_list(
    "wrong", ["#f6b27c", canvas.ORANGE, "#4d1c00"]
).with_extremes(under="white")


def plot_wrong_pairs(judge: Function) -> canvas.Picture:
    """Every secret (down) against every guess (across), shaded where the judge is wrong."""
    try:
        wrong = wrong_pairs(judge)
    except NotAttempted:
        return _notice(tr("Write {name} first. Then run this cell again.", name=name_of(judge)))
    except PuzzleError as error:
        return _notice(str(error))
    if not wrong.any():
        text = tr("{name} is wrong on none of the 1,000,000 pairs. There is nothing to map.")
        return _notice(text.format(name=name_of(judge)))
    text = tr("{name} is wrong on {count:,} of the 1,000,000 pairs")
    return _map(wrong, text.format(name=name_of(judge), count=int(wrong.sum())))


def wrong_pairs(judge: Function) -> NDArray[np.bool_]:
    """True where the judge is wrong, with a row for each secret and a column for each guess."""
    if judge is right_judge:
        return np.zeros((len(CODES), len(CODES)), dtype=bool)
    if judge is judge_by_secret:
        return _wrong_by_secret()
    if judge is judge_by_guess:
        return _wrong_by_secret().T
    if problem := unready(judge, 2):
        raise error_for(problem)
    wrong = np.zeros((len(CODES), len(CODES)), dtype=bool)
    with guarding(judge) as guard:
        for row, (pairs, scores) in zip(wrong, pairs_by_secret(), strict=True):
            place, call = guard.sweep(pairs, scores, partial(_mark, row, scores))
            if place < len(pairs):
                if problem := call.problem or guard.missing_answer(call):
                    raise error_for(problem, call_text(judge, pairs[place]))
                as_score(plain(call.answer))  # it raises, and says why
    return wrong


def _mark(row: NDArray[np.bool_], scores: list[Score], place: int, answer: object) -> bool:
    try:
        row[place] = as_score(plain(answer)) != scores[place]
    except PuzzleError:
        return False
    return True


def _wrong_by_secret() -> NDArray[np.bool_]:
    """The NumPy twin of `judge_by_secret`, compared with the truth."""
    codes = np.array(CODES, dtype=np.uint8)
    packed = np.zeros((len(CODES), len(CODES)), dtype=np.uint8)
    for place in range(3):
        equal = np.equal.outer(codes[:, place], codes.T)  # [secret, place in the guess, guess]
        hit = equal[:, place]
        near = equal.any(axis=1) & ~hit
        packed += hit * np.uint8(pack(Score(1, 0, 2), 3)) + near
    return np.not_equal(packed, score_table(3, 10))


def _map(wrong: NDArray[np.bool_], title: str) -> canvas.Picture:
    side = len(CODES) // BLOCK
    counts = wrong.reshape(side, BLOCK, side, BLOCK).sum(axis=(1, 3))
    picture = canvas.new_picture(6.2, 6.5, title)
    picture.suptitle(title, color=canvas.INK, size=12.5, parse_math=False, wrap=True)
    axes = picture.subplots()
    extent = (0, len(CODES), len(CODES), 0)
    axes.imshow(counts, _SHADES, vmin=0.5, vmax=BLOCK**2, extent=extent, interpolation="none")
    hundreds = range(0, len(CODES), 100)
    labels = [f"{code:03}" for code in hundreds]
    axes.set_xticks(hundreds, labels)
    axes.set_yticks(hundreds, labels)
    axes.xaxis.tick_top()
    axes.xaxis.set_label_position("top")
    axes.set_xlabel(tr("Guess"), color=canvas.INK, size=12)
    axes.set_ylabel(tr("Secret"), color=canvas.INK, size=12)
    axes.tick_params(colors=canvas.GREY, labelsize=11)
    axes.spines[:].set_color(canvas.GREY)
    if wrong.sum() <= FEW:
        secrets, guesses = wrong.nonzero()
        axes.scatter(
            guesses + 0.5, secrets + 0.5, s=9, c=canvas.ORANGE, lw=0, clip_on=False, zorder=3
        )
    picture.supxlabel(tr("Marks are wrong scores. White is right."), color=canvas.GREY, size=11)
    return picture


def _notice(text: str) -> canvas.Picture:
    """Words in place of a map, so that Run All carries on."""
    width = 64 if text.isascii() else 34  # Japanese characters are twice as wide
    lines = [line for part in text.splitlines() for line in textwrap.wrap(part, width)]
    picture = canvas.new_picture(6, 0.35 + 0.25 * len(lines), " ".join(text.splitlines()))
    picture.text(
        0.03,
        0.5,
        "\n".join(lines),
        color=canvas.INK,
        size=11.5,
        va="center",
        linespacing=1.4,
        parse_math=False,
    )
    return picture
