"""Where a move can end, found without trying its paths. A dead end is never a legal move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import comb, factorial, prod
from typing import NamedTuple

from toolkit.catalog.five_tribes.components import ADJACENT, CELLS, COLOURS, NOWHERE
from toolkit.model.tuples import replaced

# The cells where a walk can end, and whether any walk passes over its last cell before.
Ends = tuple[tuple[int, ...], bool]


class Sowing(NamedTuple):
    """A move that is under way."""

    meeples: tuple[str, ...]
    hand: str
    at: int
    came_from: int = NOWHERE

    @classmethod
    def taken(cls, meeples: tuple[str, ...], cell: int) -> Sowing:
        return cls(replaced(meeples, cell, ""), meeples[cell], cell)

    def dropped(self, cell: int, meeple: str) -> Sowing:
        meeples = replaced(self.meeples, cell, self.meeples[cell] + meeple)
        return Sowing(meeples, self.hand.replace(meeple, "", 1), cell, self.at)


class Ending(NamedTuple):
    cell: int
    meeple: str
    visits: int  # how often the move passes over that cell before it ends there
    paths: int  # how many sequences of drops end so


@cache
def onward(came_from: int, at: int) -> tuple[int, ...]:
    return tuple(cell for cell in ADJACENT[at] if cell != came_from)


@cache
def walks(came_from: int, at: int, steps: int) -> Mapping[tuple[int, int], int]:
    """How many walks there are for each last cell, and each number of earlier visits to it.

    No meeple matters here, so each answer is worked out once. That is why a large hand is quick.

    >>> dict(walks(NOWHERE, 0, 2))  # from a1 to c1, b2 (two ways) or a3
    {(2, 0): 1, (7, 0): 2, (12, 0): 1}
    """
    if steps == 0:
        return {(at, 0): 1}
    found: Counter[tuple[int, int]] = Counter()
    for cell in onward(came_from, at):
        for (last, visits), count in walks(at, cell, steps - 1).items():
            found[last, visits + (last == cell and steps > 1)] += count
    return found


def can_finish(meeples: tuple[str, ...], hand: str, ends: Ends, at: int, here: str) -> bool:
    """`here` is what would lie on the cell `at`, so that no try needs a board of its own."""
    last_cells, can_loop = ends
    for cell in last_cells:
        for meeple in here if cell == at else meeples[cell]:
            if meeple in hand:
                return True
    return can_loop and len(set(hand)) < len(hand)  # one of a pair waits for the other to match


@cache
def _last_cells(came_from: int, at: int, steps: int) -> Ends:
    """What `walks` would tell, but far quicker to work out, since it counts nothing."""
    if steps == 0:
        return (at,), False
    last_cells: set[int] = set()
    can_loop = False
    for cell, (later, loops_later) in _next_steps(came_from, at, steps):
        last_cells.update(later)
        can_loop |= loops_later or (steps > 1 and cell in later)
    return tuple(last_cells), can_loop


@cache
def _next_steps(came_from: int, at: int, steps: int) -> list[tuple[int, Ends]]:
    return [(cell, _last_cells(at, cell, steps - 1)) for cell in onward(came_from, at)]


@lru_cache(maxsize=4096)
def _rests_of(hand: str) -> list[tuple[str, str]]:
    """Each colour in it, and what is left once one of those is dropped."""
    return [(meeple, hand.replace(meeple, "", 1)) for meeple in dict.fromkeys(hand)]


def takes(meeples: tuple[str, ...]) -> Iterator[int]:
    for cell, heap in enumerate(meeples):
        if heap and can_finish(meeples, heap, _last_cells(NOWHERE, cell, len(heap)), cell, ""):
            yield cell


def drops(sowing: Sowing) -> list[tuple[int, str]]:
    meeples, hand, at, came_from = sowing
    if len(hand) == 1:
        return [(cell, hand) for cell in onward(came_from, at) if hand in meeples[cell]]
    rests, found = _rests_of(hand), []
    for cell, ends in _next_steps(came_from, at, len(hand)):
        for meeple, rest in rests:
            if can_finish(meeples, rest, ends, cell, meeples[cell] + meeple):
                found.append((cell, meeple))
    return found


def endings(sowing: Sowing) -> Iterator[Ending]:
    meeples, hand, at, came_from = sowing
    for meeple, rest in _rests_of(hand):
        others = rest.replace(meeple, "")
        for (cell, visits), count in walks(came_from, at, len(hand)).items():
            orders = _orders(rest)
            if meeple not in meeples[cell]:
                # Less the orders in which none of its colour falls on one of the earlier visits.
                orders -= comb(len(rest) - visits, len(rest) - len(others)) * _orders(others)
            if orders:
                yield Ending(cell, meeple, visits, count * orders)


@lru_cache(maxsize=4096)
def _orders(meeples: str) -> int:
    """
    >>> _orders("bbg")
    3
    """
    return factorial(len(meeples)) // prod(map(factorial, Counter(meeples).values()))


def routes(sowing: Sowing, ending: Ending) -> Iterator[list[str]]:
    """The drops that lead to an ending, with as many of its colour on its cell as can be."""
    last, colour, visits, _ = ending
    steps = len(sowing.hand)
    for cell in onward(sowing.came_from, sowing.at):
        if steps == 1:
            if cell == last:
                yield [drop_move(cell, colour)]
            continue
        to_come = visits - (cell == last)
        if (last, to_come) not in walks(sowing.at, cell, steps - 1):
            continue
        for meeple in _to_drop(sowing.hand, colour, cell == last, to_come):
            for rest in routes(sowing.dropped(cell, meeple), ending._replace(visits=to_come)):
                yield [drop_move(cell, meeple), *rest]


def _to_drop(hand: str, colour: str, is_last_cell: bool, visits_to_come: int) -> Sequence[str]:
    spare = hand.count(colour) - 1
    others = list(dict.fromkeys(hand.replace(colour, "")))
    if is_last_cell:
        return [colour] if spare else others
    return others + [colour] * (spare > visits_to_come)


@cache
def drop_move(cell: int, meeple: str) -> str:
    return f"drop {CELLS[cell]} {COLOURS[meeple]}"
