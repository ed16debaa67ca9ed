"""What the server does to a notebook on its way to the disk, and back."""

import asyncio
import base64
from copy import deepcopy

import nbformat
import pytest
from jupyter_server.serverapp import ServerApp
from nbformat import v4
from nbformat.sign import NotebookNotary
from traitlets.config import Config

from puzzles.classroom.server import LessonContents, lesson_config

VIEW = {"application/vnd.jupyter.widget-view+json": {"model_id": "gone"}}
STILL = {"text/plain": "a board", "text/html": "<p>Run this cell to play.</p>"}
RECORD = {"puzzles": {"events": [1, 2]}}


class Server:
    def __init__(self, folder):
        notary = NotebookNotary(db_file=":memory:", secret=b"test")
        self.contents = LessonContents(root_dir=str(folder), notary=notary)

    def upload(self, path, content):
        model = {"type": "file", "format": "base64", "content": base64.b64encode(content).decode()}
        asyncio.run(self.contents.save(model, path))

    def save(self, path, notebook):
        asyncio.run(self.contents.save({"type": "notebook", "content": deepcopy(notebook)}, path))

    def outputs_on_opening(self, path):
        return asyncio.run(self.contents.get(path))["content"].cells[0].outputs


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


def output(data, metadata):
    return v4.new_output("display_data", data, metadata=metadata)


def showing(*outputs):
    return v4.new_notebook(cells=[v4.new_code_cell(outputs=list(outputs)), v4.new_raw_cell("予想")])


@pytest.mark.parametrize("own", [{}, {"headers": {"X-School": "3b"}}])
def test_lesson_config_turns_off_the_build_check_and_keeps_a_hubs_own_settings(own):
    config = Config({"ServerApp": {"tornado_settings": own}} if own else {})
    config.merge(lesson_config())
    settings = ServerApp(config=config).tornado_settings
    assert settings == own | {"page_config_data": {"buildCheck": False}}


def test_saving_drops_the_kits_widget_views_and_nothing_else(server, tmp_path):
    others = [output(VIEW | STILL, {}), v4.new_output("stream", text="printed")]
    notebook = showing(output(VIEW | STILL, RECORD), *others)
    server.save("a.ipynb", notebook)
    notebook.cells[0].outputs = [output(STILL, RECORD), *others]
    assert nbformat.read(tmp_path / "a.ipynb", as_version=4) == notebook


def test_an_upload_is_stored_as_it_came_and_opens_still(server, tmp_path):
    download = nbformat.writes(showing(output(VIEW | STILL, RECORD))).encode()
    server.upload("a.ipynb", download)
    assert server.outputs_on_opening("a.ipynb") == [output(STILL, RECORD)]
    assert (tmp_path / "a.ipynb").read_bytes() == download
