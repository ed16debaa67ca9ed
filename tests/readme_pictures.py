"""The README's three pictures, taken of the real thing. refresh.py redraws them."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.lab import (
    PATIENCE,
    chromium,
    run_cell,
    running_lab,
    set_cell,
    wait_for_boards,
    wait_until_idle,
)
from tests.browser.playing import button, expect_count, painted_board, sources
from tests.classroom.marking.generated import write_class

WRONG_ANSWER = """def my_hits(secret, guess):
    for place in range(3):
        hits = 0
        if secret[place] == guess[place]:
            hits += 1
    return hits


check(my_hits)"""


def redraw(folder):
    expect.set_options(timeout=PATIENCE * 1000)
    with TemporaryDirectory() as name, chromium() as browser:
        lessons, handed_in = Path(name, "my-lessons"), Path(name, "handed-in")
        _puzzles("copy", cwd=name)
        with running_lab(lessons) as lab:
            (folder / "screenshot.png").write_bytes(_lesson(browser, lab))
            (folder / "card.png").write_bytes(_card(browser, lab))
        (folder / "class_report.png").write_bytes(_class_report(browser, handed_in))


def _lesson(browser, lab):
    page = browser.new_page(viewport={"width": 1000, "height": 840})
    lab.open(page, "03_parity.ipynb")
    index, cell = _set_up_for(page, "parity=True")
    run_cell(page, index)
    board = wait_for_boards(cell, 1)
    button(board, 12).click()
    expect_count(board, "Moves: 1")
    painted_board(board)  # it waits for the tile to arrive
    wait_until_idle(page)
    page.mouse.move(0, 0)
    paragraph = page.locator(".jp-Notebook .jp-Cell").nth(index - 1).locator("p").last
    paragraph.evaluate("p => { p.style.scrollMargin = '16px'; p.scrollIntoView(); }")
    expect(board).to_be_in_viewport(ratio=1)
    return page.screenshot()


def _card(browser, lab):
    page = browser.new_page(viewport={"width": 820, "height": 1200}, device_scale_factor=1.5)
    lab.open(page, "02_judging.ipynb")
    index, cell = _set_up_for(page, "check(my_hits)")
    set_cell(page, index, WRONG_ANSWER)
    run_cell(page, index)
    wait_for_boards(cell, 1)
    expect(cell).to_contain_text("Where to look")
    outputs = cell.locator(".jp-OutputArea-output").filter(visible=True)
    outputs.last.scroll_into_view_if_needed()
    card, buttons = outputs.first.bounding_box(), outputs.last.bounding_box()
    return page.screenshot(clip=card | {"height": buttons["y"] + buttons["height"] - card["y"]})


def _class_report(browser, folder):
    write_class(folder)
    _puzzles("mark", ".", cwd=folder)
    page = browser.new_page(viewport={"width": 1280, "height": 660})
    page.goto((folder / "class.html").as_uri())
    return page.screenshot()


def _set_up_for(page, code):
    """Run the set-up cell above the cell that holds this code. Return that cell and its index."""
    cells = [text if kind == "code" else "" for kind, text in sources(page)]
    index = next(n for n, text in enumerate(cells) if code in text)
    run_cell(page, max(n for n in range(index) if "where_work_lives()" in cells[n]))
    return index, page.locator(".jp-Notebook .jp-Cell").nth(index)


def _puzzles(*words, cwd):
    command = [sys.executable, "-m", "puzzles", *words]
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)
