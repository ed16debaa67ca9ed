"""Starting a lesson with `puzzles lab`."""

import json
import os
import signal
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.classroom import open_notebook, puzzles_lab
from tests.browser.lab import PANEL

FONT = '16px "Puzzles Japanese"'


def first_menu(page):
    return page.get_by_role("menubar").get_by_role("menuitem").first


def type_in_first_code_cell(page, code):
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def test_lab_lands_in_a_cleared_lesson_00_whatever_the_user_has_set_up(page, tmp_path):
    other_kernel = tmp_path / "JUPYTER_DATA_DIR" / "kernels" / "python3" / "kernel.json"
    other_kernel.parent.mkdir(parents=True)
    spec = {"argv": ["another-python"], "display_name": "Another Python", "language": "python"}
    other_kernel.write_text(json.dumps(spec), encoding="utf-8")
    settings = tmp_path / "JUPYTER_CONFIG_DIR" / "jupyter_server_config.py"
    settings.parent.mkdir()
    settings.write_text(
        f"c.ServerApp.preferred_dir = c.FileContentsManager.preferred_dir = {str(tmp_path)!r}",
        encoding="utf-8",
    )
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))

    with puzzles_lab(page, tmp_path):
        assert open_notebook(page) == "00_start_here.ipynb"
        expect(page.locator(".jp-OutputArea-output")).to_have_count(0)
        code = "import os, sys; print(sys.prefix, os.getcwd())"
        type_in_first_code_cell(page, code)
        page.keyboard.press("Control+Enter")
        expected = f"{sys.prefix} {tmp_path / 'my-lessons'}"
        expect(page.locator(".jp-OutputArea-output")).to_have_text(expected)
        expect(page.locator(".Toastify__toast")).to_have_count(0)  # no question about news

    on_the_web = [address for address in addresses if address.startswith("http")]
    assert on_the_web and all(address.startswith("http://localhost:") for address in on_the_web)


def test_japanese_menus_last_for_one_run(page, tmp_path):
    with puzzles_lab(page, tmp_path, "授業 1", "--lang", "ja"):
        assert open_notebook(page) == "ja/00_start_here.ipynb"
        expect(first_menu(page)).to_have_text("ファイル")
    assert list((tmp_path / "JUPYTER_CONFIG_DIR").rglob("*translation*")) == []

    with puzzles_lab(page, tmp_path, "授業 1"):
        page.wait_for_function(f"{PANEL}.context.path === '00_start_here.ipynb'")
        expect(first_menu(page)).to_have_text("File")


def test_the_page_brings_its_own_japanese_font(page, tmp_path):
    with puzzles_lab(page, tmp_path, "--lang", "ja"):
        assert page.evaluate("async f => (await document.fonts.load(f, '偶奇')).length", FONT) == 1
        for part in (".lm-MenuBar-itemLabel", ".jp-RenderedMarkdown p", ".cm-line"):
            fonts = page.locator(part).first.evaluate("e => getComputedStyle(e).fontFamily")
            assert fonts.endswith('"Puzzles Japanese"'), part


@pytest.mark.skipif(os.name == "nt", reason="It needs a terminal device.")
def test_one_ctrl_c_stops_the_server_and_its_kernel(page, tmp_path):
    keyboard, terminal = os.openpty()  # at a terminal, JupyterLab would ask "are you sure?"
    with puzzles_lab(page, tmp_path, stdin=terminal) as server:
        kernels = psutil.Process(server.pid).children()
        server.send_signal(signal.SIGINT)
        assert server.wait(timeout=30) == 0
    os.close(keyboard)
    os.close(terminal)
    assert kernels and not any(kernel.is_running() for kernel in kernels)
