"""Wrong answers to the exercises of lessons 7 and 8, under the name that each should be given."""

import random

from puzzles import Board, judge
from puzzles.exercises.lesson_04.my_can_slide import my_can_slide


def secret_returned_early(length):
    digits = []
    while len(digits) < length:
        digits.append(random.randrange(10))
        return digits


def any_digits(length):
    return random.choices(range(10), k=length)


def scoreboard(*resets):
    def rows(secret, guesses):
        counts, table = dict.fromkeys("a○△×", 0), []
        for text in guesses:
            counts.update(dict.fromkeys(resets, 0))
            counts["a"] += 1
            for mark, count in zip("○△×", judge(secret, list(map(int, text))), strict=True):
                counts[mark] += count
            table.append(list(counts.values()))
        return table

    return rows


def touch(one, other, cols):
    (row, col), (down, across) = divmod(one, cols), divmod(other, cols)
    return abs(row - down) + abs(col - across) == 1


def pressing(*, anywhere=False, copies=False):
    def press(tiles, position, cols):
        tiles, here, blank = list(tiles), position - 1, tiles.index(0)
        if anywhere or touch(here, blank, cols):
            tiles[blank], tiles[here] = tiles[here], tiles[here] if copies else 0
        return tiles

    return press


def solved_by_first_tile(tiles):
    for place, tile in enumerate(tiles, start=1):
        return tile == place


def dealing(goes_on, *, every_press=False):
    def deal(cols, difficulty, cap, seed):
        dice, board, slides, draws = random.Random(seed), Board.solved(rows=cols, cols=cols), 0, 0
        while goes_on(slides, difficulty, draws, cap):
            pressed = board.press(dice.randint(1, cols**2))
            draws += 1
            slides += every_press or pressed != board
            board = pressed
        return list(board.tiles)

    return deal


def in_rows(tiles, cols, gap=" ", blank="."):
    rows = Board.from_tiles(tiles, cols).grid
    return "\n".join(gap.join(str(tile) if tile else blank for tile in row) for row in rows)


def attempts_start_again(secret, guesses):
    rows = []
    for text in guesses:
        attempts = 0
        attempts += 1
        rows.append((attempts, *judge(secret, [int(digit) for digit in text])))
    return rows


def asks_about_indexes(tiles, position, cols):
    pressed, index, blank = list(tiles), position - 1, tiles.index(0)
    if my_can_slide(index, blank, cols):
        pressed[blank], pressed[index] = tiles[index], 0
    return pressed


WRONG = {
    "my_secret": {
        "not random enough": [lambda n: random.sample(range(10), n) if n <= 3 else any_digits(n)],
        "some secrets more likely than others": [
            lambda n: [round(9 * random.random()) for _ in range(n)]
        ],
        "digits from the wrong range": [
            lambda n: [random.randint(1, 9) for _ in range(n)],
            lambda n: [random.randint(0, 10) for _ in range(n)],
            lambda n: [random.randrange(9) for _ in range(n)],
        ],
        "drawn only once": [lambda n: [random.randint(0, 9)] * n],
        "wrong number of digits": [
            lambda n: random.choices(range(10), k=3),
            lambda n: [random.randint(0, 9) for _ in range(1, n)],
        ],
        "return inside the loop": [secret_returned_early],
    },
    "my_is_guess": {
        "length not tested": [lambda text: text.isnumeric()],
        "digits not tested": [lambda text: bool(len(text) == 3 and text.isdecimal)],
        "either test is enough": [lambda text: text.isdecimal() or len(text) == 3],
        "raised digits allowed": [lambda text: text.isnumeric() and len(text) == 3],
        "leading zero refused": [lambda text: text.isdecimal() and len(str(int(text))) == 3],
    },
    "my_scoreboard": {
        "counts not reset": [scoreboard(), scoreboard("○"), scoreboard("○", "△")],
        "attempts reset too": [attempts_start_again],
    },
    "my_press": {
        "any tile moves": [pressing(anywhere=True)],
        "tile left behind": [pressing(copies=True), pressing(anywhere=True, copies=True)],
        "indexes given for squares": [asks_about_indexes],
    },
    "my_is_solved": {
        "blank expected first": [lambda tiles: tiles == list(range(len(tiles)))],
        "blank allowed anywhere": [
            lambda tiles: list(filter(None, tiles)) == sorted(filter(None, tiles))
        ],
        "one size only": [lambda tiles: tuple(tiles) == Board.solved().tiles],
        "return inside the loop": [solved_by_first_tile],
    },
    "my_deal": {
        "every press counted": [dealing(lambda s, d, n, cap: s < d and n < cap, every_press=True)],
        "cap ignored": [dealing(lambda s, d, n, cap: s != d)],
        "goes on until both limits": [dealing(lambda s, d, n, cap: s < d or n < cap)],
        "once too often": [dealing(lambda s, d, n, cap: s <= d and n <= cap)],
        "nothing slides": [dealing(lambda s, d, n, cap: s > d or n > cap)],
    },
    "my_show": {
        "blank not shown as a dot": [lambda tiles, cols: in_rows(tiles, cols, blank="0")],
        "rows of the wrong length": [lambda tiles, cols: in_rows(tiles, cols).replace("\n", " ")],
        "tiles run together": [lambda tiles, cols: in_rows(tiles, cols, gap="")],
    },
}
