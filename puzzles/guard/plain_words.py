"""What Python's own wording means, for the errors and odd values that beginners meet most.

In every sentence, `backticks` mark code. Where the cause is not clear there is no sentence.
"""

import ast
import builtins
import keyword
import linecache
import re
import textwrap
import traceback
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from puzzles.guard.source import parsed
from puzzles.guard.syntax_errors import look_alikes, point_at, why_it_does_not_compile
from puzzles.guard.watchdog import is_learners
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr, translatable

_CHANGERS = "append|extend|insert|remove|reverse|sort|clear"  # a list's, which all return None
_PLACEHOLDER = r"(return )?[(\[]?\.\.\.(, \.\.\.)*[)\]]?"

# A named group fills the field of that name.
_MEANINGS = {
    rf"\w+Error: 'tuple' object (has no attribute '({_CHANGERS}|pop)'|does.* item)": translatable(
        "That line needs a list, but it was given a tuple, which cannot be changed. Put the tuple "
        "inside `list()` to get a copy that you can change."
    ),
    r"TypeError: .*'ellipsis'": translatable(
        "There is still a `...` here. Replace it with your answer."
    ),
    r"(Type|Attribute)Error: .*'NoneType'": translatable(
        "A value here is `None`. Methods like `append` and `remove` return `None`, and so does a "
        "function with no `return`."
    ),
    r"KeyError": translatable(
        "That key is not in the dictionary yet. `.get(key, 0)` gives 0 for a new key."
    ),
    r"IndexError: pop index": translatable(
        "`pop` takes an index, and the list has no such index. To take out a value, use `remove`."
    ),
    r"IndexError: .*index out of range": translatable(
        "That index does not exist. Indexes go from 0 to one less than the length, which `len` "
        "gives."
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
_HIDES = translatable("Your variable `{name}` hides Python's function `{name}`: rename it.")

BUILT_IN = {name for name, value in vars(builtins).items() if callable(value) and name.islower()}


class Scene(NamedTuple):
    """What is known of the place where an error happened."""

    source: str
    tree: ast.AST
    suspects: list[ast.AST]  # the expression that failed, or else every part of the tree
    variables: Mapping[str, object]  # those in reach, while the error is fresh

    def called(self) -> list[ast.expr]:
        return [node.func for node in self.suspects if isinstance(node, ast.Call)]

    def calls(self, name: str) -> bool:
        called = [node.func for node in ast.walk(self.tree) if isinstance(node, ast.Call)]
        return any(isinstance(each, ast.Name) and each.id == name for each in called)

    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)]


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
    ends = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    suspects = [n for n in ast.walk(tree) if tuple(getattr(n, end, None) for end in ends) == span]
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
                        "The lines below `{line}` never run, because `return` ends the function. "
                        "Delete that line."
                    )
                    return [text.format(line=line)]
    return []


def _meaning(text: str, scene: Scene) -> str:
    if match := re.match(r"NameError: name '(.+?)' is not defined", text):
        return _unknown_name(match[1], scene)
    if match := re.match(r"UnboundLocalError: .*?'(.+?)'", text):
        if match[1] in BUILT_IN and scene.calls(match[1]):
            return tr(_HIDES, name=match[1])
        return tr("A variable is used before it has a value. Give it one first, like `count = 0`.")
    if match := re.match(r"TypeError: '(\w+)' object is not callable", text):
        return _not_callable(match[1], scene)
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
                    "`{name}` changes the list and returns `None`. Put it on a line of its own, "
                    "and then return the list.",
                    name=name,
                )
    return ""


def _unknown_name(name: str, scene: Scene) -> str:
    makers = [each for each in scene.functions() if name in _assigned(ast.walk(each))]
    uses = [node for node in scene.suspects if isinstance(node, ast.Name) and node.id == name]
    uses = [node for node in uses if not any(node in _nodes(each) for each in makers)]
    if uses:
        typed = ast.get_source_segment(scene.source, uses[0]) or ""
        line = scene.source.split("\n")[uses[0].lineno - 1]
        # Python reads ｎ as n, so only a keyword, or a minus that is a letter, fails for its width.
        places = [p for p in look_alikes(typed) if keyword.iskeyword(name) or typed[p] in "ー・"]
        if places:
            return point_at(line, line.index(typed) + places[0])
        if look_alikes(typed):
            text = tr(
                "`{typed}` has full-width characters, and is read as `{name}`, which is unknown."
            )
            return text.format(typed=typed, name=name)
        if makers and not any(isinstance(node, ast.Global) for node in ast.walk(scene.tree)):
            text = tr("`{name}` is made inside `{function}`, and exists only inside that function.")
            return text.format(name=name, function=makers[0].name)

    elsewhere = [each for each in scene.functions() if _nodes(each).isdisjoint(uses)]
    out_of_reach = {node for each in elsewhere for node in ast.walk(each)}
    known = _assigned(_nodes(scene.tree) - out_of_reach) | {"True", "False", "None"}
    known |= {*scene.variables, *(each.name for each in scene.functions())}
    if scene.calls(name):
        known |= BUILT_IN  # only for a call: `last` is not a mistyped `list`
    alike = _near_names(name, known)
    if len(alike) == 1 and name not in known:
        text = tr("Python does not know `{name}`, but it knows `{other}`: check the spelling.")
        return text.format(name=name, other=alike[0])
    return tr(
        "Python does not know `{name}` here: check its spelling, and that the line that makes it "
        "has run (a variable made inside a function exists only there).",
        name=name,
    )


def _not_callable(kind: str, scene: Scene) -> str:
    if kind in ("int", "float") and any(
        isinstance(each, ast.Constant | ast.BinOp) for each in scene.called()
    ):
        return tr("Python does not multiply without a `*`: write `10 * (n + 1)`, not `10(n + 1)`.")
    named = [each for each in scene.called() if isinstance(each, ast.Name)]
    built_in = [each for each in named if each.id in BUILT_IN]
    for use in built_in:
        around = [nodes for nodes in map(_nodes, scene.functions()) if use in nodes]
        if any(use.id in _assigned(nodes) for nodes in around):
            return tr(_HIDES, name=use.id)
        if not callable(scene.variables.get(use.id, print)):
            return tr(
                "A cell has made a variable `{name}`, which hides Python's function `{name}`: "
                "rename the variable, and run `del {name}` once.",
                name=use.id,
            )
    # Saved source does not show the other cells, so this can only be put as a condition.
    others = {each.id for each in named} - BUILT_IN - {each.name for each in scene.functions()}
    methods = {each.attr for each in scene.called() if isinstance(each, ast.Attribute)}
    others |= methods - {*dir(list), *dir(dict), *dir(set), *dir(str)}
    if built_in and not others and not scene.variables:
        return tr(
            "If any cell has made a variable called {names}, it hides Python's function of that "
            "name: rename the variable, and restart the kernel.",
            names=" / ".join(f"`{name}`" for name in sorted({each.id for each in built_in})),
        )
    return tr(
        "Round brackets call a function, but the value in front of them is of type `{kind}`.",
        kind=kind,
    )


def _nodes(tree: ast.AST) -> set[ast.AST]:
    return set(ast.walk(tree))


def _assigned(nodes: Iterable[ast.AST]) -> set[str]:
    return {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in nodes
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and type(node.ctx) is ast.Store)
    }


def _near_names(typed: str, known: set[str]) -> list[str]:
    """Those that differ only in capitals, or by about one letter.

    >>> [_near_names(typed, {"tens"}) for typed in ("Tens", "tnes", "ten", "my_tens")]
    [['tens'], ['tens'], ['tens'], []]
    """
    typed = typed.lower()
    rivals = [n.lower() for n in known if n[0].lower() == typed[0] and abs(len(n) - len(typed)) < 2]
    meant = len(typed) < 3 or typed[-1].isdigit()  # x and y, or row1 and row2, are meant to differ
    close = get_close_matches(typed, rivals, cutoff=1 if meant else 0.999 - 1 / len(typed))
    return [name for name in known if name.lower() in close and (len(name) > 2 or meant)]
