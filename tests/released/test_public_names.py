"""The documented names, as they are in users' notebooks and settings.

A later release may add names and optional parameters. Nothing that is listed here may change.
"""

import inspect
import re
from importlib import import_module
from operator import attrgetter

import pytest

import puzzles
from puzzles import practice, widgets

PUBLIC = {
    "puzzles": """
        Board(grid)
        Board.solved(rows=4, cols=4)
        Board.from_tiles(tiles, cols)
        Board.moves(self)
        Board.slide(self, *tiles, tile=None)
        Board.press(self, position)
        Board.swap(self, first, second)
        Dice(seed=None)
        Dice.below(self, count)
        Dice.shuffled(self, items)
        GuessingGame(secret=None, *, length=None, base=10, judge=judge, seed=None,
            max_attempts=None)
        GuessingGame.guess(self, code)
        GuessingGame.give_up(self)
        PuzzleError
        Score(hits, nears, misses)
        Solution(moves, shortest, explored)
        all_boards(rows, cols)
        all_codes(length=3, base=10)
        board_parity(board)
        count_inversions(tiles)
        deal(rows=4, cols=4, seed=None)
        distance_counts(*, rows=3, cols=3)
        guess_counts(strategy="minimax", *, length=3, base=10)
        inversions_by_tile(tiles)
        is_solvable(board, cols=None, *, goal=None)
        join_digits(digits, *, base=10)
        judge(secret, guess)
        judge_by_guess(secret, guess)
        judge_by_secret(secret, guess)
        next_guess(history, *, strategy="minimax", length=3, base=10)
        parse_board(text, *, rows=None, cols=None)
        parse_code(text, *, length=3, base=10)
        possible_secrets(history, *, judge=judge, length=3, base=10)
        scramble(difficulty, *, rows=4, cols=4, seed=None, max_draws=None, backtrack=True)
        set_language(language)
        solve(board, *, goal=None, shortest=False, max_boards=200_000_000)
        split_digits(number, length=3, base=10)
    """,
    "puzzles.widgets": """
        DigitMachine(number, *, base=10, method="subtract")
        FunctionTrace(function, *arguments)
        GuessingBoard(secret=None, *, length=None, base=10, judge=judge, seed=None,
            max_attempts=None, helper=False, plain=False)
        IslandMap(*, rows=2, cols=3)
        JudgeTrace(secret, guess, *, judge=judge, show_code=True)
        OwnGuessingBoard(secret, is_guess, scoreboard, *, length=3)
        OwnSlidingBoard(press, *, is_solved=None, deal=None, cols=4, difficulty=25, seed=None)
        PairMap(judge)
        SlidingBoard(board=None, *, rows=4, cols=4, seed=None, parity=False, rule=None,
            hints=True, plain=False, moves=None, task=None)
    """,
    "puzzles.figures": """
        plot_blank_squares(boards, *, title="")
        plot_board(board, *, marked=(), title="")
        plot_candidates(history)
        plot_counts(counts, *, across="", up="")
        plot_curves(curves, *, across="", up="")
        plot_inversions(tiles)
        plot_islands(*, rows=2, cols=2)
        plot_last_digit(number)
        plot_place_value(number)
        plot_side_by_side(left, right)
        plot_wrong_pairs(judge)
    """,
    "puzzles.practice": """
        Mistake(id, name, advice="", *models, sign=None)
        check(function, *, name=None)
        check_answer(name, value)
        compare(first, second, *inputs)
        exercise(*undecorated, cases=None, hints=(), starter=None, mistakes=(), lesson=None, **more)
        drill(lesson, *more, seed=None)
        predict(name, *, answer=None, why="", choices=())
        progress()
        save_program(main, file)
        show_hint(name)
        show_solution(name)
        show_changes(old, new, *, after=None)
        show_source(function)
        summary(*, lesson=None, part=None)
        where_work_lives()
    """,
    "puzzles.handouts": 'write_handout(lesson, folder, *, seed, language="en", paper="a4")',
    "puzzles.exercises.lesson_04.measuring": "plot_distances(average_distance)",
    "puzzles.exercises.lesson_05.contest": "contest(strategy=None)",
    "puzzles.exercises.lesson_06.searching": """
        a_star(start, estimate)
        next_layer(layer, seen)
        search_with(estimate, board)
    """,
    "puzzles.classroom.server": "LessonContents(**options) lesson_config()",
}
NAMES = [
    pytest.param(module, name, parameters, id=name)
    for module, text in PUBLIC.items()
    for name, parameters in re.findall(r"([\w.]+)(\((?:\(\)|[^()])*\))?", text)
]


def my_tens(n):
    return n // 10


ATTRIBUTES = [
    (puzzles.Board.solved, "tiles grid rows cols blank is_solved"),
    (puzzles.GuessingGame, "secret seed attempts history won over"),
    (lambda: puzzles.judge("1", "1"), "hits nears misses"),
    (lambda: puzzles.solve([[1, 2], [0, 3]]), "moves shortest explored"),
    (widgets.GuessingBoard, "game"),
    (widgets.IslandMap, "board"),
    (widgets.SlidingBoard, "board seed"),
    (lambda: widgets.OwnSlidingBoard(lambda tiles, cols, position: tiles), "tiles"),
    (lambda: practice.check(my_tens), "status tried case expected got mistake repair outcome"),
    (lambda: practice.check(my_tens).repair, "lines kind source"),
]


def shapes(function):
    """Each parameter's name, kind and default."""
    parameters = inspect.signature(function).parameters.values()
    return [each.replace(annotation=each.empty) for each in parameters]


def by_place(parameters):
    return [each for each in parameters if each.kind <= each.VAR_POSITIONAL]


@pytest.mark.parametrize(("module", "name", "parameters"), NAMES)
def test_a_documented_name_is_called_as_it_was(module, name, parameters):
    module = import_module(module)
    found = attrgetter(name)(module)
    if module.__name__ != "puzzles.classroom.server":  # it has no __all__
        assert name.partition(".")[0] in module.__all__
    if parameters:
        then = shapes(eval(f"(lambda {parameters[1:-1]}: None)", {"judge": puzzles.judge}))
        now = shapes(found)
        by_name = {each.name: each for each in now}
        for old in then:  # an option may now be given by position too
            assert old in now or old == by_name[old.name].replace(kind=old.KEYWORD_ONLY)
        assert by_place(now)[: len(by_place(then))] == by_place(then)
        required = [each for each in now if each not in then and each.default is each.empty]
        assert all(each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD) for each in required)


@pytest.mark.parametrize(("make", "names"), ATTRIBUTES, ids=[names for _, names in ATTRIBUTES])
def test_documented_attributes_are_still_there(make, names):
    made = make()
    assert [name for name in names.split() if not hasattr(made, name)] == []
