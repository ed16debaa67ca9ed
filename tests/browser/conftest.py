"""One JupyterLab and one Chromium for the browser tests, and a fresh page for each test."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.lab import CHROMIUM_NAMES, chromium, find_chromium, run_all, running_lab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, which tests that start kernels must not inherit.
    if find_chromium() is None:
        reason = f"The browser tests need one of these on PATH: {', '.join(CHROMIUM_NAMES)}."
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1200, "height": 900})
    yield page
    page.close()


@pytest.fixture(scope="module")
def notebook(browser, lab):
    """A function that writes a notebook of code cells, runs it all, and returns its page."""

    def run(*cells):
        page = browser.new_page(viewport={"width": 1200, "height": 900})
        lab.open(page, lab.write(*cells))
        run_all(page)
        return page

    return run
