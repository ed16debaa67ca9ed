"""Setting JupyterLite's page up for a class: its settings, and the kit's own script and styles."""

import shutil
from pathlib import Path

from markupsafe import Markup

from puzzles.classroom.copies import first_lesson
from puzzles.language import FOLDER, Language, get_language, speak, tr

STATIC = Path(__file__).with_name("static")


def lite_settings(language: Language) -> dict[str, object]:
    """The contents of jupyter-lite.json."""
    # JupyterLite downloads what was last saved.
    download = {"commands": ["docmanager:save", "docmanager:download"]}
    button = {"name": "download", "command": "apputils:run-all-enabled", "args": download}
    label = _words(language)["download"]
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "exposeAppInBrowser": True,
            # No tab is restored: each would start a Python, and could hide the lesson asked for.
            "enableMemoryStorage": True,
            "workspacesStorageDrivers": ["memoryStorageDriver"],
            "litePluginSettings": {
                "@jupyterlite/pyodide-kernel-extension:kernel": {
                    "pyodideUrl": "./kit/kernel.js",
                    "disablePyPIFallback": True,
                    # Named as loaded, so that it is not: Tab completes names without its 1.7 MB.
                    "loadPyodideOptions": {"packages": ["jedi"]},
                }
            },
            "settingsOverrides": {
                "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 1},
                "@jupyterlab/notebook-extension:panel": {
                    "toolbar": [
                        button | {"label": label, "caption": label, "rank": 11},
                        {"name": "kernelName", "disabled": True},  # a tablet needs the room
                    ]
                },
                "@jupyterlab/translation-extension:plugin": {"locale": language.jupyterlab_locale},
            },
        },
    }


def add_to_page(site: Path, kit: Path, language: Language) -> None:
    """Put the kit's scripts, styles and fonts in its folder, and have the page load them."""
    for path in STATIC.iterdir():
        shutil.copyfile(path, kit / path.name)
    styles = [STATIC / "page.css"]
    if language.font:
        styles.append(FOLDER / language.code / "custom.css")
        shutil.copyfile(language.font_file(), kit / language.font_file().name)
    (kit / "page.css").write_bytes(b"".join(path.read_bytes() for path in styles))
    data = {"lesson": first_lesson(language.code), **_words(language)}
    tags = Markup(
        '<link rel="stylesheet" href="../kit/page.css">'
        '<script src="../kit/page.js" defer data-lesson="{lesson}" data-starting="{starting}" '
        'data-loading="{loading}" data-failed="{failed}"></script></head>'
    ).format(**data)
    page = site / "lab" / "index.html"
    page.write_bytes(page.read_bytes().replace(b"</head>", tags.encode()))


def _words(language: Language) -> dict[str, str]:
    """In the site's language, which a console that cannot show it is not speaking."""
    console = get_language()
    speak(language)
    words = {
        "download": tr("Download"),
        "starting": tr("Starting Python. The first visit takes longest."),
        "loading": tr("Loading {name}"),
        "failed": tr("Python could not be loaded. Check the connection, and reload this page."),
    }
    speak(console)
    return words
