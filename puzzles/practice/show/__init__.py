"""Putting outcomes into words and pictures, with their buttons."""
