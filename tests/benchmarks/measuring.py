"""Clocks, fresh processes and peak memory."""

import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil


def timed(function, *arguments, **options):
    """The seconds that one call takes, and its result."""
    start = perf_counter()
    result = function(*arguments, **options)
    return perf_counter() - start, result


def median_seconds(function, *arguments, repeats=5):
    return median(timed(function, *arguments)[0] for _ in range(repeats))


def in_fresh_process(function, *arguments):
    """The result of a call in a new Python, which has imported only the function's own module."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_megabytes(pid):
    """The most memory that a running process has held, or None where the system does not say."""
    if psutil.LINUX:
        status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
        return int(re.search(r"VmHWM:\s*(\d+) kB", status).group(1)) * 1024 / 1e6
    if psutil.WINDOWS:
        # A virtual environment's python.exe only launches the real one, as its child.
        process = psutil.Process(pid)
        return max(p.memory_info().peak_wset for p in [process, *process.children()]) / 1e6
    return None
