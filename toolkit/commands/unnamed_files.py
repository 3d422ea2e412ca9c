"""Working out what a position or a components file is for, since neither names its game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from typing import Any, NamedTuple

from toolkit.inputs.errors import InvalidInput, Malformed, nearest
from toolkit.inputs.names import Names
from toolkit.model.game import Game, State
from toolkit.model.options import Choice

_MOST_FIELDS = 50  # that are compared, in each table


class Reading(NamedTuple):
    """One way to take a file: as a position of a game, or as its component values."""

    game: Game[Any]
    is_position: bool

    def __str__(self) -> str:
        return f"{'a position' if self.is_position else 'component values'} of {self.game.name}"

    def example(self) -> dict[str, Any]:
        game = self.game
        return game.new(0).to_position() if self.is_position else game.components.model_dump()


def readings_of(data: Mapping[str, Any], games: Iterable[Game[Any]]) -> list[tuple[float, Reading]]:
    """Every reading, with how much the data looks like it, the likeliest first."""
    readings = [Reading(game, is_position) for game in games for is_position in (True, False)]
    scored = [(_likeness(data, example), each) for each in readings if (example := each.example())]
    return sorted(scored, key=lambda pair: -pair[0])


def _likeness(data: Any, example: Any) -> float:
    """A point for each field that the example has too, and half a point for a near miss."""
    if isinstance(data, list) and isinstance(example, list) and data and example:
        return _likeness(data[0], example[0])
    if not (isinstance(data, Mapping) and isinstance(example, Mapping)):
        return 0
    points, names = 0.0, Names(example)
    for typed, value in islice(data.items(), _MOST_FIELDS):
        exact = names.find(typed)
        if name := exact or nearest(typed, example, closeness=0.75):
            same_type = type(value) is type(example[name])
            points += (1 if exact else 0.5) + same_type / 4 + _likeness(value, example[name])
    return points


def position_with_any_options(
    game: Game[Any], position: Mapping[str, Any], fixed: Mapping[str, Any]
) -> State:
    """With as many players as it lists, and the other options changed only if it needs that.

    The `fixed` options are never changed. If none fit, the complaint is about the game as given.
    """
    seats = next((each for each in game.offered_options if each.name == "players"), None)
    can_vary = isinstance(seats, Choice) and len(seats.values) > 1 and "players" not in fixed
    if can_vary and "players" in game.new(0).to_position():
        game = game.seated_for(position)
    try:
        return game.position(position)
    except Malformed:
        raise
    except InvalidInput:
        for options in _other_options(game, {"players", *fixed}):
            with suppress(InvalidInput):
                return game.with_options(options).position(position)
        raise


def _other_options(game: Game[Any], fixed: set[str]) -> Iterator[dict[str, Any]]:
    """Those with the fewest changes first."""
    usual = dict(game.options)
    choices = {
        option.name: option.values if isinstance(option, Choice) else (option.default, None)
        for option in game.offered_options
        if option.name not in fixed
    }
    every = [
        usual | dict(zip(choices, values, strict=True)) for values in product(*choices.values())
    ]
    every.sort(key=lambda options: len(options.items() - usual.items()))
    return (options for options in every if options != usual)
