"""What a learner gets from a folder of lessons.

contents.py   which files: the lessons, what they import and show, the reference, and files/
cleaning.py   what is taken out of each notebook
refusals.py   when nothing may be handed out at all
"""
