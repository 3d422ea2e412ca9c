"""The games that a class plays among itself."""

from collections.abc import Sequence
from random import Random
from typing import Any

from toolkit.model.game import Game
from toolkit.records.record import Record
from toolkit.search.match import Match


class SharedTable:
    """Each seat has a team of pupils' ids, and any of them may move for it."""

    def __init__(self, record: Record, teams: list[list[str]]) -> None:
        self.record = record
        self.teams = teams
        self._match = Match(record)

    def seat_of(self, pupil: str) -> int | None:
        return next((seat for seat, team in enumerate(self.teams) if pupil in team), None)

    def play(self, move: str) -> None:
        """Chance answers at once, so that no device which sleeps holds the others up."""
        self.record.play(move)
        self._match.catch_up()


def deal_tables(game: Game[Any], pupils: Sequence[str], count: int) -> list[SharedTable]:
    """Pupils are seated at random, and no seed is kept from which a hand could be worked out."""
    rng, seats = Random(), count * game.players
    order = rng.sample(pupils, len(pupils))
    teams = [order[seat::seats] for seat in range(seats)]
    starts = (Record(game.new(rng.getrandbits(64))) for _ in range(count))
    return [SharedTable(start, teams[number::count]) for number, start in enumerate(starts)]
