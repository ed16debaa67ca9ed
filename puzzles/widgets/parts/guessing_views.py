"""What a guessing board shows: the secret, the scores, the secrets that remain, and the judges."""

from collections.abc import Iterable

from markupsafe import Markup

from puzzles.guard.calls import name_of
from puzzles.guessing import GuessingGame
from puzzles.inputs.codes import Code, code_text, is_word
from puzzles.inputs.errors import PuzzleError
from puzzles.judging import Judge, Score, judge, judge_by_guess, judge_by_secret
from puzzles.language import tr, translatable
from puzzles.solvers.strategies import possible_secrets
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import joined, picture, tag
from puzzles.widgets.parts.scores import with_marks

BUILT_IN: dict[Judge, str] = {
    judge_by_secret: translatable("first judge (loops over the secret)"),
    judge_by_guess: translatable("second judge (loops over the guess)"),
    judge: translatable("right judge"),
}


def reworded(text: str, code: Code) -> str:
    """A message about digits, made true for a word. Each language's catalogue lists its swaps."""
    if not is_word(code):
        return text
    for swap in tr("digit>letter").split():
        old, new = swap.split(">")
        text = text.replace(old, new)
    return text


def secret_slots(secret: Code, *, shown: bool) -> Markup:
    """The secret's digits, or question marks. A hidden secret is not sent to the page at all."""
    if shown:
        words = tr("The secret is {secret}.", secret=code_text(secret))
        return picture("div", "slots", words, *(tag("b", "slot", digit) for digit in secret))
    slots = [tag("b", "slot empty", "?")] * len(secret)
    return picture("div", "slots", tr("The secret is hidden."), *slots)


def score_list(history: Iterable[tuple[Code, Score]], secret: Code | None = None) -> Markup:
    """Every guess and its score. Given the secret, a wrong score has the right one under it."""
    rows = [
        _score_row(number, guess, score, judge(secret, guess) if secret else score)
        for number, (guess, score) in enumerate(history, start=1)
    ]
    if not rows:
        return tag("div", "no-scores", tr("No guesses yet"))
    # It can take the focus, so that a keyboard can scroll it.
    return tag("div", "", *rows, role="list", tabindex=0, **{"aria-label": tr("Guesses so far")})


def legend(secret: Code) -> Markup:
    meanings = [tr("○ right digit, right place"), tr("△ right digit, other place"), tr("× neither")]
    return joined(*(tag("span", "", reworded(meaning, secret)) for meaning in meanings))


def remaining_secrets(game: GuessingGame) -> Markup:
    """How many secrets fit the scores as they were shown, by the true rules."""
    if is_word(game.secret):
        return tag("div", "small", tr("There is no dictionary, so the words cannot be counted."))
    try:
        count = len(possible_secrets(game.history, length=game.length, base=game.base))
    except PuzzleError as error:
        return tag("div", "small", error)
    line = tag("b", "", tr("Secrets that remain: {count:,}", count=count))
    none_fits = tr("No secret fits all these scores, so the judge must have got one wrong.")
    return line if count else joined(line, tag("div", "small", none_fits))


def game_note(game: GuessingGame) -> Note:
    """Cleared or not yet, and at the end a review of the judge's scores."""
    if game.history and not game.over:
        guess, score = game.history[-1]
        return Note(tr("Not yet. {guess} scores {score}.", guess=code_text(guess), score=score))
    if not game.over:
        letters = tr("Type a {length}-letter guess and press Enter. Any letters a to z will do.")
        digits = tr(
            "Type a {length}-digit guess and press Enter. Digits go from 0 to {highest}, "
            "and may repeat."
        )
        opening = letters if is_word(game.secret) else digits
        return Note(opening.format(length=game.length, highest=game.base - 1))
    if game.won:
        ending = tr("Cleared! The secret was {secret}.")
    elif game.gave_up:
        ending = tr("The secret was {secret}.")
    else:
        ending = tr("No attempts are left. The secret was {secret}.")
    ending = reworded(ending, game.secret).format(secret=code_text(game.secret))
    return Note(f"{ending}\n{_review(game)}".strip(), "good" if game.won else "plain")


def _review(game: GuessingGame) -> str:
    wrong = sum(score != judge(game.secret, guess) for guess, score in game.history)
    if wrong:
        return tr("The judge got {wrong} of {total} wrong.", wrong=wrong, total=game.attempts)
    return tr("Every score was right.") if game.history else ""


def _score_row(number: int, guess: Code, score: Score, truth: Score) -> Markup:
    cells = [tag("span", "number", number), tag("b", "guess", code_text(guess))]
    cells.append(tag("span", "score", with_marks(score)))
    if score == truth:
        return tag("div", "attempt", *cells, role="listitem")
    correction = tag(
        "span", "correction", with_marks(tr("Wrong: it should be {score}", score=truth))
    )
    return tag("div", "attempt wrong", *cells, correction, role="listitem")


def is_built_in(chosen: Judge) -> bool:
    return any(chosen is known for known in BUILT_IN)  # a learner's object may not be hashable


def judge_label(chosen: Judge) -> str:
    if is_built_in(chosen):
        return tr(BUILT_IN[chosen])
    return tr("your judge ({name})", name=name_of(chosen))


def judge_options(given: Judge) -> list[tuple[str, Judge]]:
    """A menu of the three judges, and the learner's too when that is the one given."""
    judges = [*BUILT_IN] if is_built_in(given) else [*BUILT_IN, given]
    return [(judge_label(each), each) for each in judges]
