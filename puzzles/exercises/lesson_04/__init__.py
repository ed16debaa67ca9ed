"""The exercises of lesson 4: two ways to deal a puzzle."""
