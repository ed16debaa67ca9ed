"""Click to paint: from a click on a tile to the first frame that shows it moving, in JupyterLab."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from puzzles import deal
from tests.benchmarks.rows import Row, duration, under_seconds
from tests.browser.lab import chromium, find_chromium, run_all, running_lab
from tests.browser.playing import button, painted_board

CLICKS = 30

# The browser's own clock, so Playwright's delays are left out. A tile's class names its square,
# and a timer set during a frame's callback runs once that frame has been painted.
WATCH = """(tile) => {
    const square = () => tile.className.match(/pz-(row|col)-\\d+/g).join();
    const before = square();
    let clicked;
    window.addEventListener("click", (event) => { clicked = event.timeStamp; },
        {capture: true, once: true});
    window.painted = null;
    new MutationObserver((_, observer) => {
        if (square() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => {
            window.painted = performance.now() - clicked;
        }));
    }).observe(tile, {attributeFilter: ["class"]});
}"""


def rows():
    if find_chromium() is None:
        yield Row("Click to paint", "under 100 ms", "there is no Chromium on PATH", None)
        return
    with TemporaryDirectory() as folder, running_lab(Path(folder)) as lab, chromium() as browser:
        for side, parity in [(4, False), (4, True), (10, False), (10, True)]:
            board = deal(rows=side, cols=side, seed=1)
            imports = "from puzzles import Board\nfrom puzzles.widgets import SlidingBoard"
            page = browser.new_page(viewport={"width": 1200, "height": 900})
            lab.open(page, lab.write(imports, f"SlidingBoard({board!r}, parity={parity})"))
            run_all(page)
            times = time_clicks(page, board)
            page.close()
            lab.stop_kernels()
            panel = " with the parity panel" if parity else ""
            work = f"Click to paint, {side}x{side}{panel}, median of {CLICKS}"
            yield under_seconds(work, 0.1, median(times), f"slowest {duration(max(times))}")


def time_clicks(page, board):
    times = []
    for click in range(CLICKS):
        tile = board.moves()[click % len(board.moves())]
        target = button(page.locator(".pz-tray"), tile)
        target.evaluate(WATCH)
        target.click()
        times.append(page.wait_for_function("window.painted").json_value() / 1000)
        board = board.slide(tile)
        assert painted_board(page) == board  # this also waits for the glide to end
    return times
