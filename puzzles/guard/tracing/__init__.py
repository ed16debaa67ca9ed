"""Recording a call a line at a time, as plain data. Start reading at recording.py."""
