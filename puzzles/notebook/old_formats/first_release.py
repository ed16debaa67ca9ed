"""Reading marks and answers from a notebook's text, as the first release (03638e0) wrote it.

That release kept no record, and tagged no cell. Its words stay in saved notebooks, so they are
frozen here, apart from the catalogue. Later cards, stripped of their record, read the same way.
"""

import re
from collections.abc import Iterator, Sequence

from puzzles.checker.mistakes import GENERAL
from puzzles.checker.outcome import Outcome, Status
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.problems import Problem
from puzzles.language import in_every_language
from puzzles.notebook.cells import Cell
from puzzles.notebook.events import Event
from puzzles.notebook.old_formats.written_questions import LEAD

_FAILED = ["Not yet", "まだです", "Tried, does not run", "挑戦中（実行できない）"]
_STATUSES: dict[str, Status] = {"Passed": "passed", "合格": "passed"}
_STATUSES |= dict.fromkeys(_FAILED, "failed")
_HINTS, _SOLUTION = ("Hints", "ヒント"), ("Solution", "解答例")
_SOLUTION_OPENED = {"Solution opened", "解答例を見た"}
_HINT = re.compile(r"^(?:Hint \d+ of \d+|ヒント\d+/\d+)$", re.MULTILINE)
_HINTS_OPENED = re.compile(r"^(?:Hints opened: |見たヒント：)([0-9])", re.MULTILINE)
_LIKELY_MISTAKE = re.compile(r"^(?:Likely mistake: |考えられる原因：)(.{1,200})$", re.MULTILINE)
_LAST_MISTAKE = re.compile(r"^(?:Last mistake: |最後のつまずき：)(.{1,200})$", re.MULTILINE)
_CARD = re.compile(r"([^:\n]{1,40}): (\w+)(?: \(.*\))?(?:\n|$)")
_SUMMARY_LINE = re.compile(r"^- (\w+): (.*)", re.MULTILINE)
_RENAMED_MISTAKES = {
    "推測の数字を2回使っている": "guess_digits_used_twice",
    "0で始まる推測が通らない": "leading_zero_refused",
    "推測の回数まで0に戻している": "attempts_reset_too",
}

_PLACEHOLDER = re.compile(
    r"\*?(Double-click here and write your answer\.|Then press Shift\+Enter\."
    r"|ここをダブルクリックして、答えを書いてください。|書けたらShift\+Enterを押します。)\*?"
)


def with_boxes(cells: list[Cell]) -> list[Cell]:
    """A written answer went in the Markdown cell under its question, in place of a placeholder."""
    boxed, waiting = [], False
    for cell in cells:
        if waiting and cell.kind == "markdown" and not cell.text.startswith("##"):
            cell = cell._replace(kind="raw", text=_PLACEHOLDER.sub("", cell.text))
        if cell.kind != "code":
            waiting = cell.kind == "markdown" and bool(LEAD.search(cell.text))
        boxed.append(cell)
    return cells if any(cell.kind == "raw" for cell in cells) else boxed


def events_in(outputs: Sequence[tuple[str, str]], path: str) -> list[Event]:
    """`outputs` holds the text of each output, after the code of its cell."""
    on_cards = [event for code, text in outputs for event in _on_card(code, text)]
    summed_up = [event for _, text in outputs for event in _in_summary(text)]
    # A summary adds only what no card says. It may have been run before the cards were.
    known = {fact for event in on_cards for fact in _facts(event)}
    events = []
    for event in summed_up:
        if _facts(event) - known:
            known |= _facts(event)
            events.append(event)
    events = sorted(events + on_cards, key=lambda event: event.kind == "attempt")
    # They have no times. These keep them in order, and before any event that has one.
    return [event._replace(time=f"0 {path} {n:05}") for n, event in enumerate(events)]


def _on_card(code: str, text: str) -> Iterator[Event]:
    top = _CARD.match(text)
    if top is None:
        return
    word, name, body = top[1], top[2], text[top.end() :]
    if word in _SOLUTION:
        yield Event("", "solution", name)
    elif word in _HINTS:
        yield Event("", "hint", name, number=len(_HINT.findall(body)))
    elif status := _STATUSES.get(word):
        named = _LIKELY_MISTAKE.search(body)  # a card adds the advice under it by itself
        mistake = _mistake_id(name, named[1]) if named else None
        words = Problem("saved", name, body[: named.start()] if named else body)
        outcome = Outcome(name, status, mistake=mistake, problem=words)
        yield Event("", "attempt", name, text=code, outcome=outcome)


def _in_summary(text: str) -> Iterator[Event]:
    for name, line in _SUMMARY_LINE.findall(text):
        facts = line.split(" | ")
        for mistake in _LAST_MISTAKE.findall("\n".join(facts)):
            yield _attempt(name, "failed", _mistake_id(name, mistake))
        if status := _STATUSES.get(facts[0]):
            yield _attempt(name, status, None)
        for count in _HINTS_OPENED.findall("\n".join(facts)):
            yield Event("", "hint", name, number=int(count))
        if set(facts) & _SOLUTION_OPENED:
            yield Event("", "solution", name)


def _attempt(name: str, status: Status, mistake: str | None) -> Event:
    """One whose code and feedback are lost."""
    outcome = Outcome(name, status, mistake=mistake, problem=Problem("saved", name))
    return Event("", "attempt", name, outcome=outcome)


def _facts(event: Event) -> set[tuple[str, object]]:
    outcome = event.outcome
    facts = [outcome.status, outcome.mistake] if outcome else [(event.kind, event.number)]
    return {(event.name, fact) for fact in facts if fact}


def _mistake_id(exercise: str, name: str) -> str:
    own = all_exercises()[exercise].mistakes if exercise in all_exercises() else ()
    for mistake in (*own, *GENERAL):
        if name in (words.replace("`", "") for words in in_every_language(mistake.name)):
            return mistake.id
    return _RENAMED_MISTAKES.get(name, name)
