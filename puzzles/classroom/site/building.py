"""Building the site: JupyterLite, with its page set up for a class."""

import json
import os
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from markupsafe import Markup

from puzzles.classroom import copies
from puzzles.classroom.site.runtime import (
    KERNEL,
    NOT_FOR_JUPYTERLITE,
    installed_extension,
    write_runtime,
)
from puzzles.inputs.errors import PuzzleError
from puzzles.language import FOLDER, LANGUAGES, Language, tr

RECEIPT = ".puzzles-site"  # lists the files that a build wrote, the only ones that the next removes
EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", KERNEL, "anywidget")
KITS_EXTENSION = Path(__file__).parents[1] / "extension"
# The addresses of JupyterLite's scripts and of Pyodide's packages change with their versions.
CHANGES_BETWEEN_BUILDS = re.compile(
    r"(api|files|extensions/puzzle-lessons)/.*|kit/[^/]*|(lab/)?jupyter-lite\.\w+"
)

STATIC = Path(__file__).with_name("static")


def site_command(name: str, language: str, pyodide: str | None, lessons: Path | None) -> None:
    folder = Path(os.path.expanduser(name)).absolute()
    print(tr("Building the site in {folder}", folder=folder), flush=True)
    bundled = Path(os.path.expanduser(pyodide)) if pyodide else None
    try:
        build_site(folder, language, bundled, lessons)
    except OSError as error:
        message = tr("The site could not be built: {path} ({reason}).")
        raise PuzzleError(
            message, path=error.filename or folder, reason=error.strerror or error
        ) from error
    print(tr("Done. Put that folder on any https host, and give the class its address."))
    print(tr("To try it first, run this in that folder, and open http://localhost:8000/"))
    print("    python -m http.server --bind 127.0.0.1")


def build_site(
    folder: Path, language: str, pyodide: Path | None, lessons: Path | None = None
) -> None:
    """Build it elsewhere first, so that a failure leaves the old site as it was."""
    if find_spec("jupyterlite_pyodide_kernel") is None:
        raise PuzzleError(
            "This command needs the kit's `site` extra. Run it like this: {command}",
            command="uv run --no-dev --extra site puzzles site FOLDER",
        )
    _check_destination(folder)
    with TemporaryDirectory(prefix="puzzles-") as name:
        work = Path(name)
        write_runtime(work / "kit", pyodide)
        copies.copy_lessons(work / "files", lessons)
        (work / "files" / copies.RECEIPT).unlink(missing_ok=True)
        site = _run_jupyterlite(work, language)
        add_to_page(site, (work / "kit").rename(site / "kit"), work / "files", LANGUAGES[language])
        _list_the_build(site)
        _publish(site, folder)


def _check_destination(folder: Path) -> None:
    is_ours = (folder / RECEIPT).is_file()
    is_in_use = folder.is_file() or (folder.is_dir() and any(folder.iterdir()))
    if is_in_use and not is_ours:
        raise PuzzleError(
            "{folder} is already there, and this command did not make it. "
            "Nothing was changed. Give the name of a new or empty folder.",
            folder=folder,
        )


def _run_jupyterlite(work: Path, language: str) -> Path:
    options = {
        "LiteBuildConfig": {
            "apps": ["lab"],
            "federated_extensions": [*map(installed_extension, EXTENSIONS), str(KITS_EXTENSION)],
            "ignore_sys_prefix": ["federated_extensions"],  # whatever else this computer has
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "output_dir": "site",
        }
    }
    files = {"jupyter_lite_config": options, "jupyter-lite": lite_settings(LANGUAGES[language])}
    for name, content in files.items():
        (work / f"{name}.json").write_text(json.dumps(content), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"],
        cwd=work,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode:
        raise PuzzleError(tr("JupyterLite could not build the site:") + f"\n{done.stdout[-2000:]}")
    return work / "site"


def _list_the_build(site: Path) -> None:
    """Write the hash of each file whose address stays the same when it changes, for boot.js."""
    names = (name for name in sorted(_files_in(site)) if CHANGES_BETWEEN_BUILDS.fullmatch(name))
    hashes = {quote(name): sha256((site / name).read_bytes()).hexdigest() for name in names}
    (site / "kit" / "build.json").write_text(json.dumps(hashes), encoding="utf-8")


def _publish(site: Path, folder: Path) -> None:
    """Replace the last build. Whatever else is in the folder, such as .git or CNAME, stays."""
    receipt, new = folder / RECEIPT, _files_in(site)
    old = set(receipt.read_text(encoding="utf-8").splitlines()) if receipt.exists() else set()
    folder.mkdir(parents=True, exist_ok=True)
    for name in (old - new) & _files_in(folder):
        (folder / name).unlink()
    receipt.write_text("\n".join(sorted(new)), encoding="utf-8")
    shutil.copytree(site, folder, dirs_exist_ok=True)


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def lite_settings(language: Language) -> dict[str, object]:
    """The contents of jupyter-lite.json."""
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "exposeAppInBrowser": True,
            # No tab is restored: each would start a Python, and could hide the lesson asked for.
            "enableMemoryStorage": True,
            "workspacesStorageDrivers": ["memoryStorageDriver"],
            "litePluginSettings": {
                f"{KERNEL}:kernel": {
                    "pyodideUrl": "./kit/python.js",
                    "disablePyPIFallback": True,
                    "loadPyodideOptions": {"packages": NOT_FOR_JUPYTERLITE},
                }
            },
            "settingsOverrides": {
                "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # see saving.js
                "@jupyterlab/translation-extension:plugin": {"locale": language.jupyterlab_locale},
            },
        },
    }


def add_to_page(site: Path, kit: Path, files: Path, language: Language) -> None:
    """Put the kit's scripts, styles and fonts in its folder, and have the page load them."""
    for path in [*STATIC.iterdir(), STATIC.with_name("bytecode.py")]:
        shutil.copyfile(path, kit / path.name)
    styles = [STATIC / "page.css"]
    if language.font:
        styles.append(FOLDER / language.code / "custom.css")
        shutil.copyfile(language.font_file(), kit / language.font_file().name)
    (kit / "page.css").write_bytes(b"".join(path.read_bytes() for path in styles))
    first = copies.lesson_path(language.code, folder=files)
    lessons = sorted(name for name in _files_in(files) if name.endswith(".ipynb"))
    tags = Markup(
        '<link rel="stylesheet" href="../extensions/puzzle-lessons/static/style.css">'
        '<link rel="stylesheet" href="../kit/page.css"><script type="module" src="../kit/boot.js" '
        'id="pz-site" data-lesson="{}" data-lessons="{}" data-language="{}"></script></head>'
    ).format(first, json.dumps(lessons), language.code)
    page = site / "lab" / "index.html"
    # start.js loads JupyterLite itself, once it knows whose files to open.
    html = re.sub(rb"await import\(\s*'../config-utils.js[^)]*\);", b"", page.read_bytes())
    page.write_bytes(html.replace(b"</head>", tags.encode()))
