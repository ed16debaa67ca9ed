"""The turns of one of the kit's judges round its loops, taken from a recording of its real run."""

from itertools import pairwise
from typing import NamedTuple

from puzzles.guard.tracing import Step, record
from puzzles.inputs.codes import Code
from puzzles.judging import Judge, Score, judge_by_secret

HIT, NEAR, MISS = "○", "△", "×"
PUT_ASIDE = ""  # the right judge's first loop leaves such a digit for its second


class Turn(NamedTuple):
    """What became of one digit of the code that the judge walks over."""

    mark: str
    position: int
    lines: list[int]  # those that ran, from the `for` line on
    partner: int | None = None  # its position in the other code
    is_partner_shared: bool = False  # another digit has that partner too: this is the bug


class Run(NamedTuple):
    lines: dict[int, str]  # the judge's code, with no annotations or docstring
    turns: list[Turn]


def walked_and_other(secret: Code, guess: Code, judge: Judge) -> tuple[Code, Code]:
    return (secret, guess) if judge is judge_by_secret else (guess, secret)


def run_of(judge: Judge, secret: Code, guess: Code) -> Run:
    """Follow the judge through one call.

    >>> last = run_of(judge_by_secret, (9, 6, 9), (9, 6, 0)).turns[-1]
    >>> last.mark, last.position, last.partner, last.is_partner_shared
    ('△', 2, 0, True)
    """
    steps = record(judge, (secret, guess)).steps
    source = steps[0].listing.lines
    lines = {min(source): f"def {judge.__name__}(secret, guess):"}
    lines |= {number: text for number, text in source.items() if number >= steps[0].line}

    turns: list[Turn] = []
    waiting = list(range(len(secret)))  # the positions that are still to have a turn
    loop_tops = [n for n, step in enumerate(steps) if source[step.line].split()[0] == "for"]
    for start, end in pairwise(loop_tops):
        if steps[start].line != steps[end].line:  # one loop has ended, and the next begins
            continue
        mark, position = _mark(steps[start], steps[end]), waiting.pop(0)
        turns.append(Turn(mark, position, [step.line for step in steps[start:end]]))
        if mark == PUT_ASIDE:
            waiting.append(position)
    return Run(lines, _with_partners(turns, *walked_and_other(secret, guess, judge)))


def _mark(before: Step, after: Step) -> str:
    """Go by the variable that the turn changed."""
    for name, mark in {"hits": HIT, "nears": NEAR, "guess_left": PUT_ASIDE}.items():
        if before.variables.get(name) != after.variables.get(name):
            return mark
    return MISS


def _with_partners(turns: list[Turn], walked: Code, other: Code) -> list[Turn]:
    """A judge never says which digit it found. Take a free one, for as long as there is one."""
    free = [position for position, digit in enumerate(other) if digit != walked[position]]
    matched = []
    for turn in turns:
        digit = walked[turn.position]
        partners = [position for position in free if other[position] == digit]
        if turn.mark == HIT:
            turn = turn._replace(partner=turn.position)
        elif turn.mark == NEAR and partners:
            turn = turn._replace(partner=partners[0])
            free.remove(partners[0])
        elif turn.mark == NEAR:
            turn = turn._replace(partner=other.index(digit), is_partner_shared=True)
        matched.append(turn)
    return matched


def score_of(turns: list[Turn]) -> Score:
    marks = [turn.mark for turn in turns]
    return Score(marks.count(HIT), marks.count(NEAR), marks.count(MISS))
