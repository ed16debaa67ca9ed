"""The map of the pairs that a judge scores wrongly."""

import textwrap
from numbers import Real

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from numpy.typing import NDArray

from puzzles.figures import canvas
from puzzles.guard.calls import (
    Function,
    LearnerError,
    NotAttempted,
    guarding,
    missing_answer,
    name_of,
    naming_call,
    require_ready,
)
from puzzles.guard.returned_values import same_answers
from puzzles.guessing.judges import judge as right_judge
from puzzles.guessing.judges import judge_by_guess, judge_by_secret
from puzzles.guessing.score import Score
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
    except LearnerError as error:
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
    require_ready(judge, 2)
    rows = []
    with guarding(judge) as guard:
        for pairs, scores in pairs_by_secret():
            answers, error, printed, _ = guard.call_each(pairs)
            if error:
                raise naming_call(error, f"{guard.name}{pairs[len(answers)]}")
            row = np.zeros(len(CODES), dtype=bool)
            if not same_answers(answers, scores):
                row = ~np.fromiter(map(same_answers, answers, scores), dtype=bool)
            for place in row.nonzero()[0].tolist():
                if error := _not_a_score(guard.name, answers[place], printed):
                    raise naming_call(error, f"{guard.name}{pairs[place]}")
            rows.append(row)
    return np.array(rows)


def _not_a_score(name: str, answer: object, printed: str) -> LearnerError | None:
    if isinstance(answer, tuple) and len(answer) == 3 and all(isinstance(n, Real) for n in answer):
        return None
    sentence = tr("{name} should return three whole numbers: (hits, nears, misses).", name=name)
    return missing_answer(name, answer, printed) or LearnerError(sentence)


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
