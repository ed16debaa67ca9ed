"""What the learner has done since the kernel started, and the summary to hand in."""

from collections import defaultdict
from dataclasses import dataclass

from puzzles.errors import whole_number
from puzzles.language import tr
from puzzles.practice.cards import Card, status_text, verbatim
from puzzles.practice.catalogue import all_exercises
from puzzles.practice.mistakes import Mistake
from puzzles.practice.outcome import Status


@dataclass
class Record:
    status: Status = "unattempted"
    mistake: Mistake | None = None  # the last one named
    hints: int = 0
    solution: bool = False


records: defaultdict[str, Record] = defaultdict(Record)


def summary(*, lesson: int | None = None) -> Card:
    """Plain lines to paste into a form: on one lesson, or on each that has been worked on."""
    exercises = all_exercises().values()
    lessons = list(dict.fromkeys(each.lesson for each in exercises if each.name in records))
    if lesson is not None:
        last = max(each.lesson or 0 for each in exercises)
        lessons = [whole_number(lesson, "lesson", least=1, most=last)]
    lines = [line for number in lessons for line in _lesson_lines(number)]
    nothing = tr("No exercise has been checked yet. Run the exercise cells, then this one.")
    return Card([verbatim("\n".join(lines) or nothing, indent=0)])


def _lesson_lines(lesson: int | None) -> list[str]:
    names = [name for name, each in all_exercises().items() if each.lesson == lesson]
    done = {name: records.get(name, Record()) for name in names}
    passed = sum(record.status == "passed" for record in done.values())
    heading = tr("Lesson {lesson}: {passed} of {total} passed")
    if lesson is None:
        heading = tr("Other exercises: {passed} of {total} passed")
    heading = heading.format(lesson=lesson, passed=passed, total=len(done))
    return [heading, *(f"- {name}: {' | '.join(_facts(record))}" for name, record in done.items())]


def _facts(record: Record) -> list[str]:
    facts = [status_text(record.status)]
    if record.mistake:
        facts.append(tr("Last mistake: {mistake}", mistake=record.mistake.translated_name()))
    if record.hints:
        facts.append(tr("Hints opened: {count}", count=record.hints))
    if record.solution:
        facts.append(tr("Solution opened"))
    return facts
