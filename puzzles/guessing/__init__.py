"""The guessing game: digits, judges, the game and strategies."""
