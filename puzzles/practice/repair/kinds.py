"""What the learner is told about each kind of repair: where to look, and never what to write."""

from typing import NamedTuple


class Kind(NamedTuple):
    name: str  # for the class report
    advice: str  # beside the marked lines


UNSURE = Kind("", "Follow the marked code by hand on this input, step by step.")

KINDS = {
    "operator": Kind(
        "a wrong arithmetic sign",
        "Look at the arithmetic signs here: is each one the operation that you mean, and is none "
        "left out?",
    ),
    "order": Kind(
        "the order of operations",
        "Work out which part of this Python calculates first, and compare that with what you "
        "meant.",
    ),
    "number": Kind(
        "a wrong number", "Look at the numbers written here, and ask why each one has that value."
    ),
    "off_by_one": Kind(
        "out by one", "A value here is out by one, so follow it by hand on a small input."
    ),
    "missing_step": Kind(
        "a step missing from a calculation",
        "A value here needs one more step before it is what you want.",
    ),
    "extra_step": Kind(
        "a step too many in a calculation",
        "Ask what each part of this calculation is for, since it does more than it should.",
    ),
    "value": Kind(
        "a wrong value",
        "Work out by hand what value this line uses, and compare it with the one that you need.",
    ),
    "variable": Kind(
        "which variable is used",
        "Look at each name and value here: is the right variable used in each place?",
    ),
    "swapped": Kind(
        "things in the wrong order", "The right things are here, but look at which comes first."
    ),
    "index": Kind(
        "a place, an item or the whole",
        "For each value here, ask whether you need a place, the item at that place, or several "
        "items.",
    ),
    "type": Kind(
        "the type of a value",
        "Ask what type each value here has (number, text, list or tuple), and what type you need.",
    ),
    "comparison": Kind(
        "a wrong comparison",
        "Read the comparison aloud, and try it by hand, also on values that are equal.",
    ),
    "and_or": Kind(
        "joining tests together",
        "Look at how `and` or `or` joins the parts: each side is a whole test of its own.",
    ),
    "condition": Kind(
        "a wrong condition",
        "Work out when this condition is true, and compare that with when it should be.",
    ),
    "no_condition": Kind(
        "a missing condition",
        "Ask whether all of this should happen every time, or only in some cases.",
    ),
    "branch": Kind(
        "where else or elif belongs",
        "Look at which test this branch belongs with, and at when it is skipped.",
    ),
    "function": Kind(
        "which function is called",
        "Check the name of the function or method called here, and what it really does.",
    ),
    "call": Kind(
        "the brackets or arguments of a call",
        "Check what is called here and what is not, and what each call is given in its brackets.",
    ),
    "no_result": Kind(
        "a method that returns nothing",
        "A function or method used here does its work but hands back `None`.",
    ),
    "not_stored": Kind(
        "a result that is not kept",
        "This line works something out, but the result is not kept anywhere.",
    ),
    "update": Kind(
        "replacing or building on a value",
        "Ask whether this line should replace the variable's old value or build on it.",
    ),
    "overwritten": Kind(
        "a value replaced too soon",
        "The first of these lines replaces a value that the second still needs.",
    ),
    "first_value": Kind(
        "a variable with no first value",
        "A variable here can be used before it has been given a value.",
    ),
    "restart": Kind(
        "starting again inside the loop",
        "This line is inside a loop, so think about what is lost each time it runs again.",
    ),
    "no_restart": Kind(
        "set only once, before the loop",
        "This line runs only once, so ask what its variable holds when the loop below goes round "
        "again.",
    ),
    "loop_range": Kind(
        "what the loop goes through",
        "List the values that this loop goes through, and compare them with those that you need.",
    ),
    "loop_exit": Kind(
        "how the loop is left",
        "Ask what should happen after this line: the next time round, the end of the loop, or the "
        "end of the function.",
    ),
    "no_exit": Kind(
        "a loop that carries on",
        "Once this has been done, ask whether the loop should just carry on as usual.",
    ),
    "repeat": Kind("once or many times", "Ask whether doing this once is always enough."),
    "too_early": Kind(
        "deciding before the loop ends",
        "This runs inside the loop, before all the items have been looked at.",
    ),
    "indentation": Kind(
        "which block a line is in",
        "Look at how far this line is indented, since that decides when and how often it runs.",
    ),
    "line_order": Kind(
        "the order of the lines",
        "Think about when this line runs, and about what should have happened by then.",
    ),
    "extra_line": Kind(
        "a line that gets in the way",
        "Ask what this is for, and what it does to the work of the other lines.",
    ),
    "missing_line": Kind(
        "a missing line",
        "Something more has to happen just before or after this line, or the block that it starts.",
    ),
    "statement": UNSURE,  # a whole line had to be replaced, which shows no more than where
    "return": Kind(
        "handing back the answer",
        "Ask whether this line hands the answer back to the code that called the function.",
    ),
    "no_return": Kind(
        "a missing return",
        "Ask what the function should hand back once this line, or the block that it starts, is "
        "done.",
    ),
    "several": Kind(
        "more than one change",
        "One small change is not enough, and not every fault may be marked. "
        "Start with the marked code, and follow it by hand.",
    ),
    "unsure": UNSURE,
}
