"""`python -m puzzles`, for when the `puzzles` command is not on PATH."""

import sys

from puzzles.classroom.cli import main

if __name__ == "__main__":
    sys.exit(main())
