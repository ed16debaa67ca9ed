"""Lesson 0 has no exercises, only predictions."""
