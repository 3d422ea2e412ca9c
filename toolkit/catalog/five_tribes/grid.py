"""The thirty cells, numbered row by row from a1, and the walks that a move can take over them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cache

COLUMNS, ROWS = 6, 5
CELLS = tuple(f"{column}{row}" for row in range(1, ROWS + 1) for column in "abcdef")
CELL_NUMBERS = {name: cell for cell, name in enumerate(CELLS)}
NOWHERE = -1  # where a move comes from, before its first step


def offsets(one: int, other: int) -> tuple[int, int]:
    return abs(one % COLUMNS - other % COLUMNS), abs(one // COLUMNS - other // COLUMNS)


@cache
def distance(one: int, other: int) -> int:
    return sum(offsets(one, other))


_ALL = range(len(CELLS))
ADJACENT = tuple(tuple(other for other in _ALL if distance(cell, other) == 1) for cell in _ALL)
BLOCKS = tuple(tuple(other for other in _ALL if max(offsets(cell, other)) <= 1) for cell in _ALL)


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


def tile_place(cell: int) -> str:
    """The name by which an event points at a tile in the picture."""
    return f"tile:{CELLS[cell]}"
