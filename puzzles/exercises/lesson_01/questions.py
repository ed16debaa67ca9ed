"""Lesson 1's predictions and written questions, and the problems for its drill and handout."""

from puzzles.chance import Dice
from puzzles.checker.definitions import Verdict
from puzzles.checker.drills import DrillProblem, drill_kind, one_of
from puzzles.checker.questions import Prediction, WrittenQuestion
from puzzles.digits import join_digits, split_digits
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr

PREDICTIONS = [
    Prediction.choice(
        "one_slash",
        "What does `456 / 100` give?",
        choices={
            "`4`": "That is the digit that we want, but `/` keeps the fraction.",
            "✓ `4.56`": "A single slash keeps the fraction, so its answer is not a digit.",
            "`5`": "Python does not round unless you ask it to.",
        },
    ),
    Prediction(
        "percent_sign",
        "What does `456 % 100` give?",
        right=56,
        why="Take out 4 whole hundreds, and 56 is left.",
    ),
    Prediction(
        "last_digit",
        "What does `380 % 10` give?",
        right=0,
        why="380 is 38 whole tens, with nothing left over. Its last digit is 0.",
    ),
    Prediction(
        "drop_then_keep",
        "What does `2749 // 10 % 10` give?",
        right=4,
        why="`// 10` drops the 9 and leaves 274. `% 10` keeps the last digit of that: the tens "
        "digit of 2749.",
    ),
    Prediction.choice(
        "short_number",
        "You give 51 to the formulas for the hundreds, the tens and the ones. What comes out?",
        choices={
            "✓ `(0, 5, 1)`": "No whole hundred fits into 51, so the formula for the hundreds "
            "gives 0.",
            "`(5, 1)`": "There are three formulas, and each gives an answer. What is `51 // 100`?",
            "`(5, 1, 0)`": "Those are the digits of 510. In 51, the 5 counts tens.",
        },
    ),
    Prediction.choice(
        "slipped_sum",
        "The author's function gets the tens wrong. For how many of the numbers 0 to 999 will the "
        "sum in our test still be right?",
        choices={
            "None of them": "Look at how the `ones` line uses `tens`. What happens to an error?",
            "Only a few lucky ones": "That is a natural guess, but look at how the `ones` line "
            "uses `tens`.",
            "✓ All of them": "The `ones` line takes whatever is left over. So if the tens are too "
            "small, the ones become too large by the same amount.",
        },
    ),
    Prediction.choice(  # only older copies ask it
        "below_zero",
        "What does `-456 // 100` give?",
        choices={
            "✓ `-5`": "`//` rounds down, and -5 is below -4.56.",
            "`-4`": "That rounds towards zero, and `//` always rounds down.",
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "why_the_tens_formula_works",
        "Why does `n // 10 % 10` give the tens digit? Use 2749 to explain each step.",
        [
            "`// 10` drops the last digit, so 2749 becomes 274.",
            "The tens digit is now the last digit.",
            "`% 10` keeps only the last digit, which is 4.",
        ],
    ),
    WrittenQuestion(
        "weak_test",
        "Why did `buggy_digits` pass the first test for every number? What else must a test check?",
        [
            "The `ones` line takes whatever is left over.",
            "So an error in the tens is cancelled by the ones, and the sum is still right.",
            "A test must also check that each digit is from 0 to 9.",
        ],
    ),
]


EXAMPLE = 456


def number(dice: Dice, shape: str) -> int:
    """A number such as 307 for the shape "x0x". Each x is a different digit from 1 to 9."""
    digits = dice.shuffled(range(1, 10))
    drawn = join_digits(digits.pop() if mark == "x" else 0 for mark in shape)
    return number(dice, shape) if drawn == EXAMPLE else drawn


def by_subtracting(n: int) -> list[str]:
    hundreds, tens, ones = split_digits(n)
    return [
        f"{n} // 100 = {hundreds}",
        f"{n // 10} - {10 * hundreds} = {tens}",
        f"{n} - {100 * hundreds + 10 * tens} = {ones}",
    ]


@drill_kind("Divide by hand")
def divide(dice: Dice) -> DrillProblem:
    n, size, sign = number(dice, "xxx"), one_of(dice, [10, 100]), one_of(dice, ["//", "%"])
    times, left = divmod(n, size)
    mistakes = {tr("`//` and `%` mixed up"): left if sign == "//" else times}
    if sign == "//":
        mistakes[tr("rounding to the nearest")] = round(n / size)
    question = tr("What does `{formula}` give?", formula=f"{n} {sign} {size}")
    text = tr("{n} is {times} × {size} + {left}. So `//` gives {times}, and `%` gives {left}.")
    working = text.format(size=size, n=n, times=times, left=left)
    return DrillProblem(question, times if sign == "//" else left, working, mistakes)


@drill_kind("Follow dividing and subtracting")
def subtract(dice: Dice) -> DrillProblem:
    n = number(dice, "xxx")
    (hundreds, tens, _), (first, second, _) = split_digits(n), by_subtracting(n)
    return DrillProblem(
        tr("What does this program print?"),
        tens,
        tr("For `h`, `{first}`. For `t`, `{second}`.", first=first, second=second),
        {
            tr("hundreds left in the tens"): n // 10,
            tr("place value left out"): n // 10 - hundreds,
        },
        code=f"n = {n}\nh = n // 100\nt = n // 10 - 10 * h\nprint(t)",
    )


@drill_kind("Take a number with a zero apart")
def zeros(dice: Dice) -> DrillProblem:
    n, order = number(dice, one_of(dice, ["0xx", "0x0"])), dice.shuffled(range(3))
    formulas = [("n // 100", "n // 10 % 10", "n % 10")[place] for place in order]
    digits = tuple(split_digits(n)[place] for place in order)
    steps = (f"`{formula}` → {digit}" for formula, digit in zip(formulas, digits, strict=True))
    return DrillProblem(
        tr("Which three digits does this program print?"),
        digits,
        tr("With three digits, {n} is {n:03}. So {steps}.", n=n, steps=", ".join(steps)),
        {tr("leading zeros lost"): tuple(int(f"{n:<03}"[place]) for place in order)},
        code=f"n = {n}\nprint({', '.join(formulas)})",
    )


@drill_kind("Choose the formula for a digit")
def formula(dice: Dice) -> DrillProblem:
    n, (size, other) = number(dice, "xxxx"), one_of(dice, [(10, 100), (100, 10)])
    values = {
        f"n // {size} % 10": n // size % 10,
        f"n // {size}": n // size,
        f"n % {10 * size}": n % (10 * size),
        f"n // {other} % 10": n // other % 10,
    }
    right, higher, lower, elsewhere = formulas = list(values)
    return DrillProblem(
        tr("Which formula should replace `...` so that this prints {digit}?", digit=values[right]),
        right,
        " ".join(
            tr("`{code}` is {value}.", code=each.replace("n", str(n)), value=value)
            for each, value in values.items()
        ),
        {
            tr("higher digits left in"): higher,
            tr("lower digits left in"): lower,
            tr("digit from another place"): elsewhere,
        },
        code=f"n = {n}\nprint(...)",
        options=[formulas[place] for place in dice.shuffled(range(4))],
    )


@drill_kind("Find a number that breaks a formula")
def break_formula(dice: Dice) -> DrillProblem:
    size = one_of(dice, [10, 100])
    least = number(dice, "xx0") if size == 10 else number(dice, "xx00")
    most = least + size - 1

    def mark(n: int) -> Verdict:
        if not least <= n <= most:
            raise PuzzleError("Choose a number from {least} to {most}.", least=least, most=most)
        got, digit = round(n / size) % 10, n // size % 10
        text = tr("`round({exact})` is {rounded}, so {n} gives {got}. Its digit is {digit}.")
        text += " " + (tr("They differ, so that breaks it.") if got != digit else tr("They agree."))
        numbers = {"exact": n / size, "rounded": round(n / size), "got": got, "digit": digit}
        return Verdict(got != digit, text.format(n=n, **numbers))

    question = tr("This should give {place}. Find a number from {least} to {most} that breaks it.")
    place = tr("the tens digit") if size == 10 else tr("the hundreds digit")
    code = f"def digit(n):\n    return round(n / {size}) % 10"
    asked = question.format(place=place, least=least, most=most)
    return DrillProblem(asked, most - 1, code=code, mark=mark)
