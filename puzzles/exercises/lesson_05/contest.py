"""The contest of lesson 5: the kit's strategies and the learner's, against every secret."""

from puzzles.exercises.entries import entered
from puzzles.guard.calls import name_of
from puzzles.guard.source import Function
from puzzles.inputs.codes import Code, Digits, code_text, read_code
from puzzles.inputs.errors import PuzzleError
from puzzles.judging import judge
from puzzles.language import tr
from puzzles.solvers.strategies import STRATEGIES, History, guess_counts, possible_secrets

__all__ = ["contest"]


def contest(strategy: Function | None = None) -> None:
    """Print a ranking. `strategy(candidates)` takes part too, or a sentence says why it cannot."""
    results = [(name, guess_counts(name)) for name in STRATEGIES]
    if strategy is not None:
        try:
            with entered(strategy, parameters=1) as choose:
                results.append((name_of(strategy), counts_of(choose)))
        except PuzzleError as error:
            print(tr("Your strategy could not take part."), error, sep="\n")
            return
    for name, counts in sorted(results, key=lambda result: _total(result[1])):
        line = tr("{name:<12} guesses in all: {total:,}   at worst: {worst}")
        print(line.format(name=name, total=_total(counts), worst=max(counts)))


def _total(counts: dict[int, int]) -> int:
    return sum(guesses * secrets for guesses, secrets in counts.items())


def counts_of(choose: Function) -> dict[int, int]:
    """Play `choose(candidates)` against every secret: {guesses needed: secrets}."""

    def next_guess(history: History) -> Digits:
        candidates = possible_secrets(history)
        return useful_guess(candidates, choose(list(candidates)))

    return guess_counts(next_guess)


def useful_guess(candidates: list[Digits], answer: Code) -> Digits:
    """The answer as a guess, if it can win or else tell two of the candidates apart."""
    guess = read_code(answer, length=3, base=10)
    first = judge(candidates[0], guess)
    if guess in candidates or any(judge(code, guess) != first for code in candidates):
        return guess
    text = tr(
        "It guessed {guess}, which can neither win nor cross out a candidate, so the game "
        "would never end. Candidates left: {count}."
    )
    raise PuzzleError(text, guess=code_text(guess), count=len(candidates))
