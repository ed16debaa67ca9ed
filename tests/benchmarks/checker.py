"""How quickly `check` names a mistake, certifies a right judge and stops an endless loop."""

import os
from itertools import product
from statistics import median

from puzzles.practice import check
from puzzles.practice.show.report import Report
from tests.benchmarks.measuring import in_fresh_process, peak_megabytes, timed
from tests.benchmarks.rows import Row, duration, under_megabytes, under_seconds
from tests.exercises.right_answers import judge_in_two_passes as my_judge
from tests.exercises.samples import MISTAKES
from tests.practice.cells import run_cell

GROWING = [
    ("'abc'", "x += x"),
    ("'abcde'", "x += x"),
    ("[0] * 9", "x = x + x"),
    ("9**9", "x += x << x.bit_length()"),
    ("[]", "x.append([n] * 50)"),
]


def rows():
    exercises = dict.fromkeys(exercise for exercise, _, _ in MISTAKES)
    times = [each for exercise in exercises for each in in_fresh_process(time_mistakes, exercise)]
    seconds, name = max(times)
    typical = duration(median(seconds for seconds, _ in times))
    work = f"`check`, slowest of {len(times)} sample mistakes"
    yield under_seconds(work, 0.5, seconds, f"{name}; median {typical}")

    runs = sorted((in_fresh_process(time_right_judge) for _ in range(5)), key=lambda t: t[0] / t[1])
    checked, bare = runs[len(runs) // 2]
    measured = f"{checked / bare:.2f} times: {duration(checked)} against {duration(bare)}"
    target = "at most 1.5 times a bare loop"
    yield Row("`check`, a right `my_judge` on all pairs", target, measured, checked <= 1.5 * bare)

    seconds = max(in_fresh_process(time_endless_loop, loop) for loop in (spins, swallows_the_stop))
    yield under_seconds("`check`, an endless loop, even with a bare `except`", 3, seconds)

    megabytes = in_fresh_process(memory_for_a_huge_answer)
    yield under_megabytes("`check`, a function that returns a million items", 500, megabytes)

    peaks = [in_fresh_process(memory_for_a_growing_value, *growing) for growing in GROWING]
    work = "`check`, an endless loop that doubles or appends"
    yield under_megabytes(work, 700, None if None in peaks else max(peaks))


def memory_for_a_growing_value(start, step):
    for _ in range(3):  # a learner runs the cell again
        report = run_cell(f"def my_tens(n):\n x = {start}\n while True: {step}\ncheck(my_tens)")
        assert report.outcome.mistake in ("memory", "endless")
    return peak_megabytes(os.getpid())


def memory_for_a_huge_answer():
    for name in ("my_judge", "my_candidates", "my_flip"):
        assert "Not yet" in str(check(lambda *_: [[n] for n in range(10**6)], name=name))
    return peak_megabytes(os.getpid())


def time_mistakes(exercise):
    """[(seconds until the report is ready to show, its name)]. The first check is a cold one."""
    times = []
    for name, mistake, function in MISTAKES:
        if name == exercise:
            checking, report = timed(check, function, name=name)
            drawing, _ = timed(Report.card, report)  # as it is first shown, with no marked line
            assert report.mistake == mistake, f"{name}: {mistake!r} was named {report.mistake!r}"
            times.append((checking + drawing, f"`{name}`, {mistake}"))
    return times


def time_right_judge():
    """The seconds for a first check, and for a loop that only makes the same calls."""

    def bare_loop():
        codes = list(product(range(10), repeat=3))
        for secret in codes:
            for guess in codes:
                my_judge(secret, guess)

    bare, _ = timed(bare_loop)
    checked, report = timed(check, my_judge, name="my_judge")
    assert (report.status, report.tried) == ("passed", 1_000_000)
    return checked, bare


def time_endless_loop(function):
    seconds, report = timed(check, function, name="my_tens")
    assert (report.status, report.case) == ("failed", (0,))
    return seconds


def spins(n):
    while n >= 0:
        n = n // 10


def swallows_the_stop(n):
    while True:
        try:  # noqa: SIM105
            spins(n)
        except:  # noqa: E722
            pass
