"""Where a camel goes. The rules, the previews and the picture all ask this."""

from functools import cache
from typing import NamedTuple

from toolkit.catalog.khiva.components import COLOURS, OUTPOST
from toolkit.catalog.khiva.state import CITY, Facts, Spot


class Journey(NamedTuple):
    spots: list[Spot]  # all that it passes over, and last the one where it stops
    counted: list[Spot]  # those that use up a step

    @property
    def stop(self) -> Spot:
        return self.spots[-1]


def journey(facts: Facts, colour: str, seat: int, steps: int) -> Journey:
    """The way of a camel that takes `steps` steps toward a seat's outpost."""
    start = facts.camels[COLOURS.index(colour)].spot
    taken = [camel.spot for camel in facts.camels]
    spots, counted = [], []
    for spot in _route(start, seat):
        spots.append(spot)
        if spot != CITY and spot not in taken:
            counted.append(spot)
            if len(counted) == steps:
                break
    return Journey(spots, counted)


@cache
def _route(start: Spot, seat: int) -> list[Spot]:
    road = [Spot(seat, space) for space in range(1, OUTPOST + 1)]
    if start == CITY or start.road == seat:
        return road[start.space :]
    back = [Spot(start.road, space) for space in range(start.space - 1, 0, -1)]
    return [*back, CITY, *road]
