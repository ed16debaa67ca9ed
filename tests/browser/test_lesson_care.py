"""What the extension does in a lesson: the set-up cell, stray keys, and Shift+Enter."""

import re

from playwright.sync_api import expect

from tests.browser.lab import PANEL, run_all, run_command, set_cell, wait_until_idle
from tests.browser.places import (
    GAME,
    GUESS,
    RIGHT,
    START,
    cell_at,
    index_of,
    restart,
    run,
    saved,
    wait_until_ready,
)
from tests.browser.playing import button, sources

HELPER = "def is_short(text):\n    return len(text) < 4"


def select(page, index):
    cell_at(page, index).locator(".jp-InputPrompt").click(position={"x": 40, "y": 5})
    expect(cell_at(page, index)).to_be_focused()


def press_on(page, arrives_at):
    page.keyboard.press("Shift+Enter")
    expect(cell_at(page, arrives_at)).to_contain_class("jp-mod-active")
    wait_until_idle(page)


def counts(page):
    return page.evaluate(f"{PANEL}.model.toJSON().cells.map(cell => cell.execution_count ?? 0)")


def test_keys_edit_nothing_and_shift_enter_walks_the_lesson(place, tab):
    page = place.open(tab, START)
    before = sources(page)
    assert not any(counts(page))
    select(page, 1)
    press_on(page, 2)
    page.keyboard.type("123\nBecause a bad mix, xyz 00 dd\n456")
    assert sources(page) == before
    expect(cell_at(page, 2).get_by_role("list")).to_be_visible()
    select(page, index_of(page, "SlidingBoard(scramble"))
    page.keyboard.type("123\n456")
    assert sources(page) == before

    select(page, asked := index_of(page, "first_score"))
    press_on(page, asked)
    expect(cell_at(page, asked).locator(".pz-board")).to_be_focused()
    expect(page.get_by_text("Run this cell to answer").filter(visible=True)).to_have_count(0)
    button(cell_at(page, asked), "○○○ (○3 △0 ×0)").click()
    expect(cell_at(page, asked).locator(".pz-board")).to_contain_text("Not quite")
    press_on(page, asked + 1)
    press_on(page, fold := asked + 2)
    press_on(page, fold)
    expect(cell_at(page, fold).get_by_role("table")).to_be_visible()
    press_on(page, skipped := fold + 1)
    press_on(page, skipped)
    expect(cell_at(page, skipped).get_by_label("Your prediction")).to_be_focused()
    press_on(page, skipped + 1)
    assert sources(page) == before and not counts(page)[skipped + 1]

    run_command(page, "docmanager:save")
    assert "Not quite" in str(saved(page, START))
    restart(page)  # or Jupyter itself would bring the buttons back
    page.reload()
    wait_until_ready(page)
    answered = cell_at(page, asked)
    expect(answered.get_by_text("The answer is").filter(visible=True)).to_have_count(1)
    expect(answered).not_to_contain_text("Run this cell")
    expect(answered.get_by_text("model not found").filter(visible=True)).to_have_count(0)
    expect(cell_at(page, skipped).get_by_text("Run this cell to answer")).to_be_visible()
    select(page, asked)
    press_on(page, asked + 1)  # it has its answer, so there is no stop
    run_all(page)
    assert all(counts(page)[n] for n, (kind, _) in enumerate(before) if kind == "code")

    select(page, 0)
    for key in ("Escape", "b"):
        page.keyboard.press(key)
    assert sources(page) == [before[0], ("code", ""), *before[1:]]
    for key in ("Escape", "d", "d"):
        page.keyboard.press(key)
    assert sources(page) == before
    cell_at(page, 0).get_by_role("heading").dblclick(position={"x": 20, "y": 10})
    expect(cell_at(page, 0).locator(".cm-content")).to_be_visible()


def test_a_set_up_cell_that_fails_holds_nothing_up_and_is_tried_again(place, tab):
    page = place.open(tab, GAME)
    set_up = index_of(page, "import check")
    set_cell(page, set_up, "ready = 1 / 0")
    expect(run(page, "def my_digits", "6 * 7")).to_contain_text("42")
    expect(cell_at(page, set_up)).to_contain_text("ZeroDivisionError")
    set_cell(page, set_up, "ready = 'Mended'")
    expect(run(page, "6 * 7", "ready")).to_contain_text("Mended")


def test_nobody_has_to_remember_the_set_up_cell_or_the_check_line(place, tab):
    page = place.open(tab, GAME)
    set_up, before = index_of(page, "import check"), sources(page)
    select(page, (box := index_of(page, "In your own words", "markdown") + 1) - 1)
    press_on(page, box)
    page.keyboard.type("Because")
    assert sources(page) == [*before[:box], ("raw", "Because"), *before[box + 1 :]]

    run(page, "def my_digits", HELPER)
    pasted = RIGHT.replace("):\n", "):\n    is_short(text)\n", 1)
    expect(run(page, f"def {GUESS}", pasted)).to_contain_text("Passed")
    assert counts(page)[set_up] == 1

    restart(page)
    expect(run(page, f"def {GUESS}")).to_contain_text("This function has passed already")
    changed = pasted.replace("is_short(text)", "is_short(text + text)")
    expect(run(page, f"def {GUESS}", changed)).to_contain_text("the line “def is_short(text):”")
    told = run(page, "summary(", "is_short\nsummary(lesson=7)")
    expect(told).to_contain_text("comes from an earlier cell")
    run(page, f"def {GUESS}", pasted)
    told = run(page, "summary(", "summary(lesson=7)")
    expect(told).to_contain_text("1 of 4 passed")
    assert f"{GUESS}: Passed\n" in told.inner_text() and counts(page)[set_up] == 1

    cell_at(page, box).locator(".cm-content").fill("Typed after the summary.")
    button(told, "Compare your written answer").click()
    expect(told).to_contain_text("Typed after the summary.")


def test_the_first_press_gives_a_game_and_a_question_blurs_the_text_below(place, tab):
    page = place.open(tab, START)
    expect(cell_at(page, 0).locator("img")).not_to_have_js_property("naturalWidth", 0)
    select(page, 0)
    press_on(page, 2)
    game = cell_at(page, 1).locator(".pz-board")
    expect(game).to_contain_text("Guess the secret")
    assert not re.search("Seed|Options", game.inner_text())

    asked = index_of(page, "first_score")
    below = cell_at(page, asked + 2).locator(".jp-MarkdownOutput")
    select(page, asked - 1)
    expect(below).to_have_css("filter", "blur(5px)")
    press_on(page, asked)
    press_on(page, asked)
    expect(below).to_have_css("filter", "blur(5px)")
    button(cell_at(page, asked), "○○○ (○3 △0 ×0)").click()
    expect(below).to_have_css("filter", "none")


def test_a_written_answer_is_saved_when_its_box_is_left(place, tab):
    page = place.open(tab, GAME)
    box = [kind for kind, _ in sources(page)].index("raw")
    cell_at(page, box).locator(".cm-content").fill("Nobody pressed Save.")
    page.keyboard.press("Escape")
    page.wait_for_function(f"!{PANEL}.model.dirty")
    assert "Nobody pressed Save." in str(saved(page, GAME))
