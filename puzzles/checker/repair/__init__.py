"""Finding the smallest edit that fixes a learner's function. Start reading at search.py."""
