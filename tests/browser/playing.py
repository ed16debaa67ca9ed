"""Reading and playing the boards in a page, as a person would."""

from playwright.sync_api import expect

from puzzles import Board
from tests.browser.lab import PANEL

# Read from where the tiles are painted, so that a fault in the CSS shows too.
PAINTED_GRID = """async (tray) => {
    await Promise.allSettled(tray.getAnimations({subtree: true}).map((each) => each.finished));
    const frame = tray.getBoundingClientRect();
    const side = tray.querySelector("button").offsetWidth / 0.92;
    const count = (length) => Math.round(length / side);
    const [rows, cols] = [count(tray.clientHeight), count(tray.clientWidth)];
    const grid = Array.from({length: rows}, () => Array(cols).fill(0));
    for (const tile of tray.querySelectorAll("button")) {
        const {top, left} = tile.getBoundingClientRect();
        grid[count(top - frame.top - 6)][count(left - frame.left - 6)] = Number(tile.textContent);
    }
    return grid;
}"""


def button(board, label):
    return board.get_by_role("button", name=str(label), exact=True)


def status(board):
    return board.locator(".pz-status")


def painted_board(board):
    return Board(board.locator(".pz-tray").evaluate(PAINTED_GRID))


def expect_count(board, text):
    """Wait until the header says "Moves: 3", or the like."""
    expect(board.locator(".pz-counts").get_by_text(text, exact=True)).to_be_visible()


def tab_to(page, target):
    """Press Tab until the target has the focus."""
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


def active_cell(page):
    return page.evaluate(f"{PANEL}.content.activeCellIndex")


def sources(page):
    """Each cell's type and text, to show that no key has gone astray."""
    cells = page.evaluate(f"{PANEL}.model.toJSON().cells")
    return [(cell["cell_type"], cell["source"]) for cell in cells]
