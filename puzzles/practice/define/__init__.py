"""What an exercise is, and how one is defined and found."""
