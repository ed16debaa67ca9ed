"""Packing the Python that the site runs: Pyodide, the kit, and the packages that it needs."""

import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from jupyter_core.paths import jupyter_path

from puzzles.inputs.errors import PuzzleError
from puzzles.language import LANGUAGES, tr

KERNEL = "@jupyterlite/pyodide-kernel-extension"

# Stopping an endless loop relies on how this version looks for signals: see guard/ticks.py.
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
WITH_THE_KIT = ("anywidget", "comm", "ipywidgets", "psygnal", "pypng")
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide-kernel")  # they come with JupyterLite
# JupyterLite takes these as loaded. All are, but Jedi: Tab completes names without its 1.7 MB.
NOT_FOR_JUPYTERLITE = (*AT_START, *WITH_THE_KIT, *KERNEL_WHEELS, "jedi")

Packages = dict[str, dict[str, Any]]


def installed_extension(name: str) -> str:
    places = [f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")]
    return next(str(Path(place, name)) for place in places if Path(place, name).is_dir())


def write_runtime(folder: Path, pyodide: Path | None) -> None:
    """Write all that static/python.js loads, and runtime.json, which tells it what there is."""
    folder.mkdir()
    if pyodide:
        _bundle(pyodide, folder / "pyodide")
    _pack(folder / "puzzles.zip", [*_kit_files(), *_installed_files(*WITH_THE_KIT)])
    fonts = sorted({each.font.partition("/")[0] for each in LANGUAGES.values() if each.font})
    for name in fonts:
        _pack(folder / f"{name}.zip", _installed_files(name))
    wheels = Path(installed_extension(KERNEL), "static", "pypi")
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
    package = Path(__file__).parents[2]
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
