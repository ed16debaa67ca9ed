"""The exercises of lesson 6: finding the way home."""
