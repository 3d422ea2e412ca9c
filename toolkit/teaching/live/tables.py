"""The games that a class plays among itself."""

import time
from collections.abc import Sequence
from random import Random
from typing import Any

from toolkit.model.game import Game
from toolkit.records.record import Record
from toolkit.search.match import Match

HOLD_SECONDS = 15  # after which a teammate may take over


class SharedTable:
    """Each seat has a team of pupils' ids, and any of them may move for it."""

    def __init__(self, record: Record, teams: list[list[str]]) -> None:
        self.record = record
        self.teams = teams
        self._match = Match(record)
        self._begun: tuple[str, float] | None = None  # who is in mid-move, and since when

    def seat_of(self, pupil: str) -> int | None:
        return next((seat for seat, team in enumerate(self.teams) if pupil in team), None)

    def teammate_at_work(self, pupil: str) -> str | None:
        """Whoever has begun a seat's moves finishes them, or two first taps would be two moves."""
        mover, since = self._begun or (pupil, 0)
        is_held = mover != pupil and time.monotonic() - since < HOLD_SECONDS
        return mover if is_held and self.seat_of(mover) == self.record.state.to_move else None

    def play(self, pupil: str, move: str) -> None:
        """Chance answers at once, so that no device which sleeps holds the others up."""
        self.record.play(move)
        self._match.catch_up()
        self._begun = None if self.record.state.at_turn_start else (pupil, time.monotonic())


def deal_tables(game: Game[Any], pupils: Sequence[str], count: int) -> list[SharedTable]:
    """Pupils are seated at random, and no seed is kept from which a hand could be worked out."""
    rng, seats = Random(), count * game.players
    order = rng.sample(pupils, len(pupils))
    teams = [order[seat::seats] for seat in range(seats)]
    starts = (Record(game.new(rng.getrandbits(64))) for _ in range(count))
    return [SharedTable(start, teams[number::count]) for number, start in enumerate(starts)]
