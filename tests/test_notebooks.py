"""The stored lessons. nbval runs them; these tests check what it cannot see."""

import ast
import re
from collections import Counter
from copy import deepcopy
from importlib import import_module
from itertools import pairwise

import pytest
from nbclient import NotebookClient

from puzzles import set_language
from puzzles.exercises.catalogue import all_exercises, all_predictions
from puzzles.language import tr
from puzzles.notebook.cells import cells_in
from puzzles.notebook.outline import outline_of
from puzzles.notebook.record import Record
from tests.language.updating import stale_cells
from tests.refresh_notebooks import (
    NOTEBOOKS,
    all_notebooks,
    clean,
    learners_copy,
    read,
    with_answers,
)
from tests.worked_edition import exercise_of, is_for_learners, is_written_here, prediction_of

ENGLISH = [path for path in all_notebooks() if path.parent == NOTEBOOKS]
JAPANESE_LETTER = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
TAGS = {"name", "setup", "predict", "exercise", "optional", "answer", "solution"}
RETIRED = {"all_moved", "below_zero", "two_names"}  # predictions that only older copies ask
FOLD = re.compile(
    r"<details><summary><b>([^<\n]+)</b>[^<\n]+</summary>\n\n(\S.*\S)\n\n</details>", re.DOTALL
)
CODE_BLOCK = re.compile(r"```python\n(.*?)```", re.DOTALL)
NO_PERIOD = ("00", "09")  # the start and the practice, which have no summary or written question


def short_name(path):
    return path.relative_to(NOTEBOOKS).as_posix()


every_notebook = pytest.mark.parametrize("path", all_notebooks(), ids=short_name)
every_lesson = pytest.mark.parametrize("path", ENGLISH, ids=lambda path: path.name)


def cells(path, kind):
    """The cells of a type ("code") or with a tag ("predict"), in a learner's copy."""
    everything = learners_copy(path).cells
    return [c for c in everything if kind in (c.cell_type, *c.metadata.get("tags", []))]


def stored_code(path):
    return [cell for cell in read(path).cells if cell.cell_type == "code"]


def output_text(cell):
    return "\n".join(out.get("text") or out.data.get("text/plain", "") for out in cell.outputs)


def test_both_editions_have_the_same_ten_lessons():
    japanese = [path.name for path in all_notebooks() if path.parent.name == "ja"]
    assert [path.name for path in ENGLISH] == japanese
    assert len(japanese) == 10


@every_notebook
def test_is_stored_clean_and_run_from_top_to_bottom(path):
    stored = read(path)
    cleaned = deepcopy(stored)
    clean(cleaned)
    assert stored == cleaned
    for cell in filter(is_for_learners, stored.cells):
        assert (cell.execution_count, cell.outputs) == (None, [])
    code = [cell for cell in stored_code(path) if not is_for_learners(cell)]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error" and output.get("name") != "stderr"


@every_notebook
def test_the_worked_edition_has_todays_answers(path, report_stale):
    stored = {cell.id: cell.source for cell in read(path).cells}
    stale = [cell.id for cell in with_answers(path).cells if stored.get(cell.id) != cell.source]
    report_stale(stale, "Run `python -m tests.refresh`")


@every_notebook
def test_the_worked_edition_is_finished(path):
    everything = read(path).cells
    assert "puzzles lab" in everything[0].source
    for cell, under in pairwise(everything):
        if exercise_of(cell):
            assert under.metadata.jupyter.source_hidden
            assert output_text(under).startswith(("Passed", "合格"))
        if prediction_of(cell):
            assert (under.cell_type, under.metadata.tags) == ("markdown", ["solution"])
    unfinished = 'Not attempted|未着手|show_hint|Not saved|<details>|"record"'
    assert not re.findall(unfinished, path.read_text(encoding="utf-8"))


@every_notebook
def test_a_learners_copy_has_no_answers(path):
    for cell in learners_copy(path).cells:
        assert "solution" not in cell.metadata.get("tags", [])
        assert not is_written_here(cell) and not cell.get("outputs")
        assert "<details open" not in cell.source


@every_notebook
@pytest.mark.slow
def test_a_learners_copy_runs_untouched(path, tmp_path):
    notebook = learners_copy(path)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in filter(exercise_of, notebook.cells):
        assert output_text(cell).startswith(("Not attempted", "未着手"))
    assert list(tmp_path.iterdir()) == []


IDEAS = {
    "01": ["n // 10 % 10", "str(n)", "only the bugs that it looks for"],
    "02": ["can never be true", "only one partner", "The bug has only moved", "cross off"],
    "03": ["**parity**", "**invariant**", "The 14-15 puzzle is impossible", "two rows"],
}


@pytest.mark.parametrize("number", IDEAS)
def test_a_learner_who_opens_no_fold_meets_every_idea(number):
    texts = [cell.source for cell in cells(next(NOTEBOOKS.glob(f"{number}_*")), "markdown")]
    in_the_open = " ".join(text for text in texts if not text.startswith("<details"))
    assert [idea for idea in IDEAS[number] if idea not in in_the_open] == []


@every_notebook
def test_hides_no_cell_from_nbval(path):
    for cell in read(path).cells:
        assert set(cell.metadata.get("tags", [])) <= TAGS
        assert not re.search("NBVAL|PYTEST_VALIDATE", cell.source)


@every_notebook
def test_boards_and_figures_are_stored_as_pictures(path):
    drawn = re.compile(r"^(plot_\w+|\w+Board|DigitMachine|JudgeTrace)\(", re.MULTILINE)
    drawing = [cell for cell in stored_code(path) if drawn.search(cell.source)]
    assert drawing
    assert all("image/png" in cell.outputs[-1].data for cell in drawing)


@every_notebook
def test_links_lead_somewhere(path):
    for cell in cells(path, "markdown"):
        for target in re.findall(r"\]\(([^)#]+)", cell.source):
            assert (path.parent / target).exists(), target


@every_notebook
def test_the_next_lesson_is_the_next_number(path):
    names = [each.name for each in ENGLISH]
    following = names[names.index(path.name) + 1 :][:1]
    assert all(f"]({name})" in read(path).cells[-1].source for name in following)
    if path.name == names[0]:
        (table,) = [cell for cell in read(path).cells if cell.id == "cell-00-map"]
        assert re.findall(r"^\|.*?\]\((.*?)\)", table.source, re.MULTILINE) == names[1:]


def parts(path):
    """The lesson's cells, cut before each set-up cell. The title is left out."""
    everything = learners_copy(path).cells
    starts = [everything.index(cell) for cell in cells(path, "setup")]
    return [everything[start:end] for start, end in pairwise([*starts, None])]


@every_notebook
def test_each_part_has_a_set_up_cell_and_an_empty_box_for_its_answer(path):
    assert cells(path, "setup")[0] == cells(path, "code")[0]
    answers = cells(path, "answer")
    for part in parts(path):
        boxes = [(cell.cell_type, cell.source) for cell in part if cell in answers]
        assert boxes == ([] if path.name.startswith(NO_PERIOD) else [("raw", "")])


@every_notebook
def test_a_set_up_cell_is_short_and_imports_only_what_its_part_uses(path):
    for set_up, *rest in parts(path):
        assert len(set_up.source.splitlines()) <= 10
        nodes = list(ast.walk(ast.parse(set_up.source)))
        imported = {node.name for node in nodes if isinstance(node, ast.alias)}
        used = {node.id for node in nodes if isinstance(node, ast.Name)}
        for cell in rest:  # the prose may ask the learner to call something
            code = [cell.source] if cell.cell_type == "code" else re.findall("`.+?`", cell.source)
            used.update(re.findall(r"\w+", " ".join(code)))
        assert imported - used == set()


@pytest.mark.parametrize("path", [p for p in ENGLISH if parts(p)[1:]], ids=short_name)
@pytest.mark.slow
def test_a_later_part_runs_alone_in_a_fresh_kernel(path):
    notebook = read(path)  # nbval starts with the first part
    ids = [cell.id for cell in notebook.cells]
    part = notebook.cells[ids.index(cells(path, "setup")[-1].id) :]
    notebook.cells = deepcopy(part)
    NotebookClient(notebook, coalesce_streams=True).execute()
    for alone, stored in zip(notebook.cells, part, strict=True):
        if stored.get("execution_count"):
            assert output_text(alone).strip() == output_text(stored).strip(), stored.id


def names_given_to(function, part):
    pattern = rf'^{function}\("?(\w+)'
    code = [cell.source for cell in part if cell.cell_type == "code"]
    return [name for source in code for name in re.findall(pattern, source, re.MULTILINE)]


@every_notebook
def test_each_cell_with_a_check_says_which_exercise_it_is(path):
    for cell in cells(path, "code"):
        declared = list(cell.metadata.get("puzzles", {}).values())
        assert declared == names_given_to("check(?:_answer)?", [cell])


def is_required(cell):
    return cell.metadata.get("tags") == ["exercise"]


@every_lesson
def test_each_part_fits_a_period_and_ends_with_its_own_summary(path):
    lesson = int(path.name[:2])
    for number, part in enumerate(parts(path), start=1):
        assert any(cell.source.count("where_work_lives()") for cell in part)
        if not path.name.startswith(NO_PERIOD):
            which = f"lesson={lesson}" + (f", part={number}" if parts(path)[1:] else "")
            part = part[: [cell.source for cell in part].index(f"summary({which})")]
            assert 1 <= sum(map(is_required, part)) <= 4


@every_lesson
def test_its_predictions_and_exercises_are_the_packages(path):
    lesson = int(path.name[:2])
    kits = {each.name for each in all_predictions().values() if each.lesson == lesson}
    assert sorted(names_given_to("predict", cells(path, "code"))) == sorted(kits - RETIRED)
    assert lesson == 9 or all(names_given_to("predict", part) for part in parts(path))
    own = {each.name for each in all_exercises().values() if each.lesson == lesson}
    assert own <= set(names_given_to("check(?:_answer)?", read(path).cells))
    assert all(re.fullmatch(r'predict\("\w+"\)', cell.source) for cell in cells(path, "predict"))
    if lesson:
        assert [(cell.cell_type, cell.source) for cell in cells(path, "name")] == [("raw", "")]


@every_notebook
def test_each_box_for_an_answer_is_under_a_question_that_has_a_rubric(path):
    set_language("ja" if path.parent.name == "ja" else "en")
    asked = [each.question for each in outline_of(cells_in(read(path)), Record()).writings]
    kits = []
    if not path.name.startswith(NO_PERIOD):
        questions = import_module(f"puzzles.exercises.lesson_{path.name[:2]}.questions")
        kits = questions.WRITTEN_QUESTIONS
    assert [each.text for each in asked] == [tr(each.text) for each in kits]
    declared = [cell.question for cell in cells_in(read(path)) if cell.question]
    assert declared == [each.id for each in kits]
    assert all(each.rubric for each in asked)


@every_notebook
def test_it_ends_with_links_to_its_own_reference_and_its_drill(path):
    end, lesson = read(path).cells[-1].source, int(path.name[:2])
    assert "](reference.md)" in end
    assert (f"`drill({lesson})`" in end) == (lesson in (1, 2, 3))


def test_the_right_choice_is_as_often_in_one_place_as_another():
    with_choices = [each for each in all_predictions().values() if len(each.choices) == 3]
    with_choices = [each for each in with_choices if each.right is not None]
    places = Counter(list(each.choices).index(each.right) for each in with_choices)
    assert min(places[place] for place in range(3)) >= len(with_choices) / 5


@every_lesson
def test_a_fold_is_a_whole_cell_and_the_same_one_in_both_editions(path):
    folds = []
    for edition in (path, NOTEBOOKS / "ja" / path.name):
        folded = [c for c in cells(edition, "markdown") if re.search("</?details", c.source)]
        for cell in folded:
            fold = FOLD.fullmatch(cell.source)
            assert fold, cell.id
            # JupyterLab's table of contents would show a folded heading.
            assert not re.search("^#+ |</?details", fold[2], re.MULTILINE), cell.id
        folds.append([cell.id for cell in folded])
    assert folds[0] == folds[1]


def same_but_for_wording(english, japanese):
    """Is it the same program? Comments may differ, and so may text that is now Japanese."""
    japanese = re.sub(r'(,|from puzzles import)\s+set_language|set_language\("ja"\)', "", japanese)
    trees = ast.parse(english), ast.parse(japanese)
    for one, other in zip(*map(ast.walk, trees), strict=False):
        texts = [getattr(node, "value", None) for node in (one, other)]
        if all(isinstance(text, str) for text in texts) and JAPANESE_LETTER.search(texts[1]):
            other.value = one.value
    return ast.dump(trees[0]) == ast.dump(trees[1])


def test_a_change_to_the_code_counts_as_drift():
    assert same_but_for_wording('print("total", 1)  # sum', 'print("合計", 1)  # 和')
    assert not same_but_for_wording('print("total", 1)', 'print("合計", 2)')
    assert not same_but_for_wording('judge("969", "960")', 'judge("969", "690")')


def test_each_translation_is_of_todays_english(report_stale):
    stale = [f"ja/{path.name}: {cell}" for path in ENGLISH for cell in stale_cells(path)]
    report_stale(stale, "Translate these cells again")


@every_lesson
def test_the_editions_have_not_drifted_apart(path):
    english, japanese = read(path).cells, read(NOTEBOOKS / "ja" / path.name).cells
    assert [cell.id for cell in english] == [cell.id for cell in japanese]
    assert 'set_language("ja")' in next(c.source for c in japanese if c.cell_type == "code")
    for original, translation in zip(english, japanese, strict=True):
        assert translation.cell_type == original.cell_type
        assert translation.metadata.get("tags") == original.metadata.get("tags")
        if original.cell_type == "code":
            assert same_but_for_wording(original.source, translation.source), original.id
        elif original.cell_type == "markdown":
            assert JAPANESE_LETTER.search(translation.source), original.id
            blocks = [CODE_BLOCK.findall(cell.source) for cell in (original, translation)]
            assert all(same_but_for_wording(*pair) for pair in zip(*blocks, strict=True))
