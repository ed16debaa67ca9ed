"""Babel's extractor for exercises, whose wording is plain text with no `tr` round it."""

import ast
import re


def extract(file, keywords, comment_tags, options):
    found = [text for node in ast.walk(ast.parse(file.read())) for text in wording(node, keywords)]
    for node in found:
        if isinstance(node, ast.Constant):
            yield node.lineno, None, node.value, []


def wording(node, keywords):
    if isinstance(node, ast.FunctionDef) and "exercise(" in ast.unparse(node.decorator_list):
        yield ast.Constant(ast.get_docstring(node).removesuffix("."), lineno=node.lineno)
    elif isinstance(node, ast.keyword) and node.arg in (
        "hints",
        "explanation",
        "afterwards",
        "why",
    ):
        yield from getattr(node.value, "elts", [node.value])
    elif isinstance(node, ast.keyword) and node.arg == "choices":
        # A choice that is only numbers, marks or code is the same in every language.
        yield from (key for key in node.value.keys if re.search("^[^`]*[A-Za-z]", key.value))
        yield from node.value.values
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "Prediction":
        yield node.args[1]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("Kind", "WrittenQuestion"):
        yield from ast.walk(node)
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "Mistake":
        yield from node.args[1:3]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) in keywords:
        yield node.args[0]
