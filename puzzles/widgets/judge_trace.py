"""The board that shows a judge at work, one digit at a time."""

from puzzles.guessing.digits import Digits
from puzzles.guessing.judges import Judge, judge, judge_by_secret
from puzzles.guessing.reading.codes import MAX_BASE, Code, code_text, read_code
from puzzles.guessing.steps.claims import HIT, MISS, Claim, claims, score_of
from puzzles.language import tr
from puzzles.widgets.parts.claim_lines import claim_lines
from puzzles.widgets.parts.judge_menu import judge_label, judge_options
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import figure
from puzzles.widgets.parts.stepper import Stepper
from puzzles.widgets.parts.still import squares


class JudgeTrace(LiveBoard):
    """Step through a secret and a guess, with a line for each digit that claims another."""

    def __init__(self, secret: Code, guess: Code, *, judge: Judge = judge) -> None:
        self._load(secret, guess, judge)
        super().__init__()
        ui = self._ui
        self._stepper = Stepper(ui, len(self._claims), self._catch_up)
        self._lines, self._score = ui.html("trace"), ui.html("trace-score")
        menu = ui.choice(tr("Judge"), judge_options(judge), judge, self._choose_judge)
        self._boxes = [
            ui.field(tr("Secret"), code_text(self.secret), "code"),
            ui.field(tr("Guess"), code_text(self.guess), "code"),
        ]
        form = ui.form(tr("Start"), self._start, *self._boxes)
        controls = ui.box("column", self._score, self._stepper.box, menu, form)
        parts = [ui.box("columns", ui.box("column wide", self._lines), controls), self._status]
        self._lay_out(tr("Judge trace"), "steps.css", parts, self._stepper.arrows)

    def __repr__(self) -> str:
        return (
            f"<JudgeTrace: {code_text(self.secret)} against {code_text(self.guess)}, "
            f"{self._judge.__name__}, step {self._stepper.shown} of {len(self._claims)}>"
        )

    def _load(self, secret: Code, guess: Code, judge: Judge) -> None:
        secret, guess = _read_pair(secret, guess)
        self._claims = claims(secret, guess, judge)
        self.secret: Digits = secret
        self.guess: Digits = guess
        self._judge = judge

    def _start(self, secret: str, guess: str) -> None:
        self._load(secret, guess, self._judge)
        self._stepper.restart(len(self._claims))

    def _catch_up(self) -> None:
        """Start afresh if the boxes hold another pair."""
        secret, guess = map(self._ui.text, self._boxes)
        if _read_pair(secret, guess) != (self.secret, self.guess):
            self._start(secret, guess)

    def _choose_judge(self, judge: Judge) -> None:
        self._load(self.secret, self.guess, judge)  # the step stays, so that judges can be compared
        self._catch_up()

    def _draw(self) -> Note:
        made = self._claims[: self._stepper.shown]
        walks_secret = self._judge is judge_by_secret
        self._stepper.draw()
        self._count(self._stepper.progress)
        self._lines.value = claim_lines(self.secret, self.guess, made, walks_secret=walks_secret)
        label = tr("Score") if self._stepper.finished else tr("Score so far")
        self._score.value = figure(label, score_of(made))
        if not made:
            return Note(tr("Press Step to watch the judge take one digit at a time."))
        text = _narrate(made[-1], self.secret, self.guess, walks_secret)
        if not self._stepper.finished:
            return Note(text)
        truth = judge(self.secret, self.guess)
        if score_of(made) == truth:
            return Note(text + "\n" + tr("This score is right."), "good")
        verdict = tr("This score is wrong. The right score is {score}.", score=truth)
        return Note(text + "\n" + verdict, "problem")

    def _still(self) -> list[object]:
        return [
            judge_label(self._judge),
            squares(self.secret, label=tr("Secret")),
            squares(self.guess, label=tr("Guess")),
        ]


def _read_pair(secret: Code, guess: Code) -> tuple[Digits, Digits]:
    digits = read_code(secret, length=None, base=MAX_BASE)
    return digits, read_code(guess, length=len(digits), base=MAX_BASE)


def _narrate(claim: Claim, secret: Digits, guess: Digits, walks_secret: bool) -> str:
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
    return f"{opening} {result}".format(**fields)
