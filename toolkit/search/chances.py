"""From a forecast margin to a chance of winning.

The chance is a logistic curve in the margin, which is flatter the more of the game is left.
`scripts/fit_chances.py` fits it to self-play, and writes `data/<game>/chances.toml`.
"""

import math
from functools import cache
from typing import NamedTuple

from toolkit.files.game_data import data_folder
from toolkit.files.reading import read_data
from toolkit.model.abilities import HasForecast
from toolkit.model.game import State


class Curve(NamedTuple):
    """A spread is the margin that multiplies the odds of winning by e, which is about 2.7."""

    first_spread: float  # at the start of the game
    last_spread: float  # just before its end
    crowding: float = 0  # the share by which each further rival widens both
    last_threat: float = 0  # how much such a rival counts at the end, if the best counts as 1

    def chance(self, margin: float, left: float, players: int) -> float:
        """`left` is the share of the game that is still to be played."""
        # Each turn adds its own luck, so it is the squares that add up.
        spread = math.sqrt(left * self.first_spread**2 + (1 - left) * self.last_spread**2)
        spread *= 1 + (players - 2) * self.crowding
        # A margin counts only the best rival. At first every other is as much of a threat, so
        # that a margin of 0 is an equal share. By the end most have fallen behind.
        threats = 1 + (players - 2) * (left + (1 - left) * self.last_threat)
        log_odds = margin / spread - math.log(threats)
        return (1 + math.tanh(log_odds / 2)) / 2  # the logistic, in a form that cannot overflow


@cache
def curve_of(name: str) -> Curve | None:
    path = data_folder(name) / "chances.toml"
    return Curve(**read_data(path)) if path.is_file() else None


def chance_at(state: State, margin: float, seat: int) -> float | None:
    """A seat's chance of winning from a state, if its forecast margin there is `margin`.

    A shared win counts as an equal share. It is None for a game with payoffs, which nobody wins,
    and during a game that has no curve.
    """
    game = state.game
    if game.has_payoffs:
        return None
    if state.to_move is None:
        winners = state.winners()
        return (seat in winners) / len(winners)
    if not isinstance(game, HasForecast) or (curve := curve_of(game.name)) is None:
        return None
    return curve.chance(float(margin), game.share_left(state.facts), game.players)
