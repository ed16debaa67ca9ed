"""Running a learner's function safely. Start reading at calls.py."""
