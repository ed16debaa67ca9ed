"""Answers whose verdict, or whose named mistake, is easy to get wrong. All are model-written."""

import pytest

from puzzles.guard.syntax_errors import why_it_does_not_compile
from puzzles.practice import check
from tests.practice.cells import run_cell


def checked(source):
    name = source[source.rindex("def my_") + 4 :].partition("(")[0]
    return check(run_cell(f"{source}\n{name}"))


ANSWERS = [
    # 0 and 9 come half as often as the others.
    (
        "failed",
        """
import random
def my_secret(length):
    return [round(random.random() * 9) for _ in range(length)]
""",
    ),
    # Leaves out the winning group.
    (
        "failed",
        """
from collections import Counter
from puzzles import judge
def my_largest_group(candidates, guess):
    sizes = Counter(judge(code, guess) for code in candidates if code != guess)
    return max(sizes.values(), default=0)
""",
    ),
    # Takes every board to be square.
    (
        "failed",
        """
def my_can_slide(position, blank, cols):
    one, other = position - 1, blank - 1
    gap = abs(one // cols - other // cols) + abs(one % cols - other % cols)
    return position <= cols * cols and gap == 1
""",
    ),
    # A tuple never equals a list, which breaks a right my_deal.
    (
        "failed",
        """
def my_press(tiles, position, cols):
    tiles = list(tiles)
    blank, place = tiles.index(0), position - 1
    if abs(place // cols - blank // cols) + abs(place % cols - blank % cols) == 1:
        tiles[blank], tiles[place] = tiles[place], 0
    return tuple(tiles)
""",
    ),
    # The task does not forbid a separator.
    (
        "passed",
        """
def my_show(tiles, cols):
    rows = [tiles[start : start + cols] for start in range(0, len(tiles), cols)]
    return '\\n'.join(' | '.join(str(tile or '.') for tile in row) for row in rows)
""",
    ),
    # NumPy's IndexError mentions an ellipsis.
    (
        "failed",
        """
import numpy as np
def my_tens(n):
    return np.array([n // 100, n // 10 % 10, n % 10])[2 / 2]
""",
    ),
    # The first digit is 0 less often than it should be.
    (
        "failed",
        """
import random
def my_secret(length):
    digits = [random.randint(0, 9) for _ in range(length)]
    return [digits[0] or random.randint(0, 9) * random.randint(0, 1), *digits[1:]]
""",
    ),
    # Each place is even, but repeats are too common.
    (
        "failed",
        """
import random
def my_secret(length):
    digits = [random.randint(0, 9)]
    while len(digits) < length:
        digits.append(digits[-1] if random.random() < 0.1 else random.randint(0, 9))
    return digits
""",
    ),
    # It takes every board to be square.
    (
        "failed",
        """
def my_is_solved(tiles):
    side = int(len(tiles) ** 0.5)
    return tiles == [*range(1, side * side), 0]
""",
    ),
    # It knows only the even widths up to 6.
    (
        "failed",
        """
from puzzles import count_inversions
def my_is_solvable(tiles, cols):
    below = (len(tiles) - 1 - tiles.index(0)) // cols
    return (count_inversions(tiles) + below * (cols in (2, 4, 6))) % 2 == 0
""",
    ),
    # A right my_nears may remove digits from what this returns.
    (
        "failed",
        """
def my_leftovers(code, other):
    return tuple(a for a, b in zip(code, other) if a != b)
""",
    ),
    # A right my_turn gives it a list.
    (
        "failed",
        """
def my_judge(secret, guess):
    hits = (secret[0] == guess[0]) + (secret[1] == guess[1]) + (secret[2] == guess[2])
    for digit in guess:
        if digit in secret:
            secret = () + secret[: secret.index(digit)] + secret[secret.index(digit) + 1 :]
    return hits, 3 - len(secret) - hits, len(secret)
""",
    ),
    # The task does not forbid a frame.
    (
        "passed",
        """
def my_show(tiles, cols):
    text = ""
    for start in range(0, len(tiles), cols):
        text += "+---" * cols + "+\\n|"
        text += "".join(f"{tile or '·':>3}|" for tile in tiles[start : start + cols]) + "\\n"
    return text
""",
    ),
    # The learner's own error only mentions the word.
    (
        "failed",
        """
def my_tens(n):
    return ellipsis
""",
    ),
    (
        "unattempted",
        """
def my_tens(n):
    return sum([n // ... for _ in "a"])
""",
    ),
]


@pytest.mark.parametrize(("status", "source"), ANSWERS)
def test_the_verdict_is_true(status, source):
    report = checked(source)
    assert report.status == status and "Inputs tried" not in repr(report)


HITS = """def my_hits(secret, guess):
    hits = 0
    for place in {}:
        if {}:
            hits += 1
    return {}"""
SAME = "secret[place] == guess[place]"


@pytest.mark.parametrize(
    ("mistake", "made", "only_looks_alike"),
    [
        (
            "differences_counted",
            HITS.format("range(3)", SAME.replace("==", "!="), "hits"),
            HITS.format("range(3)", SAME, "3 - hits"),
        ),
        (
            "place_skipped",
            HITS.format("range(1, 3)", SAME, "hits"),
            HITS.format("range(3)", f"place and {SAME}", "hits"),
        ),
        (
            "either_test_is_enough",
            "def my_is_guess(text):\n    return len(text) == 3 or text.isdecimal()",
            "def my_is_guess(text):\n    return any([len(text) == 3, text.isdecimal()])",
        ),
    ],
)
def test_a_mistake_is_named_only_in_code_that_makes_it(mistake, made, only_looks_alike):
    one, other = checked(made), checked(only_looks_alike)
    assert (one.case, one.got) == (other.case, other.got)
    assert (one.outcome.mistake, other.outcome.mistake) == (mistake, None)


def test_a_right_line_is_not_marked_when_its_neighbour_could_be_changed_as_easily():
    report = checked("""
def my_flip(tiles):
    flipped = list(tiles)
    first = flipped.index(2)
    second = flipped.index(2)
    flipped[first], flipped[second] = flipped[second], flipped[first]
    return flipped
""")
    assert report.status == "failed" and report.repair is None


@pytest.mark.parametrize(
    ("body", "remark"),
    [
        ("return int(str(n).zfill(3)[1])", "into a string"),
        ("return int(f'{n:03}'[1])", "into a string"),
        ("return int(n / 10) - 10 * int(n / 100)", "without // or %"),
        ("print(f'n is {n}'); return n // 10 % 10", ""),
    ],
)
def test_a_pass_that_avoids_the_subject_gets_a_remark(body, remark):
    report = checked(f"def my_tens(n):\n    {body}")
    assert report.status == "passed" and remark in repr(report)
    assert ("works" in repr(report)) == bool(remark)


@pytest.mark.parametrize("line", ["judge(「112」, 「121」)", "code = 「112」"])
def test_japanese_quotation_marks_are_not_taken_for_brackets(line):
    assert "quotation marks" in why_it_does_not_compile(line)
