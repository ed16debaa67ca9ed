"""What is on each lesson's handout. The numbers are drawn as the lesson's drill draws them."""

from itertools import permutations

from puzzles.board import Board
from puzzles.chance import Dice
from puzzles.digits import join_digits, split_digits
from puzzles.exercises.lesson_01.questions import EXAMPLE, by_subtracting, number
from puzzles.exercises.lesson_02.questions import clues, pair, repeats, wrong_judges
from puzzles.exercises.lesson_03.questions import blank_in_the_middle, nearly_sorted
from puzzles.handouts.parts import (
    Blank,
    Grid,
    Handout,
    Parts,
    Question,
    SheetProblem,
    blanks,
    question,
)
from puzzles.inputs.codes import Digits, code_text
from puzzles.judging import Score, judge, judge_by_guess, judge_by_secret
from puzzles.language import tr
from puzzles.parity import count_inversions, inversions_by_tile, is_solvable, rows_below_blank


def digits_handout(dice: Dice) -> Handout:
    """Five problems, from the two operators to other bases."""
    return Handout(
        tr("Digits by integer division"),
        tr(
            "In Python, `/` divides exactly, `//` divides and rounds down, and `%` gives the "
            "remainder. So `17 / 5` is 3.4, `17 // 5` is 3 and `17 % 5` is 2."
        ),
        [
            SheetProblem(tr("Three ways to divide"), list(_three_ways_to_divide(dice))),
            SheetProblem(tr("Divide and subtract"), list(_divide_and_subtract(dice))),
            SheetProblem(tr("The short way"), list(_the_short_way(dice))),
            SheetProblem(tr("A bug in a formula"), list(_a_bug_in_a_formula(dice))),
            SheetProblem(tr("Challenge: other bases"), list(_other_bases(dice))),
        ],
    )


def _three_ways_to_divide(dice: Dice) -> Parts:
    def results(n: int) -> list[str]:
        return [str(n / 10), str(n // 10), str(n % 10)]

    numbers = [number(dice, shape) for shape in ("xxx", "xx0", "00x")]
    yield tr("Write what Python gives. The first row is done for you.")
    yield Grid(
        ["`n`", "`n / 10`", "`n // 10`", "`n % 10`"],
        [[EXAMPLE, *results(EXAMPLE)], *([n, *blanks(*results(n))] for n in numbers)],
        widths=[1, 2, 2, 2],
    )


def _divide_and_subtract(dice: Dice) -> Parts:
    numbers = [number(dice, shape) for shape in ("xxx", "x0x", "0xx")]
    code = f"{numbers[-1]:03}"
    yield tr("Find the hundreds `h`, the tens `t` and the ones `u`. Show your working.")
    yield Grid(
        ["`n`", "`h = n // 100`", "`t = n // 10 - 10*h`", "`u = n - (100*h + 10*t)`"],
        [[EXAMPLE, *by_subtracting(EXAMPLE)], *([n, *blanks(*by_subtracting(n))] for n in numbers)],
        widths=[1, 1.7, 2, 2.3],
    )
    yield question(
        "A player types {code}, which is the number {number}. How does the method get the first 0 "
        "back?",
        "It always works out three digits. {number} has no whole hundreds, so `{number} // 100` is "
        "0.",
        code=code,
        number=numbers[-1],
    )


def _the_short_way(dice: Dice) -> Parts:
    n = number(dice, "xxx")
    hundreds, tens, ones = split_digits(n)
    formulas = [
        ("`n % 10`", ones, tr("the ones digit")),
        ("`n // 10`", n // 10, tr("the first two digits")),
        ("`n % 100`", n % 100, tr("the last two digits")),
        ("`n // 100`", hundreds, tr("the hundreds digit")),
        ("`n % 100 // 10`", tens, tr("the tens digit")),
    ]
    yield tr(
        "`%` divides and subtracts in one step. Work from left to right, with `n = {n}`.",
        n=n,
    )
    yield Grid(
        [tr("Formula"), tr("Value"), tr("Which part of the number is it?")],
        [[formula, *blanks(value, part)] for formula, value, part in formulas],
        widths=[2, 1.5, 3.5],
    )
    yield Question(
        tr("Write another formula for the tens digit. Use `//` first, and then `%`."),
        "`n // 10 % 10`",
        lines=1,
    )


def _a_bug_in_a_formula(dice: Dice) -> Parts:
    def results(n: int) -> list[int]:
        hundreds = n // 100
        tens = hundreds // 10 - 10 * hundreds
        ones = n - (100 * hundreds + 10 * tens)
        return [hundreds, tens, ones, 100 * hundreds + 10 * tens + ones]

    numbers = [number(dice, shape) for shape in ("xxx", "0xx")]
    yield tr(
        "Someone copies the tens formula wrongly, as `t = h // 10 - 10*h`. "
        "Use it, with `h` and `u` as in problem 2. Then put the number back together."
    )
    yield Grid(
        ["`n`", "`h`", "`t`", "`u`", "`100*h + 10*t + u`"],
        [[n, *blanks(*results(n))] for n in numbers],
        widths=[1, 1.2, 1.2, 1.2, 2.4],
    )
    yield question(
        "Does putting the number together catch the bug? What else would you test?",
        "No: `u` is whatever is left over, so the total is always `n`. Also test that each digit "
        "is from 0 to 9.",
    )


def _other_bases(dice: Dice) -> Parts:
    seconds = join_digits([1 + dice.below(3), 1 + dice.below(59), 1 + dice.below(59)], base=60)
    cases = [(5 + dice.below(2), 2), (seconds, 60)]
    yield tr(
        "Use another base `b` instead of 10, and the same idea works. Base 60 turns seconds into "
        "hours, minutes and seconds."
    )
    yield Grid(
        ["`n`", "`b`", "`n // (b*b)`", "`n // b % b`", "`n % b`"],
        [[n, base, *blanks(*split_digits(n, base=base))] for n, base in cases],
        widths=[1, 0.9, 1.7, 1.7, 1.7],
    )


IMPOSSIBLE = Score(2, 1, 0)


class _Wrong(Score):
    """A score that the key marks as wrong."""

    def __str__(self) -> str:
        return tr("{score} (wrong)", score=repr(self))


def judging_handout(dice: Dice) -> Handout:
    """Four problems, from scoring a guess to testing a judge."""
    return Handout(
        tr("The duplicate-digit bug and its fix"),
        tr(
            "A guess scores ○ for a right digit in the right place, △ for a right digit in another "
            "place, and × for neither. Match the ○ digits first, and match each digit at most once."
        ),
        [
            SheetProblem(tr("Be the judge"), list(_be_the_judge(dice))),
            SheetProblem(tr("Crack the code"), list(_crack_the_code(dice))),
            SheetProblem(tr("Two judges with a bug"), list(_two_judges(dice))),
            SheetProblem(tr("Test a judge"), list(_test_a_judge(dice))),
        ],
    )


def _spaced(code: Digits) -> str:
    """Digits set apart, with room to cross each one off."""
    return "\N{NO-BREAK SPACE}\N{NO-BREAK SPACE}".join(map(str, code))


def _be_the_judge(dice: Dice) -> Parts:
    def scoring(score: Score, repeating: tuple[bool, bool]) -> tuple[Digits, Digits]:
        return pair(
            dice, lambda s, g: (repeats(s), repeats(g)) == repeating and judge(s, g) == score
        )

    pairs = [
        scoring(Score(1, 1, 1), (False, False)),
        scoring(Score(0, 2, 1), (False, False)),
        pair(dice, lambda s, g: wrong_judges(s, g) == (True, False)),
        pair(dice, lambda s, g: wrong_judges(s, g) == (False, True)),
        scoring(Score(1, 2, 0), (True, True)),
    ]
    example = (3, 0, 3), (1, 1, 3)
    yield tr("Score each guess, as in the first row. Cross off digits as you match them.")
    yield Grid(
        [tr("Secret"), tr("Guess"), "○", "△", "×"],
        [
            [*map(_spaced, example), *judge(*example)],
            *([*map(_spaced, codes), *blanks(*judge(*codes))] for codes in pairs),
        ],
        widths=[2, 2, 1, 1, 1],
    )


def _crack_the_code(dice: Dice) -> Parts:
    secret = tuple(dice.shuffled(range(10))[:3])
    guesses = clues(dice, secret)
    yield tr("These four scores are right, and only one secret fits them all.")
    yield Grid(
        [],
        [
            [tr("Guess"), *map(_spaced, guesses)],
            [tr("Score"), *(str(judge(secret, guess)) for guess in guesses)],
        ],
        widths=[1, 1.5, 1.5, 1.5, 1.5],
    )
    yield question(
        "What is the secret? Start by listing the digits that it cannot hold.",
        "The secret is {secret}. The first guess rules out {digits}.",
        secret=code_text(secret),
        digits=", ".join(map(str, sorted(guesses[0]))),
        lines=4,
    )


def _scores(secret: Digits, guess: Digits) -> list[Score]:
    right = judge(secret, guess)
    said = judge_by_secret(secret, guess), judge_by_guess(secret, guess)
    return [*(score if score == right else _Wrong(*score) for score in said), right]


def _two_judges(dice: Dice) -> Parts:
    pairs = [
        pair(dice, lambda s, g: not repeats(s) and not repeats(g) and judge(s, g).misses == 1),
        pair(dice, lambda s, g: wrong_judges(s, g) == (True, False) and not repeats(g)),
        pair(dice, lambda s, g: wrong_judges(s, g) == (False, True) and not repeats(s)),
        pair(dice, lambda s, g: wrong_judges(s, g) == (True, True)),
    ]
    yield tr(
        "The first judge loops over the secret. Each digit gets ○ if the guess has it in that "
        "place, else △ if the guess has it anywhere, else ×. The second judge does the same, but "
        "loops over the guess and looks in the secret. Write each score like this: ○1 △0 ×2."
    )
    yield Grid(
        [tr("Secret"), tr("Guess"), tr("First judge"), tr("Second judge"), tr("Right score")],
        [[_spaced(s), _spaced(g), *blanks(*_scores(s, g))] for s, g in pairs],
        widths=[1, 1, 2.1, 2.1, 1.5],
    )
    yield question(
        "Circle the wrong scores. Which kind of code makes each judge go wrong?",
        "The first judge can be wrong only when the secret repeats a digit, and the second only "
        "when the guess does. One digit is then matched twice.",
    )


def _test_a_judge(dice: Dice) -> Parts:
    secret, guess = pair(dice, lambda s, g: judge_by_guess(s, g) == IMPOSSIBLE)
    yield question(
        "Why can the score ○2 △1 ×0 never be right?",
        "A △ says that a digit belongs in another place. Both other places already have a ○, so "
        "there is nowhere for it to go.",
    )
    yield question(
        "Find a secret and a guess that the second judge scores as ○2 △1 ×0.",
        "For example, secret {secret} and guess {guess}. Any pair works in which two places match, "
        "and the other digit of the guess repeats one of those two.",
        secret=code_text(secret),
        guess=code_text(guess),
    )
    yield question(
        'Test A says "the three counts add up to 3". Test B says "swapping secret and guess '
        'changes nothing". Which one catches these judges, and why?',
        "Test B. Both judges give one mark to each digit, so they always pass A. But swapping the "
        "codes turns one judge into the other, and they disagree in rows 2 and 3 of problem 3.",
        lines=3,
    )


def parity_handout(dice: Dice) -> Handout:
    """Five problems, from counting inversions to the two islands."""
    board = blank_in_the_middle(dice)
    return Handout(
        tr("Inversion parity"),
        tr(
            "Read the tiles row by row, and skip the blank. An inversion is a pair of tiles in "
            "which the larger comes first. So 3, 1, 2 has two: 3 before 1, and 3 before 2."
        ),
        [
            SheetProblem(tr("Count the inversions"), list(_count_them(board))),
            SheetProblem(tr("What does one move change?"), list(_one_move(dice, board))),
            SheetProblem(tr("A surprise on the 4x4 board"), list(_four_wide())),
            SheetProblem(tr("The fixed rule"), list(_solvable_or_not(dice))),
            SheetProblem(tr("Challenge: two islands"), list(_two_islands())),
        ],
        with_tiles=True,
    )


def _count_them(board: Board) -> Parts:
    counts = inversions_by_tile(board)
    yield tr("Copy this board's tiles into the top row. Fill in the row below, and add it up.")
    yield Grid(
        [],
        [
            [tr("Tiles, in reading order"), *blanks(*counts), tr("Total")],
            [tr("Smaller tiles after it"), *blanks(*counts.values(), count_inversions(board))],
        ],
        widths=[3, *[1] * len(counts), 1.5],
        beside=board,
    )


def _one_move(dice: Dice, start: Board) -> Parts:
    above, left, right, below = start.moves()
    sideways, upright = (left, right)[dice.below(2)], (above, below)[dice.below(2)]
    first, second = sorted(dice.shuffled(range(1, 9))[:2])
    boards = [start, start.slide(sideways), start.slide(upright), start.swap(first, second)]
    counts = [count_inversions(board) for board in boards]
    yield tr("Each of the other boards is one change away from Start. Try it with your tiles.")
    yield Grid(
        [
            "",
            tr("Start"),
            tr("Slide {tile}", tile=sideways),
            tr("Slide {tile}", tile=upright),
            tr("Swap {first} and {second}", first=first, second=second),
        ],
        [
            [tr("Board"), *boards],
            [tr("Inversions"), *blanks(*counts)],
            [tr("Even or odd?"), *blanks(*(tr("odd") if n % 2 else tr("even") for n in counts))],
        ],
        widths=[0.9, 1, 1, 1, 1],
    )
    yield question(
        "On a 3x3 board, why can no slide turn an even count into an odd one?",
        "A sideways slide keeps the reading order. A slide up or down passes two tiles in that "
        "order, and each adds or removes one inversion, so the count changes by -2, 0 or 2.",
        lines=3,
    )
    yield Question(
        tr("A solved board has no inversions. Which of the four cannot be solved? Why?"),
        _which_are_stuck(start),
    )


def _which_are_stuck(start: Board) -> str:
    if is_solvable(start):
        return tr("The last one. Its count is odd, and slides keep it odd, so it never reaches 0.")
    return tr("The first three. Their counts are odd, and slides keep them odd, so none reaches 0.")


def _four_wide() -> Parts:
    yield question(
        "Lay out tiles 1 to 15 in order, and slide 12 down. How many inversions are there? What "
        'does that show about the rule "odd cannot be solved"?',
        "There are {count}, as 13, 14 and 15 now come before 12. That is odd, yet one slide solves "
        "the board, so the rule fails on a 4x4 board.",
        count=count_inversions(Board.solved().slide(12)),
    )


def _solvable_or_not(dice: Dice) -> Parts:
    # One board of each kind, so that ignoring the blank's row fails in both directions.
    boards = [
        nearly_sorted(dice, odd_rows=kind < 2, solvable=kind % 2 == 0)
        for kind in dice.shuffled(range(4))
    ]
    yield tr(
        "On a 4x4 board, add the number of rows below the blank to the inversions. "
        "The board can be solved when that total is even."
    )
    yield Grid(
        [],
        [
            [tr("Board"), *boards],
            [tr("Inversions"), *blanks(*map(count_inversions, boards))],
            [tr("Rows below the blank"), *blanks(*map(rows_below_blank, boards))],
            [
                tr("Solvable?"),
                *(Blank(tr("yes") if is_solvable(b) else tr("no")) for b in boards),
            ],
        ],
        widths=[0.9, 1, 1, 1, 1],
    )
    yield question(
        "Why can no slide turn that total from even to odd?",
        "A sideways slide changes neither number. A slide up or down passes three tiles in reading "
        "order, so the inversions change by an odd number, and the rows below the blank change by "
        "1. Two odd changes make an even one.",
        lines=3,
    )
    yield question(
        "Swap 14 and 15 on the solved board. Why can no slides put it right?",
        "It has 1 inversion and 0 rows below the blank, so its total is odd and stays odd. The "
        "solved board's total is 0, which is even.",
    )


def _two_islands() -> Parts:
    boards = [Board.from_tiles(tiles, 2) for tiles in permutations(range(4))]
    yield question(
        "Put tiles 1, 2 and 3 in order on a 2x2 corner of your board. Slide them round and round "
        "until they are home again. Of the {count} ways to arrange this board, how many did you "
        "visit? How could you reach the others?",
        "{half}, which is half. Swap any two tiles, and the same slides visit the other half.",
        count=len(boards),
        half=sum(map(is_solvable, boards)),
    )
