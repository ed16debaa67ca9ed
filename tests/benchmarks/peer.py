"""Timing the `slidingpuzzle` package from PyPI, in an environment of its own."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

PACKAGE = "slidingpuzzle==0.1.5"
# It pins a NumPy that has no wheels for later Pythons.
PYTHON = sys.executable if sys.version_info[:2] == (3, 11) else "3.11"
HEURISTICS = ("manhattan_distance", "linear_conflict_distance")

# The likely winner comes first, since the best time so far is the cap for the rest.
SHORTEST = [
    {**search, "heuristic": heuristic}
    for search in ({"alg": "ida*"}, {"alg": "ida*", "detect_dupes": False}, {"alg": "a*"})
    for heuristic in HEURISTICS
]
WEIGHTED = [
    {"alg": "a*", "weight": weight, "heuristic": heuristic}
    for weight in (5, 10, 3, 2, 1.5)
    for heuristic in reversed(HEURISTICS)
]


class PeerTime(NamedTuple):
    seconds: float
    capped: bool
    setting: str
    results: list


def best_search(boards, settings, cap):
    """The setting that solves all the boards soonest, whatever the length of its solutions."""
    best = PeerTime(cap, True, f"all {len(settings)} settings stopped at the cap", [])
    for setting in settings:
        answer = _run("search", boards, setting, best.seconds)
        if answer["results"] is not None and answer["seconds"] < best.seconds:
            name = ", ".join(f"{option}={value}" for option, value in setting.items())
            best = PeerTime(answer["seconds"], False, f"`{name}`", answer["results"])
    return best


def solvability(board, cap):
    answer = _run("is_solvable", [board], {}, cap)
    return PeerTime(answer["seconds"], answer["results"] is None, "one call", answer["results"])


def _run(work, boards, options, cap):
    job = {"work": work, "grids": [board.grid for board in boards], "options": options, "cap": cap}
    command = [find_uv_bin(), "run", "--quiet", "--no-project", "--isolated", "--python", PYTHON]
    command += ["--with", PACKAGE, "python", "-I", Path(__file__).with_name("peer_job.py")]
    return json.loads(subprocess.check_output(command, input=json.dumps(job), encoding="utf-8"))
