"""Running two functions on every combination of some inputs, to find where they differ."""

from collections.abc import Iterable, Iterator, Sequence, Set, Sized
from contextlib import suppress
from itertools import islice, product
from math import prod
from operator import length_hint
from typing import Any

from puzzles.checker.definitions import fresh
from puzzles.guard.calls import Case, guarding
from puzzles.guard.returned_values import in_order, plain, same
from puzzles.guard.source import Function
from puzzles.inputs.errors import MAX_ITEMS, PuzzleError, is_collection, quoted
from puzzles.language import tr
from puzzles.widgets.parts.progress import showing_progress

MOST_COMBINATIONS = 10_000_000
MOST_KEPT = 3  # of the cases that differ
LARGEST_BATCH = 2000  # a larger one is slower, as it falls out of the processor's cache
_EXACT = {int, bool, str}  # for two of these, == has the last word
_ROWS = (list, tuple)


class Search:
    """Once it has run, `cases` holds the first few inputs on which the functions differ."""

    def __init__(self, first: Function, second: Function, inputs: Sequence[object]) -> None:
        self._collections = _read_collections(inputs)
        self.size = prod(map(len, self._collections))
        self.first_case = tuple(each[0] for each in self._collections)
        self.tried = self.differences = 0
        self.cases: list[Case] = []
        self.stopped_at: Case | None = None  # a call that had to be stopped ends the search
        self._functions = [first, second]
        if any(map(_holds_changeable_values, self._collections)):
            self._functions = [_on_copies(first), _on_copies(second)]
        self._waiting: Iterator[Case] = iter(())

    def run(self) -> None:
        with (
            guarding(self._try_batch, lambda: length_hint(self._waiting)) as guard,
            showing_progress(tr("Comparing")) as report,
        ):
            for batch in self._batches():
                self._waiting = iter(batch)
                was_stopped = guard.call(()).problem is not None
                done = len(batch) - length_hint(self._waiting)
                self.tried += done
                if was_stopped:
                    self.stopped_at = batch[done - 1]
                    self.differences += 1
                    return
                report(self.tried / self.size)

    def _batches(self) -> Iterator[list[Case]]:
        """They start small, and stay under a hundredth of the work, so that progress shows."""
        one, *more = self._collections
        cases = product(one, *more) if more else zip(one)  # product would copy a long range
        size = 1
        while batch := list(islice(cases, size)):
            yield batch
            size = min(2 * size, LARGEST_BATCH, self.size // 100 + 1)

    def _try_batch(self) -> None:
        """This loop may turn ten million times, so the usual cases call no helper."""
        first, second = self._functions
        for case in self._waiting:
            try:
                one, other = first(*case), second(*case)
            except Exception:
                one, other = True, False  # an error counts as a difference
            try:
                if (one == other) is True:
                    continue
            except Exception:  # an answer may be something, such as an array, that == refuses
                pass
            kind = type(one)
            if (kind is type(other) and kind in _EXACT) or not _mean_the_same(one, other):
                self.differences += 1
                if self.differences <= MOST_KEPT:
                    self.cases.append(case)


def _mean_the_same(one: Any, other: Any) -> bool:
    """As in a check, where a list and a tuple count alike. Here neither is the right answer."""
    are_rows = isinstance(one, _ROWS) and isinstance(other, _ROWS)
    if are_rows and _EXACT.issuperset(map(type, (*one, *other))):
        return tuple(one) == tuple(other)
    one, other = plain(one), plain(other)
    return same(one, other) or same(other, one)


def _read_collections(inputs: Sequence[object]) -> list[Sequence[Any]]:
    collections = [_with_a_length(each) for each in inputs]
    with suppress(OverflowError):  # a range can be too long for len()
        if prod(map(len, collections)) <= MOST_COMBINATIONS:
            return [_in_a_fixed_order(each) for each in collections]
    raise PuzzleError(
        "That is over {most:,} combinations of inputs. Give smaller collections.",
        most=MOST_COMBINATIONS,
    )


def _with_a_length(collection: object) -> Any:
    if not is_collection(collection):
        raise PuzzleError(
            "{value} is not a collection of inputs. Give one for each parameter, such as "
            "range(1000) or all_codes(). To try just one value, put it in [ ].",
            value=quoted(collection),
        )
    return collection if isinstance(collection, Sized) else _drawn_from(collection)


def _drawn_from(stream: Iterable[object]) -> list[object]:
    """The items of a generator or the like. It may never end, so it runs under the guard."""
    with guarding(lambda: [item for item in islice(stream, MAX_ITEMS + 1)]) as guard:  # noqa: C416
        items, problem, _ = guard.call(())
    if problem and problem.kind == "error":
        raise PuzzleError("The inputs could not be made. {error}", error=problem.detail)
    if problem or len(items) > MAX_ITEMS:
        raise PuzzleError(
            "One of the collections does not seem to end. Give one that ends, such as "
            "range(1000). If it is only long or slow, put it in list(...) first."
        )
    return list(items)


def _in_a_fixed_order(collection: Any) -> Sequence[Any]:
    if len(collection) == 0:
        raise PuzzleError("One of the collections is empty, so there is nothing to compare.")
    if isinstance(collection, Set):
        return in_order(collection)
    return collection if isinstance(collection, Sequence) else list(collection)


def _holds_changeable_values(collection: Sequence[Any]) -> bool:
    """Python refuses to hash a list, a set or a dictionary, even inside a tuple."""
    if isinstance(collection, range):
        return False
    try:
        hash(tuple(collection))
    except TypeError:
        return True
    return False


def _on_copies(function: Function) -> Function:
    return lambda *case: function(*fresh(case))
