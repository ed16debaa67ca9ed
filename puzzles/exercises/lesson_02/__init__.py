"""The exercises of lesson 2: the duplicate-digit bug and its fix."""
