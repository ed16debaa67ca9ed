"""Parameters that have been renamed. A record holds a failing input by its parameters' names."""

from puzzles.checker.outcome import Outcome

RENAMED = {("my_smaller_after", "place"): "index"}  # the name up to release 0a1294e, and now


def with_todays_names(outcome: Outcome) -> Outcome:
    if outcome.case is None:
        return outcome
    names = (RENAMED.get((outcome.exercise, name), name) for name in outcome.case)
    return outcome._replace(case=dict(zip(names, outcome.case.values(), strict=True)))
