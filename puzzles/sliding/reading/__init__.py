"""Reading boards as people type or paste them, and saying what is wrong with one."""
