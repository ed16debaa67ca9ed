"""For each function exercise, inputs that are made without the exercise's own cases."""

import random
from functools import partial
from itertools import chain, product

from puzzles import Board, judge, judge_by_guess
from tests.exercises.wrong_judges import WRONG

CODES = list(product(range(10), repeat=3))


def digits(n):
    return (*divmod(n // 10, 10), n % 10)


def nearly_right_split(number, slip, n):
    return tuple(d + s * (n == number) for d, s in zip(digits(n), slip, strict=True))


def splits(dice):
    """Wrong on one number: by a carry, which keeps the sum, or by a step in one place."""
    carries = [(1, -10, 0), (-1, 10, 0), (0, 1, -10), (0, -1, 10)]
    steps = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
    numbers = [0, 9, 10, 99, 100, 990, 999, *dice.sample(range(1000), 3)]
    slips = product(numbers, carries + steps)
    return [(digits,), *((partial(nearly_right_split, *each),) for each in slips)]


def miscounting_nears(sample, order, *texts):
    secret, guess = [digits(int(text)) for text in texts[::order]]
    hits, nears = judge(secret, guess).hits, sample(secret, guess)[1]
    return hits, nears, 3 - hits - nears


def always_answers(sample):
    pairs = product(product(range(3), repeat=3), repeat=2)
    try:
        return all(sample(*pair) for pair in pairs) and sample((4, 7, 2), (2, 7, 4))[1] == 2
    except ValueError:
        return False


def judges(_):
    """No few pairs can catch every bug. These have the lesson's kind: in the count of △."""
    samples = [judge, judge_by_guess, *chain(*WRONG["my_judge"].values())]
    usable = [each for each in samples if always_answers(each)]
    return [(partial(miscounting_nears, *each),) for each in product(usable, (1, -1))]


def code(dice):
    return dice.choice(CODES)


def board(dice, most=7):
    most = dice.choices([min(most, 4), most], [9, 1])[0]  # large ones are slow
    rows, cols = dice.randint(2, most), dice.randint(2, most)
    tiles = [*range(1, rows * cols), 0]
    for _ in range(dice.choice([0, 1, 1, 2, 3, 100])):  # many are nearly solved
        one, other = dice.sample(range(len(tiles)), 2)
        tiles[one], tiles[other] = tiles[other], tiles[one]
    return Board.from_tiles(tiles, cols)


def tiles_and_cols(dice, kind=tuple):
    dealt = board(dice)
    return kind(dealt.tiles), dealt.cols


def tiles_and_place(dice):
    tiles = board(dice).tiles
    return tiles, tiles.index(dice.randrange(1, len(tiles)))


def leftovers(dice):
    pairs = [(a, b) for a, b in zip(code(dice), code(dice), strict=True) if a != b]
    return [a for a, _ in pairs], [b for _, b in pairs]


def board_and_draws(dice):
    dealt = board(dice, 5)
    return dealt, tuple(dice.randint(1, len(dealt.tiles)) for _ in range(dice.randint(0, 80)))


def squares(dice):
    cols = dice.randint(2, 12)
    blank = dice.randint(1, cols * cols)
    return min(cols * cols, max(1, blank + dice.randint(-2 * cols, 2 * cols))), blank, cols


def candidates(dice):
    """What is left in a real game."""
    secret, left = code(dice), dice.sample(CODES, dice.choices([30, 300], [49, 1])[0])
    for guess in dice.sample(CODES, dice.randint(1, 3)):
        left = [each for each in left if judge(each, guess) == judge(secret, guess)]
    return sorted({secret, *left})


def search(dice):
    layer = [board(dice, 4)]
    seen = set(layer)
    for _ in range(dice.randint(0, 3)):
        layer = sorted({b.slide(tile) for b in layer for tile in b.moves()} - seen, key=repr)
        seen |= set(layer)
    return layer, seen


def typed(dice):
    letters = dice.choice(["0123456789", "0123456789" * 3 + " .,-+_eoxA/:²"])
    return "".join(dice.choices(letters, k=dice.choice([0, 1, 2, 3, 3, 3, 4, 5, 6, 9, 10, 30])))


def guess(dice):
    return f"{dice.randrange(1000):03}"


def press(dice):
    tiles, cols = tiles_and_cols(dice, list)
    return tiles, dice.randint(1, len(tiles)), cols


def deal(dice):
    return dice.randint(2, 6), dice.randint(0, 12), dice.randint(0, 60), dice.randrange(10**6)


def many(count, make):
    return lambda dice: [make(dice) for _ in range(count)]


# Where the exercise tries every possible input, these can only confirm that it does.
MAKERS = {
    **dict.fromkeys(["my_hundreds", "my_tens", "my_digits"], lambda _: list(product(range(1000)))),
    "my_digits_test": splits,
    "my_clock": many(5000, lambda d: (d.randrange(24 * 3600),)),
    **dict.fromkeys(
        ["my_hits", "my_leftovers", "my_judge"], many(5000, lambda d: (code(d), code(d)))
    ),
    "my_nears": many(5000, leftovers),
    "my_judge_test": judges,
    "my_smaller_after": many(30_000, tiles_and_place),
    **dict.fromkeys(["my_inversions", "my_flip"], many(5000, lambda d: (board(d).tiles,))),
    **dict.fromkeys(
        ["my_rows_below", "my_is_solvable", "my_manhattan"], many(6000, tiles_and_cols)
    ),
    "my_slides": many(1500, board_and_draws),
    "my_scramble": many(2000, lambda d: (*board_and_draws(d), d.randint(1, 25))),
    "my_can_slide": many(50_000, squares),
    "my_candidates": many(2000, lambda d: (candidates(d), code(d), judge(code(d), code(d)))),
    "my_largest_group": many(2000, lambda d: (candidates(d), code(d))),
    "my_strategy": many(1000, lambda d: (candidates(d),)),
    "my_neighbours": many(6000, lambda d: (board(d),)),
    "my_next_layer": many(500, search),
    "my_secret": many(1000, lambda d: (d.randint(1, 60),)),
    "my_is_guess": many(50_000, lambda d: (typed(d),)),
    "my_turn": many(20_000, lambda d: (list(code(d)), guess(d))),
    "my_scoreboard": many(
        2000, lambda d: (list(code(d)), [guess(d) for _ in range(d.randint(1, 15))])
    ),
    "my_press": many(20_000, press),
    "my_is_solved": many(10_000, lambda d: (list(board(d).tiles),)),
    "my_deal": many(1000, deal),
    "my_show": many(6000, lambda d: tiles_and_cols(d, list)),
}


def more_inputs(name):
    return MAKERS[name](random.Random(name))
