"""Loading the file in which a teacher defines exercises of their own."""

import runpy
import sys
from pathlib import Path

from puzzles.errors import PuzzleError
from puzzles.guard.calls import error_text
from puzzles.language import tr


def load_exercises(file: Path) -> None:
    sys.path.append(str(file.absolute().parent))  # it may import its neighbours
    try:
        runpy.run_path(str(file.absolute()))
    except (Exception, SystemExit) as error:
        message = tr("The exercises in {path} could not be loaded. {error}")
        raise PuzzleError(message.format(path=file, error=error_text(error))) from None
