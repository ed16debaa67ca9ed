"""The kit's exercises: a folder a lesson, and a file an exercise. `practice` finds them here."""
