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
        "The secret is 123 and you guess 111. The first 1 is a ○. In your opinion, how many △ "
        "should this guess get?",
        right=None,
        choices={
            "0": "That is a good instinct. The secret has only one 1, and the ○ has already "
            "found it. Moving the other 1s could not help the player.",
            "1": "That would tell the player that there is one more 1 to find. But the secret "
            "has only one.",
            "2": "That follows the author's rules exactly, because each of the other two 1s "
            "is a digit that the secret has in another place.",
        },
        why="The author's rules do not say what a repeated digit earns. People must decide "
        "that before they can call a judge right or wrong.",
    ),
    Prediction(
        "after_the_fix",
        "The second judge loops over the guess. How many △ does it give for secret 969 and guess "
        "960?",
        right=0,
        why="The 9 and the 6 are in place. The 0 is nowhere in the secret, so it gets ×.",
    ),
    Prediction.choice(
        "million_pairs",
        "Over all 1,000,000 pairs of secret and guess, how often is the second judge wrong?",
        choices={
            "Only a few times": "From one wrong pair you can make many more, by changing its "
            "digits or their order.",
            "Often, but less than the first": "That is a natural guess, because it passed more "
            "tests. But compare the two loops. What is really different?",
            "✓ Exactly as often as the first": "It is the same loop, with the secret and the "
            "guess swapped.",
        },
    ),
    Prediction.choice(
        "repeats_in_both",
        "The secret is 001 and the guess is 110. Each digit can have only one partner. What is "
        "the right score?",
        choices={
            "○0 △3 ×0": "The guess has two 1s and the secret has only one. They cannot both "
            "move to its place.",
            "✓ ○0 △2 ×1": "The guess has two 1s, but the secret has a partner for only "
            "one of them. The 0 of the guess also finds a partner.",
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
        "A right score adds up to 3. It also stays the same when you swap the secret and the "
        "guess. Which of these two properties can catch the first judge?",
        choices={
            "Only the sum": "Each digit gets one mark, right or wrong, so the sum is always 3.",
            "✓ Only the swap": "Two partners are still partners after the swap, so a right "
            "score stays the same. The first judge loops over only one of the codes, so its "
            "score can change. Its sum is 3 even when the marks are wrong.",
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
            "The examples are only a few of the million possible pairs.",
            "The bug appears only when the guess repeats a digit of the secret, and no example "
            "does that.",
            "One wrong pair shows that a judge is wrong. To show that it is right, you must try "
            "every pair.",
        ],
    ),
    WrittenQuestion(
        "what_the_right_judge_does",
        "What does the right judge do that both faulty judges leave out? Use secret 001 and guess "
        "110 to explain.",
        [
            "Each digit is matched at most once.",
            "The guess has two 1s, but the secret has only one, so only one of them gets a △.",
            "So the score is ○0 △2 ×1.",
        ],
    ),
]


FAULTY_JUDGE = """\
hits = nears = misses = 0
for index in range(3):
    if secret[index] == guess[index]:
        hits += 1
    elif {}[index] in {}:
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
    left = [index for index in range(3) if secret[index] != guess[index]]
    return tr(
        "Cross off each ○ first. That leaves {secret} in the secret and {guess} in the guess. Now "
        "pair up equal digits, using each digit only once. The number of pairs is {score.nears}, "
        "so the score is {score}.",
        score=judge(secret, guess),
        secret=[secret[index] for index in left],
        guess=[guess[index] for index in left],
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


def faulty_mark(digit: object, index: int, other_code: Sequence[object]) -> str:
    if digit == other_code[index]:
        return "○"
    return "△" if digit in other_code else "×"


@drill_kind("Follow a faulty judge")
def follow_judge(dice: Dice) -> DrillProblem:
    faulty, walked, other = one_of(dice, WALKS)
    secret, guess = pair(dice, lambda s, g: faulty(s, g) != judge(s, g))
    one, two = (secret, guess) if walked == "secret" else (guess, secret)
    marks = (f"{digit} → {faulty_mark(digit, index, two)}" for index, digit in enumerate(one))
    working = tr("It loops over `{name}`, and never crosses a digit off: {marks}.")
    return DrillProblem(
        tr("This judge has a bug. Which three counts does it print?"),
        faulty(secret, guess),
        working.format(name=walked, marks=", ".join(marks)),
        {tr("the right score, not this judge's"): judge(secret, guess)},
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
    found = [d for index, d in enumerate(guess) if guess[:index].count(d) < secret.count(d)]
    working = tr("It finds and removes {found}. A removed digit cannot be found again.")
    return DrillProblem(
        tr("What does this program print?"),
        len(found),
        working.format(found=", ".join(map(str, found))),
        {tr("a digit used twice"): judge_by_guess(secret, guess).nears},
        code=f"left = {list(secret)}\nnears = 0\nfor digit in {list(guess)}:\n"
        "    if digit in left:\n        nears += 1\n        left.remove(digit)\nprint(nears)",
    )
