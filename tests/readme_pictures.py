"""The pictures in the README and in lesson 00, taken of the real thing. refresh.py redraws them."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.lab import (
    PATIENCE,
    chromium,
    run_all,
    run_cell,
    running_lab,
    set_cell,
    wait_for_boards,
    wait_until_idle,
)
from tests.browser.playing import button, sources
from tests.classroom.marking.generated import write_class

IMPORTS = "from puzzles import Board, DigitMachine, JudgeTrace, SlidingBoard, judge_by_secret"
# For each picture: its board, and the buttons to press first.
BOARDS = {
    "digits.png": ('DigitMachine(8153, method="remainder")', ["Step"] * 3),
    "judging.png": ('JudgeTrace("969", "960", judge=judge_by_secret)', ["Step"] * 3),
    "parity.png": (
        'SlidingBoard(Board.solved(3, 3), parity="inversions", plain=True, '
        'task="Can you make the count exactly 1?")',
        [6, 5, 2, 1, 4, 7, 8, 2],
    ),
}
WRONG_ANSWER = """def my_hits(secret, guess):
    for index in range(3):
        hits = 0
        if secret[index] == guess[index]:
            hits += 1
    return hits


check(my_hits)"""


def redraw(folder):
    expect.set_options(timeout=PATIENCE * 1000)
    with TemporaryDirectory() as name, chromium() as browser:
        lessons, handed_in = Path(name, "my-lessons"), Path(name, "handed-in")
        _puzzles("copy", cwd=name)
        with running_lab(lessons) as lab:
            for name, picture in _boards(browser, lab):
                (folder / "pictures" / name).write_bytes(picture)
            (folder / "pictures" / "card.png").write_bytes(_card(browser, lab))
        (folder / "pictures" / "class_report.png").write_bytes(_class_report(browser, handed_in))
        (folder / "pictures" / "games.png").write_bytes(_two_games(browser))


def _boards(browser, lab):
    page = browser.new_page(viewport={"width": 1000, "height": 2400})
    lab.open(page, lab.write(IMPORTS, *(code for code, _ in BOARDS.values())))
    run_all(page)
    boards = wait_for_boards(page, len(BOARDS))
    for number, (name, (_, labels)) in enumerate(BOARDS.items()):
        for label in labels:
            button(boards.nth(number), label).click()
            wait_until_idle(page)
            page.wait_for_timeout(300)
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur()")
        yield name, boards.nth(number).screenshot(animations="disabled")


def _two_games(browser):
    """It has no words, so both editions can show it."""
    page = browser.new_page(device_scale_factor=1)
    page.set_content(Path(__file__).with_name("two_games.html").read_text(encoding="utf-8"))
    return page.locator("main").screenshot()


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
