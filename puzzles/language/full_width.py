"""The plain forms of what a Japanese keyboard, a word processor or a web page puts in text."""

# Unicode's own NFKC tidying goes too far: it would turn 12¹ into 121.
_FULL_WIDTH = {0xFF01 + offset: chr(0x21 + offset) for offset in range(94)}
_SPACES = dict.fromkeys(map(ord, "\u3000\u00a0\u2002\u2003\u2007\u2009\u202f"), " ")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"), "")
_PUNCTUATION = dict(zip(map(ord, "、､−–—“”‘’│┃║"), ",,---\"\"''|||", strict=True))

PLAIN_FORMS = _FULL_WIDTH | _SPACES | _INVISIBLE | _PUNCTUATION  # for str.translate
