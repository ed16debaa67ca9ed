"""The search: every single edit, the most natural first, and then a second on the best of them."""

import ast
import warnings
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, combinations, takewhile
from typing import NamedTuple

from puzzles.checker.definitions import FunctionExercise
from puzzles.checker.registry import EXERCISES
from puzzles.checker.repair.borrowed_edits import borrowed_edits
from puzzles.checker.repair.editable import Editable
from puzzles.checker.repair.expression_edits import expression_edits
from puzzles.checker.repair.grading import Grader, spread
from puzzles.checker.repair.metering import Declined
from puzzles.checker.repair.statement_edits import statement_edits
from puzzles.checker.repair.trees import Edit, Tree, is_number, names_in, variables_of, words
from puzzles.guard.calls import Case
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError

EVERYDAY = 2  # the highest cost of a mistake that is likely in itself
# Within these costs of the smallest repair, another casts doubt on its kind, and on its line.
RIVAL_KIND, RIVAL_LINE = 0.55, 0.45
BESIDE = ("missing_line", "no_return", "no_exit")  # kinds that mark a sound line, next to a gap
MOST_NODES = 1_000  # in a def: about 80 lines
FIRST_EDITS_KEPT = 8
PROBES = 8  # cases that the function fails, and as many that it passes, to compare edits by
STEPS_TO_MAKE_AN_EDIT = 150


class Repair(NamedTuple):
    """The smallest fix that was found and proved. It is in one def, which may be a helper."""

    kind: str  # a key of kinds.ADVICE
    lines: tuple[int, ...]  # as the learner's cell counts them
    source: str  # the fixed def, which the learner is never shown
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

    def lines(self, leaving_out: Container[str] = ()) -> set[int]:
        marked = [node for e in self.edits if e.kind not in leaving_out for node in e.marked]
        return {getattr(node, "lineno", 0) for node in marked} - {0}

    def reworded(self, written: Tree) -> list[ast.Assign | ast.Return]:
        """The learner's assignments and returns in which it changes a value."""
        places = {n.lineno for e in self.edits for n in e.marked if isinstance(n, ast.expr)}
        lines = [node for node in written.nodes if isinstance(node, ast.Assign | ast.Return)]
        return [line for line in lines if line.lineno in places]

    def kind(self) -> str:
        kind, *others = {edit.kind for edit in self.edits}
        if not others:
            return kind
        return "several" if len(self.lines()) > 1 else "unsure"


def find_repair(
    function: Function, exercise: FunctionExercise, failing_case: Case
) -> Repair | None:
    """The smallest edit found that makes the function right on every case of the exercise."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns about code such as 10(n)
            return _Search(Editable(function), exercise, failing_case).run()
    # After a PuzzleError, the solution has failed on a later case, so nothing can be proved.
    except (Declined, RecursionError, PuzzleError):
        return None


class _Search:
    def __init__(self, program: Editable, exercise: FunctionExercise, failing: Case) -> None:
        self.program, self.grader = program, Grader(program, exercise, failing)
        self.solutions = {program.name: _last_def(exercise.solution)}
        self.unproved: list[str] = []
        self.wrong: dict[str, Grader] = {}  # helpers that fail their own exercises
        for name, helper in list(program.definitions.items())[1:]:
            own = EXERCISES.get(name)
            if isinstance(own, FunctionExercise):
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
        if original is None or grader.grade(original, grader.probes[0], trust=100) == 1:
            return None  # the fault depends on something that the copy does not have
        singles = [Candidate(t, (edit,), edit.cost) for t in self.trees for edit in self._edits(t)]
        tried: list[tuple[Candidate, Function]] = []
        for candidates in (singles, self._doubles(original, tried)):
            waiting = iter(sorted(candidates, key=self._turn))
            for candidate in waiting:
                function = self._compiled(candidate)
                if function is None:
                    continue
                if not grader.passes(function):
                    if candidates is singles:
                        tried.append((candidate, function))
                elif self._is_fair(candidate, function) and grader.proves(candidate.root()):
                    return self._repair(candidate, waiting)
        return None

    def _compiled(self, candidate: Candidate) -> Function | None:
        return self.grader.compiled(candidate.root(), len(candidate.tree.nodes))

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
        return [*edits, *_repeated_mistakes(edits)]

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
        grade = self.grader.grade
        graded = [(grade(original, probe), probe) for probe in self.grader.probes[:100]]
        failed = spread([pair for pair in graded if pair[0] < 1], PROBES)
        passed = spread([pair for pair in graded if pair[0] == 1], PROBES)
        best: dict[tuple[float, ...], list[tuple[float, Candidate]]] = {}
        for candidate, function in tried:
            gains: list[float] = []
            for before, probe in failed + passed:
                gains.append(grade(function, probe) - before)
                if len(gains) == min(5, len(failed)) and max(gains) <= 0:
                    break
            else:
                # Fixing one of two faults seldom spoils a case, so a loss counts double.
                score = sum(min(gain, 2 * gain) for gain in gains) - 0.5 * candidate.cost
                best.setdefault(tuple(gains), []).append((score, candidate))
        varied = [pair for alike in best.values() for pair in alike[:2]]
        varied.sort(key=lambda pair: -pair[0])
        return [candidate for _, candidate in varied[:FIRST_EDITS_KEPT]]

    def _is_fair(self, candidate: Candidate, function: Function) -> bool:
        root = candidate.root()
        before, after = Tree(self.program.definitions[root.name].tree), Tree(root)
        # The fault may be in a helper, and then the line that calls it is not to blame.
        if set(names_in(before.root)).intersection(self.unproved).difference(names_in(root)):
            return False
        if root.name in self.wrong and not self.wrong[root.name].accepts(root):
            return False
        first, *more = candidate.edits
        if (more or first.cost > EVERYDAY) and not self.grader.is_no_fluke(function):
            return False
        if (more or first.borrowed) and not keeps_the_work(before, after):
            return False
        if patches_a_sound_line(candidate, before, self.solutions.get(root.name)):
            return False
        return not makes_dead_code(before, after, self.grader)

    def _repair(self, best: Candidate, others: Iterable[Candidate]) -> Repair | None:
        """Only what the smallest repair and its rivals agree on: any of them may be the fix."""
        root, kind, lines = best.root(), best.kind(), best.lines()
        source = ast.unparse(root)
        for rival in takewhile(lambda other: other.cost <= best.cost + RIVAL_KIND, others):
            function = self._compiled(rival)
            loses_a_variable = set(variables_of(rival.root())) < set(variables_of(root))
            if not (function and self.grader.passes(function)) or loses_a_variable:
                continue
            if ast.unparse(rival.root()) != source and self._is_fair(rival, function):
                kind = kind if rival.kind() == kind else "unsure"
                if rival.cost <= best.cost + RIVAL_LINE:
                    lines &= rival.lines() if rival.tree.root.name == root.name else set()
        if kind in ("several", "unsure"):  # no sentence will say why a sound line is marked
            lines -= best.lines() - best.lines(leaving_out=BESIDE)
        _, written, code = self.program.definitions[root.name]
        repair = Repair(kind, tuple(sorted(lines)), source, root.name, code, written.lineno)
        return repair if lines else None


def _repeated_mistakes(edits: Sequence[Edit]) -> Iterator[Edit]:
    """A common mistake is often made twice, and then one fix may not help any case."""
    alike: dict[tuple[str, float], list[Edit]] = {}
    for edit in edits:
        if edit.cost <= 1:
            alike.setdefault((edit.kind, edit.cost), []).append(edit)
    for (kind, cost), group in alike.items():
        if not 2 <= len(group) <= 6:
            continue
        for some in [*combinations(group, 2), group]:
            changes = {old: new for edit in some for old, new in edit.changes.items()}
            if len(changes) == len(some):
                yield Edit(kind, cost + 2.5, changes, tuple(chain(*(e.marked for e in some))))


def _last_def(source: str) -> Tree | None:
    defs = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return Tree(defs[-1]) if defs else None


def patches_a_sound_line(candidate: Candidate, before: Tree, solution: Tree | None) -> bool:
    """An added step can make up for a fault elsewhere, in a line that gives no cause for doubt.

    That is one which the solution has word for word or, when another edit is needed as well,
    a return that only hands back variables: their values went wrong where they were made.
    """
    known = {ast.dump(node) for node in solution.nodes} if solution else set()
    patched = {
        getattr(old, "lineno", 0)
        for edit in candidate.edits
        for old, new in edit.changes.items()
        if isinstance(new, ast.expr) and len(words(new)) > len(words(old))
    }
    for line in candidate.reworded(before):
        only_hands_back = isinstance(line, ast.Return) and words(line) == names_in(line)
        is_sound = ast.dump(line) in known or (only_hands_back and len(candidate.edits) > 1)
        if is_sound and line.lineno in patched:
            return True
    return False


def makes_dead_code(before: Tree, after: Tree, grader: Grader) -> bool:
    """Can the fixed def do without a line, or an `if`, that used to make a difference?"""
    written = {(type(node), node.lineno): node for node in before.nodes if hasattr(node, "lineno")}
    for line in after.lines:
        if isinstance(line, ast.Pass | ast.Assign) and not names_in(line, ast.Load):
            continue  # such as total = 0, which holds no work
        old = written.get((type(line), line.lineno))
        for left in ("", "body") if isinstance(line, ast.If) else ("",):  # in the line's place
            if grader.accepts(after.after({line: getattr(line, left, [])})) and (
                not old or grader.differ(before.root, before.after({old: getattr(old, left, [])}))
            ):
                return True
    return False


def keeps_the_work(before: Tree, after: Tree) -> bool:
    """Is most of what the learner wrote still there?"""
    return 2 * (_work(before) & _work(after)).total() > _work(before).total()


def _work(tree: Tree) -> Counter[tuple[int, str]]:
    """The words of each line, leaving out what is only printed."""
    parts = [node for node in tree.expressions if isinstance(tree.parents[node], ast.stmt)]
    return Counter((part.lineno, word) for part in parts for word in words(part))
