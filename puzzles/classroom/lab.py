"""Running JupyterLab on a learner's folder, set up for a classroom."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_server import serverapp
from traitlets.config import Config

from puzzles.classroom.copies import copy_and_report, copy_lessons, learners_folder, lesson_path
from puzzles.classroom.server import LessonContents, OwnTabsOnly, lesson_config
from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.language import FOLDER, LANGUAGES, tr

PROJECTOR_STYLES = Path(__file__).with_name("projector.css")
PROJECTOR_SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {
        "codeCellConfig": {"lineWrap": True},
        "scrollPastEnd": False,
        "windowingMode": "none",
    },
    "@jupyterlab/statusbar-extension:plugin": {"visible": False},
}


def lab_command(
    words: Sequence[str], language: str, number: str | None, lessons: Path | None, *, present: bool
) -> None:
    """Copy the lessons and open one. The words are a folder and JupyterLab's options."""
    name, options = split_folder(words)
    if not present:
        folder = learners_folder(name)
        lesson = copy_and_report(folder, lessons, language, number)
        print(
            tr("Starting JupyterLab. Leave this window open. To stop, save and press Ctrl+C here."),
            flush=True,
        )
        run_lab(folder, language, options, lesson=lesson)
    elif name is not None:
        raise PuzzleError(
            "--present opens a throwaway copy, so it has no use for the folder {name}. "
            "To choose a lesson, write --lesson 02.",
            name=quoted(name),
        )
    else:
        lesson = lesson_path(language, number, lessons)
        with TemporaryDirectory(prefix="puzzles-", ignore_cleanup_errors=True) as throwaway:
            copy_lessons(Path(throwaway), lessons)
            print(tr("Page Down shows and runs the next cell, and Page Up goes back."))
            print(tr("This copy is thrown away when you press Ctrl+C here."), flush=True)
            run_lab(Path(throwaway), language, options, lesson=lesson, present=True)


def split_folder(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """Tell the learner's folder, if one is named, from JupyterLab's options and their values.

    >>> split_folder(["--port", "9000", "--no-browser", "class-3b"])
    ('class-3b', ['--port', '9000', '--no-browser'])
    """
    flags = {*serverapp.flags, *_lab_app().flags}
    folders, options = [], []
    value_is_next = False
    for word in words:
        if word.startswith("-") or value_is_next:
            options.append(word)
        else:
            folders.append(word)
        value_is_next = word.startswith("-") and "=" not in word and word.lstrip("-") not in flags
    if len(folders) > 1:
        raise PuzzleError(
            "{first} and {second} are two folders. Give one, in quotes if it has a space.",
            first=quoted(folders[0]),
            second=quoted(folders[1]),
        )
    return (folders[0] if folders else None), options


def run_lab(
    folder: Path, language: str, options: Sequence[str], *, lesson: str, present: bool = False
) -> None:
    """Serve the folder until Ctrl+C. JupyterLab runs in this process, and ends with it."""
    # The kit's choices last for this run only, and `options` can overrule them.
    with TemporaryDirectory(prefix="puzzles-") as name:
        config = Path(name)
        server = Config(_server_config(folder, lesson, config))
        locale = {"locale": LANGUAGES[language].jupyterlab_locale}
        settings: dict[str, object] = {
            "@jupyterlab/translation-extension:plugin": locale,
            "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
        }
        server.merge(lesson_config())
        server.ServerApp.tornado_settings["page_config_data"] |= {  # the extension reads these
            "puzzlesFolder": sha256(os.fsencode(folder.resolve())).hexdigest(),
            "puzzlesPresent": present,
        }
        styles = sorted(FOLDER.glob("*/custom.css"))
        if present:
            server.LabApp.default_url = f"/doc/tree/{lesson}"  # JupyterLab's Simple interface
            server.LabApp.user_settings_dir = str(config / "settings")
            settings |= PROJECTOR_SETTINGS
            styles.append(PROJECTOR_STYLES)
        _write(config / "jupyter_server_config.json", server)
        _write(config / "labconfig" / "default_setting_overrides.json", settings)
        (config / "custom.css").write_bytes(b"".join(path.read_bytes() for path in styles))
        _search_first("JUPYTER_CONFIG_PATH", config)
        # Another Python on this machine may also offer a kernel called python3, without the kit.
        _search_first("JUPYTER_PATH", Path(sys.prefix, "share", "jupyter"))
        _lab_app().launch_instance(list(options))


def _lab_app() -> Any:
    """JupyterLab. Importing it starts yarn to ask for npm's address, unless it has one already."""
    with suppress(ImportError, AttributeError):  # this only saves time, and uses private names
        from jupyterlab.commands import YARN_DEFAULT_REGISTRY, AppOptions

        AppOptions.registry = YARN_DEFAULT_REGISTRY  # type: ignore[assignment]
    from jupyterlab.labapp import LabApp

    return LabApp


def _server_config(folder: Path, lesson: str, config: Path) -> dict[str, object]:
    fonts = [str(each.font_file().parent) for each in LANGUAGES.values() if each.font]
    return {
        "ServerApp": {
            "root_dir": str(folder),
            "preferred_dir": str(folder),  # the user's own choice may lie outside the folder
            "authorizer_class": f"{OwnTabsOnly.__module__}.{OwnTabsOnly.__name__}",
            "log_level": "WARN",  # or the log would scroll the kit's own words away
            "answer_yes": True,  # one Ctrl+C is enough
            "tornado_settings": {"static_custom_path": [str(config), *fonts]},
        },
        LessonContents.__name__: {"preferred_dir": ""},
        "LabApp": {
            "workspaces_dir": str(config),  # no old tab stands in front of rescued work
            "custom_css": True,
            "default_url": f"/lab/tree/{lesson}",
            # Nothing waits on the internet.
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "LanguageServerManager": {"autodetect": False},  # the search slows the start
    }


def _write(path: Path, settings: dict[str, object]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(settings), encoding="utf-8")


def _search_first(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
