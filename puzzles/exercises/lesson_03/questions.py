"""Lesson 3's predictions and written questions, and the problems for its drill and handout."""

from itertools import pairwise

from puzzles.board import Board
from puzzles.chance import Dice
from puzzles.checker.definitions import Verdict
from puzzles.checker.drills import DrillProblem, drill_kind, one_of
from puzzles.checker.questions import Prediction, WrittenQuestion
from puzzles.dealing import scramble
from puzzles.language import tr
from puzzles.parity import count_inversions, inversions_by_tile, rows_below_blank, without_blank

PREDICTIONS = [
    Prediction.choice(
        "eight_sideways",
        "On the solved 3x3 board, you slide the 8 sideways. How many inversions are there now?",
        choices={
            "✓ 0": "We skip the blank, so the tiles are still read in the same order.",
            "1": "The 8 moved into the blank's square, and the blank is not counted.",
            "2": "Read the tiles in order, and skip the blank. The 8 has not passed any of them.",
        },
    ),
    Prediction(
        "six_down",
        "On the solved 3x3 board, you slide the 6 down. How many inversions are there now?",
        right=2,
        why="In reading order, the 6 passes the 7 and the 8.",
    ),
    Prediction.choice(
        "seven_and_eight",
        "Suppose that you cheat. You lift the 7 and the 8 out of the solved 3x3 board, and swap "
        "them. Can you solve that board again with slides alone?",
        choices={
            "Yes, in a few moves": "Count its inversions, and ask what slides can do to that "
            "count.",
            "Yes, but it takes very many moves": "Each move changes the count by 2, 0 or -2, "
            "however many you make.",
            "✓ No, never": "The count is now odd, slides keep it odd, and the solved board is "
            "even.",
        },
    ),
    Prediction.choice(
        "twelve_down",
        "On the solved 4x4 board, you slide the 12 down. What is the number of inversions now?",
        choices={
            "Still 0": "A move up or down changes the order in which the tiles are read.",
            "✓ An odd number": "In reading order, the 12 passes 13, 14 and 15.",
            "An even number, but not 0": "That is true on the 3x3. Here, count the tiles that the "
            "12 passes.",
        },
    ),
    Prediction(
        "published_total",
        "The chatbot counts 26 inversions in 1 8 2 4 5 14 3 9 10 6 13 15 11 12 7. Count the "
        "smaller tiles after the 4, the 5 and the 11 yourself. The chatbot says 1, 0 and 0. "
        "If its other counts are right, what is the total?",
        right=28,
        why="It missed the 3 after the 5, and the 7 after the 11.",
    ),
    Prediction.choice(
        "four_wide",
        "On a board four tiles wide, a tile moves up or down. Can the number of "
        "inversions stay the same?",
        choices={
            "✓ It never can": "In reading order it passes three tiles. Each changes the "
            "count by +1 or -1, and three such changes always add up to an odd number.",
            "It sometimes does": "For that, it would need the same number of +1s and -1s. So it "
            "would have to pass an even number of tiles.",
            "It always does": "That is true of a sideways move. A move up or down changes the "
            "reading order.",
        },
    ),
    Prediction.choice(
        "example_blank",
        "A 4x4 board has 28 inversions, and it can be solved. Where can its blank be? Row 1 "
        "is the top row.",
        choices={
            "Anywhere": "On a 4x4, the rows below the blank count too.",
            "In row 4 only": "Row 4 works, with 0 rows below it. But 0 is not the only even "
            "number.",
            "✓ In row 2 or row 4": "Those have 2 and 0 rows below them, so the total stays even.",
        },
    ),
    Prediction.choice(
        "reached_on_two_by_three",
        "A 2x3 board can be arranged in 720 ways. If you start from the solved board, how "
        "many of them can you reach by sliding?",
        choices={
            "All 720": "The invariant shows that no board with an odd count can be reached.",
            "✓ Exactly half": "Swapping two tiles changes the parity, so half of the boards "
            "have an odd count. We have proved that you cannot reach those. The map below "
            "shows that you can reach all the others.",
            "Fewer than half": "That would be true if something else besides parity blocked the "
            "way, but nothing does.",
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "five_inversions",
        "A 3x3 board has 5 inversions. Can it be solved? Explain, with both kinds of slide.",
        [
            "A sideways slide does not change the count.",
            "A slide up or down passes two tiles in reading order, so it changes the count by 2, "
            "0 or -2.",
            "So the count stays odd. The solved board has 0, which is even, so it cannot be "
            "reached.",
        ],
    ),
    WrittenQuestion(
        "row_of_the_blank",
        "Why does the blank's row matter on the 4x4, but not on the 3x3?",
        [
            "A slide up or down passes three tiles on the 4x4, and two on the 3x3.",
            "So on the 4x4 it changes the parity of the inversions, and on the 3x3 it does not.",
            "It also changes the blank's row by one, so on the 4x4 the total keeps its parity.",
        ],
    ),
]


def blank_in_the_middle(dice: Dice) -> Board:
    """A 3x3 board that slides in every direction, with a fair number of inversions to count."""
    while True:
        tiles = dice.shuffled(range(1, 9))
        if 7 <= count_inversions(tiles) <= 14:
            return Board.from_tiles([*tiles[:4], 0, *tiles[4:]], 3)


def nearly_sorted(dice: Dice, *, odd_rows: bool, solvable: bool) -> Board:
    """A 4x4 board with few enough inversions to count by hand."""
    while True:
        board = scramble(8, seed=dice.below(1_000_000), backtrack=False)
        if not solvable:
            tile = 1 + dice.below(14)
            board = board.swap(tile, tile + 1)
        if rows_below_blank(board) % 2 == odd_rows and 4 <= count_inversions(board) <= 11:
            return board


def _counted(board: Board) -> str:
    counts = {tile: count for tile, count in inversions_by_tile(board).items() if count}
    return tr(
        "Skip the blank, and count the smaller tiles after each: {counts}. That makes {total}.",
        counts=", ".join(f"{tile} → {count}" for tile, count in counts.items()),
        total=count_inversions(board),
    )


def _up_or_down(board: Board) -> list[int]:
    return [tile for tile in board.moves() if abs(board.tiles.index(tile) - board.blank) > 1]


@drill_kind("Count the inversions")
def inversions(dice: Dice) -> DrillProblem:
    board = blank_in_the_middle(dice).press(one_of(dice, [2, 4, 6, 8]))
    count, row = count_inversions(board), without_blank(board)
    mistakes = {
        tr("blank counted as a tile"): count + board.blank,
        tr("blank counted as the highest tile"): count + 8 - board.blank,
        tr("neighbours only"): sum(one > other for one, other in pairwise(row)),
        tr("pairs in order counted"): count_inversions(row[::-1]),
    }
    question = tr("How many inversions does this board have?")
    return DrillProblem(question, count, _counted(board), mistakes, {tr("Board"): board})


@drill_kind("Count what one slide changes")
def one_slide(dice: Dice) -> DrillProblem:
    board = nearly_sorted(dice, odd_rows=dice.below(2) == 1, solvable=False)
    tile = one_of(dice, _up_or_down(board))
    before, after = count_inversions(board), count_inversions(board.slide(tile))
    first, last = sorted([board.blank, board.tiles.index(tile)])
    working = tr(
        "In reading order, {tile} passes {passed}. Each pair that was in order becomes an "
        "inversion, and each inversion is undone. So {before} becomes {after}.",
        tile=tile,
        passed=", ".join(map(str, board.tiles[first + 1 : last])),
        before=before,
        after=after,
    )
    question = tr("This board has {count} inversions. How many after you slide tile {tile}?")
    mistakes = {tr("the passed tiles left out"): before}
    mistakes[tr("gains and losses swapped")] = 2 * before - after
    asked = question.format(count=before, tile=tile)
    return DrillProblem(asked, after, working, mistakes, {tr("Board"): board})


@drill_kind("Decide whether a board can be solved")
def deciding_total(dice: Dice) -> DrillProblem:
    wide = nearly_sorted(dice, odd_rows=True, solvable=dice.below(2) == 1)
    board = one_of(dice, [wide, wide, blank_in_the_middle(dice)])
    count, rows = count_inversions(board), rows_below_blank(board)
    total, rule = count, tr("The width is odd, so add nothing.")
    mistakes = {tr("row rule on an odd width"): count + rows}
    if board is wide:
        total += rows
        rule = tr("The width is even, so add the rows below the blank: {rows}.", rows=rows)
        mistakes = {
            tr("blank's row ignored"): count,
            tr("blank's row miscounted"): count + 3 - rows,
        }
    odd, even = tr("{total} is odd: it cannot be solved."), tr("{total} is even: it can be solved.")
    return DrillProblem(
        tr(
            "Work out the total whose parity decides whether this board can be solved, and type "
            "it. Remember that the rule depends on the width."
        ),
        total,
        f"{_counted(board)} {rule} {(odd if total % 2 else even).format(total=total)}",
        mistakes | {tr("blank counted as a tile"): total + board.blank},
        {tr("Board"): board},
    )


@drill_kind("Find a slide that breaks a rule")
def break_rule(dice: Dice) -> DrillProblem:
    board = nearly_sorted(dice, odd_rows=False, solvable=dice.below(2) == 1)
    before = count_inversions(board)

    def mark(tile: int) -> Verdict:
        after = count_inversions(board.slide(tile))
        text = tr(
            "Sliding {tile} takes the count from {before} to {after}. No slide changes whether "
            "a board can be solved, so the rule breaks only if even and odd change."
        )
        return Verdict(
            (after - before) % 2 == 1, text.format(tile=tile, before=before, after=after)
        )

    question = tr(
        "A rule says: “A board can be solved if its count of inversions is even, and not if it is "
        "odd.” The rule is right for this board. Which tile can you slide to make it wrong?"
    )
    return DrillProblem(question, _up_or_down(board)[0], drawn={tr("Board"): board}, mark=mark)


@drill_kind("Follow a loop that counts smaller tiles")
def follow_count(dice: Dice) -> DrillProblem:
    tiles, index = dice.shuffled(range(9)), 1 + dice.below(3)
    tile, later = tiles[index], tiles[index + 1 :]
    smaller = [each for each in later if 0 < each < tile]
    working = tr("`tiles[{index}]` is {tile}. The smaller tiles after it are: {smaller}.")
    if not smaller:
        working = tr("`tiles[{index}]` is {tile}. No smaller tile comes after it.")
    return DrillProblem(
        tr("What does this program print?"),
        len(smaller),
        working.format(index=index, tile=tile, smaller=", ".join(map(str, smaller))),
        {
            tr("blank counted as a tile"): sum(each < tile for each in later),
            tr("earlier tiles counted too"): tile - 1,
            tr("pairs in order counted"): sum(each > tile for each in later),
        },
        code=f"tiles = {tiles}\ncount = 0\nfor later in tiles[{index + 1}:]:\n"
        f"    if later != 0 and later < tiles[{index}]:\n        count += 1\nprint(count)",
    )
