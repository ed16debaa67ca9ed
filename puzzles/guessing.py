"""The guessing game: a secret, and the guesses that have been made at it."""

from puzzles.chance import Dice, new_seed
from puzzles.inputs import codes
from puzzles.inputs.codes import MAX_BASE, MAX_LENGTH, Code, Digits, read_guess
from puzzles.inputs.errors import PuzzleError, require_function, whole_number
from puzzles.judging import Judge, Score, as_score, judge


class GuessingGame:
    """A secret, of digits or a word, and the guesses so far. With no secret, the seed draws digits.

    >>> game = GuessingGame("303")
    >>> game.guess("113")
    ○1 △0 ×2
    >>> game.attempts, game.won
    (1, False)
    """

    def __init__(
        self,
        secret: Code | None = None,
        *,
        length: int | None = None,
        base: int = 10,
        judge: Judge = judge,
        seed: int | None = None,
        max_attempts: int | None = None,
    ) -> None:
        require_function(judge, "judge", "secret", "guess")
        if max_attempts is not None:
            max_attempts = whole_number(max_attempts, "max_attempts", least=1)
        self.base = whole_number(base, "base", least=2, most=MAX_BASE)
        self.seed = None if seed is None else whole_number(seed, "seed")
        if secret is None:
            self.seed = new_seed() if self.seed is None else self.seed
            secret = _draw_secret(3 if length is None else length, self.base, self.seed)
        self.secret = codes.read_secret(secret, length=length, base=self.base)
        self.length = len(self.secret)
        self.judge = judge
        self.max_attempts = max_attempts
        self.history: list[tuple[Code, Score]] = []
        self.gave_up = False

    def __repr__(self) -> str:
        size = codes.size_text(self.secret)
        return f"<GuessingGame: {size}, attempts={self.attempts}, won={self.won}>"

    @property
    def attempts(self) -> int:
        return len(self.history)

    @property
    def won(self) -> bool:
        # The codes decide, not the score: a faulty judge cannot hand out or withhold a win.
        return any(guess == self.secret for guess, _ in self.history)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or self.attempts == self.max_attempts

    def guess(self, code: Code | int) -> Score:
        """Score a guess. One that is refused costs no attempt.

        >>> game = GuessingGame("051")
        >>> game.guess("150"), game.guess(51)
        (○1 △2 ×0, ○3 △0 ×0)
        """
        if self.over:
            raise PuzzleError("This game is over. Start a new game to guess again.")
        code = read_guess(code, self.secret, base=self.base)
        score = as_score(self.judge(self.secret, code))
        self.history.append((code, score))
        return score

    def give_up(self) -> None:
        """End the game without winning it.

        >>> game = GuessingGame()
        >>> game.give_up()
        >>> game.over, game.won
        (True, False)
        """
        if not self.over:
            self.gave_up = True


def _draw_secret(length: int, base: int, seed: int) -> Digits:
    length = whole_number(length, "length", least=1, most=MAX_LENGTH)
    dice = Dice(seed)
    return tuple(dice.below(base) for _ in range(length))
