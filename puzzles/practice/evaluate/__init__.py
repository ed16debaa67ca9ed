"""From an exercise and an answer to an outcome. Start reading at evaluating.py."""
