"""What Python's own wording means, for the errors and odd values that beginners meet most.

In every sentence, `backticks` mark code. Where the cause is not clear there is no sentence.
"""

import ast
import linecache
import re
import textwrap
import traceback

from puzzles.errors import PuzzleError
from puzzles.guard.explaining import names
from puzzles.guard.explaining.names import Scene
from puzzles.guard.explaining.syntax import parsed, why_it_does_not_compile
from puzzles.guard.watchdog import is_learners
from puzzles.language import tr, translatable

_CHANGERS = "append|extend|insert|remove|reverse|sort|clear"  # a list's, which all return None
_PLACEHOLDER = r"(return )?[(\[]?\.\.\.(, \.\.\.)*[)\]]?"

_ABOUT_A_NAME = {
    r"NameError: name '(.+?)' is not defined": names.unknown_name,
    r"UnboundLocalError: .*?'(.+?)'": names.no_value_yet,
    r"TypeError: '(\w+)' object is not callable": names.not_callable,
}
# A named group fills the field of that name.
_MEANINGS = {
    rf"\w+Error: 'tuple' object (has no attribute '({_CHANGERS}|pop)'|does.* item)": translatable(
        "That line needs a list, but it was given a tuple, which cannot be changed: "
        "put the tuple inside `list()` to get a copy that can be."
    ),
    r"TypeError: .*'ellipsis'": translatable("A `...` is still here: put your code in its place."),
    r"(Type|Attribute)Error: .*'NoneType'": translatable(
        "A value here is `None`: methods like `append` and `remove` give back `None`, "
        "and so does a function with no `return`."
    ),
    r"KeyError": translatable(
        "That key is not in the dictionary yet. `.get(key, 0)` gives 0 for a new key."
    ),
    r"IndexError: pop index": translatable(
        "`pop` takes a place, and the list has no such place: to take out a value, use `remove`."
    ),
    r"IndexError: .*index out of range": translatable(
        "That place does not exist. Places go from 0 to one less than the length, given by `len`."
    ),
    r"ValueError: list\.remove": translatable(
        "`remove` was asked for a value that is not in the list: use it only where `in` found one."
    ),
    r"TypeError: (?P<name>tuple|list|set) expected at most 1 argument": translatable(
        "`{name}` takes one collection, not separate values: write `{name}([a, b, c])`."
    ),
    r"TypeError: (\S+\.)?(?P<name>\w+)\(\) missing \d+ required positional": translatable(
        "`{name}` was called with too few values: give one for each parameter in its `def` line."
    ),
    r"TypeError: (\S+\.)?(?P<name>\w+)\(\) takes .* positional arguments? but": translatable(
        "`{name}` was called with more values than its `def` line has parameters."
    ),
    # `sum += 1` is no call that lacks its brackets: the variable was never given a first value.
    r"[(\[]?<(function |bound|built-in)"
    r"|TypeError: (?!.*=: 'builtin).*'(function|method|builtin_function_or_method)'": translatable(
        "A function is named here but not called: put round brackets after it, "
        "with its input inside."
    ),
}


def plain_words(pythons_text: str, source: str = "") -> list[str]:
    """At most one sentence about an error's text or a value's, given the code that led to it.

    >>> plain_words("TypeError: 'int' object is not callable", "tens = 10(n // 100)")
    ['Python does not multiply without a `*`: write `10 * (n + 1)`, not `10(n + 1)`.']
    """
    if re.match("(Syntax|Indentation|Tab)Error", pythons_text):
        sentence = why_it_does_not_compile(source)
    else:
        source = textwrap.dedent(source)
        tree = parsed(source)
        sentence = _meaning(pythons_text, Scene(source, tree, list(ast.walk(tree)), {}))
    return [sentence] if sentence else []


def why_it_stopped(error: BaseException) -> str:
    """One sentence, or "", about an error that has just been raised in the learner's own code."""
    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, PuzzleError) or not frames or not is_learners(frames[-1][0]):
        return ""
    frame, at = frames[-1][0], traceback.extract_tb(error.__traceback__)[-1]
    source = "".join(linecache.getlines(at.filename))
    tree = parsed(source)
    span = (at.lineno, at.colno, at.end_lineno, at.end_colno)
    suspects = [node for node in ast.walk(tree) if _span(node) == span]
    if any(isinstance(node, ast.Raise) for node in suspects):  # it means whatever its author meant
        return ""
    text = traceback.format_exception_only(error)[0]
    return _meaning(text, Scene(source, tree, suspects, {**frame.f_globals, **frame.f_locals}))


def below_leftover_return(source: str) -> list[str]:
    r"""A sentence if code was written under a starter's `return ...`, where it never runs.

    >>> below_leftover_return("def my_tens(n):\n    return n // 10 % 10\n    return ...")
    []
    """
    for node in ast.walk(parsed(textwrap.dedent(source))):
        for block in (getattr(node, name, None) for name in ("body", "orelse")):
            lines = list(map(ast.unparse, block)) if isinstance(block, list) else []
            written = [n for n, line in enumerate(lines) if not re.fullmatch(_PLACEHOLDER, line)]
            for line in lines[: max(written, default=0)]:
                if re.fullmatch(_PLACEHOLDER, line) and line.startswith("return"):
                    text = tr(
                        "The code below `{line}` never runs, because `return` ends the function: "
                        "delete that line."
                    )
                    return [text.format(line=line)]
    return []


def _meaning(text: str, scene: Scene) -> str:
    for phrase, explain in _ABOUT_A_NAME.items():
        if match := re.match(phrase, text):
            return explain(match[1], scene)
    if text in ("", "None"):
        return _returns_a_change(scene)
    methods = {each.attr for each in scene.called() if isinstance(each, ast.Attribute)}
    if text.startswith("KeyError") and methods & {"remove", "pop", "popitem", "format"}:
        return ""  # there may be no dictionary: a set raises it too
    for phrase, meaning in _MEANINGS.items():
        if match := re.match(phrase, text):
            return tr(meaning, **match.groupdict())
    return ""


def _returns_a_change(scene: Scene) -> str:
    for node in scene.suspects:
        match node:
            case ast.Return(ast.Call(ast.Attribute(attr=name))) if name in _CHANGERS.split("|"):
                return tr(
                    "`{name}` changes the list and gives back `None`: "
                    "put it on a line of its own, and then return the list.",
                    name=name,
                )
    return ""


def _span(node: ast.AST) -> tuple[int | None, ...]:
    ends = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    return tuple(getattr(node, end, None) for end in ends)
