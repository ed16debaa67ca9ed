"""Reading a board that somebody typed or pasted."""


def parse_board(text, *, rows=None, cols=None): ...
