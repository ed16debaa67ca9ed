"""Starting a real JupyterLab, and driving it with headless Chromium.

with running_lab(folder) as lab, chromium() as browser:
    page = browser.new_page()
    lab.open(page, "00_start_here.ipynb")
    run_all(page)
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import expect, sync_playwright

PATIENCE = 120  # seconds; a wait ends as soon as its condition holds
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    # Keep every cell in the page, so that a test can find one that is scrolled out of sight.
    "notebook-extension/tracker": {"windowingMode": "none"},
}
PANEL = "window.jupyterapp?.shell.currentWidget"
# On the site, a Python that has crashed reports nothing, so only the time limit finds it.
RUN_ALL = f"""seconds => new Promise((resolve, reject) => {{
    {PANEL}.sessionContext.statusChanged.connect((_, status) => {{
        if (/dead|restarting/.test(status)) resolve("the kernel died");
    }});
    setTimeout(resolve, seconds * 1000, "the kernel gave no answer");
    window.jupyterapp.commands.execute("notebook:run-all-cells")
        .then(() => resolve("finished"), reject);
}})"""


@dataclass(frozen=True)
class Lab:
    """A running JupyterLab that serves `folder`."""

    folder: Path
    url: str
    token: str
    process: subprocess.Popen

    def write(self, *cells):
        """Write a new notebook of these code cells, and return its name."""
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        name = f"notebook_{secrets.token_hex(4)}.ipynb"
        (self.folder / name).write_text(nbformat.writes(notebook), encoding="utf-8")
        return name

    def open(self, page, name):
        """Open a notebook in a workspace of its own, and wait until its kernel is ready."""
        page.set_default_timeout(PATIENCE * 1000)
        workspace = f"{self.url}lab/workspaces/{secrets.token_hex(4)}"
        page.goto(f"{workspace}/tree/{quote(name)}?token={self.token}")
        wait_until_idle(page)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        page.evaluate("window.jupyterapp.shell.collapseLeft()")

    def stop_kernels(self):
        for session in self.request("GET", "api/sessions"):
            self.request("DELETE", f"api/sessions/{session['id']}")

    def request(self, method, path):
        """Call the server's REST API."""
        with self.respond(method, path) as response:
            return json.loads(response.read() or "null")

    def respond(self, method, path):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(self.url + path, method=method, headers=headers)
        return build_opener(ProxyHandler({})).open(request, timeout=PATIENCE)


@contextmanager
def running_lab(folder, *, options=(), command=(sys.executable, "-m", "jupyterlab"), is_root=True):
    """JupyterLab on a free loopback port. It reads and changes none of the user's settings."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        home, token = Path(name), secrets.token_hex(16)
        arguments = [
            "--no-browser",
            "--allow-root",
            "--expose-app-in-browser",
            "--ServerApp.ip=127.0.0.1",
            "--ServerApp.port=0",
            *([f"--ServerApp.root_dir={folder}"] if is_root else []),
            f"--IdentityProvider.token={token}",
            "--JupyterNotebookApp.expose_app_in_browser=True",
            "--LabApp.news_url=",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
        with (home / "log").open("wb") as log:
            process = subprocess.Popen(
                [*command, *arguments, *options],
                cwd=folder,
                env=_private_environment(home),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            lab = Lab(Path(folder), _wait_for_url(process, home), token, process)
            try:
                yield lab
            finally:
                if process.poll() is None:
                    lab.stop_kernels()
        finally:
            _stop(process)


def find_chromium():
    """The path of the Chromium on PATH, or None."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@contextmanager
def chromium():
    """A headless Playwright browser that can look up no host but this machine."""
    arguments = [
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
        "--no-proxy-server",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        try:
            yield browser
        finally:
            browser.close()


def run_command(page, command, **arguments):
    """Run one of JupyterLab's own commands, and wait for it to finish."""
    script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args); }"
    page.evaluate(script, [command, arguments])


def run_all(page, *, seconds=300):
    """Run All, and wait until the last cell has finished. Fail if the kernel dies or goes quiet."""
    outcome = page.evaluate(RUN_ALL, seconds)
    assert outcome == "finished", f"Run All did not finish: {outcome}."
    wait_until_idle(page)


def run_cell(page, index):
    page.evaluate(f"index => {{ ({PANEL}).content.activeCellIndex = index; }}", index)
    run_command(page, "notebook:run-cell")
    wait_until_idle(page)


def set_cell(page, index, code):
    script = f"([i, code]) => {PANEL}.model.cells.get(i).sharedModel.setSource(code)"
    page.evaluate(script, [index, code])


def wait_for_boards(within, count):
    """The boards in a page or a cell, once there are `count` and their keys work."""
    expect(within.locator(".pz-listening")).to_have_count(count, timeout=PATIENCE * 1000)
    return within.locator(".pz-board")


def wait_until_idle(page):
    page.wait_for_function(
        f"""() => {{
            const kernel = {PANEL}?.sessionContext?.session?.kernel;
            return kernel?.connectionStatus === "connected" && kernel.status === "idle";
        }}"""
    )


def _private_environment(home):
    for name, values in SETTINGS.items():
        path = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
    }
    private = {variable: str(home / name) for variable, name in folders.items()}
    # Where JupyterLab finds Node, it starts yarn: once as it loads, and again for each page.
    return os.environ | private | {"PATH": str(Path(sys.executable).parent)}


def _wait_for_url(process, home):
    """The server writes its address to a file once it is listening."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        for path in (home / "runtime").glob("jpserver-*.json"):
            text = path.read_text(encoding="utf-8")
            if text.endswith("}"):
                return json.loads(text)["url"]
        time.sleep(0.05)
    log = (home / "log").read_text(encoding="utf-8", errors="replace")
    raise RuntimeError(f"JupyterLab did not start:\n{log}")


def _stop(process):
    process.terminate()
    try:
        process.wait(timeout=20)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
