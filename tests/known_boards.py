"""Boards whose distances are known, shared by the tests and the benchmark."""

from puzzles import Board

HARDEST_3X3 = [Board([[6, 4, 7], [8, 5, 0], [3, 2, 1]]), Board([[8, 6, 7], [2, 5, 4], [3, 0, 1]])]
BLANK_FIRST = Board.from_tiles(range(16), 4)
# {moves needed to reach BLANK_FIRST: tiles}
FROM_BLANK_FIRST = {
    30: (4, 2, 0, 11, 3, 1, 7, 6, 8, 9, 14, 15, 12, 5, 10, 13),
    34: (2, 3, 7, 11, 1, 4, 9, 14, 5, 8, 0, 6, 13, 15, 12, 10),
    36: (4, 12, 5, 3, 8, 1, 7, 2, 9, 14, 10, 11, 13, 15, 6, 0),
    40: (9, 1, 6, 7, 4, 2, 11, 3, 8, 14, 0, 10, 13, 15, 5, 12),
    42: (8, 9, 2, 1, 5, 6, 11, 14, 7, 3, 0, 4, 12, 13, 15, 10),
}
