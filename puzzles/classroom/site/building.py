"""Building the site: JupyterLite, its page set up for a class, and the Python that it runs."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from jupyter_core.paths import jupyter_path
from markupsafe import Markup

import puzzles
from puzzles.classroom import copies
from puzzles.inputs.errors import PuzzleError
from puzzles.language import FOLDER, LANGUAGES, Language, tr

RECEIPT = ".puzzles-site"  # lists the files that a build wrote, the only ones that the next removes
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", KERNEL, "anywidget")
KITS_EXTENSION = Path(__file__).parents[1] / "extension"

STATIC = Path(__file__).with_name("static")

# Stopping an endless loop relies on how this version looks for signals: see guard/watchdog.py.
PYODIDE_VERSION = "314.0.6"
PYODIDE_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
ARCHIVE = f"pyodide-{PYODIDE_VERSION}.tar.bz2"
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
CORE = (*SCRIPTS, "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"

# Pyodide's packages: those that every kernel needs, and those that wait for their first import.
AT_START = ("ipython", "markupsafe", "micropip", "typing-extensions")
ON_IMPORT = ("matplotlib", "numpy")
# Pure Python that Pyodide lacks. It is packed from this computer, as the page's half of it is.
WITH_THE_KIT = ("anywidget", "comm", "ipywidgets", "psygnal")
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide-kernel")  # they come with JupyterLite
# JupyterLite takes these as loaded. All are, but Jedi: Tab completes names without its 1.7 MB.
NOT_FOR_JUPYTERLITE = (*AT_START, *WITH_THE_KIT, *KERNEL_WHEELS, "jedi")

Packages = dict[str, dict[str, Any]]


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
        _publish(site, folder)


def _check_destination(folder: Path) -> None:
    is_ours = (folder / RECEIPT).is_file()
    if folder.exists() and not is_ours and (folder.is_file() or any(folder.iterdir())):
        raise PuzzleError(
            "{folder} is already there, and this command did not make it. "
            "Nothing was changed. Give the name of a new or empty folder.",
            folder=folder,
        )


def _run_jupyterlite(work: Path, language: str) -> Path:
    options = {
        "LiteBuildConfig": {
            "apps": ["lab"],
            "federated_extensions": [*map(_extension, EXTENSIONS), str(KITS_EXTENSION)],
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


def _extension(name: str) -> str:
    places = [f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")]
    return next(str(Path(place, name)) for place in places if Path(place, name).is_dir())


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
        '<link rel="stylesheet" href="../kit/page.css"><script type="module" src="../kit/start.js" '
        'id="pz-site" data-lesson="{}" data-lessons="{}" data-language="{}"></script></head>'
    ).format(first, json.dumps(lessons), language.code)
    page = site / "lab" / "index.html"
    # start.js loads JupyterLite itself, once it knows whose files to open.
    html = re.sub(rb"await import\(\s*'../config-utils.js[^)]*\);", b"", page.read_bytes())
    page.write_bytes(html.replace(b"</head>", tags.encode()))


def write_runtime(folder: Path, pyodide: Path | None) -> None:
    """Write all that static/python.js loads, and runtime.json, which tells it what there is."""
    folder.mkdir()
    if pyodide:
        _bundle(pyodide, folder / "pyodide")
    _pack(folder / "puzzles.zip", [*_kit_files(), *_installed_files(*WITH_THE_KIT)])
    fonts = sorted({each.font.partition("/")[0] for each in LANGUAGES.values() if each.font})
    for name in fonts:
        _pack(folder / f"{name}.zip", _installed_files(name))
    wheels = Path(_extension(KERNEL), "static", "pypi")
    for name in KERNEL_WHEELS:
        shutil.copyfile(next(wheels.glob(f"{name.replace('-', '_')}-*")), folder / f"{name}.zip")
    runtime = {
        "version": PYODIDE_VERSION,
        "pyodide": "pyodide/" if pyodide else PYODIDE_URL,
        "scripts": [_bundled_name(name) if pyodide else name for name in SCRIPTS],
        "archives": [f"{name}.zip" for name in ("puzzles", *KERNEL_WHEELS)],
        "atStart": AT_START,
        "onImport": ON_IMPORT,
        "fonts": fonts,
    }
    (folder / "runtime.json").write_text(json.dumps(runtime), encoding="utf-8")


def with_dependencies(names: Iterable[str], packages: Packages) -> Packages:
    """These packages from Pyodide's list, and all that they need.

    >>> sorted(with_dependencies(["a"], {"a": {"depends": ["B_c"]}, "b-c": {"depends": []}}))
    ['a', 'b-c']
    """
    found: Packages = {}
    for name in (name.lower().replace("_", "-") for name in names):
        found |= {name: packages[name], **with_dependencies(packages[name]["depends"], packages)}
    return found


def _bundle(source: Path, folder: Path) -> None:
    _require(source, [*CORE, LOCK])
    if f'"{PYODIDE_VERSION}"'.encode() not in (source / "pyodide.mjs").read_bytes():
        message = tr("{folder} holds another version of Pyodide. Download {archive}.")
        raise PuzzleError(message, folder=source, archive=ARCHIVE)
    lock = json.loads((source / LOCK).read_bytes())
    listed = [name for name in ON_IMPORT if name in lock["packages"]]
    lock["packages"] = with_dependencies([*AT_START, *listed], lock["packages"])
    files = [*CORE, *(package["file_name"] for package in lock["packages"].values())]
    _require(source, files)
    folder.mkdir()
    for name in files:
        shutil.copyfile(source / name, folder / _bundled_name(name))
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    for name in sorted({*ON_IMPORT} - {*listed}):
        print(tr("This Pyodide has no {name}, so cells that need it will fail.", name=name))


def _bundled_name(name: str) -> str:
    """A browser runs a script only if the host calls it one, and not every host knows .mjs."""
    return name.replace(".mjs", ".js")


def _require(source: Path, files: Iterable[str]) -> None:
    if missing := next((name for name in files if not (source / name).is_file()), None):
        message = tr(
            "{folder} has no {file}. Unpack Pyodide's full distribution, {archive}, "
            "and give the folder that holds that file."
        )
        raise PuzzleError(message, folder=source, file=missing, archive=ARCHIVE)


def _kit_files() -> Iterator[tuple[Path, str]]:
    package = Path(puzzles.__file__).parent
    for path in sorted(package.rglob("*")):
        if not path.is_relative_to(package / "notebooks"):  # an installed kit holds the lessons
            yield path, path.relative_to(package.parent).as_posix()


def _installed_files(*names: str) -> Iterator[tuple[Path, str]]:
    for name in names:
        for file in distribution(name).files or []:
            if not {"..", "tests", "nbextension", "labextension"} & set(file.parts):
                yield Path(file.locate()), file.as_posix()


def _pack(archive: Path, files: Iterable[tuple[Path, str]]) -> None:
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path, name in files:
            if path.is_file() and path.suffix not in (".po", ".pyc", ".pyd", ".so"):
                packed.write(path, name)
