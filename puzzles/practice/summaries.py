"""A learner's work as a whole: the summary that they hand in, and what could lose it."""

import os
import sys
from typing import Any

from IPython import display

from puzzles.inputs.errors import whole_number
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises, all_predictions
from puzzles.practice.record import keeping
from puzzles.practice.record.events import Record, Standing
from puzzles.practice.show.cards import Card, prose, status_text, verbatim
from puzzles.practice.show.report import Report

LessonPart = tuple[int | None, int | None]  # a lesson, and one part of it or else all of it


def summary(*, lesson: int | None = None, part: int | None = None) -> Card:
    """Plain lines about a lesson or one part of it, or else about each part that was worked on."""
    record, exercises = keeping.current(), all_exercises().values()
    sections: list[LessonPart]
    if lesson is None:
        worked_on = [each for each in exercises if each.name in record.covers]
        sections = [(each.lesson, each.part) for each in worked_on if part in (None, each.part)]
    else:
        last = max(each.lesson or 0 for each in exercises)
        lesson = whole_number(lesson, "lesson", least=1, most=last)
        parts = max((each.part for each in exercises if each.lesson == lesson), default=1)
        sections = [(lesson, part and whole_number(part, "part", least=1, most=parts))]
    variables = sys._getframe(1).f_globals  # the notebook's
    lines = [line for each in dict.fromkeys(sections) for line in _lines(each, record, variables)]
    nothing = tr("No exercise has been checked yet. Run the exercise cells, then this one.")
    return Card([verbatim("\n".join(lines) or nothing, indent=0)], record=record)


def _lines(section: LessonPart, record: Record, variables: dict[str, Any]) -> list[str]:
    lesson, part = section
    in_lesson = [each for each in all_exercises().values() if each.lesson == lesson]
    done = {
        each.name: record.standing(each.name) for each in in_lesson if part in (None, each.part)
    }
    record.covers.update(done)
    if lesson is None:
        heading = tr("Other exercises: {passed} of {total} passed")
    elif len(done) < len(in_lesson):
        heading = tr("Lesson {lesson}, {part}: {passed} of {total} passed")
    else:
        heading = tr("Lesson {lesson}: {passed} of {total} passed")
    # An optional exercise counts only once it is passed: the required work makes a full score.
    optional = [each.name for each in in_lesson if each.optional]
    counted = [s.status for name, s in done.items() if name not in optional or s.status == "passed"]
    half = {1: tr("part 1"), 2: tr("part 2")}.get(part or 0, part)
    passed = counted.count("passed")
    lines = [heading.format(lesson=lesson, part=half, passed=passed, total=len(counted))]
    for name, standing in done.items():
        facts = _facts(standing, variables.get(name)) + [tr("Optional")] * (name in optional)
        lines.append(f"- {name}: {' | '.join(facts)}")
    asked = [p for p in all_predictions().values() if p.lesson == lesson and part in (None, p.part)]
    asked = [p for p in asked if p.part or record.of("prediction", p.name)]
    if made := [p.is_right(first) for p in asked for first in record.of("prediction", p.name)[:1]]:
        text = tr("Predictions: {made} of {total} made, {right} right")
        lines.append(text.format(made=len(made), total=len(asked), right=sum(made)))
    return lines


def _facts(standing: Standing, function: Any) -> list[str]:
    facts = [status_text(standing.status)]
    wrong = [outcome for outcome in standing.outcomes if outcome.status == "failed"]
    if standing.status == "failed" and wrong[-1].mistake == "does_not_run":
        facts, wrong = [tr("Tried, does not run")], []
    if standing.status == "passed" and not standing.still_holds_for(function):
        facts.append(tr("Changed since it passed"))
    if standing.tries > 1:
        facts.append(tr("Tries: {count}", count=standing.tries))
    if wrong and (mistake := Report(wrong[-1]).finding):
        facts.append(tr("Last mistake: {mistake}", mistake=mistake))
    if standing.hints:
        facts.append(tr("Hints opened: {count}", count=standing.hints))
    if standing.ordering:
        facts.append(tr("Ordering puzzle opened"))
    if standing.solution:
        facts.append(tr("Solution opened"))
    return facts


def where_work_lives() -> None:
    """Show a warning on Binder and on the static site, and nothing anywhere else."""
    if sys.platform == "emscripten":
        text = tr(
            "Your work is saved in this browser and nowhere else. A shared device, a private "
            "window or clearing the browser's data can lose it, so press Download above the "
            "notebook before you leave. If a cell never ends, the stop button cannot end it here: "
            "choose Kernel ▸ Restart Kernel, and run the set-up cell again."
        )
    elif "BINDER_REPO_URL" in os.environ:
        text = tr(
            "Binder forgets everything after ten idle minutes. Press Download in the toolbar "
            "before a break. Next time, press Upload Files (the arrow above the file list), "
            "choose the downloaded file, and press Overwrite."
        )
    else:
        return
    card = Card([prose(text, lead=tr("Keep your work"))], "failed")
    display.display(card)  # type: ignore[no-untyped-call]
