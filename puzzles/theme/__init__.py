"""How things look in a notebook. A Board draws itself, so this needs only the standard library."""
