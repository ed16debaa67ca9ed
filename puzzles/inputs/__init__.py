"""What the kit takes in: its error, checks on arguments, typed text, and whole-file writes."""
