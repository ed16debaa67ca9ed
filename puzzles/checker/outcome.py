"""What came of a check, as plain data with no wording."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from puzzles.guard.problems import Problem

Status = Literal["passed", "failed", "unattempted"]


class MarkedLines(NamedTuple):
    """Where the smallest repair changes the learner's code. The fixed code is not here."""

    kind: str  # an id
    code: str
    first_line: int
    lines: Sequence[int]


class Outcome(NamedTuple):
    """It is the same in every language, and `json` can save it. Values are held as literals."""

    exercise: str
    status: Status
    tried: int = 0
    mistake: str | None = None  # an id
    case: Mapping[str, str] | None = None  # the failing arguments, by parameter
    expected: str = "None"
    got: str = "None"
    problem: Problem | None = None
    printed: str = ""
    # Any of: "complete", "prints", "wrong_kind", "unsteady", "one_of_many", "changes PARAMETER",
    # or the id of one of the exercise's detours
    remarks: Sequence[str] = ()
    doubtful_helpers: Sequence[str] = ()
    repair: MarkedLines | None = None
    disputed: str = ""  # the call, with its answer, that a learner's test took for a bug
