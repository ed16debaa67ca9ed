"""Wrong answers to lesson 3's exercises, under the name that each should be given."""

from itertools import permutations

import numpy as np

from puzzles import count_inversions


def tiles_of(tiles):
    return [tile for tile in tiles if tile != 0]


def every_pair(tiles):
    total = 0
    for i in range(len(tiles)):
        for j in range(i + 1, len(tiles)):
            if tiles[i] > tiles[j]:
                total += 1
    return total


def blank_renamed(tiles):
    tiles = list(tiles)
    tiles[tiles.index(0)] = 99
    return every_pair(tiles)


def next_only(tiles):
    row = tiles_of(tiles)
    return len([i for i in range(len(row) - 1) if row[i] > row[i + 1]])


def from_both_ends(tiles):
    row = tiles_of(tiles)
    return sum((i < j) == (row[i] > row[j]) for i, j in permutations(range(len(row)), 2))


def before_and_after(tiles):
    row, total = tiles_of(tiles), 0
    for i, tile in enumerate(row):
        total += sum(other > tile for other in row[:i]) + sum(other < tile for other in row[i:])
    return total


def returns_after_one_tile(tiles):
    total = 0
    for i in range(len(tiles)):
        for later in tiles[i + 1 :]:
            total += later != 0 and later < tiles[i]
        return total


def returns_at_the_first(tiles):
    for i, tile in enumerate(tiles):
        for later in tiles[i:]:
            if 0 < later < tile:
                return 1


def height(tiles, cols):
    return len(tiles) // cols


def below(tiles, cols):
    return (len(tiles) - 1 - tiles.index(0)) // cols


def adding(term):
    def rule(tiles, cols):
        if cols % 2 == 1:
            return count_inversions(tiles) % 2 == 0
        return count_inversions(tiles) % 2 == term(tiles, cols) % 2

    return rule


def textbook_rule_from_the_top(tiles, cols):
    odd = count_inversions(tiles) & 1
    if cols & 1:
        return not odd
    row = tiles.index(0) // cols + 1
    return bool(odd) if row % 2 == 0 else not odd


def tests_the_height(tiles, cols):
    total = count_inversions(tiles)
    if height(tiles, cols) % 2 == 0:
        total += below(tiles, cols)
    return total % 2 == 0


def returns_at_a_smaller_tile(tiles, place):
    for tile in tiles[place:]:
        if 0 < tile < tiles[place]:
            return 1


WRONG = {
    "my_smaller_after": {
        "blank counted as a tile": [lambda t, p: len([x for x in t[p:] if x < t[p]])],
        "pairs in order counted": [lambda t, p: len([x for x in t[p:] if x > t[p]])],
        "index used as the tile": [
            lambda t, place: len([x for x in t[place + 1 :] if x and x < place])
        ],
        "every later tile counted": [lambda t, p: sum(x < t[p] or x != 0 for x in t[p + 1 :])],
        "return inside the loop": [returns_at_a_smaller_tile],
    },
    "my_inversions": {
        "blank counted as a tile": [every_pair, lambda t: np.triu(np.greater.outer(t, t)).sum()],
        "blank counted as the highest tile": [
            blank_renamed,
            lambda t: every_pair([(tile - 1) % len(t) for tile in t]),
        ],
        "neighbours only": [next_only, lambda t: (np.diff(t) < 0).sum()],
        "each pair counted twice": [from_both_ends, before_and_after],
        "pairs in order counted": [
            lambda t: every_pair([-tile for tile in tiles_of(t)]),
            lambda t: sum(0 < a < b for i, a in enumerate(t) for b in t[i:]),
        ],
        "earlier tiles counted too": [lambda t: sum(0 < b < a for a in t for b in t)],
        "last square skipped": [lambda t: every_pair(tiles_of(t[:-1]))],
        "return inside the loop": [returns_after_one_tile, returns_at_the_first],
    },
    "my_rows_below": {
        "blank's row miscounted": [lambda t, c: t.index(0) // c, lambda t, c: below(t, c) + 1],
        "blank's column used": [lambda t, c: height(t, c) - t.index(0) % c - 1],
        "height and width mixed up": [lambda t, c: c - t.index(0) // c - 1],
    },
    "my_is_solvable": {
        "blank's row ignored": [
            lambda t, c: count_inversions(t) % 2 == 0,
            lambda t, c: not every_pair(tiles_of(t)) & 1,
        ],
        "blank's column used": [
            adding(lambda t, c: t.index(0) % c),
            adding(lambda t, c: c - 1 - divmod(t.index(0), c)[1]),
        ],
        "blank's row miscounted": [
            textbook_rule_from_the_top,
            adding(lambda t, c: t.index(0) // c + 1),
            adding(lambda t, c: below(t, c) + 1),
        ],
        "row rule on an odd width": [
            lambda t, c: (count_inversions(t) + below(t, c)) % 2 == 0,
            lambda t, c: count_inversions(t) % 2 != (height(t, c) - t.index(0) // c) % 2,
        ],
        "height and width mixed up": [
            tests_the_height,
            lambda t, c: adding(below)(t, height(t, c)),
            adding(lambda t, c: height(t, c) - 1 - t.index(0) // height(t, c)),
        ],
        "blank counted as a tile": [
            lambda t, c: (every_pair(t) + (0 if c % 2 else below(t, c))) % 2 == 0
        ],
        "blank counted as the highest tile": [
            lambda t, c: (blank_renamed(t) + (0 if c % 2 else below(t, c))) % 2 == 0
        ],
        "brackets missing": [
            lambda t, c: (
                not (count_inversions(t) % 2 if c % 2 else count_inversions(t) + below(t, c) % 2)
            )
        ],
        "row rule on width 4 only": [
            lambda t, c: (count_inversions(t) + (below(t, c) if c == 4 else 0)) % 2 == 0
        ],
        "True and False swapped": [lambda t, c: not adding(below)(t, c)],
    },
}
