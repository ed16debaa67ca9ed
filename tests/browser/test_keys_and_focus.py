"""Keys and clicks as beginners make them. No test here places the focus by itself."""

import pytest
from playwright.sync_api import expect

from puzzles import deal
from tests.browser.lab import PANEL, run_all, set_cell, wait_for_boards
from tests.browser.playing import active_cell, button, expect_count, painted_board, sources, status

BOARDS = ["GuessingBoard('303')", "SlidingBoard()", "DigitMachine(456)", "JudgeTrace('12', '34')"]


@pytest.fixture
def shift_enter(notebook):
    """Like `play`, but it clicks the cell and presses Shift+Enter."""

    def run(code):
        set_cell(notebook, 1, code)
        cell = notebook.locator(".jp-Notebook .jp-Cell").nth(1)
        cell.evaluate(
            "cell => cell.querySelector('.pz-listening')?.classList.remove('pz-listening')"
        )
        cell.locator(".cm-content").click()
        notebook.keyboard.press("Shift+Enter")
        return wait_for_boards(cell, 1)

    screen = notebook.viewport_size
    yield run
    notebook.set_viewport_size(screen)


@pytest.mark.parametrize("code", BOARDS)
def test_no_digit_reaches_the_notebook_and_shift_enter_moves_on(shift_enter, notebook, code):
    board = shift_enter(code)
    board.evaluate("board => board.dataset.first = true")
    written = sources(notebook)
    notebook.keyboard.type("12")
    assert active_cell(notebook) == 1
    notebook.keyboard.press("Enter")
    notebook.keyboard.press("Shift+Enter")
    assert active_cell(notebook) == 2
    board.locator("button:visible").last.click()
    notebook.keyboard.press("Shift+Enter")
    assert active_cell(notebook) == 2
    expect(board).to_have_attribute("data-first", "true")
    assert sources(notebook) == written


def test_a_word_is_typed_at_once_and_no_letter_is_taken_as_a_command(shift_enter, notebook):
    board = shift_enter("GuessingBoard('added')")
    written = sources(notebook)
    notebook.keyboard.type("Daddy\n")
    button(board, "a").click()
    notebook.keyboard.type("dded\n")
    expect(board.locator(".pz-guess")).to_have_text(["daddy", "added"])
    button(board, "New game").click()
    expect(board.get_by_label("Your own secret")).to_be_focused()
    notebook.keyboard.type("ma")
    button(board, "x").click()
    notebook.keyboard.press("Enter")
    expect(board.locator(".pz-slot")).to_have_text(["?"] * 3)
    notebook.keyboard.type("max\n")
    expect(status(board)).to_contain_text("Cleared!")
    assert sources(notebook) == written


def test_ctrl_s_and_escape_work_in_the_guess_box(shift_enter, notebook, lab):
    board = shift_enter("GuessingBoard('303')  # to be saved")
    notebook.keyboard.type("99")
    notebook.keyboard.press("Control+a")
    notebook.keyboard.type("12")
    with notebook.expect_response(
        lambda response: response.request.method == "PUT" and "/contents/" in response.url
    ):
        notebook.keyboard.press("Control+s")
    saved = lab.folder / notebook.evaluate(f"{PANEL}.context.path")
    assert "to be saved" in saved.read_text(encoding="utf-8")
    expect(board.get_by_label("Your guess")).to_have_value("12")
    notebook.keyboard.press("Escape")
    notebook.keyboard.press("ArrowUp")
    assert active_cell(notebook) == 0


def test_arrows_go_to_a_fresh_board_until_escape(shift_enter, notebook):
    board = shift_enter("SlidingBoard(Board.solved())")
    notebook.keyboard.press("ArrowDown")
    expect_count(board, "Moves: 1")
    for key in ["Escape", "ArrowDown", "ArrowDown"]:
        notebook.keyboard.press(key)
    assert active_cell(notebook) == 3


def test_run_all_takes_neither_the_focus_nor_the_page(notebook):
    set_cell(notebook, 1, "import time\ntime.sleep(1)\nGuessingBoard()")
    set_cell(notebook, 2, "SlidingBoard()")
    set_cell(notebook, 3, "")
    notebook.evaluate(
        """() => {
            window.scrolled = 0;
            const scroll = Element.prototype.scrollIntoView;
            Element.prototype.scrollIntoView = function (...how) {
                window.scrolled += Boolean(this.closest(".pz-board"));
                scroll.apply(this, how);
            };
        }"""
    )
    run_all(notebook)
    expect(wait_for_boards(notebook, 2).locator(":focus")).to_have_count(0)
    assert (active_cell(notebook), notebook.evaluate("window.scrolled")) == (3, 0)
    set_cell(notebook, 2, "")
    run_all(notebook)


def test_step_takes_what_has_just_been_typed(shift_enter, notebook):
    trace = shift_enter("JudgeTrace('123', '456', judge=judge_by_secret)")
    notebook.keyboard.type("969")
    notebook.keyboard.press("Tab")
    notebook.keyboard.type("960")
    button(trace, "Step").click(click_count=3)
    expect(status(trace)).to_contain_text("It should be ○○× (○2 △0 ×1).")

    machine = shift_enter("DigitMachine(456)")
    notebook.keyboard.type("4\n")
    expect(status(machine)).to_contain_text("Yes, 456 // 100 is 4.")
    notebook.keyboard.type("45\n5\n")
    expect(machine.locator(".pz-digit-tile")).to_have_text(["4", "5", "?"])
    expect(machine.get_by_label("Your answer")).to_have_value("")


def test_a_double_click_counts_once(shift_enter, notebook):
    board = shift_enter("GuessingBoard('303', seed=1)")
    notebook.keyboard.type("303")
    button(board, "Guess").dblclick()
    notebook.keyboard.press("Enter")
    button(board, "Options").dblclick()
    expect(board.get_by_label("Seed")).to_be_visible()
    expect(status(board)).to_contain_text("Cleared!")
    button(board, "1").dblclick()
    expect(board.get_by_label("Your guess")).to_have_value("11")
    button(board, "New game").dblclick()
    notebook.keyboard.type("456\n")
    expect(board.locator(".pz-guess")).to_have_text(["456"])
    expect_count(board, "Seed: 2")


def test_enter_plays_a_suggested_guess(shift_enter, notebook):
    board = shift_enter("GuessingBoard('303', helper=True)")
    button(board, "Suggest a guess").click()
    expect(status(board)).to_contain_text("press Enter or Guess")
    suggestion = board.get_by_label("Your guess").input_value()
    notebook.keyboard.press("Enter")
    expect(board.locator(".pz-guess")).to_have_text([suggestion])


def test_a_secret_stays_hidden_and_stays_set(shift_enter, notebook):
    board = shift_enter("GuessingBoard(seed=1)")
    button(board, "Options").click()
    board.get_by_text("Your own secret").click()
    notebook.keyboard.type("51\n")
    expect(status(board)).to_contain_text("The secret was not set.")
    notebook.keyboard.type("472\n123\n")
    expect(board.locator(".pz-attempt")).to_have_text(["1123△×× (○0 △1 ×2)"])
    assert "472" not in board.inner_html() and "51" not in board.inner_text()


def test_deal_gives_a_new_board_each_time(shift_enter, notebook):
    board = shift_enter("SlidingBoard(rows=3, cols=3, seed=5)")
    button(board, "Options").click()
    button(board, "Deal").dblclick()
    expect_count(board, "Seed: 6")
    board.get_by_label("Seed").click()
    notebook.keyboard.type("42\n")
    expect_count(board, "Seed: 42")
    button(board, "Deal").click()
    expect_count(board, "Seed: 43")
    assert painted_board(board) == deal(rows=3, cols=3, seed=43)


@pytest.mark.parametrize(("text", "said"), [("1 1 / 2 0", "1"), ("2 1 / 3 0", "cannot be solved")])
def test_the_answer_to_load_is_on_screen(shift_enter, notebook, text, said):
    notebook.set_viewport_size({"width": 700, "height": 360})
    board = shift_enter("SlidingBoard()")
    button(board, "Options").click()
    board.get_by_text("Paste a board").click()
    notebook.keyboard.type(text)
    button(board, "Load").click()
    answer = status(board).locator(".pz-problem")
    expect(answer).to_contain_text(said)
    expect(answer).to_be_in_viewport(ratio=0.9)


def open_box(board, label):
    button(board, "Options").click()
    board.get_by_label(label).click()
    return board.get_by_label(label)


def test_the_keypad_types_into_the_box_for_a_secret(shift_enter):
    board = shift_enter("GuessingBoard(seed=1)")
    open_box(board, "Your own secret")
    for key in "479⌫2":
        button(board, key).click()
    expect(board.get_by_label("Your guess")).to_have_value("")
    for key in ["Set secret", *"472", "Guess"]:
        button(board, key).click()
    expect(status(board)).to_contain_text("Cleared!")


def test_set_secret_with_an_empty_box_says_so_and_takes_the_keypad(shift_enter):
    board = shift_enter("GuessingBoard(seed=1)")
    for key in ["Options", *"472", "Set secret"]:
        button(board, key).click()
    expect(status(board)).to_contain_text("The secret was not set.")
    expect(board.get_by_label("Your own secret")).to_be_focused()
    for key in [*"472", "Set secret", *"472", "Guess"]:
        button(board, key).click()
    expect(status(board)).to_contain_text("Cleared!")


@pytest.mark.parametrize(
    ("code", "label", "text", "said"),
    [
        ("GuessingBoard(seed=1)", "Your own secret", "472", "The secret is set"),
        ("GuessingBoard(seed=1)", "Seed", "42", "Seed: 42"),
        ("GuessingBoard('303')", "Your guess", "303", "Cleared!"),
        ("SlidingBoard()", "Paste a board", "1 2 / 0 3", "The board is loaded."),
    ],
)
def test_shift_enter_sends_what_was_typed_and_then_moves_on(
    shift_enter, notebook, code, label, text, said
):
    board = shift_enter(code)
    open_box(board, label)
    notebook.keyboard.type(text)
    notebook.keyboard.press("Shift+Enter")
    expect(board).to_contain_text(said)
    notebook.keyboard.press("Shift+Enter")
    assert active_cell(notebook) == 2


def test_a_guess_after_a_slip_in_the_seed_box_is_a_guess(shift_enter, notebook):
    board = shift_enter("GuessingBoard(seed=1)")
    seed = open_box(board, "Seed")
    notebook.keyboard.type("4x\n")
    expect(status(board)).to_contain_text('"4x"')
    notebook.keyboard.type("123\n", delay=50)
    expect(board.locator(".pz-guess")).to_have_text(["123"])
    expect_count(board, "Seed: 1")
    expect(seed).to_have_value("4x")


def test_a_refused_deal_keeps_the_seed(shift_enter):
    board = shift_enter("SlidingBoard()")
    seed = open_box(board, "Seed")
    seed.fill("42")
    board.get_by_label("Method").select_option(label="slide from solved")
    board.get_by_label("Difficulty").fill("0")
    button(board, "Deal").click()
    expect(status(board)).to_contain_text("1 or more")
    expect(seed).to_have_value("42")
    board.get_by_label("Difficulty").fill("9")
    button(board, "Deal").click()
    expect_count(board, "Seed: 42")
    expect(seed).to_have_value("")


def test_a_stray_enter_does_not_put_a_prediction_into_the_next_cell(shift_enter, notebook):
    board = shift_enter("from puzzles.practice import predict\npredict('published_total')")
    written = sources(notebook)
    notebook.keyboard.type("\n26")
    notebook.keyboard.press("Shift+Enter")
    expect(board).to_contain_text("You predicted “26”.")
    assert sources(notebook) == written


def test_a_replay_goes_on_after_undo_and_through_the_solved_board(shift_enter):
    board = shift_enter("SlidingBoard(Board.solved(), moves=[12, 12, 15])")
    for label in ["Step", "Undo", "Step", "Replay"]:
        button(board, label).click()
    expect_count(board, "Moves: 3")


def test_load_takes_a_flat_lists_shape_from_the_menus(shift_enter):
    board = shift_enter("SlidingBoard()")
    open_box(board, "Paste a board").fill("1 2 3 4 0 5")
    board.get_by_label("Rows", exact=True).select_option("3")
    board.get_by_label("Columns", exact=True).select_option("2")
    button(board, "Load").click()
    expect(status(board)).to_contain_text("loaded")
    assert painted_board(board).grid == ((1, 2), (3, 4), (0, 5))


def test_the_arrows_in_a_maps_trace_step_the_trace_and_leave_the_pair(play, notebook):
    pairs = play("PairMap(judge_by_secret)").first
    secret, guess = (pairs.get_by_label(name, exact=True).first for name in ("Secret", "Guess"))
    secret.fill("969")
    guess.fill("961")
    guess.press("Enter")
    expect(status(pairs)).to_contain_text("secret 969 and guess 961")
    notebook.keyboard.press("ArrowLeft")
    expect(guess).to_have_value("960")
    button(pairs, "Step through it").click()
    trace = pairs.locator(".pz-board:has(.pz-listening)")
    expect(button(trace, "Step")).to_be_focused()
    notebook.keyboard.press("ArrowRight")
    expect_count(trace, "Step 1 of 3")
    expect(guess).to_have_value("960")


@pytest.mark.parametrize("key", ["Shift+Enter", "Escape"])
def test_outside_jupyterlab_the_editor_gets_its_own_keys(play, notebook, key):
    """VS Code has no element of the class jp-Cell around a board."""
    board = play("GuessingBoard(seed=1)")
    board.locator(".pz-entry input").focus()
    board.evaluate("""board => {
        window.cell = board.closest(".jp-Cell");
        cell.classList.remove("jp-Cell");
        window.heard = [];
        const listen = (event) => { heard.push(event.key); event.stopPropagation(); };
        board.parentElement.addEventListener("keydown", listen);
    }""")
    notebook.keyboard.press(key)
    notebook.evaluate("cell.classList.add('jp-Cell')")
    assert notebook.evaluate("heard") == [key.removeprefix("Shift+")]
