"""The exercises of lesson 3: inversion parity."""
