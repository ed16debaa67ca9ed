"""Typing `puzzles lab`, and finding one's way about the page that it opens."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.browser.lab import PANEL, PATIENCE, wait_until_idle

OPTIONS = ["--no-browser", "--allow-root", "--expose-app-in-browser"]


@contextmanager
def puzzles_lab(page, home, *words, stdin=subprocess.DEVNULL, port=0):
    """Type the command in `home`, and open the page that it would give to the learner's browser."""
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | {name: str(home / name) for name in folders}
    environment["JUPYTER_PREFER_ENV_PATH"] = "0"  # as outside a virtual environment
    command = [sys.executable, "-m", "puzzles", "lab", *OPTIONS, "--port", str(port), *words]
    server = subprocess.Popen(command, cwd=home, env=environment, stdin=stdin)
    try:
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(launch_page(server, home / "JUPYTER_RUNTIME_DIR").as_uri())
        page.wait_for_url("**/tree/**")
        wait_until_idle(page)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        yield server
    finally:
        server.terminate()
        server.wait(timeout=PATIENCE)


def launch_page(server, runtime):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        for path in runtime.glob("jpserver-*-open.html"):
            if "</html>" in path.read_text(encoding="utf-8"):
                return path
        time.sleep(0.05)
    pytest.fail("JupyterLab did not start.")


def open_notebook(page):
    return page.evaluate(f"{PANEL}.context.path")


def wait_for_notebook(page, path):
    page.wait_for_function(f"path => {PANEL}?.context?.path === path", arg=path)
    wait_until_idle(page)


def notebook_in_front(page):
    return page.locator(f"#{page.evaluate(f'{PANEL}.id')}")


def follow_link(page, text, path):
    notebook_in_front(page).get_by_role("link", name=text).first.click()
    wait_for_notebook(page, path)


def save(page):
    with page.expect_response(
        lambda reply: reply.request.method == "PUT" and "/api/contents/" in reply.url
    ):
        page.keyboard.press("ControlOrMeta+s")
    page.wait_for_function(f"!{PANEL}.model.dirty")  # the page has heard that it is saved
