"""Breaking the code: which secrets are left, what to guess next, and how well that plays.

The counting is done in score_tables.py. That needs NumPy, so it is imported only when it is used.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any

from puzzles.digits import all_codes, join_digits, split_digits
from puzzles.inputs import errors
from puzzles.inputs.codes import MAX_BASE, MAX_LENGTH, Code, Digits, code_text, read_code
from puzzles.inputs.errors import PuzzleError
from puzzles.judging import Judge, Score, as_score
from puzzles.judging import judge as right_judge

STRATEGIES = ("first", "minimax", "most_parts", "entropy")
MAX_CODES = 10_000
MAX_REPEATS = 50  # guesses that one game may repeat before its strategy counts as stuck

GivenHistory = Iterable[tuple[Code, Sequence[int]]]
History = list[tuple[Digits, Score]]
Strategy = str | Callable[[History], Code]

CODES = all_codes(3, 10)


def possible_secrets(
    history: GivenHistory, *, judge: Judge = right_judge, length: int = 3, base: int = 10
) -> list[Digits]:
    """The secrets for which the judge would have given every one of these scores, smallest first.

    >>> possible_secrets([("123", (1, 2, 0))])
    [(1, 3, 2), (2, 1, 3), (3, 2, 1)]
    """
    length, base = _checked_size(length, base)
    turns = read_history(history, length, base)
    secrets = all_codes(length, base)
    if judge is right_judge:  # it has a NumPy twin, which is quicker
        from puzzles.solvers.score_tables import still_possible

        return [secrets[value] for value in still_possible(turns, length, base)]
    errors.require_function(judge, "judge", "secret", "guess")
    for guess, score in turns:
        secrets = [secret for secret in secrets if as_score(judge(secret, guess)) == score]
    return secrets


def next_guess(
    history: GivenHistory, *, strategy: Strategy = "minimax", length: int = 3, base: int = 10
) -> Digits:
    """What a strategy guesses after this history.

    >>> next_guess([], length=4, base=6)
    (0, 0, 1, 1)

    "first" guesses the smallest code that is still possible. The others look at how each guess
    would split the possible secrets by score: "minimax" makes the largest part smallest,
    "most_parts" makes the most parts, and "entropy" learns the most on average.
    Ties go to a code that is still possible, then to the smallest.
    A strategy can also be a function that takes the history and returns a code.
    """
    from puzzles.solvers.score_tables import still_possible

    length, base = _checked_size(length, base)
    _require_strategy(strategy)
    turns = read_history(history, length, base)
    secrets = still_possible(turns, length, base)
    if not secrets:
        raise PuzzleError(
            "No secret fits all of these scores, so at least one of them is wrong. "
            "Check the scores, and the judge that gave them."
        )
    return split_digits(_choose(strategy, turns, secrets, length, base), length=length, base=base)


def guess_counts(
    strategy: Strategy = "minimax", *, length: int = 3, base: int = 10
) -> dict[int, int]:
    """Play a strategy against every secret, and count them: {guesses needed: secrets}.

    >>> guess_counts("first", length=2, base=2)
    {1: 1, 2: 2, 3: 1}
    """
    from puzzles.solvers.score_tables import split_by_score

    length, base = _checked_size(length, base)
    _require_strategy(strategy)
    codes = all_codes(length, base)
    counts: Counter[int] = Counter()
    # Secrets that have given the same scores so far get the same next guess: they share a game.
    games: list[tuple[History, list[int]]] = [([], list(range(len(codes))))]
    while games:
        history, secrets = games.pop()
        # Codes run out, so a game that never ends must keep repeating itself.
        if len(history) > MAX_REPEATS and len(history) - len(set(history)) > MAX_REPEATS:
            raise PuzzleError(
                "The strategy has not found the secret {secret} after {count} guesses, and it "
                "keeps repeating guesses such as {guess}. Make it choose a code it has not tried.",
                secret=code_text(codes[secrets[0]]),
                count=len(history),
                guess=code_text(history[-1][0]),
            )
        guess = _choose(strategy, history, secrets, length, base)
        for score, part in split_by_score(secrets, guess, length, base).items():
            if score.hits == length:
                counts[len(history) + 1] += 1
            else:
                games.append(([*history, (codes[guess], score)], part))
    return dict(sorted(counts.items()))


def _choose(
    strategy: Strategy, history: History, secrets: list[int], length: int, base: int
) -> int:
    if isinstance(strategy, str):
        from puzzles.solvers.score_tables import best_guess

        return best_guess(strategy, secrets, length, base)
    answer = strategy(list(history))  # a copy, which the function is free to change
    try:
        return join_digits(read_code(answer, length=length, base=base), base=base)
    except PuzzleError as problem:
        raise PuzzleError(
            "The strategy returned {value}, which is not a guess in this game. {problem}",
            value=errors.quoted(answer),
            problem=problem,
        ) from None


def _require_strategy(strategy: object) -> None:
    if callable(strategy):
        errors.require_function(strategy, "strategy", "history")
    elif not (isinstance(strategy, str) and strategy in STRATEGIES):
        raise PuzzleError(
            "There is no strategy {value}. Choose one of {names}, "
            "or give a function that takes the history and returns a guess.",
            value=errors.quoted(strategy),
            names=", ".join(map(errors.quoted, STRATEGIES)),
        )


def read_history(history: GivenHistory, length: int, base: int) -> History:
    """Each guess as digits, with its Score."""
    if errors.is_collection(history) and not isinstance(history, Mapping):
        turns = errors.as_list(iter(history), "history", most=MAX_CODES)
        if all(isinstance(turn, tuple | list) and len(turn) == 2 for turn in turns):
            return [(read_code(code, length=length, base=base), as_score(s)) for code, s in turns]
    raise PuzzleError(
        "{value} is not a history. Give a list of (guess, score) pairs, "
        'like [("113", (1, 0, 2))], or game.history.',
        value=errors.quoted(history),
    )


def _checked_size(length: int, base: int) -> tuple[int, int]:
    length = errors.whole_number(length, "length", least=1, most=MAX_LENGTH)
    base = errors.whole_number(base, "base", least=2, most=MAX_BASE)
    if base**length > MAX_CODES:
        raise PuzzleError(
            "Length {length} and base {base} make {count:,} codes, which is over the limit "
            "of {most:,} for a search. Use a shorter code or a smaller base.",
            length=length,
            base=base,
            count=base**length,
            most=MAX_CODES,
        )
    return length, base


class Pairs(Sequence[tuple[Digits, Digits]]):
    """One secret beside each guess. Storing the pairs would add a tenth to a check's time."""

    def __init__(self, secret: Digits, guesses: list[Digits]) -> None:
        self._secret, self._guesses = secret, guesses

    def __len__(self) -> int:
        return len(self._guesses)

    def __iter__(self) -> Iterator[tuple[Digits, Digits]]:
        return zip(repeat(self._secret), self._guesses)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return Pairs(self._secret, self._guesses[index])
        return self._secret, self._guesses[index]


def pairs_by_secret() -> Iterator[tuple[Pairs, list[Score]]]:
    """For each secret, smallest first: its 1,000 (secret, guess) pairs and their right scores.

    >>> pairs, scores = next(pairs_by_secret())
    >>> pairs[51], scores[51]
    (((0, 0, 0), (0, 5, 1)), ○1 △0 ×2)
    """
    import numpy as np  # only now, so that the other exercises load without it

    from puzzles.solvers.score_tables import score_table, unpack

    table = score_table(3, 10)
    scores = np.fromiter((unpack(packed, 3) for packed in range(table.max() + 1)), dtype=object)
    for secret, row in zip(CODES, table, strict=True):
        yield Pairs(secret, CODES), scores.take(row).tolist()
