"""Breaking the code, and the tables of every score that make it quick."""
