"""The boards and cards, as a screen reader finds them."""

import re
import shutil
import subprocess
import tarfile
from itertools import product

import pytest
from playwright.sync_api import expect

from puzzles import Board, judge, solve
from tests.browser.lab import run_command, wait_until_idle
from tests.browser.playing import button

AXE = "axe-core@4.14.1"
VIOLATIONS = """async (part) => (await axe.run(part)).violations.flatMap(
    ({nodes}) => nodes.map((node) => `${node.html.slice(0, 150)} ${node.failureSummary}`))"""
NEWS = """() => {
    window.heard = [];
    window.ear?.disconnect();
    window.ear = new MutationObserver((changes) => heard.push(...changes.flatMap((change) =>
        [...change.addedNodes].map((node) => node.textContent))));
    const regions = document.querySelectorAll("[role=status][id^=pz-]");
    for (const region of regions) ear.observe(region, {childList: true});
}"""
IMPORTS = "from puzzles.figures import *\nfrom puzzles.practice import *\n"
WRONG = "def my_judge(secret, guess):\n    return 0, 0, 3\n"
# Some code, how many boards it shows, and the buttons that bring out the rest of them.
OUTPUTS = [
    ("DigitMachine(456)", 1, ["Step"]),
    ("DigitMachine(456, method='remainder')", 1, ["Step"] * 3),
    ("GuessingBoard('969', judge=judge_by_secret, helper=True)", 1, [*"960", "Guess", "Options"]),
    ("GuessingBoard('level')", 1, ["Give up"]),
    ("JudgeTrace('969', '960', judge=judge_by_secret)", 1, ["Step"] * 3 + ["Options"]),
    ("PairMap(judge_by_secret)", 1, ["Flip", "Step through it"]),
    ("IslandMap()", 1, ["5"]),
    ("SlidingBoard(Board.solved(), parity=True, rule=lambda t, c: False)", 1, ["12", "Options"]),
    ("OwnSlidingBoard(lambda tiles, position, cols: tiles)", 1, ["1"]),
    ("OwnGuessingBoard(lambda n: [1, 2, 3], bool, lambda s, g: [[1, 0, 0, 3]])", 1, ["New game"]),
    (WRONG + "check(my_judge)", 1, ["Show a hint", "Step through it"]),
    (WRONG + "check(my_judge)", 1, ["Put it in order", "Yes, open it", "Try this order"]),
    ("def my_digits(n):\n    return n // 100, n // 10 % 10, n % 10\ncheck(my_digits)", 1, []),
    ("def my_is_solvable(tiles, cols):\n    return True\ncheck(my_is_solvable)", 1, []),
    ("def my_tens(n):\n    return ...\ncheck(my_tens)", 1, []),
    ("compare(judge_by_secret, judge, ['969'], ['960'])", 1, ["Step through judge"]),
    ("Board.solved()", 0, []),
    ("predict('first_score')", 1, ["○○○ (○3 △0 ×0)"]),
    ("drill(2, seed=1)", 1, ["Start", "1", "Answer"]),
    ("display(show_solution('my_tens'), show_source(judge), summary(2), progress())", 0, []),
    ("display(plot_board(Board.solved()), plot_counts([1, 2]), plot_islands())", 0, []),
]


@pytest.fixture(scope="module")
def axe(notebook, tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([shutil.which("npm"), "pack", AXE], cwd=folder, check=True, capture_output=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        notebook.add_script_tag(content=archive.extractfile("package/axe.min.js").read().decode())


@pytest.mark.parametrize("theme", ["JupyterLab Dark", "JupyterLab Light"])
def test_axe_finds_no_violation_in_any_board_or_card(play, notebook, axe, theme):
    run_command(notebook, "apputils:change-theme", theme=theme)
    expect(notebook.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    notebook.locator("#jupyterlab-splash").wait_for(state="detached")
    outputs = notebook.locator(".jp-Notebook .jp-Cell").nth(1).locator(".jp-OutputArea").first
    found = []
    for code, boards, labels in OUTPUTS:
        play("from puzzles.notebook import keeping\nkeeping.forget()", boards=0)
        play(IMPORTS + code, boards=boards)
        for label in labels:
            expect(button(outputs, label).first, f"{label} in {code}").to_be_visible()
            button(outputs, label).first.click()
        wait_until_idle(notebook)
        notebook.wait_for_timeout(1000)  # for the last drawing, and its animation
        found += outputs.evaluate(VIOLATIONS)
    assert found == []


def test_axe_does_find_a_picture_with_no_description(play, notebook, axe):
    play("from IPython.display import HTML\nHTML('<img id=bare width=9 height=9>')", boards=0)
    expect(notebook.locator("#bare")).to_have_attribute("alt", "Image")  # JupyterLab adds that
    notebook.locator("#bare").evaluate("picture => picture.removeAttribute('alt')")
    assert "alt attribute" in notebook.locator("#bare").evaluate(VIOLATIONS)[0]


def board_as_heard(board):
    tree = board.get_by_role("table", name="Board of").aria_snapshot()
    rows = [re.findall(r'- cell "(\w+)"', row) for row in tree.split("- row")[1:]]
    return Board([[0 if name == "blank" else int(name) for name in row] for row in rows])


def hear(page, count):
    """The newest announcement, once there have been `count` of them."""
    page.wait_for_function("count => heard.length >= count", arg=count)
    heard = page.evaluate("heard")
    assert len(heard) == count
    return heard[-1]


def test_the_sliding_puzzle_is_solved_from_the_accessibility_tree(play, notebook):
    board = play("SlidingBoard(scramble(9, rows=2, cols=3, seed=5, backtrack=False))")
    notebook.evaluate(NEWS)
    moves = solve(board_as_heard(board)).moves
    for count, tile in enumerate(moves, start=1):
        button(board, tile).press("Enter")
        assert hear(notebook, count).startswith(f"Tile {tile} moved to row")
    assert moves and "Solved!" in hear(notebook, len(moves)) and board_as_heard(board).is_solved


def test_the_guessing_game_is_won_from_what_is_announced(play, notebook):
    board = play("GuessingBoard(seed=8)")
    notebook.evaluate(NEWS)
    possible = ["".join(digits) for digits in product("0123456789", repeat=3)]
    for count in range(1, 15):
        guess = possible[0]
        board.get_by_role("textbox", name="Your guess").press_sequentially(guess + "\n")
        news = hear(notebook, count)
        if "Cleared" in news:
            break
        said = re.search(r"(\d) in the right place, (\d) in another place, (\d) with no", news)
        assert said[0] in board.get_by_role("list").aria_snapshot()
        score = tuple(map(int, said.groups()))
        possible = [secret for secret in possible if judge(secret, guess) == score]
    assert "Cleared" in news and guess in news


def test_a_card_is_announced_once(play, notebook):
    play("DigitMachine(1)", cell=2)
    play(IMPORTS + "def my_tens(n):\n    return 0\ncheck(my_tens)")
    notebook.wait_for_timeout(1500)
    notebook.evaluate(NEWS)
    play("def my_tens(n):\n    return n // 10 % 10\ncheck(my_tens)")
    notebook.wait_for_timeout(1500)  # a second announcement would have come by now
    assert "my_tens" in hear(notebook, 1)
