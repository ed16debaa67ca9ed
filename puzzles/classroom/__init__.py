"""What the `puzzles` command does for a class."""
