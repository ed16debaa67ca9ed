"""The boards in a real JupyterLab: keys, focus and independence."""

from playwright.sync_api import expect

from puzzles import Board, deal, scramble
from tests.browser.lab import run_all, run_cell, set_cell, wait_for_boards
from tests.browser.playing import button, expect_count, painted_board, status, tab_to


def test_fast_typing_is_not_garbled(play, notebook):
    board = play("GuessingBoard('303')")
    guesses = [f"{number:03}" for number in range(7, 999, 50)]
    board.get_by_label("Your guess").click()
    notebook.keyboard.type("\n".join(guesses) + "\n30")
    expect(board.locator(".pz-guess")).to_have_text(guesses)
    expect(board.get_by_label("Your guess")).to_have_value("30")
    notebook.keyboard.type("3\n")
    expect(status(board)).to_contain_text("Cleared!")


def test_neither_confirming_japanese_input_nor_leaving_the_box_is_a_guess(play, notebook):
    board = play("GuessingBoard('303')")
    entry = board.get_by_label("Your guess")
    entry.click()
    input_method = notebook.context.new_cdp_session(notebook)
    composing = {"text": "１１", "selectionStart": 2, "selectionEnd": 2}
    input_method.send("Input.imeSetComposition", composing)
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    input_method.send("Input.insertText", {"text": "１１"})
    notebook.keyboard.press("Tab")
    expect(entry).to_have_value("１１")
    entry.press("End")
    notebook.keyboard.type("3\n")
    expect(board.locator(".pz-attempt")).to_have_text(["1113○×× (○1 △0 ×2)"])


def test_the_keypad_mixes_with_the_keyboard(play, notebook):
    board = play("GuessingBoard('303')")
    for key in ["0", "5", "9", "⌫", "1", "Guess", "3"]:
        button(board, key).click()
    notebook.keyboard.type("0")
    button(board, "3").click()
    notebook.keyboard.press("Enter")
    expect(board.locator(".pz-guess")).to_have_text(["051", "303"])


def test_markup_stays_text(play):
    board = play("GuessingBoard('303')")
    board.get_by_label("Your guess").fill("<i id=made>$1$</i>")
    board.get_by_label("Your guess").press("Enter")
    expect(status(board)).to_contain_text("<i id=made>$1$</i>")
    expect(board.locator("#made")).to_have_count(0)
    expect_count(board, "Attempts: 0")


def test_a_secret_is_set_by_keyboard_and_stays_off_the_screen(play, notebook):
    board = play("GuessingBoard(seed=1)")
    board.get_by_label("Your guess").focus()
    tab_to(notebook, button(board, "Options"))
    notebook.keyboard.press("Enter")
    box = board.get_by_label("Your own secret")
    expect(box).to_be_visible()
    tab_to(notebook, box)
    expect(box).to_have_css("-webkit-text-security", "disc")
    notebook.keyboard.type("969\n")
    expect(status(board)).to_contain_text("The secret is set")
    expect(box).to_have_value("")
    assert "969" not in board.inner_text()
    board.get_by_label("Show the secret").press("Space")
    expect(board.locator(".pz-slot")).to_have_text(["9", "6", "9"])


def test_an_endless_judge_is_stopped_and_the_game_goes_on(play):
    board = play(
        "def my_judge(secret, guess):\n"
        "    while guess[0] == 1:\n"
        "        pass\n"
        "    return (0, 0, 3)\n"
        "GuessingBoard('303', judge=my_judge)"
    )
    entry, menu = board.get_by_label("Your guess"), board.get_by_label("Judge")
    entry.press_sequentially("113\n")
    expect(status(board)).to_contain_text("my_judge was still running")
    entry.press_sequentially("300\n")
    expect(board.locator(".pz-correction")).to_have_text("Wrong: it should be ○○× (○2 △0 ×1)")
    expect_count(board, "Attempts: 1")

    button(board, "Options").click()
    menu.select_option(label="right judge")
    expect(board.locator(".pz-correction")).to_have_count(0)
    entry.press_sequentially("113\n")
    expect_count(board, "Attempts: 2")
    menu.select_option(label="your judge (my_judge)")
    expect(status(board)).to_contain_text("my_judge was still running")
    expect(menu).to_have_value("right judge")


def test_an_error_in_a_callback_shows_on_the_board(play):
    board = play("board = GuessingBoard('303')\nboard.game.give_up = lambda: 1 / 0\nboard")
    button(board, "Give up").click()
    expect(status(board)).to_contain_text("ZeroDivisionError")


def test_clicks_and_arrows_slide_tiles_and_never_wrap(play, notebook):
    board = play("SlidingBoard(Board.solved(rows=2, cols=3))")
    button(board, 5).click()
    for key in ["ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown", "ArrowLeft"]:
        notebook.keyboard.press(key)
    expect_count(board, "Moves: 4")
    assert painted_board(board) == Board([[2, 0, 3], [1, 4, 5]])


def test_the_arrows_still_work_after_undoing_everything(play, notebook):
    board = play("SlidingBoard(Board.solved())")
    board.locator(".pz-title").click()
    notebook.keyboard.press("ArrowDown")
    expect_count(board, "Moves: 1")
    button(board, "Undo").click()
    expect_count(board, "Moves: 0")
    notebook.keyboard.press("ArrowRight")
    expect_count(board, "Moves: 1")


def test_notebook_shortcuts_are_kept_out_and_tab_is_not_trapped(play, notebook):
    board = play("SlidingBoard(Board.solved())")
    button(board, 15).focus()
    for key in ["d", "d", "x", "a", "m", "Shift+M", "0", "0", "Enter"]:
        notebook.keyboard.press(key)
    expect_count(board, "Moves: 1")
    expect(notebook.locator(".jp-Notebook .jp-CodeCell")).to_have_count(4)
    tab_to(notebook, button(board, "Options"))
    notebook.keyboard.press("Tab")
    expect(board.locator(":focus")).to_have_count(0)


def test_tab_leads_from_the_cell_into_its_board(play, notebook):
    board = play("GuessingBoard('303')")
    notebook.locator(".jp-Notebook .jp-Cell").nth(1).focus()
    tab_to(notebook, board.get_by_label("Your guess"))
    notebook.keyboard.type("303\n")
    expect(status(board)).to_contain_text("Cleared!")


def test_swapping_and_pasting_by_keyboard_alone(play, notebook):
    board = play("SlidingBoard(Board.solved(), parity=True)")
    board.get_by_label("Swap mode").press("Space")
    expect(button(board, 1)).to_have_attribute("tabindex", "0")
    button(board, 1).press("Enter")
    tab_to(notebook, button(board, 3))
    notebook.keyboard.press("Space")
    expect(board.locator(".pz-figures")).to_contain_text("not solvable")
    assert painted_board(board) == Board.solved().swap(1, 3)

    tab_to(notebook, button(board, "Options"))
    notebook.keyboard.press("Space")
    expect(board.get_by_label("Paste a board")).to_be_visible()
    tab_to(notebook, board.get_by_label("Paste a board"))
    notebook.keyboard.type("3 1\n0 2")
    notebook.keyboard.press("Tab")
    notebook.keyboard.press("Enter")
    expect(board.locator(".pz-tile")).to_have_count(3)
    assert painted_board(board) == Board([[3, 1], [0, 2]])


def test_a_class_can_type_one_seed(play):
    board = play("SlidingBoard()")
    button(board, "Options").click()
    board.get_by_label("Rows", exact=True).select_option("10")
    board.get_by_label("Columns", exact=True).select_option("7")
    board.get_by_label("Method").select_option(label="slide from solved")
    board.get_by_label("Difficulty").fill("300")
    board.get_by_label("Seed").fill("42")
    board.get_by_label("Seed").press("Enter")
    expect_count(board, "Seed: 42")
    expect(board.locator(".pz-tile")).to_have_count(69)
    assert painted_board(board) == scramble(300, rows=10, cols=7, seed=42)


def test_a_hint_marks_a_tile_and_the_replay_pauses_steps_and_finishes(play):
    # The farthest 3x3 board, so that even a slow machine has time to press Pause.
    board = play("SlidingBoard(Board([[8, 6, 7], [2, 5, 4], [3, 0, 1]]))")
    button(board, "Hint").click()
    board.locator(".pz-hinted").click()
    expect_count(board, "Moves: 1")
    button(board, "Solve").click()
    button(board, "Pause").click()
    expect(status(board)).to_contain_text("Paused")
    to_go = int(status(board).inner_text().split()[-1].rstrip("."))
    button(board, "Step").click()
    expect(status(board)).to_contain_text(f"Moves to go: {to_go - 1}.")
    button(board, "Solve").click()
    expect(status(board)).to_contain_text("Solved!")
    assert painted_board(board).is_solved


def test_arrows_step_the_machine_and_the_trace(play, notebook):
    boards = play("display(DigitMachine(456), JudgeTrace('969', '960'))", boards=2)
    machine, trace = boards.all()
    machine.get_by_label("Number").fill("51")
    button(machine, "Start").click()
    for key in ["ArrowRight"] * 5 + ["ArrowLeft"]:
        notebook.keyboard.press(key)
    expect(machine.locator(".pz-digit-tile")).to_have_text(["0", "5", "?"])

    button(trace, "Options").click()
    trace.get_by_label("Judge").select_option(label="first judge (loops over the secret)")
    button(trace, "Step").click(click_count=3)
    expect(trace.locator(".pz-claim")).to_have_count(3)
    expect(status(trace)).to_contain_text("is wrong. It should be")


def test_after_run_all_each_board_acts_only_on_itself(notebook):
    set_cell(notebook, 1, "SlidingBoard(rows=3, cols=3, seed=2)")
    set_cell(notebook, 2, "for _ in range(2):\n    display(SlidingBoard(rows=3, cols=3, seed=2))")
    set_cell(notebook, 3, "")
    run_all(notebook)
    run_all(notebook)
    run_cell(notebook, 1)
    boards = wait_for_boards(notebook, 3).all()
    for moves, board in enumerate(boards, start=1):
        board.locator(".pz-title").click()
        for key in ["ArrowDown", "ArrowUp", "ArrowDown"][:moves]:
            notebook.keyboard.press(key)
    for moves, board in reversed(list(enumerate(boards, start=1))):
        expect_count(board, f"Moves: {moves}")
    assert painted_board(boards[1]) == deal(rows=3, cols=3, seed=2)


def test_a_board_shows_what_a_cell_does_to_its_game(play):
    board = play("board = GuessingBoard('303')\nboard")
    play("board.game.guess('113')", cell=2, boards=0)
    expect(board.locator(".pz-attempt")).to_have_text(["1113○×× (○1 △0 ×2)"])


def test_running_a_cell_again_leaves_no_widget_behind(play, notebook):
    def open_widgets():
        play("import ipywidgets\nlen(ipywidgets.widget._instances)", cell=3, boards=0)
        return int(notebook.locator(".jp-OutputArea-output").last.inner_text())

    play("pass", boards=0)
    before = open_widgets()
    for _ in range(3):
        play("display(GuessingBoard(), SlidingBoard())", boards=2)
    assert open_widgets() > before
    play("pass", boards=0)
    assert open_widgets() == before
