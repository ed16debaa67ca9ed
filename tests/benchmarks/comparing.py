"""The cost of `compare`, against a loop that only calls both functions and counts."""

from itertools import product

from puzzles import all_boards, all_codes, compare, is_solvable, judge, judge_by_secret
from tests.benchmarks.measuring import in_fresh_process, timed
from tests.benchmarks.rows import Row, duration


def as_a_list(secret, guess):
    return list(judge_by_secret(secret, guess))


def tens(n):
    return n // 10 % 10


WORK = {
    "two judges on all pairs": lambda: (judge_by_secret, judge, all_codes(), all_codes()),
    "the same, where one returns a list": lambda: (as_a_list, judge, all_codes(), all_codes()),
    "a parity rule on every 2x4 board": lambda: (
        lambda b: b.blank > 3,
        is_solvable,
        all_boards(2, 4),
    ),
    "one-line formulas that agree": lambda: (tens, lambda n: n % 100 // 10, range(3_000_000)),
    "one-line formulas that differ": lambda: (tens, lambda n: n // 10, range(3_000_000)),
}


def rows():
    for name in WORK:
        runs = [in_fresh_process(time_both, name) for _ in range(3)]
        compared, bare = sorted(runs, key=lambda run: run[0] / run[1])[1]
        measured = f"{compared / bare:.2f} times: {duration(compared)} against {duration(bare)}"
        target = "at most 1.5 times a bare loop"
        yield Row(f"`compare`, {name}", target, measured, compared <= 1.5 * bare)


def time_both(name):
    first, second, *inputs = WORK[name]()

    def bare_loop():
        differences = 0
        for case in product(*inputs):
            if first(*case) != second(*case):
                differences += 1
        return differences

    bare, _ = timed(bare_loop)
    compared, _ = timed(compare, first, second, *inputs)
    return compared, bare
