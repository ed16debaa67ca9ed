"""The record of a learner's work, and where it is kept."""
