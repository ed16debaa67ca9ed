"""The search: every single edit, the most natural first, and then a second on the best of them."""

import ast
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import NamedTuple

from puzzles.guard.calls import Case
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.practice.define.definitions import FunctionExercise
from puzzles.practice.repair.borrowed_edits import borrowed_edits
from puzzles.practice.repair.editable import Declined, Editable
from puzzles.practice.repair.expression_edits import expression_edits
from puzzles.practice.repair.grading import (
    CASES_TRIED,
    BudgetSpent,
    Grader,
    Marking,
    helpers_marking,
    marking_for,
    spread,
)
from puzzles.practice.repair.statement_edits import statement_edits
from puzzles.practice.repair.trees import (
    Edit,
    Tree,
    blocks,
    called,
    children,
    is_number,
    walk,
    words,
)

EVERYDAY = 2  # the highest cost of a slip that is likely in itself
MOST_NODES = 1_000  # in a def: about 80 lines
FIRST_EDITS_KEPT = 8
PROBES = 8  # cases that the function fails, and as many that it passes, to compare edits by
STEPS_TO_MAKE_AN_EDIT = 150


@dataclass(frozen=True)
class Repair:
    """The smallest mending that was found and proved. It is in one def, which may be a helper."""

    kind: str  # a key of KINDS
    lines: tuple[int, ...]  # as the learner's cell counts them
    source: str  # the mended def, which the learner is never shown
    name: str  # of the def
    code: str  # the def as the learner wrote it
    first_line: int  # of `code`


class Candidate(NamedTuple):
    tree: Tree
    edits: tuple[Edit, ...]  # all but the last are already in the tree
    cost: float

    def root(self) -> ast.FunctionDef:
        root: ast.FunctionDef = self.tree.after(self.edits[-1].changes)
        return root


def find_repair(
    function: Function, exercise: FunctionExercise, failing_case: Case
) -> Repair | None:
    """The smallest edit found that makes the function right on every case of the exercise."""
    cases = [failing_case, *spread(exercise.cases, CASES_TRIED)]
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns about code such as 10(n)
            return _Search(Editable(function), marking_for(exercise, cases)).run()
    # After a PuzzleError, the solution has failed on a later case, so nothing can be proved.
    except (Declined, BudgetSpent, RecursionError, PuzzleError):
        return None


class _Search:
    def __init__(self, program: Editable, marking: Marking) -> None:
        self.program, self.grader = program, Grader(program, marking)
        self.solutions = {program.name: _last_def(marking.solution)}
        self.unproved: list[str] = []
        self.wrong: dict[str, Grader] = {}  # helpers that fail their own exercises
        for name, helper in list(program.definitions.items())[1:]:
            if own := helpers_marking(name):
                grader = Grader(Editable(helper.function), own)
                if grader.accepts(helper.tree):
                    continue
                self.solutions[name] = _last_def(own.solution)
                self.wrong[name] = grader
            self.unproved.append(name)
        # An edit to the caller could make up for a wrong helper, and would blame the wrong line.
        suspects = list(self.wrong) or [*self.unproved, program.name]
        self.trees = [Tree(program.definitions[name].tree) for name in suspects]
        if any(len(tree.nodes) > MOST_NODES for tree in self.trees):
            raise Declined

    def run(self) -> Repair | None:
        grader, start = self.grader, self.trees[0]
        original = grader.compiled(start.root, len(start.nodes))
        if original is None or grader.grade(original, *grader.cases[0], trust=100) == 1:
            return None  # the fault depends on something that the copy does not have
        singles = [Candidate(t, (edit,), edit.cost) for t in self.trees for edit in self._edits(t)]
        tried: list[tuple[Candidate, Function]] = []
        for candidates in (singles, self._doubles(original, tried)):
            for candidate in sorted(candidates, key=self._turn):
                root, size = candidate.root(), len(candidate.tree.nodes)
                if (function := grader.compiled(root, size)) is None:
                    continue
                if not grader.passes(function):
                    if candidates is singles:
                        tried.append((candidate, function))
                elif self._is_fair(candidate, root, function) and grader.proves(root):
                    return self._repair(candidate, root)
        return None

    def _turn(self, candidate: Candidate) -> tuple[float, bool, int]:
        """Of equal edits, a helper's comes first. Then the latest: earlier values may be right."""
        line = getattr(candidate.edits[-1].marked[0], "lineno", 0)
        return candidate.cost, candidate.tree.root.name == self.program.name, -line

    def _edits(self, tree: Tree) -> list[Edit]:
        solution = self.solutions.get(tree.root.name)
        whole = self.solutions[self.program.name]
        nodes = [node for each in (solution, whole, tree) if each for node in each.nodes]
        numbers = [ast.literal_eval(node) for node in nodes if is_number(node)]
        numbers = list(dict.fromkeys([0, 1, *numbers]))[:8]
        sources = [statement_edits(tree), expression_edits(tree, numbers)]
        if solution:
            sources.append(borrowed_edits(tree, solution, self.program.knows))
        edits = []
        for edit in chain(*sources):
            self.grader.spend(STEPS_TO_MAKE_AN_EDIT)
            edits.append(edit)
        return [*edits, *_repeated_slips(edits)]

    def _doubles(
        self, original: Function, tried: Sequence[tuple[Candidate, Function]]
    ) -> Iterator[Candidate]:
        for rank, first in enumerate(self._most_promising(original, tried)):
            tree = Tree(first.root())
            for edit in self._edits(tree):
                yield Candidate(tree, (*first.edits, edit), edit.cost + 0.35 * rank)

    def _most_promising(
        self, original: Function, tried: Sequence[tuple[Candidate, Function]]
    ) -> list[Candidate]:
        grade, cases = self.grader.grade, self.grader.cases
        graded = [(grade(original, *case), case) for case in cases[:100]]
        failed = spread([pair for pair in graded if pair[0] < 1], PROBES)
        passed = spread([pair for pair in graded if pair[0] == 1], PROBES)
        best: dict[tuple[float, ...], list[tuple[float, Candidate]]] = {}
        for candidate, function in tried:
            gains: list[float] = []
            for before, case in failed + passed:
                gains.append(grade(function, *case) - before)
                if len(gains) == min(5, len(failed)) and max(gains) <= 0:
                    break
            else:
                # Mending one of two faults seldom spoils a case, so a loss counts double.
                score = sum(min(gain, 2 * gain) for gain in gains) - 0.5 * candidate.cost
                best.setdefault(tuple(gains), []).append((score, candidate))
        varied = [pair for alike in best.values() for pair in alike[:2]]
        varied.sort(key=lambda pair: -pair[0])
        return [candidate for _, candidate in varied[:FIRST_EDITS_KEPT]]

    def _is_fair(self, candidate: Candidate, root: ast.FunctionDef, function: Function) -> bool:
        before = self.program.definitions[root.name].tree
        if skips_a_helper(before, root, self.unproved):
            return False
        if root.name in self.wrong and not self.wrong[root.name].accepts(root):
            return False
        first, *more = candidate.edits
        if (more or first.cost > EVERYDAY) and not self.grader.is_no_fluke(function):
            return False
        return not (more or first.borrowed) or keeps_the_work(before, root, self.grader)

    def _repair(self, candidate: Candidate, root: ast.FunctionDef) -> Repair:
        kinds = {edit.kind for edit in candidate.edits}
        lines = {getattr(node, "lineno", 0) for edit in candidate.edits for node in edit.marked}
        definition = self.program.definitions[root.name]
        return Repair(
            kind=kinds.pop() if len(kinds) == 1 else "several",
            lines=tuple(sorted(lines - {0})),
            source=ast.unparse(root),
            name=root.name,
            code=definition.code,
            first_line=definition.first_line,
        )


def _repeated_slips(edits: Sequence[Edit]) -> Iterator[Edit]:
    """An everyday slip is often made twice, and mending it once may bring no case right."""
    alike: dict[tuple[str, float], list[Edit]] = {}
    for edit in edits:
        if edit.cost <= 1:
            alike.setdefault((edit.kind, edit.cost), []).append(edit)
    for (kind, cost), group in alike.items():
        for some in [*combinations(group, 2), group] if 2 <= len(group) <= 6 else ():
            changes = {old: new for edit in some for old, new in edit.changes.items()}
            if len(changes) == len(some):
                yield Edit(kind, cost + 2.5, changes, tuple(chain(*(e.marked for e in some))))


def _last_def(source: str) -> Tree | None:
    defs = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return Tree(defs[-1]) if defs else None


def skips_a_helper(before: ast.AST, after: ast.AST, helpers: Iterable[str]) -> bool:
    """The fault may be in the helper, and then the line that calls it is not to blame."""
    calls_before, calls = ([called(node) for node in walk(root)] for root in (before, after))
    return any(name in calls_before and name not in calls for name in helpers)


def keeps_the_work(before: ast.FunctionDef, after: ast.FunctionDef, grader: Grader) -> bool:
    """Is most of what the learner wrote still there, once the lines that do nothing are gone?"""
    tree = Tree(after)
    idle: dict[ast.AST, list[ast.stmt]] = {}
    for line in reversed([line for _, _, block in blocks(tree.root) for line in block]):
        if grader.accepts(tree.after({**idle, line: []})):
            idle[line] = []
    written = _work(before)
    return 2 * (written & _work(tree.after(idle))).total() > written.total()


def _work(root: ast.FunctionDef) -> Counter[tuple[int, str]]:
    """The words of each line, leaving out what is only printed."""
    return Counter(
        (line.lineno, word)
        for _, _, block in blocks(root)
        for line in block
        for part in children(line)
        if isinstance(part, ast.expr) and called(part) != "print"
        for word in words(part)
    )
