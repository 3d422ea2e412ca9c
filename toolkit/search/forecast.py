"""A guess at how a game will end, for searches that cannot reach the end.

A seat's forecast is its score plus a weighted sum of its `HasForecast.signs`. The weights are in
`data/<game>/forecast.toml`, and `scripts/fit_forecast.py` fits them to games of self-play.
"""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from toolkit.files.game_data import data_folder
from toolkit.files.reading import read_data
from toolkit.model.abilities import HasForecast, is_secret_draw
from toolkit.model.game import Game, State
from toolkit.search.values import Values, standing, values_of, with_tie_break

OUTLOOKS_KEPT = 30_000


@cache
def weights_of(name: str) -> dict[str, float]:
    """Empty if the game has no forecast."""
    path = data_folder(name) / "forecast.toml"
    return read_data(path) if path.is_file() else {}


def forecast(game: Game[Any], facts: Any) -> Values:
    """What each seat can expect. At the end of the game it is exact."""
    if game.to_move(facts) is None:
        return with_tie_break(State(game, facts))
    weights = weights_of(game.name)
    if not (weights and isinstance(game, HasForecast)):
        return standing(State(game, facts))
    scores, known = [], known_outlooks(game)
    for seat in range(game.players):
        outlook = game.outlook(facts, seat)
        if outlook is None or (score := known.get(outlook)) is None:
            signs = game.signs(facts, seat).items()
            score = sum(game.score_sheet(facts, seat).values())
            score += sum([weights.get(name, 0) * size for name, size in signs])
            if outlook is not None:
                _remember(known, outlook, score)
        scores.append(score)
    return values_of(game, scores)


@lru_cache(maxsize=4)
def known_outlooks(game: Game[Any]) -> dict[Hashable, float]:
    """The forecast of each. Whoever changes the weights must clear this cache."""
    return {}


def _remember(known: dict[Hashable, float], outlook: Hashable, score: float) -> None:
    if len(known) == OUTLOOKS_KEPT:
        known.clear()
    known[outlook] = score


def is_resting_point(game: Game[Any], facts: Any) -> bool:
    """Whether a forecast is at its best here: between turns, or in a deal that closes one."""
    return game.at_turn_start(facts) or is_secret_draw(game, facts)
