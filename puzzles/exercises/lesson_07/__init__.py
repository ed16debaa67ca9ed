"""The exercises of lesson 7: build the guessing game."""
