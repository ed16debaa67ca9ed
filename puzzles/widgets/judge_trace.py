"""The board that shows a judge at work, one digit at a time."""

from puzzles.guard.calls import name_of
from puzzles.inputs.codes import MAX_BASE, Code, code_text, is_word, read_guess, read_secret
from puzzles.inputs.errors import PuzzleError, require_function
from puzzles.judging import Judge, judge
from puzzles.language import tr
from puzzles.widgets.parts import judge_views as views
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.guessing_views import is_built_in, judge_label, judge_options, reworded
from puzzles.widgets.parts.judge_turns import run_of, score_of
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import labelled_value
from puzzles.widgets.parts.scores import with_marks
from puzzles.widgets.parts.stepper import Stepper
from puzzles.widgets.parts.still import squares


class JudgeTrace(LiveBoard):
    """Step through a judge's code, and watch each digit look for a partner.

    >>> JudgeTrace("969", "960", judge=judge_by_secret)
    <JudgeTrace: 969 against 960, judge_by_secret, step 0 of 3>

    `show_code=False` leaves the code out, for a learner who has still to write it.
    """

    def __init__(
        self, secret: Code, guess: Code, judge: Judge = judge, *, show_code: bool = True
    ) -> None:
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
        self._run = run_of(judge, self.secret, self.guess)
        super().__init__()
        ui = self._ui
        self._stepper = Stepper(ui, len(self._run.turns), self._catch_up)
        self._picture, self._score = ui.html("trace"), ui.html("trace-score")
        self._code = ui.html("judge-code" if show_code else "hidden")
        self._shows_code = show_code
        menu = ui.choice(tr("Judge"), judge_options(judge), judge, self._choose_judge)
        codes = {tr("Secret"): self.secret, tr("Guess"): self.guess}
        self._boxes = [ui.field(label, code_text(code), "code") for label, code in codes.items()]
        opener, drawer = ui.drawer(menu)
        pair = ui.box("row pair", ui.form(tr("Start"), self._start, *self._boxes), opener)
        digits = ui.box("column digits", self._picture, self._score, self._stepper.box)
        parts = [ui.box("columns", digits, self._code), self._status, pair, drawer]
        self._lay_out(tr("Judge trace"), "judging.css", parts, self._stepper.arrows)

    def __repr__(self) -> str:
        return (
            f"<JudgeTrace: {code_text(self.secret)} against {code_text(self.guess)}, "
            f"{self._judge.__name__}, step {self._stepper.shown} of {self._stepper.total}>"
        )

    def focus(self) -> None:
        self._ui.arrive_at(self._stepper.box.children[-1])

    def _start(self, secret: str, guess: str) -> None:
        self.secret, self.guess = _read_pair(secret, guess)
        self._run_judge()

    def _run_judge(self) -> None:
        self._run = run_of(self._judge, self.secret, self.guess)
        self._stepper.restart(len(self._run.turns))

    def _catch_up(self) -> None:
        """Start afresh if the boxes hold another pair."""
        secret, guess = map(self._ui.text, self._boxes)
        if _read_pair(secret, guess) != (self.secret, self.guess):
            self._start(secret, guess)

    def _choose_judge(self, judge: Judge) -> None:
        """The step stays, so that judges can be compared."""
        stepper = self._stepper
        shown, was_finished = stepper.shown, stepper.finished
        self._judge = judge
        self._run_judge()
        stepper.shown = stepper.total if was_finished else min(shown, stepper.total)
        self._catch_up()

    def _draw(self) -> Note:
        turns = self._run.turns[: self._stepper.shown]
        set_look(self, "letters", is_word(self.secret))
        self._boxes[0].description = views.secret_label(self.secret)
        self._stepper.draw()
        self._count(self._stepper.progress)
        self._picture.value = views.partners_picture(self.secret, self.guess, self._judge, turns)
        if self._shows_code:
            self._code.value = views.code_listing(self._run, turns[-1] if turns else None)
        label = tr("Score") if self._stepper.finished else tr("Score so far")
        self._score.value = labelled_value(label, with_marks(score_of(turns)))
        if not turns:
            text = tr("Press Step to watch the judge take one digit at a time.")
            return Note(reworded(text, self.secret))
        text = views.narration(turns[-1], self.secret, self.guess, self._judge)
        if not self._stepper.finished:
            return Note(text)
        score, truth = score_of(turns), judge(self.secret, self.guess)
        if score == truth:
            return Note(text + "\n" + tr("The score {score} is right.", score=score), "good")
        verdict = tr("The score {score} is wrong. It should be {right}.", score=score, right=truth)
        return Note(text + "\n" + verdict, "problem")

    def _still(self) -> list[object]:
        secret = squares(self.secret, label=views.secret_label(self.secret))
        return [judge_label(self._judge), secret, squares(self.guess, label=tr("Guess"))]


def _read_pair(secret: Code, guess: Code) -> tuple[Code, Code]:
    secret = read_secret(secret, length=None, base=MAX_BASE)
    return secret, read_guess(guess, secret, base=MAX_BASE)
