"""The board for exploring where a judge is wrong, among all pairs of a secret and a guess."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from puzzles.digits import join_digits
from puzzles.guard.calls import call_guarded, name_of
from puzzles.inputs.codes import Digits, read_code
from puzzles.inputs.errors import PuzzleError, require_function
from puzzles.judging import Judge, as_score
from puzzles.judging import judge as right_judge
from puzzles.language import tr
from puzzles.solvers.strategies import CODES
from puzzles.widgets.function_trace import FunctionTrace
from puzzles.widgets.judge_trace import JudgeTrace
from puzzles.widgets.parts.controls import Action, set_look
from puzzles.widgets.parts.guessing_views import is_built_in
from puzzles.widgets.parts.judge_turns import run_of
from puzzles.widgets.parts.judge_views import partners_picture
from puzzles.widgets.parts.live_board import LiveBoard, Note, note_for
from puzzles.widgets.parts.markup import joined, tag
from puzzles.widgets.parts.progress import showing_progress
from puzzles.widgets.parts.still import image

SIDE = len(CODES)
LENS = 9  # pairs along each side of the magnified view
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class PairMap(LiveBoard):
    """Every three-digit secret against every guess, with a dot wherever the judge is wrong.

    >>> PairMap(judge_by_secret)
    <PairMap: judge_by_secret is wrong on 68,310 of the 1,000,000 pairs>

    The judge may be one of the kit's, or a learner's.
    """

    def __init__(self, judge: Judge) -> None:
        require_function(judge, "judge")  # its other faults are shown on the board
        with showing_progress(tr("Checking")) as report:
            self._try_every_pair(judge, report)
        super().__init__()
        self._is_flipped = False
        self._trace: JudgeTrace | FunctionTrace | None = None
        self._build()
        self._follow(self._use_judge, judge=judge)

    def __repr__(self) -> str:
        return f"<PairMap: {self._fault or self._headline()}>"

    def close(self) -> None:
        if self.comm is not None:
            self._close_trace()
        super().close()

    def _try_every_pair(self, judge: Judge, report: Callable[[float], None]) -> None:
        # Only now, so that the other boards load without NumPy.
        from puzzles.widgets.parts.pair_dots import Dots

        self._judge = judge
        self._fault: PuzzleError | None = None
        try:
            self._dots = Dots(judge, report)
        except PuzzleError as error:
            self._dots, self._fault = Dots(right_judge, report), error
        self._secret, self._guess = self._dots.following(0, -1) if self._dots.count else (0, 0)

    def _use_judge(self, judge: Judge) -> None:
        def report(share: float) -> None:
            self._say(Note(tr("Trying every pair: {share:.0%}", share=share)))

        self._try_every_pair(judge, report)
        self._show_map()

    def _build(self) -> None:
        ui = self._ui
        self._across, self._down = ui.html("axis across"), ui.html("axis down")
        self._map, self._crosshair = ui.html("dots"), ui.html("over")
        self._lens, self._partners = ui.html("over"), ui.html("trace")
        self._caption = ui.html("small caption")
        whole = ui.area("pair-area", self._point_at_map, self._map, self._crosshair)
        lens = ui.area("lens", self._point_at_lens, self._lens)
        self._boxes = [ui.field(tr("Secret"), look="code"), ui.field(tr("Guess"), look="code")]
        self._next = ui.button(tr("Next wrong pair"), self._next_wrong_pair, "main repeats")
        flip = ui.button(tr("Flip"), self._flip, "repeats")
        guide = tr(
            "An orange dot is a wrong score. Click the map or the magnified view below, or use "
            "the arrow keys."
        )
        side = ui.box(
            "column pair-side",
            ui.html("small", tag("span", "", guide)),
            ui.box("close-up", lens, self._partners),
            self._caption,
            ui.form(tr("Show"), self._type, *self._boxes),
            ui.box("row", self._next, flip, ui.button(tr("Step through it"), self._step_through)),
        )
        self._columns = ui.box("columns", ui.box("pair-map", self._across, self._down, whole), side)
        self._stage = ui.box("column stage")
        arrows: dict[str, Action] = {way: partial(self._move, *STEPS[way]) for way in STEPS}
        self._show_map()
        parts = [self._columns, self._status, self._stage]
        self._lay_out(tr("Map of pairs"), "judging.css pair_map.css", parts, arrows)

    def _show_map(self) -> None:
        self._map.value = self._image()
        self._choose(self._secret, self._guess)

    def _image(self, **settings: object) -> Markup:
        words = tr("A map of every secret and guess, with a dot for each wrong score.")
        return image("png", self._dots.png, f"{words} {self._headline()}", **settings)

    def _headline(self) -> str:
        text = tr("{name} is wrong on {count:,} of the 1,000,000 pairs")
        return text.format(name=name_of(self._judge), count=self._dots.count)

    @property
    def _square(self) -> tuple[int, int]:
        """The chosen pair's row and column on the screen."""
        return (self._guess, self._secret) if self._is_flipped else (self._secret, self._guess)

    @property
    def _pair(self) -> tuple[Digits, Digits]:
        return CODES[self._secret], CODES[self._guess]

    def _choose(self, secret: int, guess: int) -> None:
        self._secret, self._guess = secret, guess
        for box, code in zip(self._boxes, (secret, guess), strict=True):
            box.value = f"{code:03}"
        self._close_trace()

    def _choose_square(self, row: float, col: float) -> None:
        down, across = (max(0, min(int(each), SIDE - 1)) for each in (row, col))
        if self._is_flipped:
            self._choose(secret=across, guess=down)
        else:
            self._choose(secret=down, guess=across)

    def _point_at_map(self, x: float, y: float) -> None:
        self._choose_square(y * SIDE, x * SIDE)

    def _point_at_lens(self, x: float, y: float) -> None:
        rows, cols = map(_in_the_lens, self._square)
        self._choose_square(rows.start + y * LENS, cols.start + x * LENS)

    def _move(self, down: int, across: int) -> None:
        row, col = self._square
        self._choose_square(row + down, col + across)

    def _type(self, *texts: str) -> None:
        self._choose(*(join_digits(read_code(text, length=3, base=10)) for text in texts))

    def _next_wrong_pair(self) -> Note | None:
        if not self._dots.count:
            return Note(tr("There is no wrong pair."), "good")
        self._choose(*self._dots.following(self._secret, self._guess))
        return None

    def _flip(self) -> Note:
        self._is_flipped = not self._is_flipped
        turned = tr("The map is flipped, so its rows and columns are swapped.")
        return Note(f"{turned}\n{_axes_in_words(*self._axes())}")

    def _axes(self) -> list[str]:
        """What goes down the map, and what goes across it."""
        return [tr("Guess"), tr("Secret")] if self._is_flipped else [tr("Secret"), tr("Guess")]

    def _step_through(self) -> None:
        self._close_trace()
        if is_built_in(self._judge):
            self._trace = JudgeTrace(*self._pair, judge=self._judge)
        else:
            self._trace = FunctionTrace(self._judge, *self._pair)
        self._stage.children = [self._trace]
        self._trace.focus()

    def _close_trace(self) -> None:
        if self._trace is not None:
            self._stage.children = []
            self._trace.close()
            self._trace = None

    def _draw(self) -> Note:
        set_look(self._columns, "hidden", self._fault is not None)
        self._count("" if self._fault else self._headline())
        if self._fault:
            return note_for(self._fault)
        set_look(self._map, "flipped", self._is_flipped)
        set_look(self._next, "idle", not self._dots.count)
        self._down.value, self._across.value = map(_axis, self._axes())
        self._crosshair.value = _crosshair(*self._square)
        rows, cols = map(_in_the_lens, self._square)
        self._lens.value = self._dots.magnified(rows, cols, self._square, self._is_flipped)
        self._caption.value = tag("span", "", _lens_in_words(self._secret, self._guess))
        set_look(self._partners, "hidden", not is_built_in(self._judge))
        if is_built_in(self._judge):
            turns = run_of(self._judge, *self._pair).turns
            self._partners.value = partners_picture(*self._pair, self._judge, turns)
        return self._scores()

    def _scores(self) -> Note:
        said, right = as_score(call_guarded(self._judge, *self._pair)), right_judge(*self._pair)
        text = tr("For secret {secret:03} and guess {guess:03}, {name} says {score}.")
        name = name_of(self._judge)
        text = text.format(secret=self._secret, guess=self._guess, name=name, score=said)
        if said == right:
            return Note(text + "\n" + tr("The right score is {score} too.", score=right), "good")
        return Note(text + "\n" + tr("The right score is {score}.", score=right), "problem")

    def _still(self) -> list[object]:
        if self._fault:
            return [str(self._fault)]
        style = "border:1px solid #999;background-color:#fff"
        axes = _axes_in_words(tr("Secret"), tr("Guess"))
        lines: list[object] = [
            self._headline(),
            self._image(width=320, height=320, style=style),
            axes,
        ]
        if not is_built_in(self._judge):
            lines.insert(0, tr("This is the map from when this cell was last run."))
        return lines


def _in_the_lens(chosen: int) -> range:
    """The rows, or the columns, that are magnified.

    >>> _in_the_lens(2), _in_the_lens(500)
    (range(0, 9), range(496, 505))
    """
    first = max(0, min(chosen - LENS // 2, SIDE - LENS))
    return range(first, first + LENS)


def _lens_in_words(secret: int, guess: int) -> str:
    spans = _in_the_lens(secret), _in_the_lens(guess)
    secrets, guesses = (f"{span[0]:03}-{span[-1]:03}" for span in spans)
    return tr("Magnified: secrets {secrets}, guesses {guesses}", secrets=secrets, guesses=guesses)


def _axis(name: str) -> Markup:
    return joined(tag("span", "", "000"), " ", tag("b", "", name), " ", tag("span", "", "999"))


def _axes_in_words(down: str, across: str) -> str:
    return tr("Down the map: {down}. Across the map: {across}.", down=down, across=across)


def _crosshair(row: int, col: int) -> Markup:
    place = f"--x:{(col + 0.5) / SIDE:.2%};--y:{(row + 0.5) / SIDE:.2%}"
    return tag("div", "crosshair", tag("i", ""), style=place)
