"""Finding the smallest edit that mends a learner's function. Start reading at search.py."""
