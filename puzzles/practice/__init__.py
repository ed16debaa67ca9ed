"""Exercises that check themselves. Each function returns something that a notebook displays.

Each line here imports only from the lines below it:

checking.py, predicting.py, drilling.py, summaries.py, programs.py   what a lesson calls
show/         the card and its buttons
repair/       searching for the line to mark
evaluate.py   trying the learner's function, and naming its mistake
define/       the exercise: its solution, cases, hints and known mistakes
record/       the outcome of a check, and keeping what happened
"""

from puzzles.guard.kernel import in_a_kernel
from puzzles.practice.checking import check, check_answer
from puzzles.practice.define.catalogue import exercise
from puzzles.practice.define.definitions import Mistake
from puzzles.practice.drilling import drill
from puzzles.practice.predicting import predict
from puzzles.practice.programs import save_program, show_source
from puzzles.practice.record import exchange
from puzzles.practice.show.hints import show_hint, show_solution
from puzzles.practice.summaries import progress, summary, where_work_lives
from puzzles.practice.watching import watch_cells

__all__ = [
    "Mistake",
    "check",
    "check_answer",
    "drill",
    "exercise",
    "predict",
    "progress",
    "save_program",
    "show_hint",
    "show_solution",
    "show_source",
    "summary",
    "where_work_lives",
]

if in_a_kernel():
    exchange.begin()  # now, before running a cell again can clear the output that holds an event
    watch_cells()
