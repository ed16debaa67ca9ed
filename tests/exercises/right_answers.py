"""Right answers, written in as many styles as learners have."""

from bisect import bisect, insort
from collections import Counter, deque
from itertools import combinations

import numpy as np

from puzzles import Board, Score, count_inversions, judge
from tests.by_hand import solvable_by_determinant


def tens_by_counting(n):
    tens = 0
    while n >= 10:
        n, tens = n - 10, (tens + 1) % 10
    print("tens:", tens)
    return tens


_shared = [0, 0, 0]


def digits_in_a_shared_list(n):
    _shared[:] = n // 100, n // 10 % 10, n % 10
    return _shared


def digits_from_the_right(n):
    digits = deque()
    for _ in range(3):
        n, digit = divmod(n, 10)
        digits.appendleft(digit)
    return digits


def hits_by_loop(secret, guess):
    hits = 0
    for place in 0, 1, 2:
        if secret[place] == guess[place]:
            hits += 1
    return hits


_NUMPY = list(np.arange(4))


def judge_in_two_passes(secret, guess):
    hits, secret_left, guess_left = 0, [], []
    for place in range(3):
        if secret[place] == guess[place]:
            hits += 1
        else:
            secret_left.append(secret[place])
            guess_left.append(guess[place])
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            secret_left.remove(digit)
            nears += 1
    return hits, nears, 3 - hits - nears


def judge_by_crossing_off(secret, guess):
    pool = list(secret)
    for digit in guess:
        if digit in pool:
            pool.remove(digit)
    hits = hits_by_loop(secret, guess)
    return [hits, 3 - len(pool) - hits, len(pool)]


def judge_by_counting(secret, guess):
    common = 0
    for digit in set(guess).intersection(secret):
        common += min(secret.count(digit), guess.count(digit))
    hits = hits_by_loop(secret, guess)
    return Score(hits=hits, nears=common - hits, misses=3 - common)


def judge_in_numpy_ints(secret, guess):
    hits, nears, misses = judge_by_crossing_off(secret, guess)
    return _NUMPY[hits], _NUMPY[nears], _NUMPY[misses]


def inversions_by_insertion(tiles):
    earlier, total = [], 0
    for tile in filter(None, tiles):
        total += len(earlier) - bisect(earlier, tile)
        insort(earlier, tile)
    return total


def inversions_by_bubble_sort(tiles):
    row, swaps = list(tiles), 0
    row.remove(0)
    for _ in row:
        for i in range(len(row) - 1):
            if row[i] > row[i + 1]:
                row[i], row[i + 1], swaps = row[i + 1], row[i], swaps + 1
    return swaps


def solvable_by_the_textbook(tiles, cols):
    odd = inversions_by_insertion(tiles) % 2 == 1
    if cols % 2 == 1:
        return not odd
    row_from_the_bottom = len(tiles) // cols - tiles.index(0) // cols
    return odd if row_from_the_bottom % 2 == 0 else not odd


def solvable_as_a_number(tiles, cols):
    below = (len(tiles) - 1 - tiles.index(0)) // cols
    return 1 - (count_inversions(tiles) + (cols - 1) * below) % 2


def nears_emptying_both_lists(secret_left, guess_left):
    nears = 0
    while guess_left:
        digit = guess_left.pop()
        if digit in secret_left:
            secret_left.remove(digit)
            nears += 1
    secret_left.clear()
    return nears


def candidates_removed_in_place(candidates, guess, score):
    candidates[:] = [list(code) for code in reversed(candidates) if judge(guess, code) == score]
    return candidates


def layer_emptying_its_arguments(layer, seen):
    found = set()
    while layer:
        board = layer.pop()
        found |= {board.slide(tile) for tile in board.moves()} - seen
    seen.clear()
    return found


def flip_the_last_two(tiles):
    one, other = [tile for tile in tiles if tile][-2:]
    return tuple({one: other, other: one}.get(tile, tile) for tile in tiles)


RIGHT = {
    "my_tens": [
        lambda n: n % 100 // 10,
        lambda n: int(f"{n:03}"[1]),
        lambda n: (n % 100 - n % 10) / 10,
        lambda n: np.int64(n) // 10 - 10 * (n // 100),
        lambda n: np.array(n // 10 % 10),
        tens_by_counting,
    ],
    "my_digits": [
        lambda n: [int(digit) for digit in str(n).zfill(3)],
        lambda n: n // np.array([100, 10, 1]) % 10,
        lambda n: np.unravel_index(n, (10, 10, 10)),
        digits_in_a_shared_list,
        digits_from_the_right,
    ],
    "my_hits": [
        hits_by_loop,
        lambda s, g: (s[0] == g[0]) + (s[1] == g[1]) + (s[2] == g[2]),
        lambda s, g: 3 - [s[0] != g[0], s[1] != g[1], s[2] != g[2]].count(True),
        lambda s, g: sum(map(int.__eq__, s, g)),
        lambda s, g: _NUMPY[hits_by_loop(g, s)],
    ],
    "my_judge": [
        judge_in_two_passes,
        judge_by_crossing_off,
        judge_by_counting,
        judge_in_numpy_ints,
        lambda s, g: np.array(judge_in_two_passes(g, s)),
    ],
    "my_inversions": [
        inversions_by_insertion,
        inversions_by_bubble_sort,
        lambda t: sum(a > b > 0 for a, b in combinations(t, 2)),
        lambda t: np.triu(np.greater.outer(t, t)).sum() - t.index(0),
    ],
    "my_is_solvable": [
        solvable_by_the_textbook,
        solvable_as_a_number,
        lambda t, c: solvable_by_determinant(Board.from_tiles(t, c)),
        lambda t, c: np.bool_(solvable_by_the_textbook(t, c)),
    ],
    "my_nears": [nears_emptying_both_lists],
    "my_flip": [flip_the_last_two, lambda t: np.array(flip_the_last_two(t[::-1]))[::-1]],
    "my_candidates": [candidates_removed_in_place],
    "my_largest_group": [lambda cs, g: Counter(judge(g, c) for c in cs).most_common(1)[0][1]],
    "my_neighbours": [lambda board: {board.slide(tile) for tile in board.moves()}],
    "my_next_layer": [layer_emptying_its_arguments],
}
