"""A generated class: python -m tests.classroom.marking.generated FOLDER

The learners are made up, but their notebooks are the lessons, and each outcome is a real check's.
"""

import json
import re
import sys
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from puzzles.checker.outcome import Outcome
from puzzles.classroom.handing_out.cleaning import cleaned
from puzzles.exercises.catalogue import all_exercises, all_predictions
from puzzles.guard.problems import Problem
from puzzles.inputs.files import originals_folder
from puzzles.notebook.events import Event
from puzzles.notebook.record import Record
from puzzles.practice.show.report import Report
from tests.practice.cells import run_cell

# How hard an exercise is, and wrong answers to it: a function's body, or a value.
WRONG = {
    "my_hundreds": (0.1, ["return n / 100", "return n / 100", "return round(n / 100)"]),
    "breaks_rounding": (0.1, ["120", "449"]),
    "my_tens": (0.5, ["return n // 10", "return n // 10", "return n % 100", "return n // 10 %"]),
    "my_digits": (0.45, ["return n // 100, n // 10, n % 10", "print(n // 100, n % 10)"]),
    "my_clock": (0.4, ["return seconds // 3600, seconds % 3600, seconds % 60"]),
    "my_hits": (0.3, ["for i in range(3):\n        return int(secret[i] == guess[i])"]),
    "my_nears": (0.5, ["return len(set(secret_left) & set(guess_left))"]),
    "my_judge": (
        0.8,
        [
            "hits = sum(s == g for s, g in zip(secret, guess))\n"
            f"    nears = sum(digit in {one} for digit in {other}) - hits\n"
            "    return hits, nears, 3 - hits - nears"
            for one, other in [("secret", "guess"), ("secret", "guess"), ("guess", "secret")]
        ],
    ),
}
START = datetime(2026, 1, 1, tzinfo=UTC)


def write_class(folder, learners=40, lessons=("00_start_here", "01_digits", "02_judging")):
    """As Moodle lays out a download. Returns the mark that each one earned for each pass."""
    passed = {}
    for number in range(1, learners + 1):
        name, dice = f"Learner {number:02}", Random(number)
        skill, passed[name] = dice.betavariate(4, 1.6), {}
        own = folder / f"{name}_{5000 + number}_assignsubmission_file"
        own.mkdir(parents=True)
        for lesson in lessons:
            notebook = cleaned(originals_folder() / f"{lesson}.ipynb").notebook
            passed[name] |= _work_through(notebook, int(lesson[:2]), name, skill, dice)
            (own / f"{lesson}.ipynb").write_text(json.dumps(notebook, indent=1), encoding="utf-8")
    return passed


def attempt(name, code):
    """The event, with no time, of running this code and checking it."""
    return Event("", "attempt", name, text=code, outcome=_outcome(name, code))


def output(*events, card=None):
    """A cell's output that holds these events."""
    data = card._repr_mimebundle_()[0] if card else {"text/plain": ""}
    held = {"puzzles": {"record": Record(events).as_json()}}
    return {"output_type": "display_data", "data": data, "metadata": held}


def timed(events, start=0):
    times = ((START + timedelta(minutes=n)).isoformat() for n in count(start))
    return [event._replace(time=time) for event, time in zip(events, times, strict=False)]


def _work_through(notebook, lesson, learner, skill, dice):
    asked = [each for each in all_predictions().values() if each.lesson == lesson]
    start = (
        Random(f"{learner} {lesson}").random() * 10**5
    )  # no two learners work at the very same moments
    history, passed = timed((_prediction(each, dice) for each in asked), start), {}
    first = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    first["outputs"] = [output(*history)]
    for cell in notebook["cells"]:
        source, tags = "".join(cell["source"]), cell["metadata"].get("tags", [])
        found = re.search(r'\b(check|check_answer)\("?(\w+)', source)
        if "name" in tags:
            cell["source"] = learner
        elif "answer" in tags and dice.random() < skill:
            cell["source"] = f"This answer was generated for {learner}, to show the layout."
        elif cell["cell_type"] != "code":
            continue
        elif source.startswith("summary("):
            cell["outputs"] = [output(*history)]
        elif found and "exercise" in tags and dice.random() < skill + 0.4:
            events = timed(_tries(all_exercises()[found[2]], skill, dice), start + len(history))
            history += events
            last = [event for event in events if event.outcome][-1]
            cell["source"] = _cell(last.name, last.text)
            cell["outputs"] = [output(*events, card=Report.restored(last.outcome).card())]
            if last.outcome.status == "passed":
                passed[last.name] = "0.5" if any(e.kind == "solution" for e in events) else "1"
    return passed


def _tries(exercise, skill, dice):
    name = exercise.name
    hardness, wrong = WRONG.get(name, (0, []))
    for number in range(1, 4):
        if not wrong or dice.random() > hardness + 0.9 * (0.75 - skill):
            break
        code = dice.choice(wrong)
        if hasattr(exercise, "starter"):
            code = f"def {name}({', '.join(exercise.parameters)}):\n    {code}"
        yield attempt(name, code)
        if dice.random() < 0.5:
            yield Event("", "hint", name, number=min(number, len(exercise.hints)))
        if dice.random() > skill + 0.1:
            return
    else:
        yield Event("", "solution", name)
    yield attempt(name, getattr(exercise, "answer", exercise.solution))


def _prediction(asked, dice):
    right = dice.random() < Random(asked.name).uniform(0.2, 0.9)
    if not asked.choices:
        return Event("", "prediction", asked.name, text=str(asked.right + (not right)))
    fitting = [n for n, each in enumerate(asked.choices, 1) if asked.accepts(each) == right]
    return Event("", "prediction", asked.name, number=dice.choice(fitting or [1]))  # a poll


def _cell(name, code):
    is_function = f"def {name}" in code
    return f"{code}\n\n\ncheck({name})" if is_function else f'check_answer("{name}", {code})'


@cache
def _outcome(name, code):
    try:
        return run_cell(_cell(name, code), _imported().copy()).outcome
    except SyntaxError as error:
        problem = Problem("does_not_run", name, f"SyntaxError: {error.msg}")
        return Outcome(name, "failed", mistake=problem.kind, problem=problem)


@cache
def _imported():
    names = {}
    run_cell("from puzzles import *\nNone", names)
    return names


if __name__ == "__main__":
    write_class(Path(sys.argv[1]))
