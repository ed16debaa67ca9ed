"""`puzzles mark`: from a download of handed-in notebooks to marks.csv and class.html."""
