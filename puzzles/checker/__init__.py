"""Checking an answer against an exercise. It knows no exercise by name, and records nothing.

Read it in this order:

definitions.py, mistakes.py, results.py   what an exercise is made of
questions.py, drills.py                   the other things that a lesson asks
registry.py                               the decorators that define an exercise
trials.py                                 running a function on the cases
diagnosis.py                              naming the mistake
evaluation.py, outcome.py                 what all of that comes to
repair/                                   searching for the line to mark
"""
