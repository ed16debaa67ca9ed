"""Running a lesson again, and storing its outputs in a form that reads well with no kernel."""

import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import matplotlib_fontja
import nbformat
from nbclient import NotebookClient
from PIL import Image

from puzzles import set_language
from puzzles.classroom.handing_out.cleaning import cleaned
from tests.worked_edition import add_answers, clear_what_learners_run

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KEPT_CELL_METADATA = ("tags", "translates", "puzzles", "jupyter")
# The machine may have no Japanese font of its own.
FONT = Path(matplotlib_fontja.get_font_ttf_path())
ADD_FONT = """async (data) => {
    document.fonts.add(await new FontFace("kit", `url(data:font/ttf;base64,${data})`).load());
}"""


def all_notebooks(folder: Path = NOTEBOOKS) -> list[Path]:
    found = folder.rglob("*.ipynb")
    return sorted(path for path in found if ".ipynb_checkpoints" not in path.parts)


def read(path: Path) -> nbformat.NotebookNode:
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def learners_copy(path: Path) -> nbformat.NotebookNode:
    """The lesson as it is handed out: with no answers and no outputs."""
    return nbformat.reads(json.dumps(cleaned(path).notebook), as_version=4)


def write(notebook: nbformat.NotebookNode, path: Path) -> None:
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def clean(notebook: nbformat.NotebookNode) -> None:
    """Drop what belongs to one run or one machine. A board's still form then stands in for it."""
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    }
    for cell in notebook.cells:
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in KEPT_CELL_METADATA}
        if cell.cell_type == "code":
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET_VIEW, None)
                output.get("metadata", {}).pop("puzzles", None)  # the record
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]


def add_pictures(notebook: nbformat.NotebookNode) -> None:
    """Give each board a PNG of its still form, for viewers that show no HTML."""
    from tests.browser.lab import chromium

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    with chromium() as browser:
        page = browser.new_page()
        page.set_content('<body style="font: 15px/1.6 sans-serif, kit">')
        page.evaluate(ADD_FONT, b64encode(FONT.read_bytes()).decode())
        for output in outputs:
            if WIDGET_VIEW in output.get("data", {}) and "puzzles" in output.metadata:
                page.evaluate("html => document.body.innerHTML = html", output.data["text/html"])
                if not page.inner_text("body"):  # a prediction's card holds its still form
                    continue
                picture = Image.open(BytesIO(page.locator("body > *").last.screenshot()))
                file = BytesIO()
                picture.convert("RGB").quantize(32).save(file, "png")  # few colours keep it small
                output.data["image/png"] = b64encode(file.getvalue()).decode()


def with_answers(path: Path) -> nbformat.NotebookNode:
    notebook = read(path)
    set_language("ja" if path.parent.name == "ja" else "en")
    add_answers(notebook, path.name[:2])
    set_language("en")
    return notebook


def refresh(path: Path) -> None:
    notebook = with_answers(path)
    NotebookClient(
        notebook,
        kernel_name="python3",
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    clear_what_learners_run(notebook)
    add_pictures(notebook)
    clean(notebook)
    write(notebook, path)
