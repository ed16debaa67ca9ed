"""The class report's own words, for its template."""

from puzzles.language import tr


def wording() -> dict[str, str]:
    return {
        "title": tr("Class report"),
        "learners": tr("Learners: {count}"),
        "lesson": tr("Lesson {number}"),
        "other": tr("Other exercises"),
        # The first screen
        "unread": tr("Files not read: {count}"),
        "cautions": tr("Notes on files: {count}"),
        "differences": tr("Differences from the record: {count}"),
        "reteach": tr("What to reteach"),
        "struggled": tr("{count} of {tried} who tried did not pass by themselves"),
        "commonest": tr("Commonest mistake, made by {count}:"),
        "surprise": tr("{count} of {total} predicted wrongly"),
        "no_reteaching": tr("No exercise stands out."),
        "help": tr("Who needs help"),
        "unaided": tr("Passed alone"),
        "stuck_on": tr("Stuck on"),
        "tries": tr("Tries: {count}"),
        "more": tr("and {count:,} more"),
        "also": tr("Also:"),
        "no_file": tr("No file could be read"),
        "no_work": tr("No attempt is saved"),
        "not_stuck": tr("Left exercises out, or opened their solutions"),
        "no_needs": tr("Nobody stands out."),
        # The grid
        "grid": tr("Everyone"),
        "learner": tr("Learner"),
        "total": tr("Passed"),
        "passed": tr("Passed"),
        "helped": tr("Passed with the solution"),
        "stuck": tr("Not yet"),
        "broken": tr("Tried, does not run"),
        "untried": tr("Not attempted"),
        "flagged": tr("Differs when run again"),
        "how": tr("A small number counts the tries. Click a cell to see the code and feedback."),
        "hints": tr("Hints opened: {count}"),
        "solution": tr("Solution opened"),
        "attempt": tr("Attempt {number}"),
        "rerun": tr("When run again"),
        "close": tr("Close"),
        # The rest
        "mistakes": tr("Common mistakes"),
        "counted": tr(
            "Each number counts the learners who made the mistake, even if mended since."
        ),
        "nameless": tr("other wrong answers"),
        "project": tr("Project an example"),
        "predictions": tr("Predictions"),
        "others": tr("Other answers"),
        "answers": tr("Written answers"),
        "rubric": tr("Rubric: a point for each"),
        "no_answer": tr("No answer:"),
        "files": tr("Files"),
        "not_read": tr("Not read: {cause}"),
        "whose": tr("Whose each file is"),
        "by_record": tr("The marks go by each notebook's record, which a learner could edit."),
    }
