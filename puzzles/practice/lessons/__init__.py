"""Each lesson's exercises, with their hints, solutions and known mistakes."""
