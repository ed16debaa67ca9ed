"""What the learner has done since the kernel started, and the summary to hand in."""

from collections import defaultdict
from dataclasses import dataclass

from puzzles.errors import whole_number
from puzzles.language import tr
from puzzles.practice.cards import Card, Status, status_text, verbatim
from puzzles.practice.catalogue import LESSONS


@dataclass
class Record:
    status: Status = "unattempted"
    mistake: str | None = None  # the last one named, in English
    hints: int = 0
    solution: bool = False


records: defaultdict[str, Record] = defaultdict(Record)


def summary(*, lesson: int | None = None) -> Card:
    """Plain lines to paste into a form: on one lesson, or on each that has been worked on."""
    if lesson is None:
        lessons = [n for n in LESSONS if any(each.name in records for each in LESSONS[n])]
    else:
        lessons = [whole_number(lesson, "lesson", least=min(LESSONS), most=max(LESSONS))]
    lines = [line for number in lessons for line in _lesson_lines(number)]
    nothing = tr("No exercise has been checked yet. Run the exercise cells, then this one.")
    return Card([verbatim("\n".join(lines) or nothing, indent=0)])


def _lesson_lines(lesson: int) -> list[str]:
    done = {each.name: records.get(each.name, Record()) for each in LESSONS[lesson]}
    passed = sum(record.status == "passed" for record in done.values())
    heading = tr(
        "Lesson {lesson}: {passed} of {total} passed", lesson=lesson, passed=passed, total=len(done)
    )
    return [heading, *(f"- {name}: {' | '.join(_facts(record))}" for name, record in done.items())]


def _facts(record: Record) -> list[str]:
    facts = [status_text(record.status)]
    if record.mistake:
        facts.append(tr("Last mistake: {mistake}", mistake=tr(record.mistake)))
    if record.hints:
        facts.append(tr("Hints opened: {count}", count=record.hints))
    if record.solution:
        facts.append(tr("Solution opened"))
    return facts
