"""Drawing a secret over a guess, with an arrow for each claim."""

from collections import Counter
from math import atan2, degrees

from markupsafe import Markup

from puzzles.guessing.digits import Digits
from puzzles.guessing.steps.claims import HIT, Claim
from puzzles.language import tr
from puzzles.widgets.parts.markup import joined, tag

PITCH, SIDE, HEIGHT = 84, 56, 276
SECRET_Y, GUESS_Y = 74, 202  # the centres of the two rows


def claim_lines(secret: Digits, guess: Digits, made: list[Claim], *, walks_secret: bool) -> Markup:
    """An SVG picture. Arrows start at the row that the judge walks."""
    walked_y, other_y = (SECRET_Y, GUESS_Y) if walks_secret else (GUESS_Y, SECRET_Y)
    outwards = -1 if walks_secret else 1
    width = PITCH * (len(secret) + 1)
    shapes = [_row(tr("Secret"), secret, SECRET_Y), _row(tr("Guess"), guess, GUESS_Y)]
    claimed = Counter(claim.partner for claim in made)
    for claim in made:
        shapes.append(_text("mark", claim.mark, _x(claim.place), walked_y + outwards * 50))
        if claim.partner is not None:
            # Two arrows to one digit must not hide each other.
            end = _x(claim.partner) + 14 * max(-1, min(1, claim.place - claim.partner))
            ends = (_x(claim.place), walked_y - outwards * 30, end, other_y + outwards * 32)
            look = "hit" if claim.mark == HIT else "near"
            shapes.append(_arrow(f"{look} shared" if claimed[claim.partner] > 1 else look, *ends))
    for place, count in claimed.items():
        if place is not None and count > 1:
            label = tr("{count} claims", count=count)
            shapes.append(_text("twice", label, _x(place), other_y - outwards * 46))
    if made:
        shapes.append(_square("current", _x(made[-1].place), walked_y))
    return tag("svg", "long" if len(secret) > 5 else "", *shapes, viewBox=f"0 0 {width} {HEIGHT}")


def _x(place: int) -> float:
    return PITCH * (place + 1.5)


def _row(label: str, code: Digits, y: float) -> Markup:
    digits = [
        joined(_square("cell", _x(place), y), _text("digit", digit, _x(place), y))
        for place, digit in enumerate(code)
    ]
    return joined(_text("side", label, PITCH / 2, y), *digits)


def _square(look: str, x: float, y: float) -> Markup:
    return tag("rect", look, x=x - SIDE / 2, y=y - SIDE / 2, width=SIDE, height=SIDE, rx=9)


def _text(look: str, text: object, x: float, y: float) -> Markup:
    return tag("text", look, text, x=x, y=y)


def _arrow(look: str, x1: float, y1: float, x2: float, y2: float) -> Markup:
    turn = f"translate({x2} {y2}) rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})"
    head = tag("path", "", d="M2 0 L-10 -6 L-10 6 Z", transform=turn)
    return tag("g", f"claim {look}", tag("line", "", x1=x1, y1=y1, x2=x2, y2=y2), head)
