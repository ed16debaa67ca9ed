"""A real JupyterLab, a headless Chromium, and notebooks to play in."""

import os

import pytest
from playwright.sync_api import expect

from puzzles.classroom.cli import main
from tests.browser.lab import (
    CHROMIUM_NAMES,
    PATIENCE,
    chromium,
    find_chromium,
    run_all,
    run_cell,
    running_lab,
    set_cell,
    wait_for_boards,
)
from tests.browser.places import PLACES, place_called
from tests.browser.site import TABLET, get_pyodide, hosting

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


@pytest.fixture(scope="session")
def pyodide(needs_chromium, tmp_path_factory):
    return get_pyodide(tmp_path_factory.mktemp("pyodide"))


@pytest.fixture(scope="session")
def site(pyodide, tmp_path_factory):
    """A host's files, with the site among them. No test changes that site."""
    folder = tmp_path_factory.mktemp("host")
    assert main(["site", str(folder / "3b" / "kit"), "--pyodide", str(pyodide)]) == 0
    return folder


@pytest.fixture
def host(site):
    """Like some real ones, it does not know the newer types of file."""
    with hosting(site, unknown_types=(".mjs", ".wasm")) as host:
        yield host


@pytest.fixture(params=PLACES)
def place(request, needs_chromium, tmp_path):
    with place_called(request.param, request, tmp_path / "lessons") as place:
        yield place


@pytest.fixture
def tab(browser):
    """A page in a browser that has nothing stored, and can open more tabs."""
    with browser.new_context(viewport=SCREEN) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()


@pytest.fixture
def new_tablet(browser):
    """It has nothing stored, and can reach no host but this machine."""
    with browser.new_context(**TABLET) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()
