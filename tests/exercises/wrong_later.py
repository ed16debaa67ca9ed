"""Wrong answers to the exercises of lessons 4 to 6, under the name that each should be given."""

from collections import Counter

from puzzles import judge, judge_by_guess, judge_by_secret


def writing(values):
    def flip(tiles):
        flipped = list(tiles)
        first, second = flipped.index(1), flipped.index(2)
        flipped[first], flipped[second] = values(first, second)
        return flipped

    return flip


def scrambling(*, extra=0, every_press=False, from_start=False):
    def scramble(start, draws, difficulty):
        board, slides = start, 0
        for position in draws:
            before, board = start if from_start else board, board.press(position)
            slides += every_press or board != before
            if slides == difficulty + extra:
                return board
        return board

    return scramble


def forgets_the_new_board(board, draws, difficulty):
    for position in draws:
        board.press(position)
    return board


def never_moves_on(board, draws):
    return len([position for position in draws if board.press(position) != board])


def wasted_presses(board, draws):
    wasted = 0
    for position in draws:
        before, board = board, board.press(position)
        wasted += before == board
    return wasted


def sizes(candidates, guess, by=judge):
    return Counter(by(code, guess) for code in candidates)


def slid(layer):
    return [board.slide(tile) for board in layer for tile in board.moves()]


def distance(cost, *, blank=False, offset=1):
    def manhattan(tiles, cols):
        total = 0
        for place, tile in enumerate(tiles):
            if tile or blank:
                row, col = divmod(place, cols)
                home_row, home_col = divmod(tile - offset, cols)
                total += cost(row - home_row, col - home_col)
        return total

    return manhattan


def walk(down, across):
    return abs(down) + abs(across)


def first_candidate_only(candidates, guess, score):
    for code in candidates:
        return [code] * (judge(code, guess) == score)


def first_neighbour_only(board):
    for tile in board.moves():
        return [board.slide(tile)]


def first_board_only(layer, seen):
    for board in layer:
        return set(slid([board])) - seen


def first_tile_only(tiles, cols):
    for tile in tiles:
        return distance(walk)([tile], cols)


def puts_both_back(tiles):
    copy, one, two = list(tiles), tiles.index(1), tiles.index(2)
    copy[one], copy[two] = copy[one], copy[two]
    return copy


def returns_only_when_finished(board, draws, difficulty):
    for position in draws:
        pressed = board.press(position)
        difficulty -= pressed != board
        board = pressed
        if difficulty == 0:
            return board


def groups_from_zero(candidates, guess):
    found = {}
    for score in (judge(code, guess) for code in candidates):
        found[score] = found[score] + 1 if score in found else 0
    return max(found.values())


WRONG = {
    "my_strategy": {
        "a game that never ends": [lambda left: (3, 4, 5) if len(left) > 300 else left[0]],
    },
    "my_flip": {
        "nothing swapped": [puts_both_back],
        "one tile overwritten": [writing(lambda first, second: (1, 1))],
        "blank swapped": [lambda t: (t[1], t[0], *t[2:])],
        "indexes and tiles mixed up": [writing(lambda first, second: (second, first))],
    },
    "my_can_slide": {
        "wraps around the edge": [lambda p, b, c: p in (b - 1, b + 1, b - c, b + c)],
        "squares counted from 0": [
            lambda p, b, c: (abs(p - b) == 1 and p // c == b // c) or abs(p - b) == c
        ],
        "up and down left out": [lambda p, b, c: abs(p - b) == 1 and min(p, b) % c != 0],
        "sideways left out": [lambda p, b, c: p in (b - c, b + c)],
        "diagonals allowed": [
            lambda p, b, c: abs((p - 1) // c - (b - 1) // c) < 2 > abs((p - 1) % c - (b - 1) % c)
        ],
    },
    "my_slides": {
        "every press counted": [lambda board, draws: sum(1 for _ in draws)],
        "new board not kept": [never_moves_on],
        "wasted presses counted": [wasted_presses],
    },
    "my_scramble": {
        "every press counted": [scrambling(every_press=True)],
        "difficulty ignored": [scrambling(extra=1000)],
        "slides off by one": [scrambling(extra=1)],
        "new board not kept": [forgets_the_new_board],
        "compared with the first board": [scrambling(from_start=True)],
        "no return after the loop": [returns_only_when_finished],
        "return inside the loop": [lambda board, draws, _: scrambling()(board, draws[:1], 1)],
    },
    "my_candidates": {
        "the wrong ones kept": [lambda cs, g, s: [c for c in cs if judge(g, c) != s]],
        "part of the score ignored": [lambda cs, g, s: [c for c in cs if judge(c, g)[0] == s[0]]],
        "a judge with the bug": [lambda cs, g, s: [c for c in cs if judge_by_guess(c, g) == s]],
        "score not used": [lambda cs, g, s: [c for c in cs if judge(c, g)]],
        "return inside the loop": [first_candidate_only],
    },
    "my_largest_group": {
        "groups counted": [lambda cs, g: len({judge(c, g) for c in cs})],
        "not the largest group": [lambda cs, g: sizes(cs, g).most_common()[-1][1]],
        "highest score returned": [lambda cs, g: max(sizes(cs, g))],
        "first of each group missed": [groups_from_zero],
        "part of the score ignored": [
            lambda cs, g: max(sizes(cs, g, lambda *pair: judge(*pair)[0]).values())
        ],
        "a judge with the bug": [
            lambda cs, g: max(Counter(judge_by_secret(c, g) for c in cs).values())
        ],
    },
    "my_neighbours": {
        "tiles instead of boards": [lambda board: list(board.moves())],
        "new board not kept": [lambda board: [board] * len(board.moves())],
        "press instead of slide": [lambda board: list(map(board.press, board.moves()))],
        "return inside the loop": [first_neighbour_only],
    },
    "my_next_layer": {
        "seen boards found again": [
            lambda layer, seen: set(slid(layer)),
            lambda layer, seen: [board for board in slid(layer) if board not in layer],
        ],
        "a board found twice": [lambda layer, seen: [b for b in slid(layer) if b not in seen]],
        "the wrong ones kept": [lambda layer, seen: list(filter(seen.__contains__, slid(layer)))],
        "return inside the loop": [first_board_only],
    },
    "my_manhattan": {
        "blank counted as a tile": [distance(walk, blank=True)],
        "home off by one": [distance(walk, offset=0)],
        "distances cancel out": [distance(lambda down, across: down + across)],
        "distance along the list": [
            lambda t, c: sum(abs(place + 1 - tile) for place, tile in enumerate(t) if tile)
        ],
        "misplaced tiles counted": [distance(lambda down, across: bool(down or across))],
        "one direction only": [distance(lambda down, across: abs(down))],
        "return inside the loop": [first_tile_only],
    },
}
