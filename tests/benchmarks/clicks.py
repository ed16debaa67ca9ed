"""Click to paint for each board, and the time that a map takes to open, in JupyterLab."""

from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from puzzles import Board, deal
from tests.benchmarks.rows import Row, duration, under_seconds
from tests.browser.lab import (
    PANEL,
    chromium,
    find_chromium,
    run_all,
    run_cell,
    running_lab,
    set_cell,
    wait_for_boards,
)
from tests.browser.playing import button

CLICKS, OPENINGS = 30, 5
IMPORTS = "from puzzles import *\nfrom puzzles.widgets import *"

# These use the browser's own clock, so Playwright's delays are left out. A timer that is set in
# a frame's callback runs once that frame has been painted. The last change to the board counts.
WATCH = """(board) => {
    window.times = {};
    addEventListener("click", (event) => { times.clicked = event.timeStamp; }, true);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
        times.painted = performance.now();
    }))).observe(board, {subtree: true, childList: true, characterData: true});
}"""
WAIT = "times.painted > times.clicked && performance.now() - times.painted > 200"
OPEN = f"""async () => {{
    const start = performance.now(), frame = () => new Promise(requestAnimationFrame);
    ({PANEL}).content.activeCellIndex = 1;
    jupyterapp.commands.execute("notebook:run-cell");
    while (!document.querySelector(".pz-board:has(.pz-listening) .pz-dots img")?.complete) {{
        await frame();
    }}
    await frame();
    return performance.now() - start;
}}"""


def buttons(*labels):
    return lambda board: (button(board, label).click() for label in cycle(labels))


def tiles(position):
    def clicks(board):
        now = position
        for turn in range(CLICKS):
            tile = now.moves()[turn % len(now.moves())]
            yield button(board.locator(".pz-tray"), tile).click()
            now = now.slide(tile)

    return clicks


def points(board):
    for turn in range(CLICKS):
        position = {"x": 20 + turn * 97 % 270, "y": 20 + turn * 53 % 200}
        yield board.locator(".pz-area").first.click(position=position)


def guesses(board):
    for turn in range(CLICKS):
        board.locator(".pz-entry input").fill(f"{turn * 31:03}")
        yield button(board, "Guess").click()


def boards():
    """Each one's name, code, and way of clicking."""
    for side, parity in [(4, False), (4, True), (10, False), (10, True)]:
        start = deal(rows=side, cols=side, seed=1)
        name = f"{side}x{side}" + (" with the parity panel" if parity else "")
        yield name, f"SlidingBoard({start!r}, parity={parity})", tiles(start)
    steps = buttons("Step", "Step", "Step", "Back", "Back", "Back")
    yield "DigitMachine", "DigitMachine(987654, method='remainder')", steps
    yield "JudgeTrace", "JudgeTrace('112', '121')", steps
    yield "GuessingBoard", "GuessingBoard('969', helper=True)", guesses
    yield "PairMap, a pair", "PairMap(judge_by_secret)", points
    yield "PairMap, Flip and Next", "PairMap(judge_by_secret)", buttons("Flip", "Next wrong pair")
    yield "IslandMap, a tile", "IslandMap()", tiles(Board.solved(rows=2, cols=3))
    yield "IslandMap, a dot", "IslandMap()", points


def rows():
    if find_chromium() is None:
        yield Row("Click to paint", "under 100 ms", "there is no Chromium on PATH", None)
        return
    with TemporaryDirectory() as folder, running_lab(Path(folder)) as lab, chromium() as browser:

        def in_a_new_kernel(measure, *arguments):
            with browser.new_page(viewport={"width": 1200, "height": 900}) as page:
                lab.open(page, lab.write(IMPORTS, ""))
                run_all(page)
                result = measure(page, *arguments)
            lab.stop_kernels()
            return result

        for name, code, clicks in boards():
            times = in_a_new_kernel(time_clicks, code, clicks)
            work = f"Click to paint, {name}, median of {CLICKS}"
            yield under_seconds(work, 0.1, median(times), f"slowest {duration(max(times))}")
        times = [in_a_new_kernel(time_opening) for _ in range(OPENINGS)]
        work = f"`PairMap(judge_by_secret)` opens in a new kernel, median of {OPENINGS}"
        yield under_seconds(work, 1, median(times), f"slowest {duration(max(times))}")


def time_clicks(page, code, clicks):
    set_cell(page, 1, code)
    run_cell(page, 1)
    board = wait_for_boards(page, 1)
    board.evaluate(WATCH)
    times = []
    for _ in islice(clicks(board), CLICKS):
        page.wait_for_function(WAIT, polling=50)
        times.append(page.evaluate("times.painted - times.clicked") / 1000)
    return times


def time_opening(page):
    set_cell(page, 1, "PairMap(judge_by_secret)")
    return page.evaluate(OPEN) / 1000
