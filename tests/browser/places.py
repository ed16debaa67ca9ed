"""Three places where a lesson is opened, with nothing of the kit's but its installed extension."""

import json
import secrets
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import quote

from playwright.sync_api import expect

from puzzles.classroom.copies import copy_lessons
from puzzles.exercises.catalogue import all_exercises
from tests.browser.classroom import notebook_in_front
from tests.browser.lab import PANEL, PATIENCE, run_cell, running_lab, set_cell, wait_until_idle
from tests.browser.playing import sources
from tests.browser.site import hosting, stored

PLACES = ["JupyterLab", "Notebook 7", "the site"]
START, GAME = "00_start_here.ipynb", "07_build_the_game.ipynb"  # these need no matplotlib
GUESS = "my_is_guess"
RIGHT = all_exercises()[GUESS].solution
WRONG = f"def {GUESS}(text):\n    return True"


@dataclass(frozen=True)
class Place:
    name: str
    address: str  # of a notebook, with a {path} and perhaps a {workspace} to fill in
    file_list: str = ""  # its address, if it has a page of its own

    def open(self, page, path):
        page.set_default_timeout(PATIENCE * 1000)
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(self.address.format(path=quote(path), workspace=secrets.token_hex(4)))
        return wait_until_ready(page)

    def upload(self, page, name, notebook):
        """Press the file list's button, choose the file, and agree to replace what is there."""
        listing = page.context.new_page() if self.file_list else page
        if self.file_list:
            listing.goto(self.file_list)
        else:
            page.evaluate("void jupyterapp.shell.activateById('filebrowser')")
        with listing.expect_file_chooser() as chooser:
            listing.locator("[data-jp-item-name=uploader]").click()
        content = json.dumps(notebook).encode()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        agree = "Replace my work with the file" if self.name == "the site" else "Overwrite"
        listing.get_by_role("button", name=agree).click()
        expect(listing.locator("#pz-resumed")).to_contain_text("is kept as earlier/")
        if self.file_list:
            page.get_by_role("button", name="Go on here").click()
        expect(page.locator(".pz-cover")).to_have_count(0)


@contextmanager
def place_called(name, request, folder):
    if name == "the site":
        with hosting(request.getfixturevalue("site")) as host:
            yield Place(name, f"{host.url}3b/kit/lab/index.html?path={{path}}")
        return
    copy_lessons(folder)
    program = "notebook" if name == "Notebook 7" else "jupyterlab"
    with running_lab(folder, command=(sys.executable, "-m", program)) as lab:
        token = f"?token={lab.token}"
        if name == "Notebook 7":
            yield Place(name, f"{lab.url}notebooks/{{path}}{token}", f"{lab.url}tree{token}")
        else:
            yield Place(name, f"{lab.url}lab/workspaces/{{workspace}}/tree/{{path}}{token}")


def wait_until_ready(page):
    wait_until_idle(page)
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    expect(page.locator(".pz-cover")).to_have_count(0)
    return page


def index_of(page, words, kind="code"):
    return next(n for n, cell in enumerate(sources(page)) if cell[0] == kind and words in cell[1])


def cell_at(page, index):
    return notebook_in_front(page).locator(".jp-Cell").nth(index)


def run(page, words, code=None):
    """Run the code cell that has these words, with new code if that is given. Gives its outputs."""
    index = index_of(page, words)
    if code is not None:
        set_cell(page, index, code)
    run_cell(page, index)
    return cell_at(page, index).locator(".jp-OutputArea")


def attempt(page, code):
    return run(page, f"def {GUESS}", f"{code}\n\n\ncheck({GUESS})")


def saved(page, path):
    """A folder's files, or a notebook."""
    is_on_the_site = page.locator("#pz-site").count()
    if is_on_the_site or not path.endswith(".ipynb"):
        return json.loads(stored(page, path))["content"]
    # As text: a server that parses a notebook during a save finds it damaged, and undoes the save.
    options = {"type": "file", "format": "text", "content": True}
    script = "([path, options]) => jupyterapp.serviceManager.contents.get(path, options)"
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ValueError):
            return json.loads(page.evaluate(script, [path, options])["content"])
    raise AssertionError(f"{path} is damaged.")


def statuses_in(notebook):
    """Of the attempts in its metadata."""
    events = notebook["metadata"]["puzzles"]["record"]["events"]
    return [event["outcome"]["status"] for event in events if event["kind"] == "attempt"]


def wait_until_recorded(page, path, statuses):
    """Nobody presses Save."""
    deadline = time.monotonic() + PATIENCE
    while statuses_in(saved(page, path)) != statuses:
        assert time.monotonic() < deadline
        page.wait_for_timeout(200)


@contextmanager
def restarting(page):
    """Expect the kernel to be restarted, and wait until it is back."""
    page.evaluate(f"""() => {{
        window.hasRestarted = false;
        {PANEL}.sessionContext.statusChanged.connect((_, status) => {{
            window.hasRestarted ||= status === "restarting";
        }});
    }}""")
    yield
    page.wait_for_function(f"window.hasRestarted && {PANEL}.sessionContext.isReady")
    wait_until_idle(page)


def restart(page):
    with restarting(page):
        page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
