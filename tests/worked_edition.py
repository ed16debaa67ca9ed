"""Turning a lesson into its worked edition, which is what `notebooks/` holds.

All that is added here is tagged `solution`, so a learner's copy has none of it.
"""

import re
import subprocess
import sys

from nbformat import NotebookNode, v4

from puzzles.classroom.handing_out.cleaning import OPEN_FOLD
from puzzles.exercises.catalogue import all_exercises, all_predictions
from puzzles.language import get_language, tr
from puzzles.practice.predicting import reason_for

WRITTEN_HERE = "-solution"  # ends the id of each cell that this file writes
NOTICES = {
    "en": "> **This is the worked edition, with every answer in view.** To get a copy that you can "
    "work in, run `uv run --no-dev puzzles lab --lesson {number}`, or open the link that your "
    "teacher gave you. The [README](../README.md) says how to install it.",
    "ja": "> **これは、すべての答えが載っている解答付きの版です。** "
    "自分で解くためのコピーを開くには、"
    "`uv run --no-dev puzzles lab --lesson {number} --lang ja`を実行するか、先生から届いたリンクを"
    "開いてください。準備の方法は[README](../../README.md#日本語)にあります。",
}


def add_answers(notebook: NotebookNode, number: str) -> None:
    """Write them in the language that is now in use, and replace any that were written before."""
    notice = v4.new_markdown_cell(NOTICES[get_language().code].format(number=number))
    cells = [_marked(notice, f"cell-{number}-notice")]
    for cell in notebook.cells:
        if is_written_here(cell):
            continue
        cell.source = cell.source.replace("<details>", OPEN_FOLD)
        cells.append(cell)
        if exercise := exercise_of(cell):
            cells.append(_marked(_solution(exercise), cell.id))
        elif prediction := prediction_of(cell):
            cells.append(_marked(_answered(prediction), cell.id))
    notebook.cells = cells


def clear_what_learners_run(notebook: NotebookNode) -> None:
    """nbval runs a cell that is stored unrun, and does not compare its output."""
    count = 0
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        if is_for_learners(cell):
            cell.outputs, cell.execution_count = [], None
            continue
        cell.execution_count = count = count + 1
        for output in cell.outputs:
            if "execution_count" in output:
                output.execution_count = count


def is_written_here(cell: NotebookNode) -> bool:
    return cell.id.endswith(WRITTEN_HERE)


def is_for_learners(cell: NotebookNode) -> bool:
    return bool(exercise_of(cell) or prediction_of(cell))


def exercise_of(cell: NotebookNode) -> str | None:
    return cell.metadata.get("puzzles", {}).get("exercise")


def prediction_of(cell: NotebookNode) -> str | None:
    asking = re.fullmatch(r'predict\("(\w+)"\)', cell.source)
    return asking[1] if asking else None


def _marked(cell: NotebookNode, under: str) -> NotebookNode:
    cell.id = under + WRITTEN_HERE
    cell.metadata.tags = ["solution"]
    return cell


def _solution(name: str) -> NotebookNode:
    code = all_exercises()[name].solution
    if "check_answer(" not in code:
        code += f"\ncheck({name})"
    # A collapsed cell shows its first line, so that line must not be the answer.
    heading = {"en": "# Solution (click to open)", "ja": "# 解答例（クリックして開く）"}
    code = _formatted(f"{heading[get_language().code]}\n{code}")
    return v4.new_code_cell(code, metadata={"jupyter": {"source_hidden": True}})


def _formatted(code: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "--line-length=100", "-"]
    return subprocess.check_output(command, input=code, encoding="utf-8").rstrip("\n")


def _answered(name: str) -> NotebookNode:
    prediction = all_predictions()[name]
    paragraphs = [f"**{tr('Predict')}:** {tr(prediction.question)}"]
    if prediction.right is None:
        reasons = prediction.choices.items()
        paragraphs.append("\n".join(f"- **{tr(each)}:** {tr(why)}" for each, why in reasons))
        lead = tr("This question has no wrong answer.")
    else:
        paragraphs.append("\n".join(f"- {tr(each)}" for each in prediction.choices))
        lead = tr("The answer is “{answer}”.", answer=tr(str(prediction.right)))
    paragraphs.append(f"**{lead}** {reason_for(prediction)}")
    text = "\n\n".join(filter(None, paragraphs)).replace("A*", r"A\*")
    return v4.new_markdown_cell("\n".join(f"> {line}".rstrip() for line in text.splitlines()))
