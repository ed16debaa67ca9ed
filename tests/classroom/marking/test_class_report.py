"""What the first screen says about a class that is small enough to work out by hand."""

from puzzles.classroom.marking import class_report
from puzzles.exercises.catalogue import all_predictions
from puzzles.notebook.events import Event
from tests.classroom.marking.generated import attempt
from tests.classroom.marking.handing_in import WRONG_TENS, class_of, notebook, tens

SOLUTION = Event("", "solution", "my_tens")


def test_what_to_reteach_and_who_needs_help():
    hundreds = attempt("my_hundreds", "def my_hundreds(n):\n    return n // 100")
    signed = f"# by Dee\n{WRONG_TENS}  # Dee's"
    work = {
        "Ay": [hundreds, tens(), SOLUTION],
        "Bee": [hundreds, SOLUTION, tens()],
        "Cee": [hundreds, tens(WRONG_TENS.replace("// 10", "% 100")), tens()],
        "Dee": [tens(signed), tens(signed + " again")],
        "Ee": [hundreds, tens(signed.replace("Dee", "Ee")), tens(), tens(signed + "!")],
    }
    group = class_of(
        {f"{name}/a.ipynb": notebook(*work[name], start=10 * n) for n, name in enumerate(work)}
    )
    results = [class_report.tally(group, each) for each in group.exercises]
    [hard] = class_report.to_reteach(results)
    assert (hard.exercise.name, hard.states) == ("my_tens", {"passed": 3, "helped": 1, "stuck": 1})
    assert [(each.name, each.learners) for each in hard.mistakes] == [
        ("hundreds left in the tens", 2),
        ("ones left in the tens", 1),
    ]
    assert hard.mistakes[0].example.text == WRONG_TENS
    assert [(need.learner.name, *need[1:]) for need in class_report.needs(group, results)] == [
        ("Dee", 0, 2, ["my_tens"]),
        ("Bee", 1, 2, []),
    ]


def test_only_a_learners_first_prediction_counts_across_their_files():
    asked = next(each for each in all_predictions().values() if each.choices)
    one, two = (Event("", "prediction", asked.name, number=number) for number in (1, 2))
    files = {"A/x.ipynb": notebook(one, name="A", start=5), "A/y.ipynb": notebook(two, name="A")}
    files["B/x.ipynb"] = notebook(two, one, start=9)
    assert class_report.splits_of(class_of(files)) == [(asked, 0, {list(asked.choices)[1]: 2})]


def test_a_borrowed_exercise_does_not_bring_the_rest_of_its_lesson():
    group = class_of({"A/a.ipynb": notebook(tens(), Event("", "hint", "my_hits", number=1))})
    names = {exercise.name for exercise in group.exercises}
    assert {"my_tens", "my_hits", "my_judge"} <= names and "my_hundreds" not in names
