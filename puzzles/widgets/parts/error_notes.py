"""Adding one plain sentence under the error that stopped a cell."""

from contextlib import suppress
from typing import Any

import IPython

from puzzles.guard.explaining.plain_words import why_it_stopped
from puzzles.guard.explaining.syntax import why_it_does_not_compile
from puzzles.widgets.parts.markup import tag

STYLE = (
    "max-width:46em;padding:.45em 1em;line-height:1.5;border-radius:6px;"
    "border:1px solid #999;border-left:6px solid #1769aa"
)


def explain_errors() -> None:
    """Start explaining, if this is IPython. A repeat is ignored."""
    if shell := _shell():
        shell.events.register("post_run_cell", _explain)


def _with_code(sentence: str) -> list[object]:
    """The pieces of a sentence in which `backticks` mark code."""
    return [
        tag("code", "", piece, style="white-space:pre-wrap") if n % 2 else piece
        for n, piece in enumerate(sentence.split("`"))
    ]


def _explain(result: Any) -> None:
    if result is None:  # the cell was interrupted before it began
        return
    shell, sentence = _shell(), ""
    if result.error_before_exec is not None:
        source = result.info.raw_cell
        with suppress(SyntaxError):
            source = shell.transform_cell(source)  # magics become Python
        sentence = why_it_does_not_compile(source)
    elif result.error_in_exec is not None:
        sentence = why_it_stopped(result.error_in_exec)
    if sentence:
        _show(sentence, shell)


def _show(sentence: str, shell: Any) -> None:
    if isinstance(held := getattr(shell, "_last_traceback", None), dict):
        # JupyterLite holds the error back until now, so an output would come above it.
        held["traceback"] = [*held["traceback"], "", f"\x1b[1m{sentence}\x1b[0m"]
    else:
        # The classes keep a $ in a learner's code from being typeset as mathematics.
        settings = {"class": "pz-plain-words tex2jax_ignore mathjax_ignore", "style": STYLE}
        html = tag("div", "", *_with_code(sentence), **settings)
        shell.display_pub.publish({"text/plain": sentence, "text/html": str(html)})


def _shell() -> Any:
    return IPython.get_ipython()
