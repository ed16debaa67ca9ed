"""Reading a notebook: its cells, what its lesson holds, and the record of a learner's work.

cells.py, outline.py      a notebook's cells, and the exercises and questions in them
events.py, record.py      what a learner did, and what that adds up to
stored_events.py          the record's JSON
renamed.py                parameters that older records know by another name
saved.py, old_formats/    a notebook's file, from this release or an earlier one
open_notebook.py          the notebook that this kernel serves
keeping.py, exchange.py   this kernel's record, and how it reaches the page
"""
