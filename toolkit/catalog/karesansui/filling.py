"""Filling a garden for the editor, much as a fair player might have."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from toolkit.catalog.karesansui.facts import Facts
from toolkit.catalog.karesansui.pieces import CELLS, COLUMNS, NEIGHBOURS, both_ways
from toolkit.catalog.karesansui.scoring import broken_edges
from toolkit.model.tuples import replaced, without

CHOICE = 8  # the tiles looked at for each cell: with all of them, every garden would be plain sand


@lru_cache(maxsize=32)  # picking up a tool leaves the gardens as they were
def filled(facts: Facts, seat: int, count: int) -> Facts:
    """Lay tiles until the garden has so many. The discards are used once the pile runs out."""
    rng = Random(seat)  # the same click always gives the same garden
    while facts.players[seat].laid < count and (facts.pile or facts.discards):
        player, source = facts.players[seat], facts.pile or facts.discards
        cell = _next_cell(player.garden)
        breaks = {
            (tile, face): len(broken_edges(replaced(player.garden, cell, face)))
            for tile in rng.sample(source, min(CHOICE, len(source)))
            for face in both_ways(tile)
        }
        tile, face = min(breaks, key=breaks.__getitem__)
        left = without(source, tile)
        facts = facts._replace(pile=left) if facts.pile else facts._replace(discards=left)
        facts = facts.with_player(seat, player.with_tile(cell, face))
    return facts


def _next_cell(garden: tuple[str, ...]) -> int:
    """The leftmost free cell that touches a tile, or a1 in an empty garden."""
    free = [cell for cell in range(len(CELLS)) if not garden[cell]]
    touching = [cell for cell in free if any(garden[other] for other in NEIGHBOURS[cell])]
    return min(touching or free, key=lambda cell: cell % COLUMNS)
