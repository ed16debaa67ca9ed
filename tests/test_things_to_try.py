"""Each lesson's "Things to try", done as a learner would, against what its folded note says."""

import ast
import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from textwrap import indent

import ipywidgets
import pytest

from puzzles import Board, PuzzleError, guess_counts, judge, solve
from puzzles.exercises.catalogue import all_exercises
from puzzles.practice import save_program
from tests.by_hand import reachable, solvable_by_determinant, steps_between
from tests.practice.cells import run_cell
from tests.refresh_notebooks import NOTEBOOKS, all_notebooks, learners_copy
from tests.widgets.player import click, fill, guess, status, words

CODE = re.compile(r"```python\n(.*?)\n```", re.DOTALL)
DEFINITION = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.Assign)


@cache
def cells_of(lesson, edition=""):
    return learners_copy(next((NOTEBOOKS / edition).glob(f"{lesson:02}_*.ipynb"))).cells


def source_of(cell_id, edition=""):
    (cell,) = [each for each in cells_of(int(cell_id[5:7]), edition) if each.id == cell_id]
    return cell.source


def own_function(name):
    """The solution without its imports, as a learner writes it where the lesson has made them."""
    solution = all_exercises()[name].solution
    return solution[solution.index("def ") :]


class Learner:
    """One who has solved the last part of a lesson in a fresh kernel, and tries one thing."""

    def __init__(self, lesson, thing, capsys):
        self.id, self.names, self._capsys = f"cell-{lesson:02}-try-{thing}", {}, capsys
        code = [cell for cell in cells_of(lesson) if cell.cell_type == "code"]
        start = max(n for n, cell in enumerate(code) if "setup" in cell.metadata.get("tags", []))
        for cell in code[start:]:
            solved = re.search(r"^check\((\w+)\)", cell.source, re.MULTILINE)
            source = own_function(solved[1]) if solved else cell.source
            for statement in ast.parse(source.replace("while ...:", "while hits < 3:")).body:
                if isinstance(statement, DEFINITION):  # the rest only shows things, and is slow
                    self.run(ast.unparse(statement))
        self.printed()

    def run(self, code):
        return run_cell(code, self.names)

    def quoted(self, code):
        """Code that the suggestion or its note spells out, in both editions."""
        for edition in ("", "ja"):
            assert f"`{code}`" in source_of(self.id, edition) + self.note(edition)
        return code

    def note(self, edition=""):
        return source_of(f"{self.id}-note", edition)

    @property
    def code(self):
        (code,) = CODE.findall(self.note())
        return code

    def printed(self):
        return self._capsys.readouterr().out.strip()

    def types(self, *lines):
        """Answer `input` with these lines. Return those that it has not yet asked for."""
        waiting = list(lines)
        self.names["input"] = lambda _: waiting.pop(0)
        return waiting

    def finds(self, *facts):
        """Both notes state these facts, which the test has computed."""
        facts = [f"{fact:,}" if type(fact) is int else str(fact) for fact in facts]
        for edition in ("", "ja"):
            prose = re.sub(r"\]\(.*?\)", "", CODE.sub("", self.note(edition)))
            for fact in facts:
                assert re.search(rf"(?<![0-9]){re.escape(fact)}(?![0-9])", prose), fact


@pytest.fixture
def learner(request, capsys):
    """The test's name says which lesson, and which of its things to try."""
    lesson, thing = map(int, request.node.name.split("_")[1:3])
    yield Learner(lesson, thing, capsys)
    ipywidgets.Widget.close_all()


@pytest.mark.parametrize("path", all_notebooks(), ids=lambda path: path.stem)
def test_every_thing_to_try_has_a_note_and_a_test(path):
    cells = learners_copy(path).cells
    for place, heading in enumerate(cells):
        if heading.source.startswith(("## Things to try", "## やってみよう")):
            *things, _end = cells[place + 1 :]
            assert things and "\n- " not in heading.source
            for thing, note in zip(things[::2], things[1::2], strict=True):
                _, lesson, _, number = thing.id.split("-")
                assert note.id == f"{thing.id}-note" and note.source.startswith("<details>")
                assert any(name.startswith(f"test_{lesson}_{number}_") for name in globals())


def test_00_1_ten_guesses(learner):
    learner.finds(max(guess_counts("minimax")))


def test_00_2_fewer_moves(learner):
    start = learner.run(source_of("cell-00-005")).board
    steps = [steps_between(place, tile - 1, 3) for place, tile in enumerate(start.tiles) if tile]
    assert len(solve(start).moves) == sum(steps)
    learner.finds(sum(steps))


def test_01_1_the_thousands(learner):
    learner.run(learner.code)
    assert learner.printed() == "2 0"
    learner.finds("2 0", 52749 // 1000, learner.quoted("% 10"))


def test_01_2_past_the_edge(learner):
    learner.run(own_function("my_digits"))
    assert learner.run("my_digits(0)") == learner.run("split_digits(0)")
    with pytest.raises(PuzzleError, match="1000 has 4 digits"):
        learner.run("split_digits(1000)")
    learner.finds(learner.run("my_digits(0)"), learner.run("my_digits(1000)"))


def test_01_3_backwards(learner):
    learner.run(learner.code)
    assert learner.run(learner.quoted("backwards(1)")) == 100
    learner.finds(learner.printed(), "100"[::-1])


def test_01_4_hide_a_bug(learner):
    assert learner.run(learner.code) is True
    assert learner.run("sneaky_digits(456)") != (4, 5, 6)
    sums = Counter(100 * a + 10 * b + c for a, b, c in product(range(-9, 20), range(10), range(10)))
    assert {sums[n] for n in range(1000)} == {1}  # so no wrong whole numbers get through
    learner.finds(True)


def test_02_1_words(learner):
    learner.run(own_function("my_judge").replace("range(3)", "range(len(secret))"))
    half_done = learner.run('my_judge("level", "hello")')
    learner.run(own_function("my_judge").replace("3", "len(secret)"))
    board = learner.run(learner.quoted('GuessingBoard("level", judge=my_judge)'))
    guess(board, "hello")
    assert str(judge("level", "hello")) in status(board)
    assert learner.run('my_judge("level", "hello")') == judge("level", "hello")
    learner.finds(learner.run('my_judge("level", "hello")'), half_done)


def test_02_2_two_properties(learner):
    learner.run(learner.code)
    impossible, one_sided = map(int, learner.printed().split())
    first, codes = learner.names["judge_by_secret"], learner.names["codes"]
    repeating = [code for code in codes if len(set(code)) < 3]  # it is right on other secrets
    wrong = [(a, b) for a, b in product(repeating, codes) if first(a, b) != judge(a, b)]
    missed = sum(first(a, b) == first(b, a) for a, b in wrong)
    assert one_sided == 2 * (len(wrong) - missed)
    learner.finds(impossible, one_sided, len(wrong), missed)


def test_02_3_fool_your_test(learner):
    assert learner.run(learner.code) is True
    better = learner.quoted('a_judge("123", "123") == (3, 0, 0)')
    assert learner.run(f"a_judge = my_judge\n{better}")
    assert not learner.run(f"a_judge = sneaky_judge\n{better}")
    learner.finds(True, better)


def test_03_1_cheat_twice(learner):
    board = learner.run(learner.quoted("SlidingBoard(puzzle.swap(1, 2))"))
    start = board.board
    click(board, "Solve")
    assert status(board).startswith("Solving")
    learner.finds(inversions(start.tiles), len(solve(start, shortest=True).moves))


def inversions(tiles):
    return sum(one > other > 0 for one, other in combinations(tiles, 2))


def test_03_2_the_biggest_muddle(learner):
    learner.run(learner.code)
    assert learner.printed() == f"{15 * 14 // 2} False"
    backwards = list(range(15, 0, -1))
    boards = [Board.from_tiles([*backwards[:n], 0, *backwards[n:]], 4) for n in (0, 4, 8, 12)]
    rows = [row for row, board in enumerate(boards, start=1) if solvable_by_determinant(board)]
    learner.finds("105 False", *rows)


def test_03_3_a_real_puzzle(learner):
    board = learner.run(learner.quoted("SlidingBoard()"))
    fill(board, "Paste a board", learner.quoted("8 1 2 / 0 4 3 / 7 6 5"))
    click(board, "Load")
    assert "cannot be solved" in status(board)
    assert solvable_by_determinant(board.board.swap(3, 8))
    learner.finds(inversions(board.board.tiles))


def neighbours(place, rows, cols):
    return sum(steps_between(place, other, cols) == 1 for other in range(rows * cols))


def test_04_1_the_price_of_a_slide(learner):
    learner.run(own_function("my_slides"))
    usual = sum(neighbours(place, 4, 4) for place in range(16)) // 16
    learner.finds(round(learner.run(learner.code), 1), f"16 / {usual}", round(16 / usual, 1))


def test_04_2_odd_or_even(learner):
    learner.run(learner.code)
    blanks = Counter(board.blank for board in learner.names["boards"])
    middle, corner = (blanks[1] + blanks[4]) / 2, sum(blanks[n] for n in (0, 2, 3, 5)) / 4
    assert middle / corner == pytest.approx(3 / 2, abs=0.1)
    possible = len(reachable((1, 2, 3, 4, 5, 0), 3))
    learner.finds(possible, learner.printed(), neighbours(1, 2, 3), neighbours(0, 2, 3))


def test_04_3_spot_the_method(learner):
    board = learner.run(learner.quoted("SlidingBoard(rows=3, cols=3)"))

    def blanks(method):
        fill(board, "Method", method)
        for _ in range(60):
            click(board, "Deal")
            yield board.board.blank

    corners_and_centre = {0, 2, 4, 6, 8}
    assert set(blanks("slide from solved")) == corners_and_centre
    others = set(blanks("shuffle, then fix the parity")) - corners_and_centre
    learner.finds(20, len(others), 9)


def total_of(strategy, table):
    return re.search(rf"^{strategy} +guesses in all: (\S+)", table, re.MULTILINE)[1]


def test_05_1_a_fixed_opening(learner):
    facts = []
    for opening in ("001", "012", "789"):
        learner.run(learner.code.replace("7, 8, 9", ", ".join(opening)))
        facts += [opening, total_of("with_opening", learner.printed())]
    codes = [f"{n:03}" for n in range(1000)]
    low, high = (Counter(judge(code, opening) for code in codes) for opening in ("012", "789"))
    assert low == high
    learner.finds(*facts)


def test_05_2_last_place(learner):
    learner.run(learner.code)
    table = learner.printed()
    assert table.splitlines()[-1].startswith("slow")
    learner.finds(total_of("slow", table), total_of("first", table))


def test_05_3_a_harder_game(learner):
    learner.run(learner.code)
    rows = [line.split() for line in learner.printed().splitlines()]
    start, longer, more_digits = [float(row[3]) for row in rows]
    assert start < more_digits < longer
    learner.finds(start, longer, more_digits, 6**3, 6**4, 7**3)


def searches(learner, code):
    """The moves and the boards looked at, for each search that the code makes."""
    learner.run(code)
    found = re.findall(r"moves: (\d+) +boards looked at: (\d+)", learner.printed().replace(",", ""))
    return [(int(moves), int(boards)) for moves, boards in found]


def test_06_1_aim_too_high(learner):
    plain, doubled = searches(learner, learner.code.replace("seed=3", learner.quoted("seed=6")))
    assert doubled[0] > plain[0] and doubled[1] > plain[1]
    plain, doubled = searches(learner, learner.code)
    learner.finds(*plain, *doubled)


@cache
def small_distances():
    boards = [Board.from_tiles(tiles, 3) for tiles in permutations(range(6))]
    return {b.tiles: len(solve(b).moves) for b in boards if solvable_by_determinant(b)}


def test_06_2_getting_past(learner):
    (passing,) = searches(learner, learner.code)
    (plain,) = searches(learner, "search_with(my_manhattan, deal(rows=3, cols=3, seed=3))")
    estimate = learner.names["passing"]
    assert all(estimate(tiles, 3) <= moves for tiles, moves in small_distances().items())
    assert passing[0] == plain[0]
    learner.finds(*passing, plain[1])


def test_06_3_the_hardest_2x3(learner):
    hardest = learner.run(learner.code).board.tiles
    most = int(learner.printed())
    assert [tiles for tiles, moves in small_distances().items() if moves >= most] == [hardest]
    learner.finds("{} {} {} / {} {} {}".format(*hardest), most)


def test_07_1_ten_attempts(learner):
    goes_on = learner.quoted("while hits < 3 and len(guesses) < 10:")
    afterwards = learner.quoted("if hits < 3: print(secret)")
    play = source_of("cell-07-play-code").replace("while ...:", goes_on)
    learner.run(f"{play}\n    {afterwards}")
    learner.names["my_secret"] = lambda _: [0, 5, 1]
    for tenth, ending in [("051", "Cleared!"), ("999", "[0, 5, 1]")]:
        unread = learner.types("slip", *["999"] * 9, tenth, "one too many")
        learner.run("play()")
        assert learner.printed().endswith(ending) and unread == ["one too many"]
    learner.finds(goes_on)


def test_07_2_again(learner):
    learner.run(learner.code)
    secrets = iter([[1, 2, 3], [4, 5, 6]])
    learner.names["my_secret"] = lambda _: next(secrets)
    learner.types("999", "123", "y", "456", "n")
    learner.run(learner.quoted("play_many()"))
    assert re.findall(r"Attempt (\d)", learner.printed()) == ["1", "2", "1"]
    learner.finds("`secret`", "`guesses`", "`hits`")


def test_07_3_four_digits(learner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play = source_of("cell-07-play-code").replace("while ...:", "while hits < 3:")
    for function in (own_function("my_judge"), own_function("my_is_guess"), play):
        learner.run(function.replace("3", "4"))
    learner.run(learner.code)
    assert len(learner.run("my_secret(4)")) == 4
    learner.run("def my_secret(length):\n    return [1, 1, 2, 3][:length]")
    call = "OwnGuessingBoard(my_secret, my_is_guess, my_scoreboard, length=4)"
    board = learner.run(learner.quoted(call))
    guess(board, "1231")
    assert str(judge("1123", "1231")) in status(board)
    guess(board, "1120")
    assert "Cleared" not in status(board)
    guess(board, "1123")
    assert "Cleared" in status(board)
    learner.types("1120", "1123")
    learner.run("play()")
    assert re.findall(r"Not yet|Cleared", learner.printed()) == ["Not yet", "Cleared"]
    del learner.names["input"]
    assert "Saved, with bugs" in repr(learner.run(source_of("cell-07-save")))
    learner.finds("1123", "1231", judge("1123", "1231"))


def test_08_1_count_the_moves(learner):
    play = source_of("cell-08-play-code")
    play = play.replace("    while", f"    {learner.quoted('moves = 0')}\n    while")
    play = re.sub(r"( +)tiles = my_press.*", lambda old: indent(learner.code, old[1]), play)
    learner.run(f"{play}\n    {learner.quoted('print(moves)')}")
    learner.names["my_deal"] = lambda *_: [*range(1, 14), 0, 14, 15]
    learner.types("1", "14", "15")
    learner.run("play()")
    shown = learner.printed()
    assert shown.count("cannot slide") == 1 and shown.endswith("Solved!\n2")
    learner.finds()


def test_08_2_deal_the_other_way(learner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner.run(own_function("my_is_solvable"))
    learner.run(own_function("my_flip"))
    assert learner.run(learner.code) is True
    learner.run("def show_one():\n    print(shuffled_deal(4))")
    save_program(learner.names["show_one"], "deal.py")
    assert not (tmp_path / "deal.py").exists()
    learner.run(own_function("my_inversions"))
    learner.run(own_function("my_is_solvable").replace("count_inversions", "my_inversions"))
    save_program(learner.names["show_one"], "deal.py")
    assert (tmp_path / "deal.py").exists()

    flips, flip = [], learner.names["my_flip"]
    learner.names.update(my_flip=lambda tiles: flips.append(tiles) or flip(tiles))
    learner.names.update(random=random.Random(1))
    deals = [Board.from_tiles(learner.names["shuffled_deal"](4), 4) for _ in range(400)]
    assert all(map(solvable_by_determinant, deals))
    assert len(flips) == pytest.approx(200, abs=30)
    learner.finds(True)


def test_08_3_a_3x3(learner):
    call = source_of("cell-08-own-board").removesuffix(")")
    board = learner.run(f"{call}, {learner.quoted('cols=3')})")
    assert sorted(board.tiles) == list(range(9)) and "Solved" not in words(board)
    learner.run(source_of("cell-08-play-code").replace("cols = 4", learner.quoted("cols = 3")))
    learner.types("q")
    learner.run("play()")
    assert [len(line.split()) for line in learner.printed().splitlines()] == [3, 3, 3]
    deal = learner.names["my_deal"]
    assert all(deal(3, odd, 1000, seed)[-1] != 0 for odd in (1, 3, 25) for seed in range(50))
    assert deal(3, 1, 0, 1)[-1] == 0  # the cap
    learner.finds()
