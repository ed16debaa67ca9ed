"""The lines of a solution, as a puzzle to put in order. An order is judged by running it."""

import ast
import linecache
import re
import tokenize
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from io import StringIO
from random import Random
from typing import Any, NamedTuple

from puzzles.checker.definitions import Exercise, FunctionExercise, listing
from puzzles.checker.repair.trees import variables_of
from puzzles.guard.calls import guarding
from puzzles.guard.gathering import Gathered
from puzzles.guard.source import parsed
from puzzles.inputs.errors import PuzzleError
from puzzles.practice.show.report import Report

FILE = "<put it in order>"


class CodeLine(NamedTuple):
    depth: int
    text: str


def lines_of(code: str) -> list[CodeLine]:
    """Python's own lines: a statement that spans several is joined up, and comments are dropped."""
    lines, depth, text, end = [], 0, "", (0, 0)
    for token in tokenize.generate_tokens(StringIO(code).readline):
        depth += {tokenize.INDENT: 1, tokenize.DEDENT: -1}.get(token.type, 0)
        if token.type == tokenize.NEWLINE:
            lines.append(CodeLine(depth, text.strip()))
            text = ""
        elif token.type not in (tokenize.COMMENT, tokenize.NL):
            join = "" if text.endswith(tuple("([{")) or token.string in ")]}" else " "
            gap = token.line[end[1] : token.start[1]] if token.start[0] == end[0] else join
            text, end = text + gap + token.string, token.end
    return lines


def can_be_ordered(exercise: Exercise) -> bool:
    """It takes a def line and two more."""
    code = listing(exercise.right, exercise.name) if isinstance(exercise, FunctionExercise) else ""
    return bool(parsed(code).body) and len(lines_of(code)) > 2


def words_in(text: str) -> list[str]:
    return re.findall(r"\.?\w+|\S", text.replace("'", '"'))


def with_their_names(code: str, theirs: str) -> str:
    """The def, with the learner's names wherever one of their lines differs by names alone."""
    # A name that both use is left as it is, so no variable can take the place of another.
    free = set(variables_of(parsed(code))) ^ set(variables_of(parsed(theirs)))
    free -= set(words_in(code)) & set(words_in(theirs))
    ours, own = ([words_in(line.text) for line in lines_of(each)] for each in (code, theirs))
    names: dict[str, str] = {}

    def shapes(lines: list[list[str]], above: int) -> list[object]:
        blanked = [["" if w in free else names.get(w, w) for w in line] for line in lines]
        return [blanked[max(n - above, 0) : n + 1] for n in range(len(lines))]

    # The line above can tell `hits += 1` from `nears += 1`. Later lines say more about a name.
    for above, direction in ((0, 1), (1, -1), (0, 1)):
        for number, line in list(enumerate(ours))[::direction]:
            here, there = shapes(ours, above), shapes(own, above)
            if here.count(here[number]) == there.count(here[number]) == 1:
                for old, new in zip(line, own[there.index(here[number])], strict=True):
                    if {old, new} <= free:
                        names[old] = new
                        free -= {old, new}
    rows = code.encode().split(b"\n")  # a syntax tree counts its columns in bytes
    nodes = [node for node in ast.walk(parsed(code)) if isinstance(node, ast.Name | ast.arg)]
    for node in sorted(nodes, key=lambda node: -node.col_offset):
        old = node.id if isinstance(node, ast.Name) else node.arg
        if old in names:
            row, start = rows[node.lineno - 1], node.col_offset
            rest = row[start:].replace(old.encode(), names[old].encode(), 1)
            rows[node.lineno - 1] = row[:start] + rest
    return b"\n".join(rows).decode()


class LinePuzzle:
    """`placed` is the function so far, of which the first `fixed` lines cannot move."""

    def __init__(self, exercise: FunctionExercise, theirs: str) -> None:
        self.exercise, code = exercise, listing(exercise.right, exercise.name)
        self.given = exercise.solution.replace(code, "").strip()  # imports, values and helpers
        self.right = lines_of(with_their_names(code, theirs))
        self.spare, self.fixed, quick = "", 1, replace(exercise, sweep=None)
        own = [self._compared(line, lines_of(theirs), quick) for line in lines_of(theirs)[1:]]
        runs = SequenceMatcher(None, self.right, self.right[:1] + own).get_matching_blocks()
        kept = [number for start, _, size in runs for number in range(start, start + size)]
        while kept[1:] and self.run([self.right[n] for n in kept], quick)[0]:
            kept.pop()  # something must be left to do
        self.placed = [self.right[number] for number in kept]
        rest = [line.text for number, line in enumerate(self.right) if number not in kept]
        self.loose = [*rest, self.spare] if self.spare else rest[:]
        Random(code).shuffle(self.loose)  # seeded, so that a class sees what the projector shows
        if self.loose[-1:] == rest[-1:]:  # taking them from the top down must not solve it
            self.loose.reverse()

    def _compared(self, line: CodeLine, own: list[CodeLine], quick: FunctionExercise) -> CodeLine:
        """Try a learner's line in place of the one most like it. It stays, or may be the spare."""
        for _, text in self.right:
            if words_in(text) == words_in(line.text):
                return line._replace(text=text)
        has, start = [words_in(each.text) for each in own], words_in(line.text)[0]
        lacks = [text for _, text in self.right[1:] if words_in(text) not in has]
        alike = [text for text in lacks if words_in(text)[0] == start and "..." not in line.text]
        for twin in get_close_matches(line.text, alike, n=1, cutoff=0.5):
            lines = [CodeLine(depth, line.text if t == twin else t) for depth, t in self.right]
            passed, report = self.run(lines, quick)
            # A line may be sound with a variable of their own, or with the branches exchanged.
            turns = start == "if" and any(text == "else:" for _, text in lines)
            if passed:
                self.right = lines
            elif report and "NameError" not in report.problem and not turns:
                self.spare = self.spare or line.text
        return line

    def run(self, lines: list[CodeLine], exercise: FunctionExercise) -> tuple[bool, Report | None]:
        """Do these lines pass? There is no report if Python cannot read them."""
        # The solution's own helpers stand in for the learner's, who may not have them right.
        code, names = code_of(lines), Gathered(exercise.right, lambda _: False).values
        linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
        with guarding(lambda text: exec(compile(text, FILE, "exec"), names)) as guard:
            if guard.call((self.given,)).problem or guard.call((code,)).problem:
                return False, None
        report = Report.on(exercise, names[exercise.name], code)
        failed = replace(report, outcome=report.outcome._replace(status="failed"))
        return report.status == "passed", failed

    def first_gap(self) -> int:
        wrong = (n for n, line in enumerate(self.right) if self.placed[n : n + 1] != [line])
        return next(wrong, len(self.right) - 1)

    def ease(self) -> None:
        """Drop the spare. Failing that, put right the first line that is out of place."""
        place = self.fixed if self.spare else self.first_gap()
        text, below = self.spare or self.right[place].text, [t for _, t in self.placed[place:]]
        if text in self.loose and below[:1] != [text]:
            self.loose.remove(text)
        else:
            del self.placed[place + below.index(text)]
        if not self.spare:
            self.placed.insert(place, self.right[place])
            self.fixed = place + 1
        self.spare = ""


def code_of(lines: list[CodeLine]) -> str:
    return "".join(f"{'    ' * depth}{text}\n" for depth, text in lines)


def puzzle_for(exercise: Any, code: str) -> LinePuzzle:
    """A puzzle that is proved to have an answer: made from the learner's code, or else without."""
    defs = [node for node in parsed(code).body if isinstance(node, ast.FunctionDef)]
    defs.sort(key=lambda node: node.name != exercise.name)
    own = ast.get_source_segment(code, defs[0]) if defs else None
    for theirs in [own, ""] if own else [""]:
        puzzle = LinePuzzle(exercise, theirs)
        if puzzle.run(puzzle.right, exercise)[0]:
            return puzzle
    raise PuzzleError("This solution cannot be made into a puzzle. Try the hints.")
