"""A learner's function may do anything, on any thread, and the program carries on."""

import builtins
import gc
import operator
import os
import signal
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import numpy as np
import pytest

from puzzles import PuzzleError, split_digits
from puzzles.guard import watchdog
from puzzles.guard.calls import call_guarded, guarding
from puzzles.guard.capturing import MOST_PRINTED
from puzzles.guard.problems import LearnerError, NotAttempted
from puzzles.judging import as_score


@pytest.fixture(params=["main thread", "another thread"])
def call(request):
    if request.param == "main thread":
        yield call_guarded
    else:
        with ThreadPoolExecutor(1) as pool:
            yield lambda *arguments: pool.submit(call_guarded, *arguments).result(timeout=60)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.1)


def surroundings():
    replaced = sys.stdout, sys.stderr, builtins.input, builtins.exit, builtins.quit
    return *replaced, sys.gettrace(), sys.exception()


def refusal(call, function, *arguments):
    before = surroundings()
    with pytest.raises(LearnerError) as caught:
        call(function, *arguments)
    assert surroundings() == before
    return caught.value


def spins(n):
    while True:
        pass


def prints_for_ever(n):
    while True:
        print("again", n)


def naps_for_ever(n):
    while True:
        time.sleep(0.01)


def swallows_the_stop(n):
    while True:
        try:
            spins(n)
        except:  # noqa: E722
            n += 1


def swallows_it_twice(n):
    while True:
        with suppress(BaseException):
            swallows_the_stop(n)


def answers_once_stopped(n):
    try:
        spins(n)
    finally:
        return n  # noqa: B012


def loops_again_once_stopped(n):
    try:
        spins(n)
    finally:
        spins(n)


@pytest.mark.parametrize(
    "function",
    [
        spins,
        prints_for_ever,
        naps_for_ever,
        swallows_the_stop,
        swallows_it_twice,
        answers_once_stopped,
        loops_again_once_stopped,
    ],
)
def test_an_endless_loop_is_stopped_and_its_input_named(call, impatient, function, capsys):
    error = refusal(call, function, 456)
    assert error.kind == "endless"
    assert f"{function.__name__}(456)" in str(error)
    assert capsys.readouterr() == ("", "")
    assert call(abs, -1) == 1


def test_what_an_endless_loop_built_is_freed(impatient):
    built = []

    def hoards(n):
        hoard = {n}
        built.append(weakref.ref(hoard))
        while True:
            hoard.add(len(hoard))

    error = refusal(call_guarded, hoards, 0)
    gc.collect()
    assert error.kind in ("endless", "memory") and built[0]() is None
    assert ("filling the memory" if error.kind == "memory" else "still running") in error.runaway


def test_what_is_left_of_one_stop_cannot_stop_a_later_call():
    left = []
    call_guarded(lambda: left.append(watchdog._Tripwire()) or 1)

    def collects_it():
        left.clear()
        return "finished"

    assert call_guarded(collects_it) == "finished"


def test_the_limit_is_for_each_call_and_not_for_all(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.2)
    with guarding(lambda n: time.sleep(0.01) or n) as guard:
        place, call = guard.sweep([(n,) for n in range(80)], range(80), operator.eq)
    assert (place, call.problem) == (80, None)


@pytest.mark.skipif(os.name != "posix", reason="It pauses a process with a signal.")
def test_a_machine_that_sleeps_is_not_an_endless_loop():
    program = """if True:
        import os, signal, time
        from puzzles.guard import calls, watchdog
        watchdog.SECONDS_A_CALL = 0.5
        def right():
            time.sleep(0.2)
            os.kill(os.getpid(), signal.SIGSTOP)
            time.sleep(0.2)
            return "finished"
        print(calls.call_guarded(right))
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        os.waitpid(process.pid, os.WUNTRACED)
        time.sleep(2)
        process.send_signal(signal.SIGCONT)
        assert process.stdout.read().strip() == b"finished"


def test_a_generator_is_never_run_outside_the_guard():
    def my_judge(secret, guess):
        pytest.fail("The generator was run.")
        yield

    with pytest.raises(PuzzleError, match=r"<generator .* is not a score"):
        as_score(call_guarded(my_judge, "123", "456"))


def test_a_slow_first_import_is_not_an_endless_loop(impatient, tmp_path, monkeypatch):
    (tmp_path / "slow_module.py").write_text("import time\ntime.sleep(0.5)", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert call_guarded(lambda: __import__("slow_module").__name__) == "slow_module"


def test_a_stop_never_arrives_after_the_call(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.002)

    def busy(rounds):
        return sum(1 for _ in range(rounds))

    for rounds in range(0, 600_000, 6_000):  # some end just as they are being stopped
        try:
            assert call_guarded(busy, rounds) == rounds
        except LearnerError as error:
            assert error.kind == "endless"


def test_a_guard_inside_a_guard_stops_the_loop_too(impatient):
    def retries(n):
        while True:
            with suppress(LearnerError):
                call_guarded(spins, n)

    assert refusal(call_guarded, retries, 1).kind == "endless"


def test_an_error_shows_the_learners_own_line(call):
    def helper(n):
        return split_digits(n)

    error = refusal(call, lambda n: helper(n * 1000), 7)
    assert isinstance(error, PuzzleError)
    assert f"helper, line {helper.__code__.co_firstlineno + 1}: return split_digits(n)" in str(
        error
    )
    assert "7000 has 4 digits" in str(error) and ".py" not in str(error)


def recurses(n):
    return recurses(n + 1)


def asks_until_it_gets_a_number(n):
    while True:
        with suppress(BaseException):
            return int(input("Number? "))


def raising(error):
    def function(n):
        raise error

    return function


class UnprintableError(Exception):
    def __str__(self):
        raise ValueError


@pytest.mark.parametrize(
    ("function", "kind", "words"),
    [
        (recurses, "error", "RecursionError"),
        (raising(StopIteration), "error", "StopIteration"),
        (raising(GeneratorExit), "error", "GeneratorExit"),
        (raising(UnprintableError), "error", "UnprintableError"),
        (raising(ValueError("long " * 10**5)), "error", "ValueError: long long"),
        (raising(KeyError(object())), "error", "KeyError: <object object>"),
        (asks_until_it_gets_a_number, "input", 'return int(input("Number? "))'),
        (lambda n: exit(), "exit", "use return"),
        (lambda n: quit(), "exit", "use return"),
        (lambda n: sys.exit(3), "exit", "use return"),
        (lambda n: print(n), "printed", "print only shows a value"),
        (lambda n: [].append(n), "nothing", "returned nothing"),
        (lambda: 1, "signature", "needs this many: 1"),
        (lambda n, m: 1, "signature", "needs this many: 1"),
        ((2, 0, 1), "value", "(2, 0, 1), not a function"),
    ],
)
def test_each_misbehaviour_gets_a_plain_sentence(call, function, kind, words):
    error = refusal(call, function, 0)
    assert type(error) is LearnerError and error.kind == kind
    assert words in str(error) and len(str(error)) < 600 and not error.runaway
    assert not sys.stdin.closed


def only_pass(n):
    pass


def only_dots(n):
    """To do."""
    ...


def open_condition(n):
    if n > 0 and ...:
        n += 1
    return n


def unpacks_dots(n):
    first, second = ...
    return first + second


@pytest.mark.parametrize(
    "function",
    [
        only_pass,
        only_dots,
        open_condition,
        unpacks_dots,
        lambda n: ...,
        lambda n: (n, [...]),
        lambda n: n // ...,
    ],
)
def test_an_unfilled_starter_is_not_attempted(function):
    assert isinstance(refusal(call_guarded, function, 1), NotAttempted)


def test_dots_in_finished_code_are_no_obstacle():
    def finished(n) -> tuple[int, ...]:
        ...
        if np.array([n])[..., 0]:
            return (n,)
        return ...

    assert call_guarded(finished, 1) == (1,)


def test_any_callable_will_do(call):
    assert call(partial(divmod, 7), 2) == (3, 1)
    assert call(lambda n, base=10, *more: n % base, 456) == 6


def test_only_the_start_of_the_printing_is_kept(capsys):
    with guarding(lambda n: print("x" * n, file=sys.stderr, flush=True)) as guard:
        assert guard.call((10**6,)).printed == "x" * MOST_PRINTED
    assert capsys.readouterr() == ("", "")


def test_other_threads_print_as_usual_while_calls_overlap(capsys):
    before, inside, leave = surroundings(), threading.Event(), threading.Event()

    def first():
        print("hidden")
        inside.set()
        return leave.wait()

    def second():
        leave.set()
        answer = earlier.result()
        print("still hidden")
        return answer

    with ThreadPoolExecutor(1) as pool:
        earlier = pool.submit(call_guarded, first)
        inside.wait()
        print("shown")
        assert call_guarded(second) is True
    assert capsys.readouterr().out == "shown\n"
    assert surroundings() == before


def test_the_stop_button_goes_through_and_leaves_nothing_behind():
    before, earlier_threads = surroundings(), set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        call_guarded(raising(KeyboardInterrupt), 0)
    assert surroundings() == before
    for thread in set(threading.enumerate()) - earlier_threads:
        thread.join(timeout=10)
        assert not thread.is_alive()
