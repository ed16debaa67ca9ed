"""Running JupyterLab on a learner's folder, set up for a classroom."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_server import serverapp
from jupyterlab.labapp import LabApp

from puzzles.errors import PuzzleError, quoted
from puzzles.lessons import FIRST_LESSON
from puzzles.messages import LOCALE_FOLDER, japanese_font_file, tr

LOCALES = {"en": "en", "ja": "ja_JP"}


def split_folder(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """Tell the learner's folder, if one is named, from JupyterLab's options and their values.

    >>> split_folder(["--port", "9000", "--no-browser", "class-3b"])
    ('class-3b', ['--port', '9000', '--no-browser'])
    """
    flags = {*serverapp.flags, *LabApp.flags}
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
            tr(
                "{first} and {second} are two folders. Give one, in quotes if it has a space.",
                first=quoted(folders[0]),
                second=quoted(folders[1]),
            )
        )
    return (folders[0] if folders else None), options


def run_lab(folder: Path, language: str, options: Sequence[str]) -> None:
    """Serve the folder until Ctrl+C. JupyterLab runs in this process, and ends with it."""
    # The kit's choices last for this run only, and `options` can overrule them.
    with TemporaryDirectory(prefix="puzzles-") as name:
        config = Path(name)
        _write(config / "jupyter_server_config.json", _server_config(folder, language))
        _write(config / "labconfig" / "default_setting_overrides.json", _lab_settings(language))
        _search_first("JUPYTER_CONFIG_PATH", config)
        # Another Python on this machine may also offer a kernel called python3, without the kit.
        _search_first("JUPYTER_PATH", Path(sys.prefix, "share", "jupyter"))
        LabApp.launch_instance(list(options))  # type: ignore[no-untyped-call]


def _server_config(folder: Path, language: str) -> dict[str, object]:
    css_and_font = [str(LOCALE_FOLDER), str(japanese_font_file().parent)]
    return {
        "ServerApp": {
            "root_dir": str(folder),
            "answer_yes": True,  # one Ctrl+C is enough
            "tornado_settings": {"static_custom_path": css_and_font},
        },
        "LabApp": {
            "custom_css": True,  # loads locale/custom.css
            "default_url": f"/lab/tree/{FIRST_LESSON[language]}",
            # Nothing waits on the internet.
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "LanguageServerManager": {"autodetect": False},  # the search slows the start
    }


def _lab_settings(language: str) -> dict[str, object]:
    return {
        "@jupyterlab/translation-extension:plugin": {"locale": LOCALES[language]},
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    }


def _write(path: Path, settings: dict[str, object]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(settings), encoding="utf-8")


def _search_first(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
