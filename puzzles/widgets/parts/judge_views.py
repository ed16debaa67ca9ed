"""A judge's turns as a picture of two codes with arrows between them, as code, and in words."""

from collections import Counter
from math import atan2, degrees

from markupsafe import Markup

from puzzles.inputs.codes import Code, code_text
from puzzles.judging import Judge, judge_by_secret
from puzzles.judging import judge as right_judge
from puzzles.language import tr
from puzzles.widgets.parts.guessing_views import reworded
from puzzles.widgets.parts.judge_turns import (
    HIT,
    NEAR,
    PUT_ASIDE,
    Run,
    Turn,
    walked_and_other,
)
from puzzles.widgets.parts.markup import joined, picture, tag

MARGIN, PITCH, SIDE, HEIGHT = 104, 68, 52, 222
SECRET_Y, GUESS_Y = 62, 160  # the centres of the two rows


def secret_label(secret: Code) -> str:
    return reworded(tr("Secret"), secret)


def narration(turn: Turn, secret: Code, guess: Code, judge: Judge) -> str:
    walked, other = walked_and_other(secret, guess, judge)
    digit = walked[turn.position]
    if judge is judge_by_secret:
        opening = tr("The secret has {digit} at index {index}.")
    else:
        opening = tr("The guess has {digit} at index {index}.")
    if turn.mark == HIT:
        result = tr("The other side has the same digit there: a hit, ○.")
    elif turn.mark == PUT_ASIDE:
        result = tr("The other side has another digit there, so both are kept for later.")
    elif turn.is_partner_shared:
        result = tr(
            "Its partner is at index {partner} of the other side, and another digit "
            "uses that partner too: a near, △."
        )
    elif turn.mark == NEAR:
        result = tr("It finds a partner at index {partner} of the other side: a near, △.")
    elif digit in other:
        result = tr("Every {digit} on the other side has a partner already: a miss, ×.")
    else:
        result = tr("The other side has no {digit}: a miss, ×.")
    fields = {"index": turn.position, "digit": digit, "partner": turn.partner}
    return reworded(f"{opening} {result}".format(**fields), secret)


def code_listing(run: Run, turn: Turn | None) -> Markup:
    """The lines that ran in this turn are shaded, and the last of them has a pointer."""
    ran = turn.lines if turn else []
    here = ran[-1] if turn else run.turns[0].lines[0]
    rows = []
    for number, text in run.lines.items():
        code = text.lstrip()
        line = tag("span", "", code, style=f"--indent:{len(text) - len(code)}ch")
        if number == here:
            pointer = picture("b", "", tr("current line"), "►")
            rows.append(tag("div", "judge-line here", pointer, line))
        else:
            look = "judge-line ran" if number in ran else "judge-line"
            rows.append(tag("div", look, tag("b", ""), line))
    return joined(*rows)


def partners_picture(secret: Code, guess: Code, judge: Judge, turns: list[Turn]) -> Markup:
    """The arrows start at the row that the judge walks over. The last turn is the newest."""
    walked_y, other_y = (SECRET_Y, GUESS_Y) if judge is judge_by_secret else (GUESS_Y, SECRET_Y)
    outwards = -1 if walked_y < other_y else 1
    uses = Counter(turn.partner for turn in turns if turn.partner is not None)
    shapes = [_row(secret_label(secret), secret, SECRET_Y), _row(tr("Guess"), guess, GUESS_Y)]
    for turn in turns:
        x = _x(turn.position)
        drawn = [_text("mark", turn.mark, x, walked_y + outwards * 46)]
        if turn.partner is not None:
            drawn.append(_arrow_for(turn, walked_y, other_y, is_shared=uses[turn.partner] > 1))
        if turn.partner is not None and judge is right_judge:
            drawn += [_strike(x, walked_y), _strike(_x(turn.partner), other_y)]
        shapes.append(tag("g", "newest" if turn is turns[-1] else "", *drawn))
    for position, count in uses.items():
        if count > 1:
            label = tr("used twice") if count == 2 else tr("used {count} times", count=count)
            shapes.append(_square("overused", _x(position), other_y))
            shapes.append(
                _text("twice", label, _label_x(position, secret), other_y - outwards * 44)
            )
    if turns:
        shapes.append(_square("current", _x(turns[-1].position), walked_y))
    codes = f"{secret_label(secret)}: {code_text(secret)}. {tr('Guess')}: {code_text(guess)}."
    words = " ".join([codes, *(narration(turn, secret, guess, judge) for turn in turns)])
    look, width = "long" if len(secret) > 4 else "", MARGIN + PITCH * len(secret)
    return picture("svg", look, words, *shapes, viewBox=f"0 0 {width} {HEIGHT}")


def _x(position: int) -> float:
    return MARGIN + PITCH * (position + 0.5)


def _label_x(position: int, code: Code) -> float:
    """A label is wider than a digit, so the last one's is moved in from the edge."""
    return min(_x(position), _x(len(code) - 1) - PITCH / 2)


def _row(label: str, code: Code, y: float) -> Markup:
    digits = [
        joined(_square("cell", _x(position), y), _text("digit", digit, _x(position), y))
        for position, digit in enumerate(code)
    ]
    return joined(_text("side", label, MARGIN, y), *digits)


def _square(look: str, x: float, y: float) -> Markup:
    return tag("rect", look, x=x - SIDE / 2, y=y - SIDE / 2, width=SIDE, height=SIDE, rx=9)


def _text(look: str, text: object, x: float, y: float) -> Markup:
    return tag("text", look, text, x=x, y=y)


def _strike(x: float, y: float) -> Markup:
    return joined(_square("veil", x, y), tag("path", "strike", d=f"M{x - 20} {y + 20} l40 -40"))


def _arrow_for(turn: Turn, walked_y: float, other_y: float, *, is_shared: bool) -> Markup:
    assert turn.partner is not None
    towards = 1 if walked_y < other_y else -1
    sideways = max(-1, min(1, turn.position - turn.partner))  # two arrows must not hide each other
    x1, y1 = _x(turn.position), walked_y + towards * (SIDE / 2 + 2)
    x2, y2 = _x(turn.partner) + 14 * sideways, other_y - towards * (SIDE / 2 + 4)
    turned = f"translate({x2} {y2}) rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})"
    head = tag("path", "", d="M2 0 L-10 -6 L-10 6 Z", transform=turned)
    look = f"claim {'hit' if turn.mark == HIT else 'near'} {'shared' if is_shared else ''}"
    return tag("g", look, tag("line", "", x1=x1, y1=y1, x2=x2, y2=y2), head)
