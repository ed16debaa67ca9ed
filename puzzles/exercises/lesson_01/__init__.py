"""The exercises of lesson 1: digits by integer division."""
