"""The process that runs one notebook's answers, in the scratch folder that holds its job.

It runs only the statements that the answers depend on, so demonstrations cost nothing.
Before each step it writes the step's name, so that a step which kills it can be left out next time.
"""

import ast
import json
import linecache
import re
import symtable
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from puzzles.classroom.marking.own_exercises import load_exercises
from puzzles.practice import check, check_answer
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.record import keeping

JOB, LOG = "job.json", "log.jsonl"


class Statement(NamedTuple):
    code: CodeType
    reads: set[str]
    writes: set[str]
    imports: bool
    always: bool  # it checks an answer that no function's name leads to, or imports unknown names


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
        if not statement.imports:
            answers.update({name: names[name] for name in statement.writes & set(names)})

    def check_function(name: str) -> None:
        check(answers[name], name=name)

    steps = {str(number): partial(run, each) for number, each in enumerate(statements)}
    written = [name for name in all_exercises() if any(name in s.writes for s in statements)]
    steps |= {name: partial(check_function, name) for name in written}
    with Path(LOG).open("a", encoding="utf-8", buffering=1) as log:
        for step, action in steps.items():
            if step not in job["skip"]:
                print(json.dumps({"step": step}), file=log)
                with suppress(BaseException):
                    action()
                print(json.dumps({"record": keeping.current().as_json()}), file=log)
        print(json.dumps({"step": None}), file=log)


def _statements(number: int, cell: str) -> Iterator[Statement]:
    """Those of one cell. A cell that cannot be compiled has none."""
    source, file = re.sub(r"(?m)^[%!].*", "", cell) + "\n", f"<cell {number}>"  # no magics
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        compile(source, file, "exec")
        for node in ast.parse(source).body:
            # A teacher's solution is no answer of the learner's.
            if not ast.unparse(node).startswith("@exercise"):
                yield _statement(node, file)


def _statement(node: ast.stmt, file: str) -> Statement:
    text = ast.unparse(node)
    scopes = [top := symtable.symtable(text, file, "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = [symbol for scope in scopes for symbol in scope.get_symbols() if symbol.is_global()]
    writes = {each.get_name() for each in top.get_symbols() if each.is_local()}
    if not isinstance(node, ast.FunctionDef):
        writes |= set(re.findall(r"(?m)^\s*(\w+)[.\[]", text))  # bag.append(5), or bag[0] = 5
    return Statement(
        compile(ast.Module([node], []), file, "exec"),
        reads={symbol.get_name() for symbol in symbols if symbol.is_referenced()},
        writes=writes,
        imports=isinstance(node, ast.Import | ast.ImportFrom),
        always=bool(re.search(r"\bcheck_answer\(|\bcheck\(.*\bname=|import \*", text)),
    )


def _needed(statements: list[Statement]) -> list[Statement]:
    wanted, needed = set(all_exercises()), list[Statement]()
    while len(more := [s for s in statements if s.always or s.writes & wanted]) > len(needed):
        needed = more
        wanted.update(*(each.reads for each in needed))
    return needed


if __name__ == "__main__":
    main()
