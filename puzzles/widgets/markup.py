"""Building HTML in which text always stays text."""

from html import escape


class Html(str):
    """Markup made by `tag`. Any other string is text, and gets escaped."""


def tag(name: str, look: str, *contents: object, **attributes: object) -> Html:
    """An element. `look` holds its CSS classes, without their "pz-" prefix.

    >>> print(tag("p", "note", "1 < 2, ", tag("b", "", 3)))
    <p class="pz-note">1 &lt; 2, <b>3</b></p>
    """
    if look:
        attributes["class"] = " ".join(classes(look))
    settings = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items())
    return Html(f"<{name}{settings}>{joined(*contents)}</{name}>")


def joined(*contents: object) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in contents))


def classes(look: str) -> tuple[str, ...]:
    """The prefix keeps the boards' styles away from the rest of the page."""
    return tuple(f"pz-{name}" for name in look.split())


def figure(label: str, value: object, look: str = "") -> Html:
    """A large value with a small label over it."""
    return tag("div", f"figure {look}", tag("span", "", label), " ", tag("b", "", value))
