"""Every message has a Japanese translation that fits it."""

import ast
import re
from string import Formatter

import pytest

from puzzles import PuzzleError, parse_code, set_language
from tests.catalogue import calls_to, messages_in_source, translations

JAPANESE_LETTER = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_catalogue_holds_exactly_the_messages_in_the_source():
    used = {text for text, _ in messages_in_source()}
    translated = {text for text, japanese in translations().items() if japanese}
    assert used == translated, "run tests/catalogue.py, then fill in each empty msgstr"


def test_translations_keep_the_fields():
    for english, japanese in translations().items():
        assert fields(japanese) == fields(english), english


def test_sentences_are_really_translated():
    for english, japanese in translations().items():
        if re.search(r"[a-z]{3} [a-z]{3}", english):
            assert JAPANESE_LETTER.search(japanese), english


def test_no_message_is_built_before_it_is_translated():
    for call, file in calls_to("tr", "translatable"):
        assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp | ast.IfExp), file
    for call, file in calls_to("PuzzleError", "Note", "LearnerError"):
        words = ast.unparse(call.args[0])
        assert not re.match("f?['\"][A-Za-z]", words), (file, words)


def test_the_language_can_change_at_any_time():
    for language, is_japanese in [("ja", True), ("en", False)]:
        set_language(language)
        with pytest.raises(PuzzleError, match="051") as error:
            parse_code("51")
        assert bool(JAPANESE_LETTER.search(str(error.value))) == is_japanese
