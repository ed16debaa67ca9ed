"""A card's buttons and a prediction, used as the screen says, and what a saved notebook holds."""

import json

from playwright.sync_api import expect

from puzzles.notebook.record import Record
from tests.browser.lab import run_command, wait_for_boards, wait_until_idle
from tests.browser.playing import button, sources

CELLS = [
    "from puzzles.practice import check, predict, summary",
    'predict("first_score")',
    'predict("all_moved")',
    "def my_tens(n):\n    return n // 10\n\n\ncheck(my_tens)",
    "summary()",
]


def test_what_the_buttons_did_is_in_the_saved_notebook(lab, page):
    name = lab.write(*CELLS)
    lab.open(page, name)
    before = sources(page)

    def run_next(boards):
        page.keyboard.press("Shift+Enter")
        wait_until_idle(page)
        wait_for_boards(page, boards)

    page.get_by_text("from puzzles.practice").click()
    run_next(0)
    run_next(1)
    button(page, "○○○ (○3 △0 ×0)").click()
    expect(page.locator(".pz-board").get_by_text("The answer is “○△△ (○1 △2 ×0)”.")).to_be_visible()
    run_next(1)  # from a button, it only moves on
    run_next(2)
    page.keyboard.type("0\n")
    expect(page.locator(".pz-board").get_by_text("You predicted “0”. Yes!")).to_be_visible()
    run_next(2)
    run_next(3)
    expect(page.locator(".jp-Notebook").get_by_text("→  2      return n // 10")).to_be_visible()
    button(page, "Step through it").click()
    expect(button(page, "Step")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".jp-Notebook").get_by_text("Step 2 of 2")).to_be_visible()
    button(page, "Show a hint").click()
    button(page, "Show the solution").dblclick()
    expect(page.locator(".jp-Notebook").get_by_text("Hint 1 of 3")).to_be_visible()
    expect(button(page, "Keep trying")).to_be_visible()
    button(page, "Yes, show it").click()
    expect(
        page.locator(".jp-Notebook").get_by_text("return n // 10 - 10 * hundreds")
    ).to_be_visible()
    assert sources(page) == before

    wait_until_idle(page)
    run_command(page, "docmanager:save")
    record = Record()
    assert record.add_notebook(json.loads((lab.folder / name).read_bytes())) == 0
    assert record.standing("my_tens").outcomes[0].repair.lines == (2,)
    assert [(event.kind, event.name) for event in record] == [
        ("prediction", "first_score"),
        ("prediction", "all_moved"),
        ("attempt", "my_tens"),
        ("hint", "my_tens"),
        ("solution", "my_tens"),
    ]


def test_shift_enter_leaves_the_verdict_in_view(lab, page):
    page.set_viewport_size({"width": 1000, "height": 600})
    wrong = "from puzzles.practice import check\n" + CELLS[3].replace("\n\n", "\n" * 18)
    lab.open(page, lab.write(wrong, *["1 + 1"] * 20))
    page.get_by_text("def my_tens").click()
    for _ in range(2):  # the second time, the old card has pushed the next cell out of view
        page.get_by_text("return n // 10").first.click()
        page.keyboard.press("Shift+Enter")
        wait_until_idle(page)
        wait_for_boards(page, 1)
    page.wait_for_timeout(1000)  # JupyterLab's own scrolling has to finish first
    expect(page.locator(".jp-Notebook").get_by_text("Not yet")).to_be_in_viewport()


def test_a_comparison_opens_either_function_and_code_moves_a_board(play):
    code = "from puzzles import compare\ncompare(judge_by_secret, judge, ['969'], ['123', '960'])"
    buttons = play(code).first
    expect(buttons.page.locator(".pz-card").last).to_contain_text("differ on 1 of the 2 inputs")
    button(buttons, "Step through judge_by_secret").click()
    expect(buttons).to_contain_text("misses += 1")
    button(buttons, "Step through judge").click()
    expect(buttons).to_contain_text("secret_left")

    board = play("shown = SlidingBoard('1 2 3 / 0 4 5')\nshown")
    play("shown.slide(4, 5)", cell=2, boards=0)
    expect(board).to_contain_text("Solved! Moves: 2.")
