"""Babel's extractors for wording with no `tr` round it: exercises, and the docstrings on show."""

import ast
import re
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_python

# Babel runs at the top of the project.
SHOWERS = ("notebooks/*.ipynb", "tests/released/*.json", "puzzles/exercises/*/*.py")


def extract(file, keywords, comment_tags, options):
    tree = ast.parse(file.read())
    found = [text for node in ast.walk(tree) for text in wording(node, keywords)]
    for node in found:
        if isinstance(node, ast.Constant):
            yield node.lineno, None, node.value, []
    yield from shown_docstrings(tree)


def extract_library(file, keywords, comment_tags, options):
    yield from shown_docstrings(tree := ast.parse(file.read()))
    for node in tree.body:
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "Wording":
            yield from ((each.lineno, None, each.value, []) for each in node.value.values)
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
    if isinstance(node, ast.Module):
        for each in node.body:
            decorators = ast.unparse(getattr(each, "decorator_list", []))
            if "exercise(" in decorators:
                title = (ast.get_docstring(each) or ast.get_docstring(node)).partition("\n")[0]
                yield ast.Constant(title.removesuffix("."), lineno=each.lineno)
    elif isinstance(node, ast.keyword) and node.arg in (
        "hints",
        "explanation",
        "afterwards",
        "why",
    ):
        yield from getattr(node.value, "elts", [node.value])
    elif isinstance(node, ast.keyword) and node.arg == "choices":
        # A choice that is only numbers, marks or code is the same in every language.
        for key in node.value.keys:
            if re.search("^[^`]*[A-Za-z]", key.value):
                yield ast.Constant(key.value.removeprefix("✓ "), lineno=key.lineno)
        yield from node.value.values
    elif isinstance(node, ast.Call) and ast.unparse(node.func).startswith("Prediction"):
        yield node.args[1]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "WrittenQuestion":
        yield from [node.args[1], *node.args[2].elts]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "Mistake":
        yield from node.args[1:3]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("Mistake.called", "question"):
        yield from node.args[:2]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "Suspect":
        yield from node.args[2:3]
    elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
        ("ResultKind", "drill_kind")
    ):
        yield from node.args[:1]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) in keywords:
        yield node.args[0]
