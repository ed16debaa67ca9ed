"""The kit's content: a folder for each lesson, and a file for each exercise.

catalogue.py loads them all, and finds one by name.
"""
