"""What a table of games shows, each figure with its 95% confidence interval.

Unfinished games have no result, so they count only toward branching.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import count, takewhile
from typing import Any, NamedTuple

import pandas as pd
from scipy.special import stdtrit

from toolkit.experiments.experiment import column
from toolkit.files.spreadsheets import as_text
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.search.verdicts import Z_95


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    games: int


def mean_of(values: Iterable[float]) -> Estimate:
    """With Student's interval. One value alone has none, which shows as NaN.

    >>> [round(each, 2) for each in mean_of([1, 2, 3])]
    [2.0, -0.48, 4.48, 3]
    """
    series = pd.Series(list(values), dtype=float).dropna()
    mean, reach = float(series.mean()), float(stdtrit(len(series) - 1, 0.975) * series.sem())
    return Estimate(mean, mean - reach, mean + reach, len(series))


def share_of(values: Iterable[float]) -> Estimate:
    """With Wilson's interval, which holds near 0 and 1. Shared wins make it a little too wide.

    >>> [round(each, 3) for each in share_of([0, 1] * 50)]
    [0.5, 0.404, 0.596, 100]
    """
    series = pd.Series(list(values), dtype=float).dropna()
    if not (games := len(series)):
        return Estimate(math.nan, math.nan, math.nan, 0)
    share, pull = float(series.mean()), Z_95**2 / games
    reach = Z_95 * math.sqrt((share * (1 - share) + pull / 4) / games)
    low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return Estimate(share, min(low, share), max(high, share), games)


def check_table(table: Any) -> None:
    if not isinstance(table, pd.DataFrame):
        raise InvalidInput(f"expected a table from simulate; found {type(table).__name__}")
    each_seat = [column(seat, what) for seat in seats_of(table) or [0] for what in ("bot", "win")]
    for name in ("game", "finished", "turns", "branching", *each_seat):
        if name not in table:
            raise InvalidInput(f"expected a table from simulate; this has no column {name!r}")
    if table.empty:
        raise InvalidInput("the table has no games")


def seats_of(table: pd.DataFrame) -> list[int]:
    return list(takewhile(lambda seat: column(seat, "score") in table, count()))


def finished(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["finished"]]


def margins(table: pd.DataFrame, seat: int) -> pd.Series:
    """In each finished game."""
    games = finished(table)
    rivals = games[[column(each, "score") for each in seats_of(table) if each != seat]]
    return games[column(seat, "score")] - rivals.max(axis=1).fillna(0)


def points(table: pd.DataFrame, what: str) -> pd.Series:
    """A player's mean in each finished game. Seats are not independent, but games are."""
    return finished(table)[[column(seat, what) for seat in seats_of(table)]].mean(axis=1)


def wins_by_seat(table: pd.DataFrame) -> dict[str, Estimate]:
    return {seat_name(seat): share_of(table[column(seat, "win")]) for seat in seats_of(table)}


def wins_by_bot(table: pd.DataFrame) -> dict[str, Estimate]:
    """A bot in several seats gets their mean, so equal bots are equal however many they are."""
    seats = [
        table[[column(seat, "bot"), column(seat, "win")]].set_axis(["bot", "win"], axis=1)
        for seat in seats_of(table)
    ]
    wins = pd.concat([each.reset_index(drop=True) for each in seats])
    by_bot = wins.groupby("bot", sort=False)["win"]
    return {str(bot): share_of(own.groupby(level=0).mean()) for bot, own in by_bot}


def points_by_rule(table: pd.DataFrame) -> dict[str, Estimate]:
    first = column(0, "")
    rules = [name.removeprefix(first) for name in table if name.startswith(f"{first}score.")]
    return {rule: mean_of(points(table, rule)) for rule in rules}


def branching_by_turn(table: pd.DataFrame) -> dict[int, Estimate]:
    """The legal moves at a choice, in the games that got so far."""
    widths = defaultdict(list)
    for listed in table["branching"].fillna(""):
        for turn, width in enumerate(str(listed).split(), start=1):
            widths[turn].append(float(width))
    return {turn: mean_of(each) for turn, each in widths.items()}


def csv_text(table: pd.DataFrame) -> str:
    """Names stay text in a spreadsheet. Numbers are left alone, so they stay numbers."""
    safe = table.map(lambda cell: as_text(cell) if isinstance(cell, str) else cell)
    return str(safe.to_csv(lineterminator="\n"))
