"""A guess at how a game will end, for searches that cannot reach the end.

A seat's forecast is its score plus a weighted sum of its `Game.signs`. The weights are in
`data/<game>/forecast.toml`, and `scripts/fit_forecast.py` fits them to games of self-play.
"""

from __future__ import annotations

from functools import cache
from typing import Any

from toolkit.core.files import read_data
from toolkit.core.game import Game
from toolkit.core.homes import data_folder
from toolkit.core.seats import margins


@cache
def weights_of(name: str) -> dict[str, float]:
    """Empty if the game has no forecast."""
    path = data_folder(name) / "forecast.toml"
    return read_data(path) if path.is_file() else {}


def forecast(game: Game[Any], facts: Any) -> tuple[float, ...]:
    """Each seat's expected final margin. At the end of the game it is exact."""
    seats = range(game.players)
    scores: list[float] = [sum(game.score_lines(facts, seat).values()) for seat in seats]
    weights = weights_of(game.name)
    if weights and game.mover(facts) is not None:
        for seat in seats:
            signs = game.signs(facts, seat).items()
            scores[seat] += sum([weights.get(name, 0) * size for name, size in signs])
    return margins(scores)


def is_resting_point(game: Game[Any], facts: Any) -> bool:
    """Whether a forecast is at its best here: between turns, or in a deal that closes one."""
    return game.is_turn_start(facts) or game.is_secret_draw(facts)
