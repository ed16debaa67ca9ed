"""Reading what earlier releases stored. These rules are frozen: keep them, never improve them."""
