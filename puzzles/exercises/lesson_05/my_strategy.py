"""A strategy of your own."""

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.exercises.lesson_05.contest import counts_of, useful_guess
from puzzles.exercises.lesson_05.shared import candidates_and_guesses
from puzzles.guard.calls import Case, Guard
from puzzles.guard.problems import Problem
from puzzles.inputs.codes import Code
from puzzles.inputs.errors import PuzzleError
from puzzles.judging import judge
from puzzles.language import tr
from puzzles.solvers.strategies import CODES, possible_secrets
from puzzles.widgets.drawing import code_list

STUCK = Mistake(
    "game_gets_stuck",
    "a game that never ends",
    "In a whole game, it comes to a guess that can neither win nor cross out a candidate. "
    "A guess that was already made tells nothing new. Any of the candidates is a safe choice.",
)


def _lists_of_candidates() -> list[Case]:
    """Any lists, and then those that a usual opening leaves: to repeat it there gets nowhere."""
    lists = [candidates for candidates, _ in candidates_and_guesses()]
    for opening in [(0, 0, 0), (0, 1, 2), (1, 2, 3)]:
        scores = sorted({judge(code, opening) for code in CODES}, reverse=True)
        lists += [possible_secrets([(opening, score)]) for score in scores]
    different = dict.fromkeys(map(tuple, lists))  # a strategy can be slow on a long list
    return [(list(candidates),) for candidates in sorted(different, key=len)]


def _gets_somewhere(case: Case, guess: Code) -> bool:
    try:
        return bool(useful_guess(case[0], guess))
    except PuzzleError:
        return False


def _play_every_game(guard: Guard) -> Mistake | Problem | None:
    """No list of cases can hold all that a strategy's own guesses leave."""
    calls = []

    def choose(candidates: list[Code]) -> object:
        calls.append(guard.call((candidates,)))
        return calls[-1].answer

    try:
        counts_of(choose)
    except PuzzleError:
        return guard.problem_with(calls[-1]) or STUCK
    return None


def _message(failing: Case | None) -> str:
    if failing is None:
        return tr("Every guess makes progress. Run the contest to see how good your strategy is.")
    return tr(
        "A guess must be three digits that can win or cross out a candidate. "
        "For these candidates, yours is not."
    )


@exercise(
    hints=[
        "You can start by returning any candidate. The middle one is at index `len(candidates) // "
        "2`.",
        "To do better, measure some guesses with `my_largest_group`, and keep the best so far.",
        "Measuring them all is slow. `for guess in candidates[:20]:` tries only the first 20.",
    ],
    explanation="This is one strategy among many. Of the first 20 candidates, "
    "it chooses the one that makes the most groups.",
    cases=_lists_of_candidates,
    essence=_gets_somewhere,
    message=_message,
    in_bulk=_play_every_game,
    mistakes=[STUCK],
    returns=results.ResultKind(
        results.THREE_NUMBERS.request, lambda v: isinstance(v, str) or results.THREE_NUMBERS.fits(v)
    ),
    draw=lambda candidates: {"candidates": code_list(candidates)},
)
def my_strategy(candidates):
    best = candidates[0]
    most = 0
    for guess in candidates[:20]:
        groups = {}
        for code in candidates:
            groups[judge(code, guess)] = True
        if len(groups) > most:
            best = guess
            most = len(groups)
    return best
