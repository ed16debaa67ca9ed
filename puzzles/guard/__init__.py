"""Reading, running, tracing and explaining a learner's code. Start reading at calls.py."""
