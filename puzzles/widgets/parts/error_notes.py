"""One sentence in plain words under a cell's error, where the cause is clear."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from puzzles.guard.kernel import shell
from puzzles.guard.plain_words import why_it_stopped
from puzzles.guard.syntax_errors import why_it_does_not_compile
from puzzles.widgets.parts.markup import tag, with_code

STYLE = (
    "max-width:46em;padding:.45em 1em;line-height:1.5;border-radius:6px;"
    "border:1px solid #999;border-left:6px solid #1769aa"
)

Explainer = Callable[[BaseException], str]  # it gives a sentence, or else ""

_explainers: list[Explainer] = [why_it_stopped]


def explain_errors(first: Explainer | None = None) -> None:
    """Start explaining, if this is IPython. `first` is asked before the usual explanations."""
    if first:
        _explainers.insert(0, first)
    if shell():
        shell().events.register("post_run_cell", _explain)  # a repeat is ignored


def _explain(result: Any) -> None:
    if result is None or result.success:  # None: the cell was interrupted before it began
        return
    if result.error_before_exec is not None:
        code = result.info.raw_cell
        with suppress(SyntaxError):
            code = shell().transform_cell(code)  # magics become Python
        sentence = why_it_does_not_compile(code)
    else:
        sentences = (explain(result.error_in_exec) for explain in _explainers)
        sentence = next(filter(None, sentences), "")
    if sentence:
        _show(sentence)


def _show(sentence: str) -> None:
    held = getattr(shell(), "_last_traceback", None)
    if isinstance(held, dict):
        # JupyterLite holds the error back until now, so an output would come above it.
        held["traceback"] = [*held["traceback"], "", f"\x1b[1m{sentence}\x1b[0m"]
    else:
        # The classes keep a $ in a learner's code from being typeset as mathematics.
        settings = {"class": "pz-plain-words tex2jax_ignore mathjax_ignore", "style": STYLE}
        html = tag("div", "", with_code(sentence, "white-space:pre-wrap"), **settings)
        shell().display_pub.publish({"text/plain": sentence, "text/html": str(html)})
