"""The contest of lesson 5: the kit's strategies and the learner's, against every secret."""

from puzzles import guess_counts, possible_secrets
from puzzles.exercises import Function
from puzzles.exercises.entries import entered
from puzzles.exercises.lesson_05.shared import makes_progress
from puzzles.guard.calls import name_of
from puzzles.inputs.codes import Digits, code_text, read_code
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.solvers.strategies import STRATEGIES, History

__all__ = ["contest"]


def contest(strategy: Function | None = None) -> None:
    """Print a ranking. `strategy(candidates)` takes part too, or a sentence says why it cannot."""
    results = [(name, guess_counts(name)) for name in STRATEGIES]
    if strategy is not None:
        try:
            results.append((name_of(strategy), _counts_of(strategy)))
        except PuzzleError as error:
            print(tr("Your strategy could not take part."), error, sep="\n")
            return
    for name, counts in sorted(results, key=lambda result: _total(result[1])):
        line = tr("{name:<12} guesses in all: {total:,}   at worst: {worst}")
        print(line.format(name=name, total=_total(counts), worst=max(counts)))


def _total(counts: dict[int, int]) -> int:
    return sum(guesses * secrets for guesses, secrets in counts.items())


def _counts_of(strategy: Function) -> dict[int, int]:
    def next_guess(history: History) -> Digits:
        candidates = possible_secrets(history)
        guess = read_code(choose(list(candidates)), length=3, base=10)
        if not makes_progress(candidates, guess):
            text = tr(
                "It guessed {guess}, which can neither win nor cross out a candidate, so the game "
                "would never end. Candidates left: {count}."
            )
            raise PuzzleError(text.format(guess=code_text(guess), count=len(candidates)))
        return guess

    with entered(strategy, parameters=1) as choose:
        return guess_counts(next_guess)
