"""The board that shows a judge at work, one digit at a time."""

from collections import Counter
from math import atan2, degrees
from typing import NamedTuple

from markupsafe import Markup

from puzzles.guard.calls import name_of
from puzzles.inputs.codes import MAX_BASE, Code, code_text, is_word, read_guess, read_secret
from puzzles.inputs.errors import PuzzleError, require_function
from puzzles.judging import Judge, Score, judge, judge_by_secret
from puzzles.judging import judge as right_judge
from puzzles.language import tr
from puzzles.widgets.parts.controls import Stepper, set_look
from puzzles.widgets.parts.guessing_views import is_built_in, judge_label, judge_options, reworded
from puzzles.widgets.parts.live_board import LiveBoard, Note, squares
from puzzles.widgets.parts.markup import joined, labelled_value, tag

HIT, NEAR, MISS = "○", "△", "×"

PITCH, SIDE, HEIGHT = 84, 56, 276
SECRET_Y, GUESS_Y = 74, 202  # the centres of the two rows


class Claim(NamedTuple):
    """One digit's turn. It is on the side that the judge walks, and its partner is on the other."""

    mark: str
    place: int
    partner: int | None = None
    taken: bool = False  # the partner belongs to another digit too: this is the bug


def claims(secret: Code, guess: Code, judge: Judge) -> list[Claim]:
    """The judge's claims, in the order that it makes them.

    >>> claims((9, 6, 9), (9, 6, 0), judge_by_secret)[-1]
    Claim(mark='△', place=2, partner=0, taken=True)
    """
    walked, other = (secret, guess) if judge is judge_by_secret else (guess, secret)
    may_share = judge is not right_judge
    free = [place for place, digit in enumerate(other) if digit != walked[place]]
    made = []
    for place, digit in enumerate(walked):
        partners = [partner for partner in free if other[partner] == digit]
        if digit == other[place]:
            made.append(Claim(HIT, place, place))
        elif partners:
            free.remove(partners[0])
            made.append(Claim(NEAR, place, partners[0]))
        elif may_share and digit in other:
            made.append(Claim(NEAR, place, other.index(digit), taken=True))
        else:
            made.append(Claim(MISS, place))
    return made if may_share else sorted(made, key=lambda claim: claim.mark != HIT)


def score_of(made: list[Claim]) -> Score:
    """The score that these claims add up to."""
    marks = [claim.mark for claim in made]
    return Score(marks.count(HIT), marks.count(NEAR), marks.count(MISS))


class JudgeTrace(LiveBoard):
    """Step through a secret and a guess, with a line for each digit that claims another."""

    def __init__(self, secret: Code, guess: Code, *, judge: Judge = judge) -> None:
        require_function(judge, "judge")
        if not is_built_in(judge):
            raise PuzzleError(
                "The steps of {judge} are not known. Use one of the kit's three judges "
                "(from puzzles import judge, judge_by_secret, judge_by_guess). To step through a "
                "judge of your own, use FunctionTrace({judge}, secret, guess), or play with it on "
                "a GuessingBoard (from puzzles.widgets import FunctionTrace, GuessingBoard).",
                judge=name_of(judge),
            )
        self.secret, self.guess = _read_pair(secret, guess)
        self._judge = judge
        super().__init__()
        ui = self._ui
        self._stepper = Stepper(ui, len(self.secret), self._catch_up)
        self._lines, self._score = ui.html("trace"), ui.html("trace-score")
        menu = ui.choice(tr("Judge"), judge_options(judge), judge, self._choose_judge)
        codes = {tr("Secret"): self.secret, tr("Guess"): self.guess}
        self._boxes = [ui.field(label, code_text(code), "code") for label, code in codes.items()]
        form = ui.form(tr("Start"), self._start, *self._boxes)
        controls = ui.box("column", self._score, self._stepper.box, menu, form)
        parts = [ui.box("columns", ui.box("column wide", self._lines), controls), self._status]
        self._lay_out(tr("Judge trace"), "steps.css", parts, self._stepper.arrows)

    def __repr__(self) -> str:
        return (
            f"<JudgeTrace: {code_text(self.secret)} against {code_text(self.guess)}, "
            f"{self._judge.__name__}, step {self._stepper.shown} of {len(self.secret)}>"
        )

    def _start(self, secret: str, guess: str) -> None:
        self.secret, self.guess = _read_pair(secret, guess)
        self._stepper.restart(len(self.secret))

    def _catch_up(self) -> None:
        """Start afresh if the boxes hold another pair."""
        secret, guess = map(self._ui.text, self._boxes)
        if _read_pair(secret, guess) != (self.secret, self.guess):
            self._start(secret, guess)

    def _choose_judge(self, judge: Judge) -> None:
        self._judge = judge  # the step stays, so that judges can be compared
        self._catch_up()

    def _draw(self) -> Note:
        made = claims(self.secret, self.guess, self._judge)[: self._stepper.shown]
        walks_secret = self._judge is judge_by_secret
        set_look(self, "letters", is_word(self.secret))
        self._boxes[0].description = _secret_label(self.secret)
        self._stepper.draw()
        self._count(self._stepper.progress)
        self._lines.value = claim_lines(self.secret, self.guess, made, walks_secret=walks_secret)
        label = tr("Score") if self._stepper.finished else tr("Score so far")
        self._score.value = labelled_value(label, score_of(made))
        if not made:
            text = tr("Press Step to watch the judge take one digit at a time.")
            return Note(reworded(text, self.secret))
        text = _narrate(made[-1], self.secret, self.guess, walks_secret)
        if not self._stepper.finished:
            return Note(text)
        truth = judge(self.secret, self.guess)
        if score_of(made) == truth:
            return Note(text + "\n" + tr("This score is right."), "good")
        verdict = tr("This score is wrong. The right score is {score}.", score=truth)
        return Note(text + "\n" + verdict, "problem")

    def _still(self) -> list[object]:
        secret = squares(self.secret, label=_secret_label(self.secret))
        return [judge_label(self._judge), secret, squares(self.guess, label=tr("Guess"))]


def _read_pair(secret: Code, guess: Code) -> tuple[Code, Code]:
    secret = read_secret(secret, length=None, base=MAX_BASE)
    return secret, read_guess(guess, secret, base=MAX_BASE)


def _secret_label(secret: Code) -> str:
    return reworded(tr("Secret"), secret)


def _narrate(claim: Claim, secret: Code, guess: Code, walks_secret: bool) -> str:
    walked, other = (secret, guess) if walks_secret else (guess, secret)
    if walks_secret:
        opening = tr("The secret has {digit} in place {place}.")
    else:
        opening = tr("The guess has {digit} in place {place}.")
    if claim.mark == HIT:
        result = tr("Both codes have {digit} in this place: ○.")
    elif claim.mark == MISS and walked[claim.place] in other:
        result = tr("Every {digit} in the other code is already taken: ×.")
    elif claim.mark == MISS:
        result = tr("The other code has no {digit} to claim: ×.")
    elif claim.taken:
        result = tr("It claims the {digit} in place {partner}, which another digit needs too: △.")
    else:
        result = tr("It claims the {digit} in place {partner} of the other code: △.")
    # Places count from 0, as they do in the judges' code.
    fields = {"place": claim.place, "digit": walked[claim.place], "partner": claim.partner}
    return reworded(f"{opening} {result}".format(**fields), secret)


def claim_lines(secret: Code, guess: Code, made: list[Claim], *, walks_secret: bool) -> Markup:
    """An SVG picture. Arrows start at the row that the judge walks."""
    walked_y, other_y = (SECRET_Y, GUESS_Y) if walks_secret else (GUESS_Y, SECRET_Y)
    outwards = -1 if walks_secret else 1
    width = PITCH * (len(secret) + 1)
    shapes = [_row(_secret_label(secret), secret, SECRET_Y), _row(tr("Guess"), guess, GUESS_Y)]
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


def _row(label: str, code: Code, y: float) -> Markup:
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
