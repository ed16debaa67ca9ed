"""Left to itself, JupyterLab starts Node and yarn as it loads, and again for its build check."""

import os

import pytest

from tests.browser.classroom import puzzles_lab
from tests.browser.lab import running_lab

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-in for Node is a shell script.")


@pytest.fixture
def node_calls(tmp_path, monkeypatch):
    """A file that lists each call of the `node` on PATH."""
    node, calls = tmp_path / "bin" / "node", tmp_path / "calls"
    node.parent.mkdir()
    node.write_text(f'#!/bin/sh\necho "$@" >> "{calls}"\n', encoding="utf-8")
    node.chmod(0o755)
    calls.touch()
    monkeypatch.setenv("PATH", str(node.parent), prepend=os.pathsep)
    return calls


def test_puzzles_lab_starts_no_node(page, tmp_path, node_calls):
    with puzzles_lab(page, tmp_path):
        assert not page.evaluate("window.jupyterapp.serviceManager.builder.shouldCheck")
    assert node_calls.read_text(encoding="utf-8") == ""


def test_nor_does_the_lab_of_the_tests(page, tmp_path, node_calls):
    with running_lab(tmp_path) as lab:
        lab.open(page, lab.write(""))
    assert node_calls.read_text(encoding="utf-8") == ""
