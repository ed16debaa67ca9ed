"""What the learner is told about each kind of repair: where to look, and never what to write."""

from typing import NamedTuple

from puzzles.language import translatable


class Kind(NamedTuple):
    name: str  # for the class report
    advice: str  # beside the marked lines


KINDS = {
    "operator": Kind(
        translatable("an arithmetic sign"),
        translatable(
            "Look at the arithmetic signs here: is each one the operation that you mean, and is "
            "none left out?"
        ),
    ),
    "order": Kind(
        translatable("the order of operations"),
        translatable(
            "Work out which part of this Python calculates first, and compare that with what you "
            "meant."
        ),
    ),
    "number": Kind(
        translatable("a number"),
        translatable("Look at the numbers written here, and ask why each one has that value."),
    ),
    "off_by_one": Kind(
        translatable("out by one"),
        translatable("A value here is out by one, so follow it by hand on a small input."),
    ),
    "missing_step": Kind(
        translatable("a step missing from a calculation"),
        translatable("A value here needs one more step before it is what you want."),
    ),
    "extra_step": Kind(
        translatable("a step too many in a calculation"),
        translatable(
            "Ask what each part of this calculation is for, since it does more than it should."
        ),
    ),
    "value": Kind(
        translatable("a value"),
        translatable(
            "Work out by hand what value this line uses, and compare it with the one that you need."
        ),
    ),
    "variable": Kind(
        translatable("which variable is used"),
        translatable("Look at each name and value here: is the right variable used in each place?"),
    ),
    "swapped": Kind(
        translatable("things in the wrong order"),
        translatable("The right things are here, but look at which comes first."),
    ),
    "index": Kind(
        translatable("a place, an item or the whole"),
        translatable(
            "For each value here, ask whether you need a place, the item at that place, or "
            "several items."
        ),
    ),
    "type": Kind(
        translatable("the type of a value"),
        translatable(
            "Ask what type each value here has (number, text, list or tuple), and what type you "
            "need."
        ),
    ),
    "comparison": Kind(
        translatable("a comparison"),
        translatable(
            "Read the comparison aloud, and try it by hand, also on values that are equal."
        ),
    ),
    "and_or": Kind(
        translatable("joining tests together"),
        translatable(
            "Look at how `and` or `or` joins the parts: each side is a whole test of its own."
        ),
    ),
    "condition": Kind(
        translatable("a condition"),
        translatable(
            "Work out when this condition is true, and compare that with when it should be."
        ),
    ),
    "no_condition": Kind(
        translatable("a missing condition"),
        translatable("Ask whether all of this should happen every time, or only in some cases."),
    ),
    "branch": Kind(
        translatable("where else or elif belongs"),
        translatable("Look at which test this branch belongs with, and at when it is skipped."),
    ),
    "function": Kind(
        translatable("which function is called"),
        translatable(
            "Check the name of the function or method called here, and what it really does."
        ),
    ),
    "call": Kind(
        translatable("the brackets or arguments of a call"),
        translatable(
            "Check what is called here and what is not, and what each call is given in its "
            "brackets."
        ),
    ),
    "no_result": Kind(
        translatable("a method that returns nothing"),
        translatable("A function or method used here does its work but hands back `None`."),
    ),
    "not_stored": Kind(
        translatable("a result that is not kept"),
        translatable("This line works something out, but the result is not kept anywhere."),
    ),
    "update": Kind(
        translatable("replacing or building on a value"),
        translatable(
            "Ask whether this line should replace the variable's old value or build on it."
        ),
    ),
    "overwritten": Kind(
        translatable("a value replaced too soon"),
        translatable("The first of these lines replaces a value that the second still needs."),
    ),
    "first_value": Kind(
        translatable("a variable with no first value"),
        translatable("A variable here can be used before it has been given a value."),
    ),
    "restart": Kind(
        translatable("starting again inside the loop"),
        translatable(
            "This line is inside a loop, so think about what is lost each time it runs again."
        ),
    ),
    "no_restart": Kind(
        translatable("set only once, before the loop"),
        translatable(
            "This line runs only once, so ask what its variable holds when the loop below goes "
            "round again."
        ),
    ),
    "loop_range": Kind(
        translatable("what the loop goes through"),
        translatable(
            "List the values that this loop goes through, and compare them with those that you "
            "need."
        ),
    ),
    "loop_exit": Kind(
        translatable("how the loop is left"),
        translatable(
            "Ask what should happen after this line: the next time round, the end of the loop, or"
            " the end of the function."
        ),
    ),
    "no_exit": Kind(
        translatable("a loop that carries on"),
        translatable(
            "Once this has been done, ask whether the loop should just carry on as usual."
        ),
    ),
    "repeat": Kind(
        translatable("once or many times"),
        translatable("Ask whether doing this once is always enough."),
    ),
    "too_early": Kind(
        translatable("deciding before the loop ends"),
        translatable("This runs inside the loop, before all the items have been looked at."),
    ),
    "indentation": Kind(
        translatable("which block a line is in"),
        translatable(
            "Look at how far this line is indented, since that decides when and how often it runs."
        ),
    ),
    "line_order": Kind(
        translatable("the order of the lines"),
        translatable(
            "Think about when this line runs, and about what should have happened by then."
        ),
    ),
    "extra_line": Kind(
        translatable("a line that gets in the way"),
        translatable("Ask what this is for, and what it does to the work of the other lines."),
    ),
    "missing_line": Kind(
        translatable("a missing line"),
        translatable(
            "Something more has to happen just before or after this line, or the block that it "
            "starts."
        ),
    ),
    "statement": Kind(
        translatable("what a line does"),
        translatable(
            "Say in words what has to happen at this point, and compare that with what the line "
            "does."
        ),
    ),
    "return": Kind(
        translatable("handing back the answer"),
        translatable(
            "Ask whether this line hands the answer back to the code that called the function."
        ),
    ),
    "no_return": Kind(
        translatable("a missing return"),
        translatable(
            "Ask what the function should hand back once this line, or the block that it starts, "
            "is done."
        ),
    ),
    "several": Kind(
        translatable("more than one change"),
        translatable(
            "One small change is not enough, so follow the marked code by hand, step by step."
        ),
    ),
}
