"""For Binder alone: a learner sees only their lessons, and the first one opens by itself.

The files in labconfig/ turn off the build check and the question about news. mybinder.org would
replace those settings if they were made here.
"""

from pathlib import Path
from urllib.parse import quote

from puzzles.classroom.copies import DEFAULT_FOLDER, lesson_path

top = Path.home() / "learner"  # links name my-lessons/, so that stays in the path
first = lesson_path("en", folder=top / DEFAULT_FOLDER)

config = get_config()  # noqa: F821 (Jupyter supplies it)
config.ServerApp.root_dir = str(top)
config.LabApp.default_url = quote(f"/lab/tree/{DEFAULT_FOLDER}/{first}")
config.LabApp.news_url = None
config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
