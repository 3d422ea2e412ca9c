"""Every equilibrium of a table for two players, in exact fractions."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb

Mix = tuple[Fraction, ...]
Table = Sequence[Sequence[Fraction]]

MOST_CORNERS = 4000  # that are tried for each player, which allows 7 choices each, or 2 and 80


def can_list(rows: int, columns: int) -> bool:
    return comb(rows + columns, rows) <= MOST_CORNERS


def all_equilibria(first: Table, second: Table) -> list[tuple[Mix, Mix]]:
    """The tables hold the row player's payoffs and the column player's. Pure ones come first.

    With ties there can be endlessly many. Then these are the extreme ones, and any other is a
    blend of some of them.

    >>> [rows for rows, columns in all_equilibria([[2, 0], [0, 1]], [[1, 0], [0, 2]])][-1]
    (Fraction(2, 3), Fraction(1, 3))
    """
    column_mixes = dict(_corners(list(zip(*first, strict=True))))
    found = [
        (row_mix, column_mix)
        for row_mix, best_columns in dict(_corners(second)).items()
        for column_mix, best_rows in column_mixes.items()
        if _used(row_mix) <= best_rows and _used(column_mix) <= best_columns
    ]
    return sorted(found, key=lambda pair: sum(len(_used(mix)) for mix in pair))


def _used(mix: Mix) -> set[int]:
    return {at for at, share in enumerate(mix) if share}


def _corners(rivals_payoffs: Table) -> Iterator[tuple[Mix, set[int]]]:
    """Each mix of rows that is fixed by making some columns equally good, if those are the best.

    It comes with all the best columns.
    """
    rows, columns = range(len(rivals_payoffs)), range(len(rivals_payoffs[0]))
    for size in range(1, min(len(rows), len(columns)) + 1):
        for used in combinations(rows, size):
            for first, *others in combinations(columns, size):
                equations = [
                    [rivals_payoffs[row][first] - rivals_payoffs[row][other] for row in used] + [0]
                    for other in others
                ]
                shares = _solved([*equations, [1] * (size + 1)])
                if shares is None or min(shares) <= 0:
                    continue
                mix = dict(zip(used, shares, strict=True))
                paid = [sum(mix[row] * rivals_payoffs[row][at] for row in mix) for at in columns]
                if paid[first] == max(paid):
                    best = {at for at in columns if paid[at] == paid[first]}
                    yield tuple(mix.get(row, Fraction()) for row in rows), best


def _solved(equations: Sequence[Sequence[Fraction | int]]) -> list[Fraction] | None:
    """Each row holds the factors and then the right side. None if there is no single solution."""
    rows = [list(map(Fraction, each)) for each in equations]
    for at in range(len(rows)):
        rows[at:] = sorted(rows[at:], key=lambda row: not row[at])
        if not rows[at][at]:
            return None
        pivot = [each / rows[at][at] for each in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]
