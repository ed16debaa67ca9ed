"""Building HTML in which text always stays text."""

import re

from markupsafe import Markup, escape


def tag(name: str, look: str, *contents: object, **attributes: object) -> Markup:
    """An element. `look` holds its CSS classes, without their "pz-" prefix.

    >>> print(tag("p", "note", "1 < 2, ", tag("b", "", 3)))
    <p class="pz-note">1 &lt; 2, <b>3</b></p>
    """
    if look:
        attributes["class"] = " ".join(classes(look))
    written = joined(*(Markup(' {}="{}"').format(*pair) for pair in attributes.items()))
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, joined(*contents))


def joined(*contents: object) -> Markup:
    return Markup().join(map(escape, contents))


def with_code(sentence: str, style: str) -> Markup:
    """A sentence in which `backticks` mark code."""
    pieces = enumerate(re.split("`([^`]*)`", sentence))  # text, code, text, code, ...
    return joined(*(tag("code", "", piece, style=style) if n % 2 else piece for n, piece in pieces))


def picture(name: str, look: str, description: str, *contents: object, **more: object) -> Markup:
    """An element that a screen reader does not look into. It reads the description instead."""
    return tag(name, look, *contents, role="img", **{"aria-label": description}, **more)


def unseen(text: str) -> Markup:
    """Words for a screen reader alone."""
    return tag("span", "unseen", text)


def classes(look: str) -> tuple[str, ...]:
    """The CSS classes of a look. Their prefix keeps our styles away from the rest of the page."""
    return tuple(f"pz-{name}" for name in look.split())


def labelled_value(label: str, value: object, look: str = "") -> Markup:
    """A large value with a small label over it."""
    return tag("div", f"figure {look}", tag("span", "", label), " ", tag("b", "", value))
