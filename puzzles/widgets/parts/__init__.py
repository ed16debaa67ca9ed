"""The pieces that the boards are built from."""
