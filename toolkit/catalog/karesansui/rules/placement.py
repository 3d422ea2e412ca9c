"""Where tiles, stones and the monk may go.

Each function gives the objection to one choice, or None. The list of legal moves and the
refusals both come from these, so they cannot disagree.
"""

from functools import cache
from typing import NamedTuple

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, FIRST_CELLS, NEIGHBOURS
from toolkit.catalog.karesansui.state import Player


class Objection(NamedTuple):
    rule: str
    sentence: str
    cells: tuple[int, ...] = ()  # to point at


def against_tile(player: Player, cell: int) -> Objection | None:
    if player.monk is None:
        return None if cell in FIRST_CELLS else Objection("place.first", "refused", FIRST_CELLS)
    if player.garden[cell]:
        return Objection("place.adjacent", "taken", (cell,))
    if not any(player.garden[other] for other in NEIGHBOURS[cell]):
        return Objection("place.adjacent", "refused", (cell,))
    return None


def tile_sites(player: Player) -> list[str]:
    """The cells where a tile may go."""
    return _tile_sites(tuple(map(bool, player.garden)), player.monk is not None)


@cache  # only the garden's outline matters, and there are few of those
def _tile_sites(is_laid: tuple[bool, ...], has_monk: bool) -> list[str]:
    player = Player(tuple("ssss" * each for each in is_laid), monk=0 if has_monk else None)
    return [name for cell, name in enumerate(CELLS) if not against_tile(player, cell)]


def against_walk(player: Player, cell: int) -> Objection | None:
    if player.monk is None:
        return Objection("action.walk", "no-monk")
    if not player.garden[cell]:
        return Objection("action.walk", "no-tile", (cell,))
    if cell not in NEIGHBOURS[player.monk]:
        return Objection("action.walk", "refused", (player.monk, cell))
    return None


def against_column(player: Player, cell: int) -> Objection | None:
    if player.monk is None:
        return Objection("stone.column", "no-monk")
    if cell % COLUMNS != player.monk % COLUMNS:
        return Objection("stone.column", "refused", (player.monk,))
    return None


def against_stone(player: Player, cell: int) -> Objection | None:
    """What holds for every stone, however it comes."""
    garden = player.garden
    if not garden[cell]:
        return Objection("stone.column", "no-tile", (cell,))
    if player.stones[cell]:
        return Objection("stone.column", "taken", (cell,))
    for other in NEIGHBOURS[cell]:
        if player.stones[other] and not ("m" in garden[cell] and "m" in garden[other]):
            return Objection("stone.apart", "refused", (cell, other))
    return None
