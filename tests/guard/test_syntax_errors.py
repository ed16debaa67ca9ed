"""Cells that do not compile."""

import pytest

from puzzles.guard.syntax_errors import why_it_does_not_compile


@pytest.mark.parametrize(
    ("cell", "name", "where", "plain"),
    [
        ("n = １00", "digit", "n = →１←00", "1"),
        ("n = 1０0", "digit", "n = 1→０←0", "0"),
        ("print（1)", "bracket", "print→（←1)", "("),
        ("tiles「0」", "bracket", "tiles→「←0」", "["),
        ('print("あ、い"、1)  # う、え', "comma", 'print("あ、い"→、←1)  # う、え', ","),
        ("def f(n)：\n    return n", "colon", "def f(n)→：←", ":"),
        ("n ＝ 1", "symbol", "n →＝← 1", "="),
        ("データ ー 1", "symbol", "データ →ー← 1", "-"),
        ("ｉｆ n:\n    pass", "letter", "→ｉ←ｆ n:", "i"),
        ("def f():\n    ｒｅｔｕｒｎ 1", "letter", "→ｒ←ｅｔｕｒｎ 1", "r"),
        ("n = 1\ndone = Ｔｒｕｅ", "letter", "done = →Ｔ←ｒｕｅ", "T"),
        ("ｎ = （1)", "bracket", "ｎ = →（←1)", "("),
    ],
)
def test_a_full_width_character_is_named_and_pointed_at(cell, name, where, plain):
    assert why_it_does_not_compile(cell) == (
        f"A full-width {name} is between the arrows in `{where}`: type a half-width `{plain}`."
    )


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("def f():\n\u3000\u3000return 1", "full-width space is between the arrows in `→\u3000←"),
        ("n = 1\u3000", "full-width space is between the arrows in `n = 1→\u3000←`"),
        ("n =\u00a01", "special space"),
        ("n\u200b = 1", "invisible character"),
        ("print(“a”)", '`print(→“←a”)`: type `"`'),
        ('print("あ、い”)', '`print("あ、い→”←)`: type `"`'),
        ("def f(n)\n    return n", "needs a colon"),
        ("for n in 'a#'  # each\n    pass", "needs a colon"),
        ("if ｎ > 0\n    pass", "needs a colon"),
        ("if n:\n    pass\nelse\n    pass", "needs a colon"),
        ("while n;\n    pass", "needs a colon"),
        ("if n = 1:\n    pass", "use `==`"),
        ("if n = 1\n    pass", "use `==`"),
        ("if a[0] = b[0] and n <= 1:\n    pass", "use `==`"),
        ("def f(n):\n    return n % 2 = 0", "use `==`"),
        ("def f(n):\nreturn n", "needs a line under it"),
        ("n = 1\n  m = 2", "further right than Python expects"),
        ("if n:\n    a = 1\n  b = 2", "does not line up"),
        ("if n:\n        a = 1\n\tb = 2", "tabs and spaces"),
        ("def f(n):\n    n += 1\nreturn n", "belongs inside a function"),
        ("judge(051, 123)", "cannot start with 0"),
        ("tens = 10n", "multiplying needs `*`"),
        ("n = (1 + 2\nm = 3", "never closed"),
        ("n = 1 + 2)", "no opening bracket"),
        ("print('a)", "quotation mark is missing"),
    ],
)
def test_a_slip_is_named(cell, words):
    assert words in why_it_does_not_compile(cell)


@pytest.mark.parametrize(
    "cell",
    [
        "ｎ１ = '１、２'  # 全角（ぜんかく）",
        "n // 100 = hundreds",  # Python suggests ==
        "if n:\n    pass\nelse n > 1:\n    pass",  # Python asks for a colon
        "def f(n):\n    return tens = n // 10",
        "ｎ = = 1",
        "print('、' 1 2)",
        "if n =< 1:\n    pass",
        "n = \0",
        "",
    ],
)
def test_nothing_is_said_without_proof(cell):
    assert why_it_does_not_compile(cell) == ""
