"""`guess_counts`, beside a plain loop that judges every pair."""

from importlib import import_module
from itertools import product
from statistics import median

from puzzles import guess_counts, judge
from puzzles.solvers.strategies import STRATEGIES
from tests.benchmarks.measuring import in_fresh_process, median_seconds, timed
from tests.benchmarks.rows import Row, duration


def rows():
    loop = median_seconds(judge_all_pairs, repeats=3)
    for strategy in STRATEGIES:
        seconds = median(in_fresh_process(first_call, strategy) for _ in range(3))
        yield Row(
            f'`guess_counts("{strategy}")`, first call, NumPy loaded',
            "under 0.1 of judging all pairs",
            f"{seconds / loop:.3f}: {duration(seconds)} against {duration(loop)}",
            seconds < loop / 10,
        )


def judge_all_pairs():
    codes = list(product(range(10), repeat=3))
    for secret in codes:
        for guess in codes:
            judge(secret, guess)


def first_call(strategy):
    import_module("numpy")
    seconds, counts = timed(guess_counts, strategy)
    assert sum(counts.values()) == 1000
    return seconds
