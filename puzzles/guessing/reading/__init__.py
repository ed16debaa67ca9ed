"""Reading codes as people type them."""
