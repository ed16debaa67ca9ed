"""The searches behind `solve`. A good order to read them in:

solution.py        what a search gives back
task.py            a board and its goal, put into the one form that every search takes
breadth_first.py   small boards: searching from both ends, in plain Python
patterns.py        tables of the moves that a few tiles need, built by breadth-first search
estimate.py        adding those tables up to an estimate that is never too high
batch.py           making every move on thousands of boards at once
deepening.py       proving a shortest solution (IDA*)
beam.py            finding a short solution quickly
top_row.py         placing one row, as people do
quick.py           putting the last three together, so that every board gets an answer
"""
