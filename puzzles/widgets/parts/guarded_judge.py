"""Running a learner's judge in a game, without letting it give the secret away."""

from collections.abc import Callable

from puzzles.errors import PuzzleError
from puzzles.guard.calls import LearnerError, call_guarded, name_of
from puzzles.guessing.digits import Digits
from puzzles.guessing.judges import Judge, judge
from puzzles.guessing.reading.codes import code_text
from puzzles.guessing.score import Score, as_score
from puzzles.language import tr


class GuardedJudge:
    """Gives a Score or a PuzzleError, whatever the learner's judge does.

    While `hidden()` is true, no error repeats anything that came from a call with the secret.
    """

    def __init__(self, learners: Judge, hidden: Callable[[], bool]) -> None:
        self._learners, self._hidden = learners, hidden
        self._known_fault: PuzzleError | None = None

    def try_out(self, length: int) -> PuzzleError | None:
        """Find a fault now, not at the first guess. No secret goes in, so it can all be shown."""
        try:
            self._score((0,) * length, (0,) * length)
            self._known_fault = None
        except PuzzleError as error:
            self._known_fault = error
        return self._known_fault

    def __call__(self, secret: Digits, guess: Digits) -> Score:
        if not self._hidden():
            return self._score(secret, guess)
        try:
            score = self._score(secret, guess)
        except PuzzleError as error:
            endless = isinstance(error, LearnerError) and error.kind == "endless"
            raise self._known_fault or self._discreet_error(guess, endless=endless) from None
        could_be_secret = sorted(score) == sorted(secret) or max(score) > 10
        if could_be_secret and score != judge(secret, guess):
            raise self._discreet_error(guess, endless=False)
        return score

    def _score(self, secret: Digits, guess: Digits) -> Score:
        return as_score(call_guarded(self._learners, secret, guess))

    def _discreet_error(self, guess: Digits, *, endless: bool) -> PuzzleError:
        if endless:
            what = tr("{name} was still running on the guess {guess}, so it was stopped.")
        else:
            what = tr("{name} could not score the guess {guess}.")
        advice = tr(
            "The details would give the secret away. "
            "To see them, open Options, tick “Show the secret”, and try again."
        )
        return PuzzleError(
            what.format(name=name_of(self._learners), guess=code_text(guess)) + "\n" + advice
        )
