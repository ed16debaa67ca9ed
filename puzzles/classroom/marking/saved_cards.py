"""Events from what saved cards and summaries say, for a notebook that has no record.

The first release kept none, and some editors strip it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from puzzles.classroom.marking.languages import in_every_language
from puzzles.guard.problems import Problem
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.mistakes import GENERAL
from puzzles.practice.evaluate.outcome import Outcome, Status
from puzzles.practice.record.events import Event

_STATUSES: dict[str, Status] = {
    "Passed": "passed",
    "Not yet": "failed",
    "Tried, does not run": "failed",
}
# The first release's Japanese, which stays in saved notebooks when the catalogue is reworded.
_AS_RELEASED = {
    "Passed": "合格",
    "Not yet": "まだです",
    "Hints": "ヒント",
    "Solution": "解答例",
    "Hint {number} of {total}": "ヒント{number}/{total}",
    "Likely mistake: {mistake}": "考えられる原因：{mistake}",
    "Last mistake: {mistake}": "最後のつまずき：{mistake}",
    "Hints opened: {count}": "見たヒント：{count}",
    "Solution opened": "解答例を見た",
}
_CARD = re.compile(r"([^:\n]{1,40}): (\w+)(?: \(.*\))?(?:\n|$)")
_SUMMARY_LINE = re.compile(r"^- (\w+): (.*)", re.MULTILINE)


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
    if not (top := _CARD.match(text)):
        return
    word, name, body = top[1], top[2], text[top.end() :]
    if word in _forms("Solution"):
        yield Event("", "solution", name)
    elif word in _forms("Hints"):
        opened = _fields("Hint {number} of {total}", body)
        yield Event("", "hint", name, number=len(opened))
    elif status := _status(word):
        named = _fields("Likely mistake: {mistake}", body)
        mistake = _mistake_id(name, named[0]) if named else None
        advice = _pattern("Likely mistake: {mistake}").search(body)  # a card adds that itself
        words = Problem("saved", name, body[: advice.start()] if advice else body)
        outcome = Outcome(name, status, mistake=mistake, problem=words)
        yield Event("", "attempt", name, text=code, outcome=outcome)


def _in_summary(text: str) -> Iterator[Event]:
    for name, line in _SUMMARY_LINE.findall(text):
        facts = line.split(" | ")
        for mistake in _fields("Last mistake: {mistake}", "\n".join(facts)):
            yield _attempt(name, "failed", _mistake_id(name, mistake))
        if status := _status(facts[0]):
            yield _attempt(name, status, None)
        for count in _fields("Hints opened: {count}", "\n".join(facts)):
            yield Event("", "hint", name, number=int(count[0]) if count[0].isdecimal() else 1)
        if set(facts) & set(_forms("Solution opened")):
            yield Event("", "solution", name)


def _attempt(name: str, status: Status, mistake: str | None) -> Event:
    """One whose code and feedback are lost."""
    outcome = Outcome(name, status, mistake=mistake, problem=Problem("saved", name))
    return Event("", "attempt", name, outcome=outcome)


def _facts(event: Event) -> set[tuple[str, object]]:
    outcome = event.outcome
    facts = [outcome.status, outcome.mistake] if outcome else [(event.kind, event.number)]
    return {(event.name, fact) for fact in facts if fact}


def _status(word: str) -> Status | None:
    return next((_STATUSES[each] for each in _STATUSES if word in _forms(each)), None)


def _mistake_id(exercise: str, name: str) -> str:
    own = all_exercises()[exercise].mistakes if exercise in all_exercises() else ()
    for mistake in (*own, *GENERAL):
        if name in (words.replace("`", "") for words in in_every_language(mistake.name)):
            return mistake.id
    return name


def _fields(message: str, text: str) -> list[str]:
    """The last field of each line that is this message, in any language."""
    return [found[found.lastindex or 0] for found in _pattern(message).finditer(text)]


@cache
def _pattern(message: str) -> re.Pattern[str]:
    forms = (re.sub(r"\\{\w+\\}", "(.{1,200})", re.escape(m)) for m in _forms(message))
    return re.compile(f"^(?:{'|'.join(forms)})$", re.MULTILINE)


def _forms(message: str) -> tuple[str, ...]:
    return (*in_every_language(message), _AS_RELEASED.get(message, message))
