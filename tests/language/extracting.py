"""Babel's extractors for wording with no `tr` round it: exercises, and the docstrings on show."""

import ast
import re
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_python

# Babel runs at the top of the project.
SHOWERS = ("notebooks/*.ipynb", "tests/released/*.json", "puzzles/exercises/*/*.py")
# For each call that takes wording, the places of those arguments.
WORDED_ARGUMENTS = {
    "Mistake": [1, 2],
    "Prediction": [1],
    "Prediction.choice": [1],
    "ResultKind": [0],
    "Suspect": [2],
    "WrittenQuestion": [1, 2],
    "drill_kind": [0],
    "question": [0, 1],
}


def extract(file, keywords, comment_tags, options):
    tree = ast.parse(file.read())
    found = [text for node in ast.walk(tree) for text in wording(node, keywords)]
    for node in found:
        if isinstance(node, ast.Constant):
            yield node.lineno, None, node.value, []
    yield from shown_docstrings(tree)


def extract_library(file, keywords, comment_tags, options):
    yield from shown_docstrings(ast.parse(file.read()))
    file.seek(0)
    yield from extract_python(file, keywords, comment_tags, options)


def shown_docstrings(tree):
    """show_source translates the first line of a docstring."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name in shown_names():
            for line in (ast.get_docstring(node) or "").splitlines()[:1]:
                yield node.lineno, None, line, []


@cache
def shown_names():
    """The functions whose source a lesson or a card shows."""
    texts = (path.read_text(encoding="utf-8") for each in SHOWERS for path in Path().glob(each))
    return set(re.findall(r"(?:show_source\(|compare_with=)(\w+)", "".join(texts)))


def wording(node, keywords):
    """The nodes, in this one, that may be text to translate."""
    match node:
        case ast.Module():
            yield from titles(node)
        case ast.keyword("hints" | "explanation" | "afterwards" | "why", value):
            yield from items_of(value)
        case ast.keyword("choices", value):
            # A choice that is only numbers, marks or code is the same in every language.
            for key in value.keys:
                if re.search("^[^`]*[A-Za-z]", key.value):
                    yield ast.Constant(key.value.removeprefix("✓ "), lineno=key.lineno)
            yield from value.values
        case ast.Call(function, arguments):
            name = ast.unparse(function).removeprefix("results.")
            places = [0] if name in keywords else WORDED_ARGUMENTS.get(name, [])
            for place, argument in enumerate(arguments):
                if place in places:
                    yield from items_of(argument)


def items_of(node):
    return node.elts if isinstance(node, ast.List | ast.Tuple) else [node]


def titles(module):
    """An exercise's title is the first line of its docstring, or else of its file's."""
    for each in module.body:
        if "exercise(" in ast.unparse(getattr(each, "decorator_list", [])):
            title = (ast.get_docstring(each) or ast.get_docstring(module)).partition("\n")[0]
            yield ast.Constant(title.removesuffix("."), lineno=each.lineno)
