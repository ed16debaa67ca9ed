"""What `puzzles site` refuses, and what it leaves alone. tests/browser/test_site.py uses a site."""

import json
import marshal
import tomllib
from zipfile import ZipFile

import pytest
from jupyterlite_pyodide_kernel import constants

from puzzles.classroom.cli import main
from puzzles.classroom.site import building, bytecode
from puzzles.classroom.site.runtime import AT_START, CORE, LOCK, WITH_THE_KIT


@pytest.fixture
def build(monkeypatch, tmp_path):
    """Runs the command. JupyterLite's slow step only writes a page and the files named."""

    def run(*options, files=(), folder=tmp_path / "site"):
        def write_page(work, _language):
            (work / "site" / "lab").mkdir(parents=True)
            for name in ["lab/index.html", *files]:
                (work / "site" / name).write_text("<head></head>", encoding="utf-8")
            return work / "site"

        monkeypatch.setattr(building, "_run_jupyterlite", write_page)
        return main(["site", str(folder), *map(str, options)])

    return run


@pytest.fixture
def pyodide(tmp_path):
    """A distribution of empty files, in which matplotlib needs Pillow, and nothing needs SciPy."""
    folder = tmp_path / "pyodide"
    folder.mkdir()
    names = [*AT_START, "numpy", "matplotlib", "pillow", "scipy"]
    packages = {name: {"file_name": f"{name}.whl", "depends": []} for name in names}
    packages["matplotlib"]["depends"] = ["Pillow"]
    (folder / LOCK).write_text(json.dumps({"packages": packages}), encoding="utf-8")
    for name in [*CORE, *(f"{name}.whl" for name in names)]:
        (folder / name).write_text(f'"{constants.PYODIDE_VERSION}"', encoding="utf-8")
    return folder


def test_by_default_it_names_the_pyodide_that_the_kernel_was_made_for(build, tmp_path):
    assert build() == 0
    kit = tmp_path / "site" / "kit"
    settings = json.loads((kit / "runtime.json").read_bytes())
    assert settings["pyodide"] == f"{constants.PYODIDE_CDN_URL}/"
    with ZipFile(kit / "puzzles.zip") as archive:
        assert "puzzles/language/ja/LC_MESSAGES/messages.mo" in archive.namelist()


def test_it_bundles_only_what_the_lessons_need(build, pyodide, tmp_path):
    assert build("--pyodide", pyodide) == 0
    bundled = {path.name for path in (tmp_path / "site/kit/pyodide").iterdir()}
    given = {path.name.replace(".mjs", ".js") for path in pyodide.iterdir()}
    assert bundled == given - {"scipy.whl"}


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide-lock.json", "pillow.whl"])
def test_a_file_that_pyodide_lacks_is_named(build, pyodide, tmp_path, capsys, name):
    (pyodide / name).unlink()
    assert build("--pyodide", pyodide) == 1
    assert f"has no {name}" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_another_version_of_pyodide_is_refused(build, pyodide, capsys):
    (pyodide / "pyodide.mjs").write_text('"0.29.0"', encoding="utf-8")
    assert build("--pyodide", pyodide) == 1
    assert "another version" in capsys.readouterr().err


@pytest.mark.parametrize("target", [".", "index.html"])
def test_it_never_replaces_what_it_did_not_make(build, tmp_path, capsys, target):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert build(folder=tmp_path / target) == 1
    assert "did not make it" in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_new_build_removes_only_the_old_one(build, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    assert build(files=["old.js"]) == 0
    (site / "CNAME").touch()
    assert build(files=["new.js"]) == 0
    assert {path.name for path in site.glob("[!.]*")} == {"CNAME", "kit", "lab", "new.js"}


def test_the_japanese_site_opens_the_japanese_lesson_with_its_font(build, tmp_path):
    assert build("--lang", "ja") == 0
    page = (tmp_path / "site/lab/index.html").read_text(encoding="utf-8")
    assert 'data-language="ja"' in page
    assert 'data-lesson="ja/00_start_here.ipynb"' in page
    assert 'url("ipaexg.ttf")' in (tmp_path / "site/kit/page.css").read_text(encoding="utf-8")
    assert (tmp_path / "site/kit/ipaexg.ttf").is_file()


def test_all_that_is_packed_from_this_computer_is_pinned(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))
    pinned = {each.split("==")[0] for each in project["project"]["optional-dependencies"]["site"]}
    assert pinned >= {*WITH_THE_KIT, "jupyterlab-widgets"}


@pytest.mark.parametrize("is_edited", [False, True])
def test_stored_bytecode_is_used_only_for_the_same_source(monkeypatch, is_edited):
    monkeypatch.setattr(bytecode, "compiled", {})
    bytecode.code_for("/lib/a.py", b"1 + 1")
    bytecode.code_for("/drive/mine.py", b"1 + 1")
    assert list(marshal.loads(bytecode.to_store())) == ["/lib/a.py"]
    names = {}
    bytecode.code_for("/lib/a.py", b"x = 1")
    bytecode.to_store()
    exec(bytecode.code_for("/lib/a.py", b"x = 2" if is_edited else b"x = 1"), names)
    assert names["x"] == 1 + is_edited
    assert (bytecode.to_store() is not None) == is_edited


def test_without_the_extra_it_says_how_to_get_it(build, monkeypatch, capsys):
    monkeypatch.setattr(building, "find_spec", lambda name: None)
    assert build() == 1
    assert "uv run --no-dev --extra site" in capsys.readouterr().err
