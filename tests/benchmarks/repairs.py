"""How many wrong answers get a right name or a proved repair, and how soon."""

import random
import warnings
from statistics import median
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from puzzles.checker.mistakes import GENERAL
from puzzles.checker.repair import search as searching_module
from puzzles.checker.repair.search import find_repair
from puzzles.exercises.catalogue import find_exercise
from puzzles.practice import check, exercise
from tests.benchmarks.measuring import in_fresh_process
from tests.benchmarks.rows import Row, duration, under_seconds
from tests.checker.repair import list_exercises
from tests.checker.repair.answers import (
    defined,
    helped_by_kind,
    read_answers,
    read_json,
    report_for,
)

NO_DIAGNOSIS = {None, *(mistake.id for mistake in GENERAL)}  # such as "raises an error"


class Result(NamedTuple):
    misled: bool
    checking: float  # CPU seconds, like `searching`
    searched_early: bool
    searching: float  # less one full check of the fixed function
    repaired: bool
    holds: bool  # does the repair's source pass the exercise?
    general: bool  # and, for a list exercise, 300 inputs that the search never saw?


def rows():
    tuning, unseen, lists = (in_fresh_process(try_all, n) for n in ("tuning", "unseen", "list"))
    everything = tuning + unseen + lists
    for kind, (helped, count) in in_fresh_process(count_mixed).items():
        target, met = ("9 in 10", 10 * helped >= 9 * count) if kind == "slip" else ("none", None)
        yield Row(
            f"Wrong answers with a name or a line: {kind}", target, f"{helped} of {count}", met
        )

    general, proved = sum(r.general for r in lists), sum(r.holds for r in lists)
    measured = f"{general} of {len(lists)}; another {proved - general} fit only the given cases"
    work = "Wrong answers to list exercises, repaired from a solution and a few cases"
    yield Row(work, "half", measured, 2 * general >= len(lists))

    right = [answer for answer in read_answers("tuning") if "right" in answer.labels]
    faults = (
        sum(r.misled for r in everything),
        sum(check(defined(a.exercise, a.source)).status != "passed" for a in right),
        sum(r.repaired and not r.holds for r in everything),
    )
    work = "Misleading names, failed right answers, repairs that do not pass"
    yield Row(work, "none", ", ".join(map(str, faults)), not any(faults))

    early = sum(r.searched_early for r in everything)
    measured = f"median {duration(median(r.checking for r in everything))}; {early} searched first"
    yield Row("Time to the counterexample", "the search never delays it", measured, early == 0)

    marked = [r.searching for r in everything if r.repaired]
    work = "CPU time to the marked line, on top of one full check"
    yield under_seconds(f"{work}, median", 0.3, median(marked))
    yield under_seconds(f"{work}, worst", 3, max(marked))
    in_vain = [r.searching for r in everything if not r.repaired]
    yield under_seconds("CPU time of a search that finds nothing, worst", 3, max(in_vain))


def count_mixed():
    answers = read_json("second")
    return helped_by_kind(answers, map(report_for, answers))


def try_all(name):
    warnings.simplefilter("ignore", SyntaxWarning)
    for solution, cases in list_exercises.CASES.items():
        exercise(cases=cases)(solution)
    return [try_one(answer) for answer in read_answers(name) if "right" not in answer.labels]


def try_one(answer):
    name, labels, source = answer
    function = defined(name, source)
    with patch.object(searching_module, "_Search", wraps=searching_module._Search) as search:
        checking, report = cpu_timed(check, function)
    searching, repair = cpu_timed(find_repair, function, find_exercise(name), report.case)
    holds = general = False
    if repair:
        fixed = defined(name, source, repair.source)
        full_check, verdict = cpu_timed(check, fixed)
        searching, holds = searching - full_check, verdict.status == "passed"
        general = holds and passes_unseen_cases(fixed, name)
    misled = report.outcome.mistake not in {*labels, *NO_DIAGNOSIS}
    return Result(misled, checking, search.called, searching, bool(repair), holds, general)


def passes_unseen_cases(function, name):
    solution = getattr(list_exercises, name, None)
    if solution is None:
        return True
    exercise(cases=list(list_exercises.unseen_cases(solution, random.Random(1))))(solution)
    passed = check(function).status == "passed"
    exercise(cases=list_exercises.CASES[solution])(solution)
    return passed


def cpu_timed(function, *arguments):
    start = process_time()
    result = function(*arguments)
    return process_time() - start, result
