"""The judges that a board offers."""

from puzzles.guard.calls import name_of
from puzzles.guessing.judges import Judge, judge, judge_by_guess, judge_by_secret
from puzzles.language import tr, translatable

BUILT_IN: dict[Judge, str] = {
    judge_by_secret: translatable("first judge (walks the secret)"),
    judge_by_guess: translatable("second judge (walks the guess)"),
    judge: translatable("right judge"),
}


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
