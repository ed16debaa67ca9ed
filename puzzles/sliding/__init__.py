"""The sliding puzzle: the board, parity, dealing and solving."""
