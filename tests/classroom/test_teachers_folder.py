"""Handing out a teacher's own folder with --lessons."""

import json
import os
import shutil
from hashlib import sha256
from pathlib import Path

import nbformat
import pytest
from nbformat import v4

from puzzles.checker.outcome import Outcome
from puzzles.classroom import copies, lab
from puzzles.classroom.cli import main
from puzzles.exercises.catalogue import all_exercises
from puzzles.inputs.files import originals_folder
from puzzles.notebook.cells import cells_in
from puzzles.notebook.events import Event
from puzzles.notebook.record import Record
from puzzles.notebook.written_answers import answer_places
from tests.refresh_notebooks import learners_copy, write
from tests.released.side_files import write_side_file

LESSON, HELPER = "01_digits.ipynb", "our_exercises.py"
OURS, MINE = Path("class-3b"), Path("my-lessons")
TENS = "def my_tens(n):\n    return n // 10 % 10"


@pytest.fixture(scope="module")
def small_kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    (folder / "ja").mkdir()
    for name in ("00_start_here.ipynb", LESSON, f"ja/{LESSON}"):
        write(learners_copy(copies.originals_folder() / name), folder / name)
    (folder / "reference.md").write_bytes(b"# Reference\n")
    (folder / "ja/reference.md").write_bytes("# リファレンス\n".encode())
    return folder


@pytest.fixture(autouse=True)
def kit(small_kit, tmp_path, monkeypatch):
    """The teacher has started their folder from this, and given it a helper file."""
    folder = shutil.copytree(small_kit, tmp_path / "kit")
    monkeypatch.setattr(copies, "originals_folder", lambda: folder)
    monkeypatch.chdir(tmp_path)
    assert main(["copy", str(OURS)]) == 0
    (OURS / HELPER).write_bytes(b"week = 1")
    append(v4.new_code_cell("import our_exercises"))
    return folder


@pytest.fixture
def opened(monkeypatch):
    """The text of each lesson that JupyterLab would open."""
    texts = []
    monkeypatch.setattr(
        lab, "run_lab", lambda folder, *_, lesson, **__: texts.append(title(folder / lesson))
    )
    return texts


def hand_out(*words):
    return main(["copy", "--lessons", str(OURS), *words])


def edit(path, change):
    notebook = nbformat.read(path, as_version=4)
    change(notebook)
    nbformat.write(notebook, path)


def cell(notebook, tag):
    return next(each for each in notebook.cells if tag in each.metadata.get("tags", []))


def retitle(path, text):
    edit(path, lambda notebook: notebook.cells[0].update(source=text))


def title(path):
    return nbformat.read(path, as_version=4).cells[0].source


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def passed(name, text):
    event = Event("2030-01-01T09:00", "attempt", name, text, outcome=Outcome(name, "passed", 9))
    return Record([event]).as_json()


def show_record(path, record):
    card = v4.new_output("display_data", {}, metadata={"puzzles": {"record": record}})
    edit(path, lambda notebook: cell(notebook, "setup").outputs.append(card))


def keep_in_metadata(path, record):
    edit(path, lambda notebook: notebook.metadata.puzzles.update(record=record))


def keep_beside(path, record):
    edit(path, lambda notebook: notebook.metadata.puzzles.pop("record"))
    write_side_file(path, record)


def test_nothing_of_the_teachers_own_work_reaches_a_learner(capsys):
    def work(notebook):
        notebook.metadata.update(widgets={"typed": "SECRET"}, authors=[{"name": "SECRET"}])
        cell(notebook, "setup").metadata.executionInfo = {"user": "SECRET"}
        cell(notebook, "name").update(source="SECRET", cell_type="markdown")
        (box := cell(notebook, "answer")).source = "SECRET ![](attachment:a.png)"
        box.attachments = {"a.png": {"image/png": "SECRET"}}
        notebook.cells[0].attachments = {"deleted.png": {"image/png": "SECRET"}}
        notebook.cells.append(v4.new_markdown_cell("SECRET", metadata={"tags": ["solution"]}))
        place = notebook.cells.index(box) + 1
        notebook.cells[place:place] = [
            v4.new_code_cell("SECRET, it goes on."),
            v4.new_code_cell("SECRETだから"),
            v4.new_code_cell("98765 // 1000 % 10"),
            v4.new_markdown_cell("Now ask a neighbour."),
            v4.new_markdown_cell("Why is 7 // 2 not 3.5?"),
            v4.new_raw_cell("SECRET"),
            v4.new_raw_cell("More SECRET"),
            v4.new_code_cell("import our_exercises"),
        ]

    lesson = [each.source for each in nbformat.read(OURS / LESSON, 4).cells]
    edit(OURS / LESSON, work)
    show_record(OURS / LESSON, passed("my_tens", "SECRET"))
    keep_beside(OURS / LESSON, passed("my_digits", "SECRET"))
    before = contents(OURS)
    assert hand_out() == 0
    assert contents(OURS) == before
    assert not any(b"SECRET" in content for content in contents(MINE).values())
    nbformat.validate(copy := nbformat.read(MINE / LESSON, 4))
    place = copy.cells.index(cell(copy, "answer")) + 1
    lesson[place:place] = [
        "98765 // 1000 % 10",
        "Now ask a neighbour.",
        "Why is 7 // 2 not 3.5?",
        "",
        "import our_exercises",
    ]
    assert [each.source for each in copy.cells] == lesson
    assert copy.metadata.puzzles.record == {"format": 1, "covers": [], "events": []}
    assert [len(places) for places in answer_places(cells_in(copy)).values()] == [1, 1, 1]
    said = capsys.readouterr().out
    assert f"{LESSON}: learners get the Markdown under your written answer" in said
    assert f"{LESSON}: a code cell under an answer box holds words" in said


def put(*names):
    for name in names:
        (OURS / name).parent.mkdir(parents=True, exist_ok=True)
        (OURS / name).write_bytes(b"# " + name.encode())


def append(*cells, lesson=LESSON):
    edit(OURS / lesson, lambda notebook: notebook.cells.extend(cells))


def test_a_learner_gets_lessons_their_modules_and_pictures_the_reference_and_files(capsys):
    given = ["pictures/week 1/時計.png", "a.SVG", "b.jpg", "c.gif", "d.png", "files/data/marks.csv"]
    given += ["ja/files/a.pdf", "tools/__init__.py", "tools/dice.py", "tools/used.py", "slow.py"]
    private = ["marks.xlsx", "成績.csv", "answer key.pdf", f"{LESSON}.bak", "3b/ash/notes.txt"]
    private += ["key.png", "old.png", "tools/unused.py", "ja/slow.py", "my_game.py", "keys.py"]
    private += ["files/.DS_Store", "files/__pycache__/a.pyc", "README.md", "../outside.png"]
    before = contents(OURS).keys()
    put(*given, *private)
    (OURS / HELPER).write_bytes(b"def later():\n    from tools import dice")
    (OURS / "tools/dice.py").write_bytes(b"from . import used\nimport our_exercises")
    shutil.copy(OURS / LESSON, OURS / "3b/ash/mine.ipynb")
    nbformat.write(v4.new_notebook(cells=[v4.new_code_cell("import keys")]), OURS / "notes.ipynb")
    append(
        v4.new_markdown_cell(
            '![](<pictures/week 1/時計.png> "A clock") <IMG width=9 src="./a.SVG?v=2"> ![b][b]\n\n'
            "[The key](key.png) <!-- ![](old.png) --> ![](marks.xlsx) ![](../outside.png)\n\n"
            "[b]: b.jpg"
        ),
        v4.new_code_cell('%time pass\nimport slow\n# import my_game\nImage("c.gif")'),
        v4.new_code_cell('import keys\nImage("key.png")', metadata={"tags": ["solution"]}),
    )
    append(v4.new_markdown_cell("![](../d.png)"), lesson=f"ja/{LESSON}")
    capsys.readouterr()
    assert hand_out() == 0
    assert contents(MINE).keys() == {*before, *given}
    assert all(contents(MINE)[name] == contents(OURS)[name] for name in given)
    said = {Path(line.strip()) for line in capsys.readouterr().out.splitlines() if line[0] == " "}
    assert said == set(map(Path, contents(MINE).keys() - {copies.RECEIPT}))


def test_what_the_command_made_can_be_handed_out_in_its_turn():
    picture = {"時 計.png": {"image/png": "AAAA"}}
    append(v4.new_markdown_cell("![](attachment:%E6%99%82%20%E8%A8%88.png)", attachments=picture))
    assert hand_out("for-class") == main(["copy", "--lessons", "for-class"]) == 0
    assert contents(MINE) == contents(Path("for-class"))
    assert nbformat.read(MINE / LESSON, 4).cells[-1].attachments == picture


@pytest.mark.parametrize(("tags", "is_lesson"), [(["setup"], True), ([], False)])
def test_a_notebook_written_from_scratch_is_a_lesson_once_it_has_a_set_up_cell(tags, is_lesson):
    notebook = v4.new_notebook(cells=[v4.new_code_cell("1", metadata={"tags": tags})])
    notebook.metadata.puzzles = {"record": passed("my_tens", TENS)}
    nbformat.write(notebook, OURS / "week_2.ipynb")
    assert hand_out() == 0
    assert (MINE / "week_2.ipynb").exists() == is_lesson


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
def test_links_are_not_followed(tmp_path):
    before = contents(OURS).keys()
    put("marks.csv", "../diary.png", "private/a.txt")
    (OURS / "files").mkdir()
    links = {"files/a.csv": "../marks.csv", "files/up": "..", "files/loop": "loop"}
    links |= {"gone.ipynb": "nowhere", "a.png": "../diary.png", "ja/files": "../private"}
    for name, target in links.items():
        (OURS / name).symlink_to(target)
    append(v4.new_markdown_cell("![](a.png)"))
    assert hand_out() == 0
    assert contents(MINE).keys() == before


@pytest.mark.parametrize("name", ["01_digits-Copy1.ipynb", "ja/answers.ipynb"])
def test_two_copies_of_a_lesson_stop_everything(capsys, name):
    shutil.copy(OURS / Path(name).parent / LESSON, OURS / name)
    retitle(OURS / name, "# My answers")
    assert hand_out() == 1 and not MINE.exists()
    said = capsys.readouterr().err
    assert "two copies of one lesson" in said and str(Path(name)) in said and LESSON in said


@pytest.mark.parametrize("keep", [show_record, keep_in_metadata, keep_beside])
@pytest.mark.parametrize(
    ("name", "answer", "code"),
    [
        ("my_tens", TENS, f"{TENS}  # done\n\ncheck(my_tens)"),
        ("my_tens", TENS, f"%time pass\n{TENS}"),
        ("breaks_rounding", "170", 'check_answer("breaks_rounding", 170)'),
        ("breaks_rounding", "170", 'found = 170\ncheck_answer("breaks_rounding", found)'),
    ],
)
@pytest.mark.parametrize("where", ["in the starter", "in a solution cell", "nowhere"])
def test_a_solved_exercise_stops_everything(capsys, keep, name, answer, code, where):
    def solve(notebook):
        starter = next(c for c in notebook.cells if c.metadata.get("puzzles") == {"exercise": name})
        if where == "in the starter":
            starter.source = code
        elif where == "in a solution cell":
            notebook.cells.append(v4.new_code_cell(code, metadata={"tags": ["solution"]}))

    edit(OURS / LESSON, solve)
    keep(OURS / LESSON, passed(name, answer))
    if where == "in the starter":
        assert hand_out() == 1 and not MINE.exists()
        assert f"{LESSON}: {name} is solved" in capsys.readouterr().err
    else:
        assert hand_out() == 0
        assert code not in [each.source for each in nbformat.read(MINE / LESSON, 4).cells]


@pytest.mark.parametrize(
    ("name", "code"),
    [("my_hundreds", all_exercises()["my_hundreds"].solution), ("my_tens", TENS)],
)
def test_so_does_the_kits_solution_or_a_pass_from_the_other_edition_that_was_never_run(name, code):
    keep_in_metadata(OURS / "ja" / LESSON, passed("my_tens", TENS))
    append(v4.new_code_cell(f"{code}\n\nopen('ran', 'w')"))
    assert hand_out() == 1 and not MINE.exists() and not Path("ran").exists(), name


def test_a_teachers_own_exercise_is_named_in_its_cells_metadata():
    append(v4.new_code_cell("def my_thousands(n):\n    return ...\ncheck(my_thousands)"))
    assert hand_out() == 0
    given = nbformat.read(MINE / LESSON, 4).cells[-1]
    assert given.metadata.puzzles == {"exercise": "my_thousands"}


def test_an_exercise_that_only_a_solution_cell_holds_is_reported(capsys):
    for name in ("my_tens", "my_thousands"):
        append(v4.new_code_cell(f"check({name})", metadata={"tags": ["solution"]}))
    assert hand_out() == 0
    said = capsys.readouterr().out
    assert "learners do not get my_thousands" in said and "my_tens" not in said


def test_what_is_no_longer_handed_out_is_listed_and_kept(capsys):
    assert hand_out() == 0 and "from before" not in capsys.readouterr().out
    (OURS / LESSON).unlink()
    (MINE / "notes.txt").write_bytes(b"mine")
    assert hand_out() == 0
    listed = capsys.readouterr().out.partition("delete them first:")[2].partition("To begin")[0]
    assert listed.split() == [LESSON, HELPER]
    assert (MINE / LESSON).exists() and (MINE / HELPER).exists()


def test_the_kits_own_lessons_can_be_handed_out():
    assert main(["copy", "all", "--lessons", str(originals_folder())]) == 0


def test_untouched_copies_follow_each_edit_and_are_otherwise_not_written():
    main(["copy"])
    for week in ("Week 1", "Week 2"):
        retitle(OURS / LESSON, week)
        (OURS / HELPER).write_bytes(week.encode())
        edit(MINE / LESSON, lambda opened: opened.metadata.language_info.update(version="3.13"))
        assert hand_out() == 0
        assert (title(MINE / LESSON), (MINE / HELPER).read_bytes()) == (week, week.encode())
    edit(OURS / LESSON, lambda notebook: cell(notebook, "exercise").metadata.tags.append("ours"))
    hand_out()
    assert cell(nbformat.read(MINE / LESSON, 4), "ours")
    inodes = {path: path.stat().st_ino for path in MINE.rglob("*")}
    hand_out()
    assert inodes == {path: path.stat().st_ino for path in MINE.rglob("*")}


def test_an_untouched_copy_from_an_earlier_release_is_renewed():
    def stamp(notebook):
        text = json.dumps([each.source for each in notebook.cells])
        notebook.metadata.puzzles.version = sha256(text.encode()).hexdigest()[:12]

    main(["copy"])
    edit(MINE / LESSON, stamp)
    retitle(OURS / LESSON, "Ours")
    hand_out()
    assert title(MINE / LESSON) == "Ours"


@pytest.mark.parametrize(
    "work",
    [
        lambda path: edit(path, lambda notebook: cell(notebook, "name").update(source="Ash")),
        lambda path: edit(path, lambda notebook: notebook.cells.pop()),
        lambda path: show_record(path, {}),
        lambda path: keep_in_metadata(path, passed("my_tens", TENS)),
        lambda path: keep_beside(path, passed("my_tens", TENS)),
    ],
    ids=["text", "a deletion", "an output", "a record", "a side file"],
)
def test_a_learners_work_is_kept_and_they_hear_of_the_new_version(capsys, work):
    hand_out()
    work(MINE / LESSON)
    (MINE / HELPER).write_bytes(b"mine")
    (MINE / "my_game.py").write_bytes(b"# Saved from a notebook")
    before = contents(MINE)
    retitle(OURS / LESSON, "Week 2")
    for name in (HELPER, "my_game.py"):
        (OURS / name).write_bytes(b"week = 2")
    assert hand_out() == 0
    assert contents(MINE) == before
    assert f"renewed:\n    {LESSON}\n    {HELPER}\nGo on working" in capsys.readouterr().out


def test_next_weeks_plain_command_leaves_the_teachers_version(opened, capsys):
    (OURS / "00_start_here.ipynb").unlink()
    retitle((OURS / LESSON).rename(OURS / "01_week_one.ipynb"), "Ours")
    (OURS / "reference.md").write_bytes(b"# Reference\nOurs")
    hand_out()
    before = contents(MINE)
    shutil.rmtree(OURS)
    assert main(["lab"]) == main(["lab", "--lesson", "1"]) == main(["copy"]) == 0
    assert contents(MINE) == before and opened == ["Ours", "Ours"]
    assert "older" not in capsys.readouterr().out


def test_a_teachers_lesson_that_travels_alone_is_not_swapped_either(capsys):
    retitle(OURS / LESSON, "Ours")
    hand_out("stick")
    main(["copy"])
    shutil.copy(Path("stick", LESSON), MINE)
    main(["copy"])
    assert title(MINE / LESSON) == "Ours" and "older" not in capsys.readouterr().out


def test_a_newer_kit_renews_only_what_the_teacher_has_not_edited(kit):
    edit(OURS / LESSON, lambda notebook: cell(notebook, "exercise").metadata.tags.append("ours"))
    for name in (LESSON, f"ja/{LESSON}"):
        retitle(kit / name, "Newer")
    main(["copy", str(OURS)])
    assert title(OURS / LESSON) != "Newer" == title(OURS / "ja" / LESSON)


def test_a_lesson_deleted_from_our_lessons_stays_deleted(opened):
    main(["copy", "our-lessons"])
    Path("our-lessons/00_start_here.ipynb").unlink()
    assert main(["lab", "our-lessons"]) == 0
    assert not Path("our-lessons/00_start_here.ipynb").exists()
    assert opened == [title(OURS / LESSON)]


@pytest.mark.parametrize("words", [[], ["--present"], ["--lesson", "01"], ["--lang", "ja"]])
def test_lab_opens_the_only_edition_that_there_is(opened, words):
    for path in OURS.glob("*.ipynb"):
        path.unlink()
    retitle(OURS / "ja" / LESSON, "私たちの")
    assert main(["lab", "--lessons", str(OURS), *words]) == 0
    assert opened == ["私たちの"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (f"copy {OURS} --lessons {OURS}", "among the lessons to hand out"),
        (f"lab {OURS}/ja/ash --lessons ./{OURS}/", "among the lessons to hand out"),
        ("copy --lessons 02", '"02" is not a folder of lessons'),
        (f"lab --present --lessons {OURS}/{LESSON}", "not a folder of lessons"),
        ("site out --lessons .", "not a folder of lessons"),
        (f"lab --lessons {OURS} --lesson 02", "Choose from: 00_start_here, 01_digits\n"),
    ],
)
def test_a_folder_that_will_not_do(tmp_path, opened, capsys, words, cause):
    before = contents(tmp_path)
    assert main(words.split()) == 1
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize("content", [b"", b'{"cells": [', b"[]", b'{"cells": [1], "metadata": {}}'])
def test_a_damaged_notebook_is_named_before_anything_is_copied(capsys, content):
    (OURS / "ja" / "zz.ipynb").write_bytes(content)
    assert hand_out() == 1
    assert "zz.ipynb is damaged" in capsys.readouterr().err
    assert not MINE.exists()


def test_a_reference_held_open_stops_nothing_and_is_renewed_later(kit, opened, monkeypatch):
    def held_open(*_):
        raise PermissionError(13, "Access is denied")

    main(["copy"])
    (kit / "reference.md").write_bytes(b"# Reference\nNewer")
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", held_open)
        assert main(["lab"]) == 0
    assert main(["lab"]) == 0
    assert (MINE / "reference.md").read_bytes() == b"# Reference\nNewer"


@pytest.mark.slow
def test_the_site_holds_the_teachers_folder():
    (OURS / "00_start_here.ipynb").unlink()
    (OURS / "marks.csv").touch()
    retitle(OURS / LESSON, "Ours")
    assert main(["site", "out", "--lessons", str(OURS)]) == 0
    published = contents(Path("out/files"))
    assert published.keys() == contents(OURS).keys() - {"marks.csv", copies.RECEIPT}
    assert title(Path("out/files", LESSON)) == "Ours"
    page = Path("out/lab/index.html").read_text(encoding="utf-8")
    assert LESSON in page and "00_start_here" not in page
