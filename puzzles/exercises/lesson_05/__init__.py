"""The exercises of lesson 5: breaking the code."""
