"""The working behind a digit or a score, one step at a time."""
