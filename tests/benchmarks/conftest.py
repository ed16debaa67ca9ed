"""The benchmark has its own command, so pytest leaves this folder alone."""

collect_ignore_glob = ["*.py"]
