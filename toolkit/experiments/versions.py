"""Two versions of a game: what was changed, and what difference that makes."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd

from toolkit.experiments import summaries
from toolkit.experiments.experiment import column
from toolkit.experiments.summaries import Estimate, mean_of, share_of
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.inputs.normalise import plain
from toolkit.model.game import Game

FEWEST_TO_JUDGE = 20  # pairs of games; with fewer, an interval's own width is too unsure
COMMAS = "[,\N{IDEOGRAPHIC COMMA}\N{ARABIC COMMA}]"


class Contrast(NamedTuple):
    what: str  # "wins", "margin", "score", "turns" or "unfinished"
    seat: int
    is_share: bool
    before: Estimate
    after: Estimate
    change: Estimate

    @property
    def verdict(self) -> str:
        if self.change.games < FEWEST_TO_JUDGE:
            return "few"
        if self.change.low == self.change.high == 0:
            return "none"
        return "unclear" if self.change.low <= 0 <= self.change.high else "clear"


def contrasts(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[Contrast]:
    """Games of the same number share a seed, so changes are taken pair by pair."""

    def contrast(what: str, measure: Callable[[Any], Any], seat: int = 0) -> Contrast:
        old, new = measure(before), measure(after)
        is_share = what in ("wins", "unfinished")
        estimate = share_of if is_share else mean_of
        return Contrast(what, seat, is_share, estimate(old), estimate(new), mean_of(new - old))

    def wins(seat: int) -> Contrast:
        return contrast("wins", lambda table: table[column(seat, "win")], seat)

    seats = min(summaries.seats_of(before), summaries.seats_of(after))
    yield from map(wins, seats[:1] if len(seats) == 2 else seats)  # P2 has what P1 has not
    yield contrast("margin", lambda table: summaries.margins(table, 0))
    yield contrast("score", lambda table: summaries.points(table, "score"))
    yield contrast("turns", lambda table: summaries.finished(table)["turns"])
    if not (before["finished"].all() and after["finished"].all()):
        yield contrast("unfinished", lambda table: 1 - table["finished"].astype(int))


def component_values(game: Game[Any]) -> dict[str, str]:
    """Each value as it would be typed, by its place, as in "djinns.lamp.points"."""
    places = _places(game.components.model_dump(mode="json"))
    return {place: _typed(table[name]) for place, (table, name) in places}


def with_values(game: Game[Any], options: Mapping[str, Any], typed: Mapping[str, str]) -> Game[Any]:
    """The game with other options, and with component values as they were typed."""
    components = game.components.model_dump(mode="json")
    known = dict(_places(components))
    for place, text in typed.items():
        if place not in known:
            raise InvalidInput(unknown_name("component value", place, known))
        table, name = known[place]
        table[name] = _read(text, is_list=isinstance(table[name], list))
    return type(game)(options, components)


def _places(table: dict[str, Any], above: str = "") -> Iterator[tuple[str, tuple[Any, str]]]:
    """The place of each value, with the table that holds it and its name there."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _places(value, f"{above}{name}.")
        else:
            yield above + name, (table, name)


def _typed(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _read(text: str, is_list: bool) -> Any:
    """What is no number stays text, for the game to take or to refuse."""
    text = plain(text)
    if is_list:
        parts = re.split(COMMAS, text.strip("[]"))
        return [_read(part, is_list=False) for part in parts if part.strip()]
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text
