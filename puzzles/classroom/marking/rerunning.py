"""The process that runs one notebook's answers, in the scratch folder that holds its job.

It runs only the statements that the answers depend on, so demonstrations cost nothing.
Before each step it writes the step's name, so that a step which kills it can be left out next time.
"""

import ast
import json
import linecache
import re
import runpy
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from puzzles.guard.calls import error_text
from puzzles.guard.source import Statement, statements_in
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.practice import check, check_answer
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.record import keeping

JOB, LOG = "job.json", "log.jsonl"
# These check an answer that no function's name leads to, or import unknown names.
_ALWAYS = re.compile(r"\bcheck_answer\(|\bcheck\(.*\bname\s*=|import \*", re.DOTALL)


def main() -> None:
    job = json.loads(Path(JOB).read_bytes())
    if job["exercises"]:
        load_exercises(Path(job["exercises"]))
    names: dict[str, Any] = {"__name__": "__main__", "check": check, "check_answer": check_answer}
    statements = _needed([each for cell in enumerate(job["cells"]) for each in _statements(*cell)])
    answers: dict[str, Any] = {}

    def run(statement: Statement) -> None:
        exec(statement.code, names)
        # A function that was imported, such as the kit's own solution, is not an answer.
        if not isinstance(statement.node, ast.Import | ast.ImportFrom):
            answers.update({name: names[name] for name in statement.binds & set(names)})

    def check_function(name: str) -> None:
        check(answers[name], name=name)

    steps = {str(number): partial(run, each) for number, each in enumerate(statements)}
    written = [name for name in all_exercises() if any(name in s.binds for s in statements)]
    steps |= {name: partial(check_function, name) for name in written}
    with Path(LOG).open("a", encoding="utf-8", buffering=1) as log:
        for step, action in steps.items():
            if step not in job["skip"]:
                print(json.dumps({"step": step}), file=log)
                with suppress(BaseException):
                    action()
                print(json.dumps({"record": keeping.current().as_json()}), file=log)
        print(json.dumps({"step": None}), file=log)


def _statements(number: int, cell: str) -> list[Statement]:
    source, file = re.sub(r"(?m)^[%!].*", "", cell) + "\n", f"<cell {number}>"  # no magics
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    # A teacher's solution is no answer of the learner's.
    return [each for each in statements_in(source, file) if not each.text.startswith("@exercise")]


def _needed(statements: list[Statement]) -> list[Statement]:
    wanted, needed = set(all_exercises()), list[Statement]()

    def is_needed(statement: Statement) -> bool:
        alters = () if isinstance(statement.node, ast.FunctionDef) else statement.alters
        return bool(_ALWAYS.search(statement.text) or wanted & {*statement.binds, *alters})

    while len(more := list(filter(is_needed, statements))) > len(needed):
        needed = more
        wanted.update(*(each.reads for each in needed))
    return needed


def load_exercises(file: Path) -> None:
    sys.path.append(str(file.absolute().parent))  # it may import its neighbours
    try:
        runpy.run_path(str(file.absolute()))
    except (Exception, SystemExit) as error:
        message = tr("The exercises in {path} could not be loaded. {error}")
        raise PuzzleError(message.format(path=file, error=error_text(error))) from None


if __name__ == "__main__":
    main()
