"""The notebook holds its own record, and no other notebook's."""

import json
import shutil
import socket

import pytest
from playwright.sync_api import expect

from puzzles.classroom.copies import copy_lessons
from tests.browser.classroom import puzzles_lab, wait_for_notebook
from tests.browser.lab import PANEL, run_command, set_cell, wait_until_idle
from tests.browser.places import (
    GAME,
    GUESS,
    RIGHT,
    WRONG,
    attempt,
    cell_at,
    index_of,
    restart,
    restarting,
    run,
    saved,
    statuses_in,
    wait_until_ready,
    wait_until_recorded,
)
from tests.browser.playing import button, sources
from tests.released.side_files import copy_old_folder

in_jupyterlab = pytest.mark.parametrize("place", ["JupyterLab"], indirect=True)
on_a_server = pytest.mark.parametrize("place", ["JupyterLab", "Notebook 7"], indirect=True)
SAVE_A_COPY = f"""jupyterapp.serviceManager.contents
    .save("copy.ipynb", {{type: "notebook", format: "json", content: {PANEL}.model.toJSON()}})
    .catch(error => error.response.status)"""
UNTRIED = f"{GUESS}: Not attempted"


def summary(page):
    return run(page, "summary(")


def kept_in_earlier(page):
    return [saved(page, file["path"]) for file in saved(page, "earlier")]


def test_it_outlives_cleared_outputs_and_a_move_and_an_upload_takes_none_of_it(place, tab):
    page = place.open(tab, GAME)
    blank = saved(page, GAME)
    attempt(page, WRONG).get_by_role("button", name="Show a hint").click()
    expect(page.locator(".jp-Notebook").get_by_text("Hint 1 of")).to_be_visible()
    expect(attempt(page, RIGHT)).to_contain_text("Passed")
    wait_until_recorded(page, GAME, ["failed", "passed"])
    run_command(page, "notebook:clear-all-cell-outputs")
    run_command(page, "docmanager:save")
    cleared = saved(page, GAME)
    assert "output_type" not in json.dumps(cleared)

    with restarting(page):
        place.upload(page, GAME, blank)
    expect(summary(page)).to_contain_text(UNTRIED)
    expect(run(page, "summary(", f"{GUESS}('1')  # summary(")).to_contain_text("NameError")
    assert statuses_in(saved(page, GAME)) == []
    assert [statuses_in(each) for each in kept_in_earlier(page)] == [["failed", "passed"]]

    moved = "ja/Ash has a longer name.ipynb"
    script = "([path, content]) => jupyterapp.serviceManager.contents.save(path, content)"
    page.evaluate(script, [moved, {"type": "notebook", "format": "json", "content": cleared}])
    told = summary(place.open(page, moved))
    expect(told).to_contain_text(f"{GUESS}: Passed | Tries: 2")
    expect(told).to_contain_text("Hints opened: 1")


@on_a_server
def test_one_tab_holds_a_lesson_and_hands_its_work_to_the_next(place, tab):
    """test_site_work.py does this for the site."""
    first = place.open(tab, GAME)
    attempt(first, WRONG)
    set_cell(first, index_of(first, "", "raw"), "Ash")
    second = place.open(tab.context.new_page(), GAME)
    expect(first.locator(".pz-cover")).to_contain_text("opened in another tab")
    assert ("raw", "Ash") in sources(second)
    attempt(second, RIGHT)
    wait_until_recorded(second, GAME, ["failed", "passed"])
    run_command(first, "docmanager:save")
    assert statuses_in(saved(second, GAME)) == ["failed", "passed"]
    button(first, "Go on here").click()
    wait_until_ready(first)
    expect(run(first, "summary(", f"{GUESS}('123')")).to_contain_text("True")  # no restart
    expect(first.locator(".jp-Dialog")).to_have_count(0)


@on_a_server
def test_events_that_were_never_saved_come_back_from_the_kernel(place, tab):
    page = place.open(tab, GAME)
    page.route("**/api/contents/**", refuse_saves)
    expect(attempt(page, RIGHT)).to_contain_text("Passed")
    expect(page.locator("#pz-unsaved")).to_contain_text("is not saved")
    page.goto("about:blank")
    page.unroute("**/api/contents/**")
    place.open(page, GAME)
    wait_until_recorded(page, GAME, ["passed"])
    summary(page)
    expect(cell_at(page, index_of(page, "import check"))).to_contain_text("[ ]")  # it had run


def refuse_saves(route):
    return route.abort() if route.request.method == "PUT" else route.continue_()


@in_jupyterlab
@pytest.mark.parametrize("how", ["reloaded", "reopened", "in another browser"])
def test_a_kernel_restarts_when_another_file_takes_its_notebooks_place(place, tab, tmp_path, how):
    file = tmp_path / "lessons" / GAME
    blank, page = file.read_bytes(), place.open(tab, GAME)
    attempt(page, RIGHT)
    wait_until_recorded(page, GAME, ["passed"])
    file.write_bytes(blank)
    if how == "reloaded":
        with restarting(page):
            page.evaluate(f"{PANEL}.context.revert()")
    else:
        if how == "in another browser":
            page.evaluate("localStorage.clear()")
        with page.expect_response("**/restart*"):
            place.open(page, GAME)
        page.wait_for_function(f"{PANEL}.sessionContext.isReady")
    expect(summary(page)).to_contain_text(UNTRIED)
    expect(run(page, "summary(", f"{GUESS}('1')")).to_contain_text("NameError")
    run_command(page, "docmanager:save")
    assert statuses_in(saved(page, GAME)) == []


@in_jupyterlab
def test_a_file_that_changes_under_its_tab_is_not_overwritten(place, tab, tmp_path):
    file, page = tmp_path / "lessons" / GAME, place.open(tab, GAME)
    birchs = file.read_bytes().replace(b'"source": []', b'"source": "Birch"', 1)
    file.write_bytes(birchs)
    attempt(page, RIGHT)
    expect(page.locator(".pz-cover")).to_contain_text("changed somewhere else")
    assert file.read_bytes() == birchs
    with restarting(page):
        button(page, "Go on here").click()
    assert ("raw", "Birch") in sources(page)
    assert [statuses_in(each) for each in kept_in_earlier(page)] == [["passed"]]
    expect(summary(page)).to_contain_text(UNTRIED)


@in_jupyterlab
def test_a_pasted_summary_brings_no_record_but_a_moved_one_keeps_its_output(place, tab, tmp_path):
    shutil.copy(tmp_path / "lessons" / GAME, tmp_path / "lessons" / "birch.ipynb")
    page = place.open(tab, GAME)
    attempt(page, RIGHT)
    summary(page)
    for command in ("move-cell-up", "copy-cell"):
        run_command(page, f"notebook:{command}")
    expect(cell_at(page, index_of(page, "summary("))).to_contain_text(f"{GUESS}: Passed")
    run_command(page, "docmanager:open", path="birch.ipynb")
    wait_for_notebook(page, "birch.ipynb")
    run_command(page, "notebook:paste-cell-below")
    assert sum("summary(" in text for _, text in sources(page)) == 2
    run_command(page, "docmanager:save")
    assert '"attempt"' not in json.dumps(saved(page, "birch.ipynb"))


@in_jupyterlab
def test_an_upload_in_chunks_keeps_a_closed_lessons_work_but_not_a_blank(place, tab, tmp_path):
    folder, page = tmp_path / "lessons", place.open(tab, "00_start_here.ipynb")
    large = json.loads((folder / GAME).read_bytes())
    del large["metadata"]["puzzles"]["record"]
    large["cells"][0]["source"] = "長" * 1_000_000
    content = json.dumps(large, ensure_ascii=False).encode()
    for name in (GAME, "01_digits.ipynb"):
        if name != GAME:
            edited = (folder / name).read_bytes().replace(b"return ...", b"return 170", 1)
            (folder / name).write_bytes(edited)
        with page.expect_file_chooser() as chooser:
            page.locator("[data-jp-item-name=uploader]").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        page.get_by_role("button", name="Overwrite").click()
        wait_for_notebook(page, name)
        uploaded = saved(page, name)
        assert statuses_in(uploaded) == []
        assert "".join(uploaded["cells"][0]["source"]) == large["cells"][0]["source"]
    assert [path.read_bytes() for path in (folder / "earlier").iterdir()] == [edited]


@in_jupyterlab
def test_an_earlier_releases_side_file_moves_into_the_notebook(place, tab, tmp_path):
    copy_old_folder(folder := tmp_path / "lessons" / "old")
    before = {path: path.read_bytes() for path in folder.glob(".*.jsonl")}
    page = place.open(tab, "old/01_digits.ipynb")
    page.wait_for_function(f"{PANEL}.model.getMetadata('puzzles').record && !{PANEL}.model.dirty")
    assert statuses_in(saved(page, "old/01_digits.ipynb")) == ["passed", "passed"]
    expect(summary(page)).to_contain_text("my_digits: Not attempted | Solution opened")
    assert {path: path.read_bytes() for path in folder.glob(".*.jsonl")} == before


def test_any_notebook_keeps_a_record_and_is_otherwise_left_alone(lab, page):
    tens = "from puzzles.practice import *\ncheck(lambda n: n // 10 % 10, name='my_tens')"
    lab.open(page, name := lab.write("1 + 1", tens, "from puzzles.practice import *\nsummary()"))
    run(page, "1 + 1")
    assert page.evaluate(f"{PANEL}.model.getMetadata('puzzles')") is None
    run(page, "my_tens")
    page.wait_for_function(f"{PANEL}.model.getMetadata('puzzles') && !{PANEL}.model.dirty")
    assert statuses_in(saved(page, name)) == ["passed"]
    run_command(page, "notebook:clear-all-cell-outputs")
    restart(page)
    expect(summary(page)).to_contain_text("my_tens: Passed")
    cell_at(page, 0).locator(".jp-InputPrompt").click()
    page.keyboard.press("m")
    assert sources(page)[0] == ("markdown", "1 + 1")
    lab.stop_kernels()


def test_a_tab_left_from_one_seat_cannot_save_into_the_next(tab, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with puzzles_lab(tab, tmp_path, "seat-12", "--lesson", "07", port=port):
        name_box = index_of(tab, "", "raw")
    shutil.rmtree(tmp_path / "JUPYTER_RUNTIME_DIR")
    set_cell(tab, name_box, "Ash")
    copy_lessons(tmp_path / "seat-13")

    with puzzles_lab(
        page := tab.context.new_page(), tmp_path, "seat-13", "--lesson", "07", port=port
    ):
        assert tab.url.split("/")[2] == page.url.split("/")[2]
        tab.evaluate(f"{PANEL}.context.save().catch(() => {{}})")
        assert tab.evaluate(SAVE_A_COPY) == 403
        expect(tab.locator("#pz-unsaved")).to_contain_text("is not saved")
        attempt(page, RIGHT)
        wait_until_recorded(page, GAME, ["passed"])
        wait_until_idle(page)
    assert not any(b"Ash" in path.read_bytes() for path in tmp_path.glob("seat-13/**/*.ipynb"))
