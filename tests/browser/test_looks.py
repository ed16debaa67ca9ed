"""The boards fit a narrow screen, and can be read in both themes."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import run_command
from tests.browser.playing import button, painted_board

BOARDS = [
    "GuessingBoard(seed=1)",
    "SlidingBoard(seed=1)",
    "DigitMachine(456)",
    "JudgeTrace('969', '960', judge=judge_by_secret)",
    "DigitMachine(8153, method='remainder')",
    "PairMap(judge_by_secret)",
    "IslandMap()",
]
CROWDED_BOARDS = [
    "GuessingBoard(length=10, helper=True, max_attempts=10)",
    "SlidingBoard(rows=10, cols=10, parity=True, rule=lambda tiles, cols: True)",
    "DigitMachine(987654)",
    "GuessingBoard('abcdefghij', helper=True)",
    "DigitMachine(987654, base=2)",
    "DigitMachine(987654, base=2, method='remainder')",
    "JudgeTrace('0123456789', '9876543210', judge=judge_by_guess)",
]
STICKING_OUT = """(board) => {
    const frame = board.getBoundingClientRect();
    return [board, ...board.querySelectorAll("*")].filter((part) => {
        const {left, right, width} = part.getBoundingClientRect();
        const clipped = part.matches("button") && part.scrollWidth > part.clientWidth;
        return width && (clipped || left < frame.left || right > Math.min(frame.right, innerWidth));
    }).map((part) => part.outerHTML.slice(0, 200));
}"""
CONTRAST = """(part) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const brightness = (colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => (v / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    let back = part;
    while (getComputedStyle(back).backgroundColor === "rgba(0, 0, 0, 0)") back = back.parentElement;
    const paper = brightness(getComputedStyle(back).backgroundColor);
    const ink = brightness(getComputedStyle(part).color);
    return Math.max(ink / paper, paper / ink);
}"""


@pytest.mark.parametrize("language", ["en", "ja"])
def test_nothing_sticks_out_at_390_pixels(play, notebook, language):
    shown = ", ".join(BOARDS + CROWDED_BOARDS)
    boards = play(f"set_language({language!r})\ndisplay({shown})\nset_language('en')", boards=14)
    for opener in boards.locator(".pz-opener").all():
        opener.click()
    expect(boards.locator(".pz-drawer:visible")).to_have_count(7)
    notebook.set_viewport_size({"width": 390, "height": 800})
    notebook.wait_for_function("document.querySelector('.pz-board').offsetWidth < 400")
    for board in boards.all():
        if board.locator(".pz-tray").count():
            painted_board(board)  # waits for the tiles to come to rest
        assert board.evaluate(STICKING_OUT) == []


@pytest.mark.parametrize("theme", ["JupyterLab Dark", "JupyterLab Light"])
def test_boards_are_short_and_readable_in_both_themes(play, notebook, theme):
    boards = play(f"display({', '.join(BOARDS)})", boards=7)
    run_command(notebook, "apputils:change-theme", theme=theme)
    expect(notebook.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    notebook.locator("#jupyterlab-splash").wait_for(state="detached")
    assert max(board.bounding_box()["height"] for board in boards.all()) <= 540
    words = boards.locator(":is(button, input, select, label, .pz-note, .pz-slot, span):visible")
    assert min(words.evaluate_all(f"(parts) => parts.map({CONTRAST})")) >= 4.5


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_digit_drops_unless_motion_is_reduced(play, notebook, motion, moves):
    notebook.emulate_media(reduced_motion=motion)
    board = play("DigitMachine(456, method='remainder')")
    button(board, "Step").click()
    animation = board.locator(".pz-arriving").evaluate("d => getComputedStyle(d).animationName")
    assert (animation != "none") == moves
