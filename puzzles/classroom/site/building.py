"""Building the site, and putting it in the teacher's folder."""

import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_core.paths import jupyter_path

from puzzles.classroom.copies import copy_lessons
from puzzles.classroom.site.page import add_to_page, lite_settings
from puzzles.classroom.site.runtime import write_runtime
from puzzles.errors import PuzzleError
from puzzles.language import LANGUAGES, tr

RECEIPT = ".puzzles-site"  # lists the files that a build wrote, the only ones that the next removes
EXTENSIONS = (
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
    "anywidget",
)
TABS = Path(__file__).parents[1] / "tabs"  # the kit's own


def site_command(name: str, language: str, pyodide: str | None) -> None:
    folder = Path(os.path.expanduser(name)).absolute()
    print(tr("Building the site in {folder}", folder=folder), flush=True)
    try:
        build_site(folder, language, Path(os.path.expanduser(pyodide)) if pyodide else None)
    except OSError as error:
        message = tr("The site could not be built: {path} ({reason}).")
        raise PuzzleError(
            message.format(path=error.filename or folder, reason=error.strerror or error)
        ) from error
    print(tr("Done. Put that folder on any https host, and give the class its address."))
    print(tr("To try it first, run this in that folder, and open http://localhost:8000/"))
    print("    python -m http.server --bind 127.0.0.1")


def build_site(folder: Path, language: str, pyodide: Path | None) -> None:
    """Build it elsewhere first, so that a failure leaves the old site as it was."""
    if find_spec("jupyterlite_pyodide_kernel") is None:
        message = tr("This command needs the kit's `site` extra. Run it like this: {command}")
        raise PuzzleError(message.format(command="uv run --extra site puzzles site FOLDER"))
    _check_destination(folder)
    with TemporaryDirectory(prefix="puzzles-") as name:
        work = Path(name)
        write_runtime(work / "kit", pyodide)
        copy_lessons(work / "files")
        site = _run_jupyterlite(work, language)
        add_to_page(site, (work / "kit").rename(site / "kit"), LANGUAGES[language])
        _publish(site, folder)


def _check_destination(folder: Path) -> None:
    is_ours = (folder / RECEIPT).is_file()
    if folder.exists() and not is_ours and (folder.is_file() or any(folder.iterdir())):
        message = tr(
            "{folder} is already there, and this command did not make it. "
            "Nothing was changed. Give the name of a new or empty folder."
        )
        raise PuzzleError(message.format(folder=folder))


def _run_jupyterlite(work: Path, language: str) -> Path:
    options = {
        "LiteBuildConfig": {
            "apps": ["lab"],
            "federated_extensions": [*map(_extension, EXTENSIONS), str(TABS)],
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
