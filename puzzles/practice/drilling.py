"""Rounds of short problems. A round is in the record from its start, and so is each answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from markupsafe import Markup

from puzzles.chance import Dice
from puzzles.checker.drills import DrillProblem
from puzzles.exercises.catalogue import all_kinds
from puzzles.inputs.codes import code_text
from puzzles.inputs.errors import whole_number
from puzzles.language import tr
from puzzles.notebook import keeping
from puzzles.notebook.record import Round
from puzzles.practice.show.cards import Card
from puzzles.practice.show.outputs import Output, UnderCard
from puzzles.practice.show.signing import name_reminder
from puzzles.widgets.card_parts import Part, footnote, prose, verbatim
from puzzles.widgets.drawing import draw, table
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import picture, tag

ROUND, MIXED_ROUND = 6, 12  # problems
MAX_SEED = 10**12
MOST_CHOICES = 4


def drill(lesson: int, *more: int, seed: int | None = None) -> "Drill":
    """Problems on one lesson, or a mixed test on several. A seed gives everyone the same round.

    >>> problems = drill(1, 2, seed=7)
    """
    last = max(kind.lesson for kind in all_kinds().values())
    lessons = {whole_number(each, "lesson", least=1, most=last) for each in (lesson, *more)}
    seed = None if seed is None else whole_number(seed, "seed", most=MAX_SEED)
    return Drill(sorted(lessons), seed)


class Drill:
    """As the last line of a cell, it displays itself."""

    def __init__(self, lessons: Sequence[int], seed: int | None) -> None:
        self.lessons, self.seed = lessons, seed
        self.name = "_".join(["drill", *map(str, lessons)])
        if seed is not None:  # it can be copied from a neighbour, so it is marked apart
            self.name += f"_seed_{seed}"

    def __repr__(self) -> str:
        now = self.unfinished() or self.new_round()
        return repr(Card([part for n in range(len(now.kinds)) for part in _asking(now, n)]))

    def _ipython_display_(self) -> None:
        output = Output(self._card)
        output.show(DrillBoard(self, output.update))

    def rounds(self) -> list[Round]:
        return [each for each in keeping.current().rounds() if each.drill == self.name]

    def unfinished(self) -> Round | None:
        return next((each for each in self.rounds() if not each.is_finished), None)

    def new_round(self) -> Round:
        seed = Dice().below(MAX_SEED) if self.seed is None else self.seed
        earlier = keeping.current().rounds() if self.seed is None else []
        was_missed = {kind: kind in each.missed for each in earlier for kind, _ in each.answered}
        dice, kinds = Dice(seed), list[str]()
        for lesson in self.lessons:
            own = _shuffled(dice, [n for n, kind in all_kinds().items() if kind.lesson == lesson])
            missed = [name for name in own if was_missed.get(name)]
            wanted = [*missed, *missed, *(name for name in own if name not in missed), *own]
            kinds += wanted[: min(ROUND, MIXED_ROUND // len(self.lessons))]
        return Round(self.name, seed, _shuffled(dice, kinds), [])

    def _card(self) -> Card:
        about = prose(
            tr("One problem at a time. Your first answer to each is the one that counts."),
            lead=tr("Practice on lesson {lessons}", lessons=", ".join(map(str, self.lessons))),
        )
        if scores := [f"{r.score}/{len(r.kinds)}" for r in self.rounds() if r.is_finished]:
            so_far = footnote(tr("Your score in each round: {scores}", scores=", ".join(scores)))
            about = about._replace(html=about.html + so_far.html)
        return Card([about, *name_reminder()], record=keeping.for_output(self.name))


class DrillBoard(UnderCard):
    """It shows a problem, then how the answer did, and after the last one the round's score."""

    def __init__(self, drill: Drill, recorded: Callable[[], None]) -> None:
        super().__init__(recorded)
        ui = self._ui
        self._drill, self._round = drill, drill.unfinished()
        self._told: Card | None = None  # about the last answer, until they go on
        choose = [partial(self._choose, number) for number in range(MOST_CHOICES)]
        self._choices = [ui.button("", action, "choice") for action in choose]
        key = partial(ui.button, action=lambda: None, tabbable=False)  # keys.js does the typing
        keys = [key(str(digit), look="key repeats") for digit in range(10)]
        keys.append(key("⌫", look="key repeats erase", tooltip=tr("Delete")))
        box = ui.field(tr("Your answer"), look="code once")
        self._form = ui.form(tr("Answer"), self._type, box, ui.box("row", *keys), look="drill")
        self._next = ui.button("", self._go_on, "main")
        self._revealer = ui.button("", self._reveal, "hidden")  # a projector's clicker presses it
        self._dots = ui.html("hidden")
        asking = [self._dots, self._opened, self._form, ui.box("row", *self._choices), self._status]
        self._lay_out("", "cards.css", [*asking, ui.box("row", self._next, self._revealer)], {})

    def _open_problem(self) -> DrillProblem | None:
        now = self._round
        return _problem(now, len(now.rights)) if now and not self._told else None

    def _go_on(self) -> Note | None:
        if self._open_problem():
            return Note(tr("Answer this problem first."))
        self._told, self._round = None, self._drill.unfinished()
        if not self._round and (self._drill.seed is None or not self._drill.rounds()):
            self._round = new = self._drill.new_round()
            keeping.happened("round", new.drill, seed=new.seed, text=" ".join(new.kinds))
            self._recorded()
        return None

    def _reveal(self) -> None:
        if self._open_problem():
            self._answer(None)
        else:
            self._go_on()

    def _choose(self, number: int) -> None:
        if problem := self._open_problem():
            self._answer(problem.options[number])

    def _type(self, text: str) -> None:
        if problem := self._open_problem():
            self._answer(problem.read(text))

    def _answer(self, answer: object) -> None:
        now, problem = self._round, self._open_problem()
        assert now and problem
        right, place = answer is not None and problem.verdict(answer).passed, len(now.rights)
        if now == self._drill.unfinished():  # or another cell's board has answered it already
            fields = {"seed": now.seed, "number": place + 1, "text": _written(answer)}
            keeping.happened("answer", now.drill, right=right, **fields)
            self._recorded()
        parts = [*_asking(now, place), *_explaining(problem, answer)]
        self._told = Card(parts, "passed" if right else "failed")

    def _draw(self) -> Note:
        now, problem, rounds = self._round, self._open_problem(), self._drill.rounds()
        self._show(self._told or Card(list(_asking(now, len(now.rights))) if now else []))
        set_look(self._dots, "hidden", not rounds)
        if rounds:
            self._dots.value = _dots(self._drill.unfinished() or rounds[-1])
        choices = problem.options if problem else []
        for button, label in zip(self._choices, [*choices, *[""] * MOST_CHOICES], strict=False):
            button.description = label
            set_look(button, "hidden", not label)
        set_look(self._form, "hidden", not problem or bool(choices))
        is_over = bool(rounds) and all(each.is_finished for each in rounds)
        if not rounds:
            self._next.description = tr("Start")
        else:
            self._next.description = tr("New round") if is_over else tr("Next problem")
        set_look(self._next, "idle", bool(problem))  # hiding it would drop the focus
        set_look(self._next, "hidden", is_over and self._drill.seed is not None)
        set_look(self._revealer, "reveal", not is_over)
        self._ui.reveal()  # each problem has a height of its own
        return _how_it_went(rounds[-1]) if is_over else Note("")


def _problem(now: Round, place: int) -> DrillProblem:
    kind = now.kinds[place]
    earlier = [_problem(now, before) for before in range(place) if now.kinds[before] == kind]
    return all_kinds()[kind].problem(Dice(now.seed * MIXED_ROUND + place), earlier)


def _dots(now: Round) -> Markup:
    """One for each problem: right, missed, or still to come."""
    dots = [tag("i", "right", "✓") if right else tag("i", "missed", "✗") for right in now.rights]
    dots += [tag("i", "")] * (len(now.kinds) - len(dots))
    text = tr("Answered: {count} of {total}. Right: {score}.")
    words = text.format(count=len(now.rights), total=len(now.kinds), score=now.score)
    return picture("div", "progress-dots", words, *dots)


def _asking(now: Round, place: int) -> Iterator[Part]:
    problem = _problem(now, place)
    lead = tr("Problem {number} of {total}", number=place + 1, total=len(now.kinds))
    yield prose(problem.question, lead=lead)
    if problem.code:
        yield verbatim(problem.code)
    if problem.drawn:
        yield table({label: draw(value) for label, value in problem.drawn.items()})
    yield from (Part(f"  - {each}", Markup()) for each in problem.options)  # these are buttons


def _explaining(problem: DrillProblem, answer: object) -> Iterator[Part]:
    if answer is not None:
        verdict, said = problem.verdict(answer), _written(answer)
        if verdict.passed:
            yield prose(verdict.sentence, lead=tr("You answered “{answer}”. Yes!", answer=said))
            return
        likely = [name for name, gives in problem.mistakes.items() if gives == answer]
        why = tr("Likely mistake: {mistake}", mistake=likely[0]) if likely else ""
        lead = tr("You answered “{answer}”. Not quite.", answer=said)
        yield prose(verdict.sentence if problem.mark else why, lead=lead)
    one, only = tr("One right answer is “{answer}”."), tr("The answer is “{answer}”.")
    lead = (one if problem.mark else only).format(answer=_written(problem.right))
    yield prose(problem.verdict(problem.right).sentence, lead=lead)


def _how_it_went(done: Round) -> Note:
    text = tr("Round finished: {score} of {total} right.", score=done.score, total=len(done.kinds))
    if titles := [tr(kind.title) for name, kind in all_kinds().items() if name in done.missed]:
        text += "\n" + tr("To practise: {kinds}", kinds=" / ".join(titles))
    return Note(text, "good")


def _written(answer: object) -> str:
    return code_text(answer) if type(answer) is tuple else str(answer)


def _shuffled(dice: Dice, names: Sequence[str]) -> list[str]:
    return [names[place] for place in dice.shuffled(range(len(names)))]
