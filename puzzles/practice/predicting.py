"""Asking for a prediction. The learner commits to an answer, and only then sees why."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any

from ipywidgets import Widget
from markupsafe import Markup

from puzzles.checker.questions import Prediction
from puzzles.exercises.catalogue import all_predictions
from puzzles.inputs.errors import PuzzleError, as_list, is_whole, quoted
from puzzles.inputs.typed_text import plain_text, read_number
from puzzles.language import tr
from puzzles.notebook import keeping
from puzzles.notebook.events import Asked, Event
from puzzles.practice.show.cards import Card
from puzzles.practice.show.outputs import Output, UnderCard
from puzzles.widgets.card_parts import Part, footnote, prose
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import joined, tag
from puzzles.widgets.parts.scores import in_words, label_with_marks, with_marks


def predict(
    name: str, *, answer: object = None, why: str = "", choices: Iterable[object] = ()
) -> "PredictionCard":
    """One of the lessons' questions by name, or your own with its answer. First answers count.

    >>> question = predict("What is 7 // 2?", answer=3)
    """
    if answer is not None or why or choices:
        return PredictionCard(_own(str(name), answer, str(why), as_list(choices, "choices")))
    known = all_predictions()
    if not isinstance(name, str) or name not in known:
        if close := get_close_matches(str(name)[:100], known, n=1):
            message = tr('There is no prediction called {name}. Did you mean "{close}"?')
            raise PuzzleError(message, name=quoted(name), close=close[0])
        message = tr("There is no prediction called {name}. Your own question needs `answer=`.")
        raise PuzzleError(message, name=quoted(name))
    return PredictionCard(known[name])


def _own(question: str, answer: object, why: str, choices: list[object]) -> Prediction:
    labels = dict.fromkeys(map(str, choices), "")
    if not (str(answer) in labels if labels else is_whole(answer)):
        raise PuzzleError(
            "The answer, {answer}, must be a whole number, or else one of `choices=[...]`.",
            answer=quoted(answer),
        )
    asked = Asked(question, str(answer), tuple(labels))
    return Prediction(asked.name, question, str(answer), labels, why)


class PredictionCard:
    """As the last line of a cell, it displays itself."""

    def __init__(self, prediction: Prediction) -> None:
        self.prediction = prediction

    def __repr__(self) -> str:
        return repr(self._card())

    def _ipython_display_(self) -> None:
        output = Output(self._card)
        output.show(Answers(self.prediction, output.update))

    def _card(self) -> Card:
        prediction = self.prediction
        asked = prose(tr(prediction.question), lead=tr("Predict"))
        choices = [f"  - {_label(choice)}" for choice in prediction.choices]
        html = asked.html + tag("div", _when_closed(prediction), self._still_form())
        parts = [Part("\n".join([asked.text, *choices]), html)]
        return Card(parts, record=keeping.for_output(prediction.name))

    def _still_form(self) -> Markup:
        """What a reopened notebook shows. It is in the card, which an answer brings up to date."""
        first = _first_answer(self.prediction)
        if first:
            return joined(*(part.html for part in explained(self.prediction, first)))
        choices = (tag("li", "", with_marks(_label(choice))) for choice in self.prediction.choices)
        return tag("ul", "", *choices) + footnote(tr("Run this cell to answer.")).html


class Answers(UnderCard):
    """A button for each choice, or a box for a number."""

    def __init__(self, prediction: Prediction, recorded: Callable[[], None]) -> None:
        super().__init__(recorded)
        ui = self._ui
        self._prediction = prediction
        self._reading = 0  # another choice, whose reason is being read after committing
        self._buttons = [
            self._button(_label(choice), number)
            for number, choice in enumerate(prediction.choices, start=1)
        ]
        if self._buttons:
            self._asking = ui.box("row", *self._buttons)
        else:
            box = ui.field(tr("Your prediction"), look="code")
            self._asking = ui.form(tr("Answer"), self._type, box)
        self._revealed = False
        self._revealer = ui.button("", self._reveal, "hidden")  # a projector's clicker presses it
        hiding = f"<style>.pz-{_when_closed(prediction)} {{ display: none; }}</style>"
        self._lay_out_under(self._asking, self._revealer, ui.html("hidden", hiding))

    def _button(self, label: str, number: int) -> Widget:
        spoken = "" if in_words(label) == label else in_words(label)
        choose = partial(self._choose, number)
        return self._ui.button(label_with_marks(label), choose, "choice", tooltip=spoken)

    def _repr_mimebundle_(self, **options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        bundle, metadata = super()._repr_mimebundle_(**options)
        if _first_answer(self._prediction) is None:
            metadata["puzzles"]["isUnanswered"] = True  # so Shift+Enter stops here
        return bundle, metadata

    def _commit(self, **answer: Any) -> None:
        if _first_answer(self._prediction) is None:
            name, question, right, choices, *_ = self._prediction
            asked = None if name in all_predictions() else Asked(question, str(right), (*choices,))
            keeping.happened("prediction", name, asked=asked, **answer)
            self._recorded()

    def _choose(self, number: int) -> None:
        self._commit(number=number)
        self._reading = number

    def _type(self, text: str) -> None:
        typed = plain_text(text).strip()
        sign = -1 if typed.startswith("-") else 1
        self._commit(text=str(sign * read_number(typed.removeprefix("-"), tr("Your prediction"))))

    def _reveal(self) -> None:
        self._revealed = True

    def _draw(self) -> Note:
        first = _first_answer(self._prediction)
        is_open = first is None and not self._revealed
        set_look(self._status, "hidden", not is_open)
        set_look(self._revealer, "reveal", is_open)
        set_look(self._opened, "told", not is_open)
        if is_open:
            if self._prediction.right is None:
                return Note(tr("Choose one. This question has no wrong answer."))
            choose = tr("Choose one. Your first answer is the one that counts.")
            typing = tr("Type a number and press Enter. Your first answer is the one that counts.")
            return Note(choose if self._buttons else typing)
        set_look(self._asking, "hidden", not self._buttons)
        if first is None:
            self._show(Card([_the_answer(self._prediction)]))
            return Note("")
        for number, button in enumerate(self._buttons, start=1):
            set_look(button, "main", number == first.number)
        parts = explained(self._prediction, first)
        if self._reading not in (0, first.number):
            choice, reason = list(self._prediction.choices.items())[self._reading - 1]
            parts.append(prose(tr(reason), lead=_label(choice)))
        right = first.predicted(self._prediction)
        self._show(Card(parts, "passed" if right else "failed"))
        return Note("")

    def _still_form(self) -> Markup:
        return tag("div", "")  # the card above has it


def _first_answer(prediction: Prediction) -> Event | None:
    return next(iter(keeping.current().of("prediction", prediction.name)), None)


def _when_closed(prediction: Prediction) -> str:
    """The class of the card's still form, which the buttons hide for as long as they are shown."""
    return f"still-{prediction.name}"


def explained(prediction: Prediction, first: Event) -> list[Part]:
    """What was predicted and why it is right, or else why it is not and what is."""
    said = first.answer_to(prediction)
    if prediction.right is None:
        lead = tr("You chose “{answer}”.", answer=_label(said))
        return [prose(tr(prediction.choices.get(said, "")), lead=lead), _the_answer(prediction)]
    if first.predicted(prediction):
        lead = tr("You predicted “{answer}”. Yes!", answer=_label(said))
        return [prose(reason_for(prediction), lead=lead)]
    lead = tr("You predicted “{answer}”. Not quite.", answer=_label(said))
    return [prose(tr(prediction.choices.get(said, "")), lead=lead), _the_answer(prediction)]


def _the_answer(prediction: Prediction) -> Part:
    if prediction.right is None:
        return prose(reason_for(prediction), lead=tr("This question has no wrong answer."))
    lead = tr("The answer is “{answer}”.", answer=_label(str(prediction.right)))
    return prose(reason_for(prediction), lead=lead)


def reason_for(prediction: Prediction) -> str:
    return tr(prediction.choices.get(str(prediction.right)) or prediction.why)


def _label(choice: str) -> str:
    return tr(choice).replace("`", "")
