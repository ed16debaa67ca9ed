"""The searches behind `solve`. A good order to read them in:

task.py        a board and its goal, put into the one form that every search takes
layers.py      small boards: breadth-first search of every board there is
patterns.py    tables of the moves that a few tiles need, built by the same kind of search
estimate.py    adding those tables up to an estimate that is never too high
batch.py       making every move on thousands of boards at once
deepening.py   proving a shortest solution (IDA*)
beam.py        finding a short solution quickly
top_row.py     large boards: placing one row, as people do
"""
