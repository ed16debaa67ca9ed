"""In any generated class and layout, two different learners never share a row."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.classroom.marking.handing_in import class_of, notebook, passes

LESSONS = {"01_digits": "my_tens", "02_judging": "my_hits", "03_parity": "my_rows_below"}
NAMES = ["Ash Smith", "Birch Smith", "Ash Jones", "Learner 1", "Learner 12", "生徒1", "生徒12"]
ATTEMPT = "_attempt_2027-03-03-11-00-00_"
# These say whose each file is, so a learner's files can be found even with no name in them.
PLATFORMS = [
    "{week}.zip/{name}_{week}{number}_assignsubmission_file/{lesson}.ipynb",
    "{name}_{week}{number}_assignsubmission_file_{lesson}.ipynb",
    "Student Work/Submitted files/{name}/Week {week}/Version 1/{lesson}.ipynb",
    "{user}_{number}_{week}0{number}_{lesson}.ipynb",
    "HW{week}_s{number}" + ATTEMPT + "{lesson}.ipynb",
]
UNCLEAR = [
    "HW_{week}_{user}" + ATTEMPT + "{lesson}.ipynb",
    "HW_{user}" + ATTEMPT + "{lesson}.ipynb",
    "homework_{week}_2027_{user}.ipynb",
    "homework_1_2027_{user}_{week}.ipynb",
    "{name}/{lesson}.ipynb",
    "{name}/Week {week}/Version 1/{lesson}.ipynb",
    "Week {week}/{name}/{lesson}.ipynb",
    "Week {week}/{lesson} ({number}).ipynb",
    "Late work/Copy of {lesson} ({number}).ipynb",
    "Copy of {lesson} ({number}).ipynb",
    "{name} - {lesson}.ipynb",
]


@st.composite
def classes(draw, layouts, signing):
    """The files, and the learner whose each one is."""
    layout, files, owners = draw(st.sampled_from(layouts)), {}, {}
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, unique=True))
    for number, name in enumerate(names, start=11):
        for week, lesson in enumerate(LESSONS, start=1):
            if draw(st.booleans()):
                user = name.lower().replace(" ", "_") if "_attempt_" in layout else f"u{number}x"
                path = layout.format(name=name, user=user, number=number, week=week, lesson=lesson)
                signed = name if draw(signing) else ""
                start = 10 * number + week
                files[path] = notebook(*passes(LESSONS[lesson]), name=signed, start=start)
                owners[path] = name
    return files, owners


def owners_of_each_row(files, owners):
    rows = [{owners[each.path] for each in row.notebooks} for row in class_of(files).learners]
    assert sum(len(row.notebooks) for row in class_of(files).learners) == len(files)
    return rows


@settings(max_examples=300)
@given(classes(PLATFORMS + UNCLEAR, signing=st.booleans()))
def test_no_row_holds_two_learners(generated):
    assert all(len(row) == 1 for row in owners_of_each_row(*generated))


@settings(max_examples=300)
@given(classes(PLATFORMS + UNCLEAR, st.just(True)) | classes(PLATFORMS, st.booleans()))
def test_with_names_or_a_platform_each_learner_has_exactly_one_row(generated):
    rows = owners_of_each_row(*generated)
    assert sorted(map(sorted, rows)) == sorted([name] for name in set(generated[1].values()))
