"""The grid. A position is its nine cells as a string, row by row from the top: "X...O...."."""

from functools import cache

MARKS = "XO"  # P1's and P2's
EMPTY = "."

SQUARES = ("a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3")
ROWS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
COLUMNS = ((0, 3, 6), (1, 4, 7), (2, 5, 8))
DIAGONALS = ((0, 4, 8), (2, 4, 6))
LINES = ROWS + COLUMNS + DIAGONALS


@cache  # a search asks again and again, and there are only a few thousand grids
def full_line(cells: str) -> tuple[int, int, int] | None:
    """Three cells in a row that hold the same mark, if there are any."""
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] != EMPTY:
            return a, b, c
    return None


def next_seat(cells: str) -> int:
    """P1 begins, and so moves whenever an odd number of cells is empty."""
    return 1 - cells.count(EMPTY) % 2
