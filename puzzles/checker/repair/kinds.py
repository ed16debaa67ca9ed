"""What is said about each kind of repair: where to look, and never what to write."""

from puzzles.language import translatable

# The class report counts by these. A kind that shows no more than where has no name.
NAMES = {
    "operator": translatable("a wrong arithmetic sign"),
    "order": translatable("the order of operations"),
    "number": translatable("a wrong number"),
    "off_by_one": translatable("off by one"),
    "missing_step": translatable("a step missing from a calculation"),
    "extra_step": translatable("a step too many in a calculation"),
    "value": translatable("a wrong value"),
    "variable": translatable("which variable is used"),
    "swapped": translatable("things in the wrong order"),
    "index": translatable("an index, an item or the whole list"),
    "type": translatable("the type of a value"),
    "comparison": translatable("a wrong comparison"),
    "and_or": translatable("joining tests together"),
    "condition": translatable("a wrong condition"),
    "no_condition": translatable("a missing condition"),
    "branch": translatable("where else or elif belongs"),
    "function": translatable("which function is called"),
    "call": translatable("the brackets or arguments of a call"),
    "no_result": translatable("a method that returns nothing"),
    "not_stored": translatable("a result that is not kept"),
    "update": translatable("replacing or building on a value"),
    "overwritten": translatable("a value replaced too soon"),
    "first_value": translatable("a variable with no first value"),
    "restart": translatable("starting again inside the loop"),
    "no_restart": translatable("set only once, before the loop"),
    "loop_range": translatable("what the loop goes through"),
    "loop_exit": translatable("how the loop is left"),
    "no_exit": translatable("a loop that carries on"),
    "repeat": translatable("once or many times"),
    "too_early": translatable("deciding before the loop ends"),
    "indentation": translatable("which block a line is in"),
    "line_order": translatable("the order of the lines"),
    "extra_line": translatable("a line that gets in the way"),
    "missing_line": translatable("a missing line"),
    "return": translatable("returning the answer"),
    "no_return": translatable("a missing return"),
    "several": translatable("more than one change"),
}

# Beside the marked lines.
ADVICE = {
    "operator": translatable(
        "Look at the arithmetic signs on this line. Is each one the operation that you mean? Is "
        "one missing?"
    ),
    "order": translatable(
        "Work out which part of this Python calculates first, and compare that with what you meant."
    ),
    "number": translatable(
        "Look at the numbers written here, and ask why each one has that value."
    ),
    "off_by_one": translatable(
        "A value here is 1 too large or 1 too small. Work it out by hand for a small input."
    ),
    "missing_step": translatable("A value here needs one more step before it is what you want."),
    "extra_step": translatable(
        "Ask what each part of this calculation is for, since it does more than it should."
    ),
    "value": translatable(
        "Work out by hand what value this line uses, and compare it with the one that you need."
    ),
    "variable": translatable(
        "Look at each name and value on this line. Should one of them be a different "
        "variable, such as your function's input?"
    ),
    "swapped": translatable("The right things are here, but look at which one comes first."),
    "index": translatable(
        "For each value here, ask whether you need an index, the item at that index, or several "
        "items."
    ),
    "type": translatable(
        "Ask what type each value here has (number, string, list or tuple), and what type you need."
    ),
    "comparison": translatable(
        "Read the comparison aloud, and try it by hand, also on values that are equal."
    ),
    "and_or": translatable(
        "Look at how `and` or `or` joins the parts. Each side must be a complete condition."
    ),
    "condition": translatable(
        "Work out when this condition is true, and compare that with when it should be."
    ),
    "no_condition": translatable(
        "Ask whether all of this should happen every time, or only in some cases."
    ),
    "branch": translatable("Look at which `if` this branch belongs to, and at when it is skipped."),
    "function": translatable(
        "Check the name of the function or method called here, and what it really does."
    ),
    "call": translatable(
        "Check what is called here and what is not, and what each call is given in its brackets."
    ),
    "no_result": translatable("A function or method used here does its work, but returns `None`."),
    "not_stored": translatable(
        "This line works something out, but the result is not kept anywhere."
    ),
    "update": translatable(
        "Ask whether this line should replace the variable's old value, or add to it."
    ),
    "overwritten": translatable(
        "The first of these lines replaces a value that the second still needs."
    ),
    "first_value": translatable("A variable here can be used before it has been given a value."),
    "restart": translatable(
        "This line is inside a loop, so think about what is lost each time it runs again."
    ),
    "no_restart": translatable(
        "This line runs only once. Ask what its variable holds when the loop below repeats."
    ),
    "loop_range": translatable(
        "List the values that this loop goes through, and compare them with those that you need."
    ),
    "loop_exit": translatable(
        "Ask what should happen after this line. Should the loop repeat, should the loop end, or "
        "should the function end?"
    ),
    "no_exit": translatable(
        "After this line has run, ask whether the loop should continue as usual."
    ),
    "repeat": translatable("Ask whether doing this once is always enough."),
    "too_early": translatable(
        "This runs inside the loop, before all the items have been looked at."
    ),
    "indentation": translatable(
        "Look at how far this line is indented, since that decides when and how often it runs."
    ),
    "line_order": translatable(
        "Think about when this line runs, and about what should have happened by then."
    ),
    "extra_line": translatable(
        "Ask what this is for, and what it does to the work of the other lines."
    ),
    "missing_line": translatable(
        "Something more has to happen just before or after this line, or the block that it starts."
    ),
    "statement": translatable("Follow the marked lines by hand on this input, step by step."),
    "return": translatable("Ask whether this line returns the answer from the function."),
    "no_return": translatable(
        "Ask what the function should return after this line, or after the block that it starts."
    ),
    "several": translatable(
        "One small change is not enough, and there may be bugs on other lines too. Start with the "
        "marked lines, and follow them by hand."
    ),
    "unsure": translatable("Follow the marked lines by hand on this input, step by step."),
}
