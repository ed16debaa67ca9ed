"""Lesson 2's predictions and written questions, and the problems for its drill and handout."""

from collections.abc import Callable, Sequence

from puzzles.chance import Dice
from puzzles.checker.definitions import Verdict
from puzzles.checker.drills import DrillProblem, drill_kind, one_of
from puzzles.checker.questions import Prediction, WrittenQuestion
from puzzles.inputs.codes import Digits, code_text
from puzzles.judging import Score, judge, judge_by_guess, judge_by_secret
from puzzles.language import tr
from puzzles.solvers.strategies import CODES
from puzzles.widgets.drawing import digit_boxes

PREDICTIONS = [
    Prediction.choice(
        "two_in_place",
        "The secret is 969 and you guess 960. What should the score be?",
        choices={
            "✓ ○2 △0 ×1": "Two digits are in place, and the 0 is not in the secret.",
            "○2 △1 ×0": "A △ is a digit that belongs in another place. Where could the 0 go?",
            "○3 △0 ×0": "Three ○ would mean that the guess is the secret.",
        },
    ),
    Prediction(
        "word_for_word",
        "The secret is 123 and you guess 111. The rules give △ for “right digit, another place”. "
        "Read word for word, how many △ does this guess get?",
        right=2,
        why="The first 1 is a ○. Each of the other two is a digit that the secret has, in "
        "another place.",
    ),
    Prediction(
        "after_the_fix",
        "The second judge walks over the guess. How many △ does it give for secret 969 and "
        "guess 960?",
        right=0,
        why="The 9 and the 6 are in place. The 0 is nowhere in the secret, so it gets ×.",
    ),
    Prediction.choice(
        "million_pairs",
        "Over all 1,000,000 pairs of secret and guess, how often is the second judge wrong?",
        choices={
            "A handful of times": "One failing pair has many relatives: change its digits, or "
            "their order.",
            "Often, but less than the first": "It feels that way, since it passed more tests. "
            "But compare the two loops: what is really different?",
            "✓ Exactly as often as the first": "It is the same loop, with the secret and the guess "
            "exchanged.",
        },
    ),
    Prediction.choice(
        "repeats_in_both",
        "The secret is 001 and the guess is 110. A △ promises that moving that digit would earn "
        "a ○. What is a fair score?",
        choices={
            "○0 △3 ×0": "The guess has two 1s and the secret has only one. They cannot both "
            "move to its place.",
            "✓ ○0 △2 ×1": "One 1 and one 0 find partners. The guess's other 1 has none.",
            "○0 △1 ×2": "A 1 and a 0 can each find a partner in another place.",
        },
    ),
    Prediction.choice(
        "removing_a_five",
        "`bag` is `[5, 8, 5]`. What does it hold after `bag.remove(5)`?",
        choices={
            "`[8]`": "`remove` takes out only the first 5 that it finds.",
            "`[5, 8, 5]`": "`remove` changes the list itself.",
            "✓ `[8, 5]`": "It takes out one copy, just like crossing one digit off.",
        },
    ),
    Prediction.choice(
        "two_properties",
        "A right score adds up to 3, and stays the same when secret and guess are exchanged. "
        "Which of these properties can catch the first judge?",
        choices={
            "Only the sum": "Each digit gets one mark, right or wrong, so the sum is always 3.",
            "✓ Only the exchange": "The bug treats the two codes differently. The sum is 3 even "
            "when the marks are wrong.",
            "Both": "The sum cannot fail here: each digit gets one mark, right or wrong.",
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "examples_are_not_enough",
        "The second judge passed every example in the rules. Why was that not enough to show that "
        "it is right?",
        [
            "The examples are a few of a million pairs.",
            "The bug needs a certain kind of input (a guess that repeats a digit of the secret), "
            "which they lack.",
            "A failing pair, or trying all pairs, settles it.",
        ],
    ),
    WrittenQuestion(
        "what_the_right_judge_does",
        "What does the right judge do that both faulty judges leave out? Use secret 001 and guess "
        "110 to explain.",
        [
            "Each digit is matched at most once.",
            "001 has only one 1 for the guess's two.",
            "So the score is ○0 △2 ×1.",
        ],
    ),
]


FAULTY_JUDGE = """\
hits = nears = misses = 0
for place in range(3):
    if secret[place] == guess[place]:
        hits += 1
    elif {}[place] in {}:
        nears += 1
    else:
        misses += 1
print(hits, nears, misses)"""
# Each faulty judge, the code that it walks over, and the one that it looks in.
WALKS = [(judge_by_secret, "secret", "guess"), (judge_by_guess, "guess", "secret")]


def pair(dice: Dice, wanted: Callable[[Digits, Digits], bool]) -> tuple[Digits, Digits]:
    """Draw secrets and guesses until a pair is of the wanted kind."""
    while True:
        secret, guess = one_of(dice, CODES), one_of(dice, CODES)
        if wanted(secret, guess):
            return secret, guess


def repeats(code: Digits) -> bool:
    return len(set(code)) < len(code)


def wrong_judges(secret: Digits, guess: Digits) -> tuple[bool, bool]:
    right = judge(secret, guess)
    return judge_by_secret(secret, guess) != right, judge_by_guess(secret, guess) != right


def clues(dice: Dice, secret: Digits) -> list[Digits]:
    """Four guesses whose scores fit no other secret. The first rules out three digits."""
    while True:
        guesses: list[Digits] = []
        possible = CODES
        for misses in (3, 2, 1, 1):
            fitting = [g for g in CODES if not repeats(g) and judge(secret, g).misses == misses]
            guess = one_of(dice, fitting)
            narrowed = [code for code in possible if judge(code, guess) == judge(secret, guess)]
            if len(narrowed) < len(possible):
                guesses.append(guess)
            possible = narrowed
        if len(guesses) == 4 and possible == [secret]:
            return guesses


def _working(secret: Digits, guess: Digits) -> str:
    left = [place for place in range(3) if secret[place] != guess[place]]
    return tr(
        "Cross off each ○ first. That leaves {secret} in the secret and {guess} in the guess. "
        "Pairs of equal digits between those, using each once: {score.nears}. So it is {score}.",
        score=judge(secret, guess),
        secret=[secret[place] for place in left],
        guess=[guess[place] for place in left],
    )


def _to_score(secret: Digits, guess: Digits, mistakes: dict[str, object]) -> DrillProblem:
    question = tr("What is the right score? Give the counts of ○, △ and ×, in that order.")
    drawn = {tr("Secret"): digit_boxes(secret), tr("Guess"): digit_boxes(guess)}
    return DrillProblem(question, judge(secret, guess), _working(secret, guess), mistakes, drawn)


@drill_kind("Score a guess")
def score(dice: Dice) -> DrillProblem:
    right = one_of(dice, [Score(1, 0, 2), Score(1, 1, 1), Score(1, 2, 0), Score(2, 0, 1)])
    secret, guess = pair(dice, lambda s, g: judge(s, g) == right and not (repeats(s) or repeats(g)))
    twice = right._replace(nears=right.hits + right.nears)
    return _to_score(secret, guess, {tr("○ also counted as △"): twice})


@drill_kind("Score a guess with repeated digits")
def score_repeats(dice: Dice) -> DrillProblem:
    secret, guess = pair(dice, lambda s, g: sum(wrong_judges(s, g)) == 1)
    twice = max(judge_by_secret(secret, guess), judge_by_guess(secret, guess))
    return _to_score(secret, guess, {tr("a digit used twice"): twice})


def faulty_mark(digit: object, place: int, other_code: Sequence[object]) -> str:
    if digit == other_code[place]:
        return "○"
    return "△" if digit in other_code else "×"


@drill_kind("Follow a faulty judge")
def follow_judge(dice: Dice) -> DrillProblem:
    faulty, walked, other = one_of(dice, WALKS)
    secret, guess = pair(dice, lambda s, g: faulty(s, g) != judge(s, g))
    one, two = (secret, guess) if walked == "secret" else (guess, secret)
    marks = (f"{digit} → {faulty_mark(digit, place, two)}" for place, digit in enumerate(one))
    working = tr("It walks over `{name}`, and never crosses a digit off: {marks}.")
    return DrillProblem(
        tr("This judge has a bug. Which three counts does it print?"),
        faulty(secret, guess),
        working.format(name=walked, marks=", ".join(marks)),
        {tr("the right score, not the code's"): judge(secret, guess)},
        code=f"secret = {secret}\nguess = {guess}\n{FAULTY_JUDGE.format(walked, other)}",
    )


@drill_kind("Find a guess that breaks a judge")
def break_judge(dice: Dice) -> DrillProblem:
    faulty, walked, other = one_of(dice, WALKS)
    secret, example = pair(dice, lambda s, g: faulty(s, g) != judge(s, g))

    def mark(guess: Digits) -> Verdict:
        said, right = faulty(secret, guess), judge(secret, guess)
        text = tr("For {guess}, this judge says {score}.", guess=code_text(guess), score=said)
        outcome = tr("They differ, so that breaks it.") if said != right else tr("They agree.")
        return Verdict(said != right, f"{text} {_working(secret, guess)} {outcome}")

    question = tr("Find a three-digit guess that this judge scores wrongly.")
    code = f"secret = {secret}\nguess = ...\n{FAULTY_JUDGE.format(walked, other)}"
    return DrillProblem(question, example, code=code, mark=mark)


@drill_kind("Follow the crossing off")
def cross_off(dice: Dice) -> DrillProblem:
    secret, guess = pair(dice, lambda s, g: judge(s, g).hits == 0 and wrong_judges(s, g)[1])
    found = [d for place, d in enumerate(guess) if guess[:place].count(d) < secret.count(d)]
    working = tr("It finds and removes {found}. A removed digit cannot be found again.")
    return DrillProblem(
        tr("What does this code print?"),
        len(found),
        working.format(found=", ".join(map(str, found))),
        {tr("a digit used twice"): judge_by_guess(secret, guess).nears},
        code=f"left = {list(secret)}\nnears = 0\nfor digit in {list(guess)}:\n"
        "    if digit in left:\n        nears += 1\n        left.remove(digit)\nprint(nears)",
    )
