"""In a real IPython kernel, misbehaving code costs the learner nothing."""

import pytest

from tests.practice.kernel import Kernel

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def started():
    with Kernel() as kernel:
        kernel.run("""
            import sys, time
            from puzzles.practice import check
            precious, real_stdout, real_exit = [4, 5, 6], sys.stdout, exit
        """)
        yield kernel


@pytest.fixture
def kernel(started):
    yield started
    assert (
        started.text("precious, sys.stdout is real_stdout, exit is real_exit")
        == "([4, 5, 6], True, True)"
    )
    assert started.run("print('heard', end='')")[0]["text"] == "heard"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: print(n)", "was still running after 1 s"),
        ("while True: display(n)", "was still running after 1 s"),
        ("return int(input('n? '))", "calls input()"),
        ("exit()", "calls exit()"),
        ("quit()", "Line 2: quit()"),
        ("return [n][1]", "Line 2: return [n][1]"),
        ("if ...: return 5", "Not attempted"),
        ("print(n); return n // 10 % 10", "Passed"),
    ],
)
def test_only_the_report_is_shown(kernel, body, words):
    assert words in kernel.text(f"def my_tens(n):\n    {body}\n\ncheck(my_tens)")


def test_a_loop_is_stopped_on_another_thread_too(kernel):
    text = kernel.text("""
        from concurrent.futures import ThreadPoolExecutor

        def my_tens(n):
            while True:
                print(n)

        ThreadPoolExecutor().submit(check, my_tens).result().mistake
    """)
    assert text == "'never ends'"


def test_a_long_check_shows_a_progress_bar_and_takes_it_away(kernel):
    bar, cleared, report = kernel.run(
        "check(lambda n: time.sleep(0.002) or n // 100, name='my_hundreds')"
    )
    assert list(bar["data"]) == [WIDGET]
    assert (cleared["type"], cleared["data"]) == ("update_display_data", {})
    assert report["data"].keys() == {"text/plain", "text/html"}


def test_the_stop_button_ends_a_long_check(kernel):
    def press_stop(message):
        if WIDGET in message.get("data", {}):
            kernel.manager.interrupt_kernel()

    shown = kernel.run(
        """
        from puzzles import judge
        check(lambda s, g: time.sleep(0.01) or judge(s, g), name="my_judge")
        """,
        on_output=press_stop,
    )
    assert shown[-1]["ename"] == "KeyboardInterrupt"
