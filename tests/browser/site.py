"""Building the static site, serving it on loopback, and opening it in a browser."""

import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import time
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote
from zipfile import ZipFile

import markupsafe
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect

from puzzles.classroom.site.runtime import AT_START, LOCK, PYODIDE_VERSION, with_dependencies
from tests.browser.lab import PANEL, PATIENCE, run_command

FULL_PYODIDE = os.environ.get("PUZZLES_PYODIDE")  # the folder of a full distribution, if any
NUMPY = "2.6.0rc1"  # the first with a WebAssembly wheel from NumPy's own makers
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "is_mobile": True}


def get_pyodide(folder):
    """The full distribution, or else npm's core with the wheels that pip can add: no matplotlib."""
    if FULL_PYODIDE:
        return Path(FULL_PYODIDE)
    _run(shutil.which("npm"), "pack", f"pyodide@{PYODIDE_VERSION}", cwd=folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        for member in archive:
            (folder / Path(member.name).name).write_bytes(archive.extractfile(member).read())
    lock = json.loads((folder / LOCK).read_bytes())
    wanted = [*AT_START, "numpy", "jedi"]  # the benchmark's plain JupyterLite needs the last
    packages = lock["packages"] = with_dependencies(wanted, lock["packages"])
    packages["numpy"]["version"] = NUMPY
    pins = [f"{name}=={each['version']}" for name, each in packages.items() if name != "markupsafe"]
    target = [f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32"]
    target += [f"--python-version={lock['info']['python']}"]
    _run(sys.executable, "-m", "pip", "download", "--no-deps", *target, *pins, cwd=folder)
    _write_pure_markupsafe(folder / "markupsafe-3-py3-none-any.whl")
    for name, package in packages.items():
        wheel = next(folder.glob(f"{name.replace('-', '_')}-*.whl"))
        package.update(file_name=wheel.name, sha256=hashlib.sha256(wheel.read_bytes()).hexdigest())
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return folder


def _write_pure_markupsafe(path):
    """It works without its compiled part."""
    with ZipFile(path, "w") as wheel:
        for source in Path(markupsafe.__file__).parent.glob("*.py"):
            wheel.write(source, f"markupsafe/{source.name}")
        wheel.writestr("markupsafe-3.dist-info/METADATA", "Name: markupsafe\nVersion: 3\n")


def _run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        is_unknown = Path(path).suffix in self.server.unknown_types
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def send_head(self):
        for word, status in self.server.blocked.items():
            if word in self.path:
                return self.send_error(status)  # with a page of HTML, as a filter has
        file = super().send_head()
        if hasattr(file, "name"):
            self.server.sent.append(Path(file.name))
        return file

    def copyfile(self, source, destination):
        if not (self.server.megabits and hasattr(source, "name")):
            return super().copyfile(source, destination)
        path = Path(source.name)
        bits_per_byte = 8 * _compressed_size(path) / max(1, path.stat().st_size)
        while piece := source.read(32_768):
            time.sleep(self.server.wait_for(len(piece) * bits_per_byte))
            destination.write(piece)

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # as Pyodide's own host does
        if self.server.blocked:
            self.send_header("Cache-Control", "no-store")  # so that the next block is felt
        elif self.server.cache_seconds:
            self.send_header("Cache-Control", f"max-age={self.server.cache_seconds}")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A plain file server, as any static host is. `sent` lists the files that it has sent.

    An address that holds a key of `blocked` is answered with that key's status.
    """

    request_queue_size = 100
    cache_seconds = 0  # for which a browser may keep a file without asking
    megabits = 0  # a second, shared by all the downloads; 0 for no limit

    def __init__(self, folder, unknown_types):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.folder, self.sent = folder, []
        self.unknown_types, self.blocked = unknown_types, {}
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self._line, self._free_at = threading.Lock(), 0

    def wait_for(self, bits):
        """Book these bits their turn on the line, and give the seconds until it ends."""
        with self._line:
            now = time.monotonic()
            self._free_at = max(self._free_at, now) + bits / (1e6 * self.megabits)
            return self._free_at - now

    def megabytes_sent(self):
        """As a host that compresses would send them. A file that is sent twice counts twice."""
        return sum(map(_compressed_size, self.sent)) / 1e6

    def handle_error(self, *_):
        pass  # a page that closes hangs up in the middle of a file


@cache
def _compressed_size(path):
    return min(path.stat().st_size, len(gzip.compress(path.read_bytes(), 6)))


@contextmanager
def hosting(folder, *, unknown_types=()):
    with Host(folder, unknown_types) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def visit(page, address, notebook=None):
    """Go to the site, or to one of its notebooks, and wait until Python is ready."""
    page.goto(f"{address}lab/index.html?path={quote(notebook)}" if notebook else address)
    wait_for_python(page)


def wait_for_python(page):
    """Looking at every frame would slow the start, which is slow enough on a busy machine."""
    status = f"{PANEL}?.sessionContext?.session?.kernel?.status"
    try:
        page.wait_for_function(f"{status} === 'idle'", polling=200, timeout=3 * PATIENCE * 1000)
    except PageTimeout as error:
        notices = page.locator("#pz-notices").all_inner_texts()
        error.add_note(f"The kernel's status is {page.evaluate(status)}. The page says {notices}.")
        raise
    page.set_default_timeout(PATIENCE * 1000)
    expect(page.locator("#pz-loading")).to_be_hidden(timeout=3 * PATIENCE * 1000)


def add_cell(page, code):
    """Put a cell at the end of the notebook, make it the active one, and return it."""
    script = f"""source => {{
        const notebook = {PANEL}.content;
        notebook.model.sharedModel.addCell({{cell_type: "code", source}});
        return notebook.activeCellIndex = notebook.widgets.length - 1;
    }}"""
    return page.locator(".jp-Notebook .jp-Cell").nth(page.evaluate(script, code))


def run(page, code):
    cell = add_cell(page, code)
    run_command(page, "notebook:run-cell")
    return cell


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).tap()
    page.locator(".lm-Menu").get_by_text(item, exact=True).tap()


def stored(page, path):
    script = "p => jupyterapp.serviceManager.contents.get(p, {content: true}).then(JSON.stringify)"
    return page.evaluate(script, path)


def wait_until_stored(page, path, text):
    """Nobody presses Save. Ask the store, as a slow save marks later edits clean for a moment."""
    deadline = time.monotonic() + PATIENCE
    while text not in stored(page, path):
        assert time.monotonic() < deadline
        page.wait_for_timeout(250)


def notebook_in(page):
    """The open notebook, as it would be saved now."""
    return page.evaluate(f"{PANEL}.model.toJSON()")


def first_board_in(page):
    """The index of the first cell that shows a board."""
    cells = notebook_in(page)["cells"]
    codes = (cell["source"] if cell["cell_type"] == "code" else "" for cell in cells)
    return next(n for n, code in enumerate(codes) if re.search(r"(ingBoard|Machine)\(", code))
