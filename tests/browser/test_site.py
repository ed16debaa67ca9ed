"""The static site, under a sub-path, by touch on a tablet. Each test is a first visit.

With PUZZLES_PYODIDE set to the folder of a full Pyodide, every lesson is run too.
"""

import csv
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import nbformat
import pytest
from nbclient import NotebookClient
from PIL import Image
from playwright.sync_api import expect

from puzzles.classroom.cli import main
from puzzles.classroom.copies import copy_lessons
from puzzles.classroom.site import runtime
from puzzles.classroom.site.building import build_site
from tests.browser import test_taking_turns as turns
from tests.browser.classroom import open_notebook
from tests.browser.lab import PANEL, PATIENCE, run_all, run_cell, run_command, wait_for_boards
from tests.browser.playing import button, sources
from tests.browser.site import (
    FULL_PYODIDE,
    add_cell,
    choose,
    first_board_in,
    hosting,
    notebook_in,
    run,
    visit,
    wait_for_python,
    wait_until_stored,
)
from tests.browser.test_start_here import (
    LESSON,
    Finger,
    run_down_to,
    solve_the_tiles,
    win_by_reading_the_scores,
)
from tests.refresh_notebooks import NOTEBOOKS, all_notebooks, learners_copy

LESSONS = [path.relative_to(NOTEBOOKS).as_posix() for path in all_notebooks(NOTEBOOKS)]
EXERCISE = "from puzzles.practice import check\n\ndef my_tens(n):\n    {}\n\ncheck(my_tens)"
# With a page, a card has buttons in place of a line about show_hint, and the name box can be read.
ONLY_IN_A_PAGE = (
    r"<(\w+Buttons|Rubrics|DrillBoard)>|\n.*show_hint.*|\n(The name box is empty|名前の欄が).*\n.*"
)
RUNAWAYS = [
    "while True: pass",
    "while True:\n        try:\n            while True: pass\n        except: pass",
    "import time\n    while True: time.sleep(5)",
]
FIRST_WAIT_ENDS = """new Promise(resolve => {
    window.overheard = new BroadcastChannel("/sw-api.v1");
    overheard.onmessage = ({data}) => {
        if (data.browsingContextId === "puzzles-again" && data.response?.isWaiting) resolve();
    };
    setTimeout(() => resolve(Promise.reject(new Error("The request was never ended."))), 120_000);
})"""
# Notes each thing that the page says is loading.
WATCH_PROGRESS = """window.said = new Set();
new MutationObserver(() => {
    const note = document.querySelector("#pz-loading:not([hidden])");
    if (note) said.add(note.textContent);
}).observe(document, {subtree: true, childList: true});"""

needs_figures = pytest.mark.skipif(
    not FULL_PYODIDE, reason="Figures need a full Pyodide in PUZZLES_PYODIDE."
)


@pytest.fixture
def own_host(site, tmp_path):
    """It serves a copy, which a test may build again."""
    with hosting(shutil.copytree(site, tmp_path / "host")) as host:
        yield host


@pytest.fixture
def tablet(new_tablet, host):
    """The page that the site's address opens."""
    new_tablet.add_init_script(WATCH_PROGRESS)
    visit(new_tablet, f"{host.url}3b/kit/")
    return new_tablet


def fetched(host, word):
    return any(word in path.name for path in host.sent)


def test_the_address_opens_the_first_lesson_and_both_games_can_be_won(tablet, host):
    assert open_notebook(tablet) == LESSON
    learner = Finger(tablet)
    learner.press(tablet.locator(".jp-CodeCell .cm-content").first)
    run_down_to(learner, "GuessingBoard(")
    win_by_reading_the_scores(learner, wait_for_boards(tablet, 1).first)
    run_down_to(learner, "SlidingBoard(")
    solve_the_tiles(learner, wait_for_boards(tablet, 2).last)
    warning = run(tablet, "where_work_lives()")
    expect(warning).to_contain_text("Your work is saved only in this browser")
    assert fetched(host, "ipython")
    assert not any(fetched(host, word) for word in ("numpy", "matplotlib-", "fontja", "ipaexg"))
    assert any("Starting Python" in each for each in tablet.evaluate("[...said]"))


def test_a_button_fetches_what_it_needs_and_says_so(tablet, host):
    code = "from puzzles import scramble\nfrom puzzles.widgets import SlidingBoard\n"
    cell = run(tablet, code + "SlidingBoard(scramble(8, seed=1))")
    board = wait_for_boards(cell, 1)
    button(board, "Solve").tap()
    expect(board.locator(".pz-good")).to_be_visible()
    assert "Loading numpy" in tablet.evaluate("[...said]")
    expect(tablet.locator("#pz-loading")).to_be_hidden()


def test_running_a_cell_again_closes_its_board(tablet):
    code = "from puzzles.widgets import DigitMachine\nboards.append(DigitMachine(456))\n"
    run(tablet, "boards = []")
    cell = run(tablet, code + "[board.comm is None for board in boards]")
    run_command(tablet, "notebook:run-cell")
    expect(cell).to_contain_text("[True, False]")


def test_a_wrong_an_endless_and_a_right_answer(tablet):
    wrong = run(tablet, EXERCISE.format("return n // 10"))
    expect(wrong).to_contain_text("→  4      return n // 10")
    button(wrong, "Step through it").tap()
    button(wrong, "Step").tap()
    expect(wrong).to_contain_text("Step 2 of 2")
    button(wrong, "Show a hint").tap()
    expect(wrong).to_contain_text("Hint 1 of 3")
    for body in RUNAWAYS:
        expect(run(tablet, EXERCISE.format(body))).to_contain_text("so it was stopped")
    broken = run(tablet, EXERCISE.format("import random\n    return random.choice([])"))
    expect(broken).to_contain_text("Line 5")  # the learner's, and not the standard library's
    expect(run(tablet, EXERCISE.format("return n // 10 % 10"))).to_contain_text("Passed")


def test_input_asks_in_the_page_and_outlasts_the_service_worker(tablet):
    """A browser stops a service worker after some minutes of waiting. Here it is stopped now."""
    cell = add_cell(tablet, "input('Your guess: ') + input('And again: ')")
    Finger(tablet).run_cell()
    box = cell.locator(".jp-Stdin-input")
    box.press_sequentially("05")
    tools = tablet.context.new_cdp_session(tablet)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    box.press_sequentially("1\n")
    expect(cell).to_contain_text("And again")
    tablet.evaluate(FIRST_WAIT_ENDS)
    box.press_sequentially("456\n")
    expect(cell).to_contain_text("'051456'")


def test_stack_switching_is_off(tablet):
    """With it on, the first figure of a lesson can crash Python."""
    cell = run(tablet, "from pyodide.ffi import can_run_sync\nf'switching: {can_run_sync()}'")
    expect(cell).to_contain_text("switching: False")


def test_tab_completes_a_name(tablet):
    run(tablet, "attempts_so_far = 0")
    cell = add_cell(tablet, "attempts_s")
    cell.locator(".cm-content").tap()
    tablet.keyboard.press("End")
    tablet.keyboard.press("Tab")
    expect(tablet.locator(".jp-Completer-item")).to_contain_text("attempts_so_far")
    tablet.keyboard.press("Escape")


def test_a_saved_program_is_downloaded_from_its_card_or_the_menu(tablet):
    code = "from puzzles.practice import save_program\ndef play():\n    print('○')\n"
    card = run(tablet, code + "save_program(play, 'my_game.py')")
    with tablet.expect_download() as download:
        card.get_by_role("link", name="Download my_game.py").tap()
    assert download.value.suggested_filename == "my_game.py"
    command = [sys.executable, "-I", "-X", "utf8", download.value.path()]
    assert subprocess.check_output(command, encoding="utf-8") == "○\n"
    run_command(tablet, "docmanager:open", path="my_game.py")
    expect(tablet.locator(".jp-FileEditor")).to_contain_text("print('○')")
    with tablet.expect_download() as download:
        choose(tablet, "File", "Download")
    assert "print('○')" in download.value.path().read_text(encoding="utf-8")
    run_command(tablet, "application:close")


def test_a_displayed_picture_arrives_whole(tablet):
    cell = run(tablet, r"display({'image/png': b'\x89PNG\r\n\x1a\n'}, raw=True)")
    expect(cell.locator("img")).to_have_attribute("src", re.compile(";base64,iVBORw0KGgo="))


def test_a_download_is_marked_and_runs_in_jupyterlab(tablet, lab, page, tmp_path, monkeypatch):
    run(tablet, EXERCISE.format("return n % 100 // 10"))
    with tablet.expect_download() as download:
        tablet.get_by_role("button", name="Download", exact=True).tap()
    download.value.save_as(tmp_path / "work" / "aiko.ipynb")
    monkeypatch.chdir(tmp_path)
    assert main(["mark", "work"]) == 0
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["my_tens"] for row in csv.DictReader(file)] == ["1"]

    shutil.copy("work/aiko.ipynb", lab.folder)
    lab.open(page, "aiko.ipynb")
    expect(run(page, "import sys; sys.platform != 'emscripten'")).to_contain_text("True")
    lab.stop_kernels()


def test_a_restart_ends_a_loop_outside_an_exercise(tablet):
    cell = add_cell(tablet, "print(6 * 7)\nwhile True: pass")
    Finger(tablet).run_cell()
    expect(cell).to_contain_text("42")
    choose(tablet, "Kernel", "Restart Kernel…")
    tablet.locator(".jp-Dialog .jp-mod-accept").tap()
    expect(tablet.locator("#pz-loading")).to_be_visible()
    wait_for_python(tablet)
    expect(run(tablet, "7 * 8")).to_contain_text("56")


def test_the_next_start_does_not_compile_again(tablet):
    is_stored = """async () => {
        const stored = await caches.match("../kit/bytecode.py");
        return (await stored?.text())?.includes("/wave.py");
    }"""
    run(tablet, "import wave")
    for _ in range(PATIENCE):
        if tablet.evaluate(is_stored):
            break
        tablet.wait_for_timeout(1000)
    tablet.context.new_cdp_session(tablet).send("Page.reload", {"ignoreCache": True})  # forced
    expect(tablet.locator("#pz-loading")).to_be_visible()
    wait_for_python(tablet)
    code = """import os, sys
files = []
sys.addaudithook(lambda event, given: event == "compile" and files.append(str(given[1])))
import wave, netrc
[name for name in ("wave.py", "netrc.py") if name in str(files)], "01_digits.ipynb" in os.listdir()
"""
    expect(run(tablet, code)).to_contain_text("(['netrc.py'], True)")


def test_what_a_filter_blocks_is_named_and_can_be_tried_again(new_tablet, host):
    page, notice = new_tablet, new_tablet.locator("#pz-blocked")
    blocks = [("pyodide.asm.js", 403), ("pyodide.asm.wasm", 403), ("traitlets-", 403)]
    for word, status in [*blocks, ("puzzles.zip", 200), ("comlink.worker", 403)]:
        is_first, host.blocked = not host.blocked, {word: status}
        page.goto(f"{host.url}3b/kit/") if is_first else button(notice, "Try again").tap()
        expect(notice).to_contain_text(word)
        expect(page.locator("#pz-loading")).to_be_hidden()
    host.blocked = {"numpy-": 403}
    button(notice, "Try again").tap()
    expect(notice).to_be_hidden()
    wait_for_python(page)
    cell = run(page, "import numpy\nint(numpy.arange(100).sum())")
    expect(cell).to_contain_text("numpy could not be loaded")
    assert len(cell.locator(".jp-OutputArea-output").inner_text().strip().splitlines()) == 1
    expect(notice).to_contain_text("numpy-")
    host.blocked = {}
    button(notice, "Try again").tap()
    expect(cell).to_contain_text("4950")
    expect(notice).to_be_hidden()


@pytest.mark.parametrize("lesson", ["01_digits.ipynb", "02_judging.ipynb", "03_parity.ipynb"])
def test_the_first_board_does_not_wait_for_the_figures(new_tablet, host, lesson):
    host.blocked = {"numpy-": 403, "matplotlib-3": 403}
    visit(new_tablet, f"{host.url}3b/kit/", lesson)
    run_cell(new_tablet, first_board_in(new_tablet))
    wait_for_boards(new_tablet, 1)
    expect(new_tablet.locator("#pz-blocked")).to_be_hidden()


@needs_figures
def test_what_the_figures_need_is_fetched_once_and_before_it_is_asked_for(new_tablet, host):
    page = new_tablet
    visit(page, f"{host.url}3b/kit/", "01_digits.ipynb")
    run_cell(page, first_board_in(page))
    for _ in range(PATIENCE):
        if not fetched(host, "matplotlib-3"):
            page.wait_for_timeout(1000)
    page.wait_for_timeout(3000)  # for it to arrive
    host.blocked = {".whl": 403}
    expect(run(page, "plot_place_value(456)").locator("img")).to_be_visible()


def test_a_phone_shows_the_buttons_that_a_lesson_needs(new_tablet, host):
    new_tablet.set_viewport_size({"width": 390, "height": 760})
    visit(new_tablet, f"{host.url}3b/kit/")
    toolbar = new_tablet.locator(".jp-NotebookPanel-toolbar")
    for name in ("run", "download"):
        expect(toolbar.locator(f"[data-jp-item-name={name}]")).to_be_in_viewport(ratio=1)
    expect(button(new_tablet, "Change learner")).to_be_in_viewport(ratio=1)
    expect(new_tablet.get_by_role("menuitem", name="Kernel")).to_be_in_viewport(ratio=1)


def test_a_reload_gives_one_whole_build_on_a_host_that_caches(new_tablet, pyodide, tmp_path):
    page, ours = new_tablet, tmp_path / "our-lessons"

    def publish(**modules):
        ours.mkdir(exist_ok=True)
        for name, code in modules.items():
            (ours / f"{name}.py").write_text(code, encoding="utf-8")
        cell = nbformat.v4.new_code_cell(f"import {', '.join(modules)}")
        cell.metadata.tags = ["setup"]
        lesson = nbformat.read(NOTEBOOKS / "01_digits.ipynb", 4)
        nbformat.write(nbformat.from_dict(lesson | {"cells": [cell]}), ours / "week_1.ipynb")
        build_site(host.folder, "en", pyodide, ours)

    with hosting(tmp_path / "site") as host:
        host.cache_seconds = 600
        publish(our_helpers="WEEK = 'first'")
        visit(page, host.url)
        expect(run(page, "our_helpers.WEEK")).to_contain_text("'first'")
        publish(our_helpers="WEEK = 'second'", our_exercises="NAME = 'new'")
        page.reload()
        wait_for_python(page)
        cell = run(page, "import our_exercises\nour_helpers.WEEK, our_exercises.NAME")
        expect(cell).to_contain_text("('second', 'new')")


def test_a_teachers_lessons_on_a_default_build(new_tablet, pyodide, tmp_path, monkeypatch):
    """Another host stands in for Pyodide's own, and is blocked at first."""
    page, ours = new_tablet, tmp_path / "our-lessons"
    (ours / "pictures").mkdir(parents=True)
    Image.new("RGB", (31, 17)).save(ours / "pictures" / "board.png")
    (ours / "our_helpers.py").write_text("GREETING = 'こんにちは'\n", encoding="utf-8")
    lesson = nbformat.read(NOTEBOOKS / "01_digits.ipynb", 4)
    lesson.cells = [
        nbformat.v4.new_markdown_cell("![A board](pictures/board.png)"),
        nbformat.v4.new_code_cell("import our_helpers", metadata={"tags": ["setup"]}),
    ]
    nbformat.write(lesson, ours / "week 1.ipynb")
    with hosting(pyodide) as elsewhere, hosting(tmp_path / "site") as host:
        monkeypatch.setattr(runtime, "PYODIDE_URL", elsewhere.url)
        build_site(host.folder, "en", None, ours)
        elsewhere.blocked = {"/": 403}
        page.goto(host.url)
        expect(page.locator("#pz-blocked")).to_contain_text(f"{elsewhere.url}pyodide.mjs")
        elsewhere.blocked = {}
        button(page, "Try again").tap()
        expect(page.locator("#pz-blocked")).to_be_hidden()
        wait_for_python(page)
        assert open_notebook(page) == "week 1.ipynb"
        expect(page.get_by_alt_text("A board")).to_have_js_property("naturalWidth", 31)
        expect(run(page, "from our_helpers import *\nGREETING")).to_contain_text("'こんにちは'")
        expect(run(page, "import numpy\nint(numpy.arange(100).sum())")).to_contain_text("4950")
        assert fetched(elsewhere, "numpy-")


def test_work_outlives_a_reload_and_a_newer_build(new_tablet, own_host, pyodide, monkeypatch):
    """The new build is in Japanese, and has no Pyodide in it: another host stands in for that."""
    tablet, host = new_tablet, own_host
    visit(tablet, f"{host.url}3b/kit/")
    wait_for_boards(run(tablet, "from puzzles.widgets import GuessingBoard\nGuessingBoard()"), 1)
    run(tablet, EXERCISE.replace("tens", "hundreds").format("return n // 100"))
    run_command(tablet, "notebook:delete-cell")  # so only the record's own file knows of it
    add_cell(tablet, "# my own note")
    written = sources(tablet)
    wait_until_stored(tablet, LESSON, "# my own note")

    with hosting(pyodide) as elsewhere:
        monkeypatch.setattr(runtime, "PYODIDE_URL", elsewhere.url)
        assert main(["site", str(host.folder / "3b" / "kit"), "--lang", "ja"]) == 0
        tablet.reload()
        wait_for_python(tablet)
        assert fetched(elsewhere, "pyodide.asm.wasm")
    assert sources(tablet) == written
    expect(tablet.get_by_text("Run this cell to play").filter(visible=True).first).to_be_visible()
    assert "widget-view" not in json.dumps(notebook_in(tablet))
    expect(tablet.get_by_role("menuitem", name="ファイル")).to_be_visible()
    tablet.set_viewport_size({"width": 600, "height": 900})
    for label in ("ダウンロード", "ファイルから再開", "学習者を交代"):
        expect(button(tablet, label)).to_be_in_viewport()
    expect(tablet.locator(".jp-NotebookPanel-toolbar [data-jp-item-name=run]")).to_be_in_viewport()
    code = "from puzzles.notebook.keeping import current\n"
    code += "[current().standing(name).status for name in ('my_hundreds', 'my_clock')]"
    expect(run(tablet, code)).to_contain_text("['passed', 'unattempted']")


def test_a_second_learner_on_the_tablet_gets_nothing_of_the_first(new_tablet, host):
    page, lesson = new_tablet, turns.LESSON
    visit(page, f"{host.url}3b/kit/", lesson)
    turns.run(page, "from puzzles.practice import")
    run(page, 'from puzzles.practice import show_solution\nshow_solution("my_hundreds")')
    wait_for_python(page)
    run_command(page, "notebook:clear-all-cell-outputs")
    run_command(page, "docmanager:save")
    visit(page, f"{host.url}3b/kit/", lesson)
    turns.run(page, "from puzzles.practice import")
    assert "Solution opened" in turns.run(page, "summary(")

    turns.solve(page, "my_tens")
    assert turns.passed(page) == ["my_tens"]
    turns.rename(page, lesson, "ash.ipynb")  # which brings the site's own copy back
    run_command(page, "docmanager:open", path=lesson)
    page.wait_for_function(f"{PANEL}.context.path === '{lesson}'")
    wait_for_python(page)
    turns.run(page, "from puzzles.practice import")
    turns.solve(page, "my_hundreds")
    assert turns.passed(page) == ["my_hundreds"]
    assert "Solution opened" not in turns.run(page, "summary(")
    turns.open_lesson(page, "ash.ipynb")
    assert turns.passed(page) == ["my_tens"]


@needs_figures
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_gives_the_same_outputs_as_on_a_laptop(browser, host, pyodide, lesson, tmp_path):
    language = "ja" if lesson.startswith("ja/") else "en"
    if not (host.folder / language).exists():
        build_site(host.folder / language, language, pyodide)
    with browser.new_context(viewport={"width": 820, "height": 4000}) as context:
        page = context.new_page()
        visit(page, f"{host.url}{language}/", lesson)
        run_all(page)
        page.screenshot(path=tmp_path / "end.png")
        ran = notebook_in(page)
    on_a_laptop = learners_copy(NOTEBOOKS / lesson)
    copy_lessons(tmp_path)  # for progress(), which reads the lessons beside it
    folder = (tmp_path / lesson).parent
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        client = NotebookClient(on_a_laptop, resources={"metadata": {"path": folder}})
        pool.submit(client.execute).result()
    assert outputs(ran) == outputs(on_a_laptop)


def outputs(notebook):
    """Each cell with its output, but for the note that only the site shows."""
    cells = [("".join(cell["source"]), cell.get("outputs", [])) for cell in notebook["cells"]]
    return [(code, texts(shown)) for code, shown in cells if "where_work_lives()" not in code]


def texts(shown):
    """What a cell printed, and the plain form of all else that it showed."""
    parts = (
        each.get("text") or each.get("traceback") or each["data"].get("text/plain", "")
        for each in shown
    )
    text = "".join("".join(part) for part in parts)
    return re.sub(ONLY_IN_A_PAGE, "", text).strip()
