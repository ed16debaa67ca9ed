"""Babel's extractor for exercises, whose wording is plain text with no `tr` round it."""

import ast


def extract(file, keywords, comment_tags, options):
    found = [text for node in ast.walk(ast.parse(file.read())) for text in wording(node, keywords)]
    for node in found:
        if isinstance(node, ast.Constant):
            yield node.lineno, None, node.value, []


def wording(node, keywords):
    if isinstance(node, ast.FunctionDef) and "exercise(" in ast.unparse(node.decorator_list):
        yield ast.Constant(ast.get_docstring(node).removesuffix("."), lineno=node.lineno)
    elif isinstance(node, ast.keyword) and node.arg in ("hints", "explanation"):
        yield from getattr(node.value, "elts", [node.value])
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "Mistake":
        yield from node.args[1:3]
    elif isinstance(node, ast.Call) and ast.unparse(node.func) in keywords:
        yield node.args[0]
