"""Exercises that check themselves. Each function returns something that a notebook displays.

The files at the top are what a lesson calls. A check goes through the folders in this order:

define/     the exercise: its solution, cases, hints and known mistakes
evaluate/   trying the learner's function, and naming its mistake
repair/     searching for the line to mark
record/     keeping what happened
show/       the card and its buttons
"""

import IPython

from puzzles.practice.checking import check, check_answer
from puzzles.practice.define.defining import exercise
from puzzles.practice.define.mistakes import Mistake
from puzzles.practice.hints import show_hint, show_solution
from puzzles.practice.notices import where_work_lives
from puzzles.practice.predicting import predict
from puzzles.practice.record import broken_cells, keeping
from puzzles.practice.saving import save_program
from puzzles.practice.source import show_source
from puzzles.practice.summaries import summary

__all__ = [
    "Mistake",
    "check",
    "check_answer",
    "exercise",
    "predict",
    "save_program",
    "show_hint",
    "show_solution",
    "show_source",
    "summary",
    "where_work_lives",
]

if keeping.in_a_kernel():
    keeping.current()  # now, before running a cell again can clear the output that holds an event
    broken_cells.watch_cells(IPython.get_ipython())
