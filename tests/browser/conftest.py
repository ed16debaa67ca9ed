"""A real JupyterLab, a headless Chromium, and notebooks to play in."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.lab import (
    CHROMIUM_NAMES,
    chromium,
    find_chromium,
    run_all,
    run_cell,
    running_lab,
    set_cell,
    wait_for_boards,
)

SCREEN = {"width": 1200, "height": 900}

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def needs_chromium():
    if find_chromium() is None:
        reason = f"The browser tests need one of these on PATH: {', '.join(CHROMIUM_NAMES)}."
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(reason)
        pytest.skip(reason)


@pytest.fixture(scope="module")
def browser(needs_chromium):
    # Not for the session: Playwright keeps an event loop running, which other tests cannot share.
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(needs_chromium, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport=SCREEN)
    yield page
    page.close()


@pytest.fixture(scope="module")
def notebook(browser, lab):
    """The page of an open notebook: the imports, and then three cells for a test to fill."""
    page = browser.new_page(viewport=SCREEN)
    lab.open(page, lab.write("from puzzles import *\nfrom puzzles.widgets import *", "", "", ""))
    run_all(page)
    yield page
    lab.stop_kernels()


@pytest.fixture
def play(notebook):
    """A function that runs some code in a cell, and returns the boards that the cell shows."""

    def run(code, *, cell=1, boards=1):
        set_cell(notebook, cell, code)
        run_cell(notebook, cell)
        return wait_for_boards(notebook.locator(".jp-Notebook .jp-Cell").nth(cell), boards)

    yield run
    notebook.set_viewport_size(SCREEN)
