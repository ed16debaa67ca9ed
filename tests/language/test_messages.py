"""Every message has a Japanese translation that fits it."""

import ast
import gettext
import re
import shutil
import subprocess
import sys
from string import Formatter

import pytest

from puzzles import PuzzleError, parse_code, set_language
from puzzles.exercises.catalogue import all_exercises
from puzzles.language import FOLDER, LANGUAGES
from tests.language.updating import PAGES_WORDS, extract, pages_words, translations_in

JAPANESE_LETTER = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def translations(code="ja"):
    return translations_in(FOLDER / code / "LC_MESSAGES" / "messages.po")


def finished_translations():
    return [(english, japanese) for english, japanese in translations().items() if japanese]


def calls_to(*names):
    return [
        (node, path.name)
        for path in FOLDER.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
    ]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """The messages that are in the source now."""
    path = tmp_path_factory.mktemp("catalogue") / "messages.pot"
    extract(path)
    return path


@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))
def test_the_catalogue_holds_exactly_the_messages_in_the_source(code, template, report_stale):
    used, listed = set(translations_in(template)), translations(code)
    compiled = gettext.translation("messages", FOLDER, [code])
    ready = {text for text, words in listed.items() if compiled.gettext(text) == words}
    stale = sorted((used - ready) | (listed.keys() - used))
    if not stale and PAGES_WORDS.read_text(encoding="utf-8") != pages_words(template):
        stale = [PAGES_WORDS.name]
    report_stale(stale, "Bring these up to date in messages.po")


def test_every_message_is_found_for_the_catalogue(template):
    used = set(translations_in(template))
    calls = calls_to("tr", "translatable", "PuzzleError")
    texts = {getattr(call.args[0], "value", None) for call, _ in calls}
    for each in all_exercises().values():
        texts |= {each.title, each.explanation, each.afterwards, *each.hints}
        texts |= {text for mistake in each.mistakes for text in (mistake.name, mistake.advice)}
    assert {text for text in texts if text and isinstance(text, str)} <= used


def test_a_new_language_is_one_folder(tmp_path):
    shutil.copytree(FOLDER.parent, tmp_path / "puzzles")
    shutil.copytree(FOLDER / "ja", tmp_path / "puzzles" / "language" / "xx")
    command = [sys.executable, "-X", "utf8", "-m", "puzzles", "handout", "09", "--lang", "xx"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert JAPANESE_LETTER.search(done.stderr)


def test_translations_keep_the_fields():
    for english, japanese in finished_translations():
        assert fields(japanese) == fields(english), english


def test_sentences_are_really_translated():
    for english, japanese in finished_translations():
        if re.search(r"[a-z]{3} [a-z]{3}", english):
            assert JAPANESE_LETTER.search(japanese), english


def test_no_message_is_built_before_it_is_translated():
    for call, file in calls_to("tr", "translatable"):
        assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp | ast.IfExp), file
    for call, file in calls_to("PuzzleError"):
        assert not re.match("f['\"][A-Za-z]", ast.unparse(call.args[0])), file
    for call, file in calls_to("Note", "LearnerError"):
        words = ast.unparse(call.args[0])
        assert not re.match("f?['\"][A-Za-z]", words), (file, words)


def test_the_language_can_change_at_any_time():
    for language, is_japanese in [("ja", True), ("en", False)]:
        set_language(language)
        with pytest.raises(PuzzleError, match="051") as error:
            parse_code("51")
        assert bool(JAPANESE_LETTER.search(str(error.value))) == is_japanese
