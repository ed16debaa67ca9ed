"""What a lesson calls. Each function returns something that a notebook displays.

checking.py      check and check_answer
comparing.py     compare
watching.py      what happens after an exercise's cell has run without its check
predicting.py    predict
drilling.py      drill
summaries.py     summary and progress
listings.py      show_source
changes.py       show_changes
programs.py      save_program
warning.py       where_work_lives
show/            the cards, their buttons, and the help that those open
"""

from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.guard.kernel import in_a_kernel
from puzzles.notebook import exchange
from puzzles.practice.changes import show_changes
from puzzles.practice.checking import check, check_answer
from puzzles.practice.comparing import compare
from puzzles.practice.drilling import drill
from puzzles.practice.listings import show_source
from puzzles.practice.predicting import predict
from puzzles.practice.programs import save_program
from puzzles.practice.show.hints import show_hint, show_solution
from puzzles.practice.summaries import progress, summary
from puzzles.practice.warning import where_work_lives
from puzzles.practice.watching import watch_cells

__all__ = [
    "Mistake",
    "check",
    "check_answer",
    "compare",
    "drill",
    "exercise",
    "predict",
    "progress",
    "save_program",
    "show_changes",
    "show_hint",
    "show_solution",
    "show_source",
    "summary",
    "where_work_lives",
]

if in_a_kernel():
    exchange.begin()  # now, before running a cell again can clear the output that holds an event
    watch_cells()
