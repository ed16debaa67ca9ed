"""The exercises of lesson 8: build the 15-puzzle."""
