"""What Python's own wording means, for the errors and odd values that beginners meet most."""

import re

from puzzles.language import tr, translatable

_MEANINGS = {
    r"'tuple' object (has no attribute|does)": translatable(
        "That line needs a list, but it was given a tuple, which cannot be changed. Pass it "
        "the right list, or make one: `list(secret)` is a copy of `secret` that can be changed."
    ),
    r"UnboundLocalError": translatable(
        "A variable is used before it has a value. Give it one first, like `count = 0`."
    ),
    r"'NoneType'": translatable(
        "A value here is `None`. `remove` and `append` change a list and give back `None`, so "
        "use them on a line of their own, with no `=`. A function with no `return` gives it too."
    ),
    r"KeyError": translatable(
        "That key is not in the dictionary yet. `.get(key, 0)` gives 0 for a new key."
    ),
    r"IndexError": translatable(
        "That place does not exist. Places go from 0 to one less than the length, given by `len`."
    ),
    r"<function |<bound|<built-in|'(function|method|builtin_function_or_method)'": translatable(
        "A function is named here but not called. Put brackets after it, with its input inside."
    ),
}


def plain_words(pythons_text: str) -> list[str]:
    """A sentence of advice for each well-known phrase in an error's text or a value's."""
    return [tr(advice) for phrase, advice in _MEANINGS.items() if re.search(phrase, pythons_text)]
