"""What hints at points to come in Karesansui. Searches go by it; it is no rule."""

from collections import Counter
from functools import lru_cache

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, STONES
from toolkit.catalog.karesansui.forecast.prospects import (
    Mix,
    begun_circles,
    begun_mirrors,
    mean_breaks,
    sides_of,
)
from toolkit.catalog.karesansui.rules.actions import supply
from toolkit.catalog.karesansui.rules.placement import against_stone
from toolkit.catalog.karesansui.scoring import (
    RECTANGLES,
    Grid,
    broken_edges,
    fits,
    sand,
    stone_features,
)
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, Player
from toolkit.model.tuples import replaced

PLENTY_OF_TURNS = 5
TURNS_PER_STONE = 3


def signs(settings: Settings, facts: Facts, seat: int) -> dict[str, float]:
    player = facts.players[seat]
    laid = [each.laid for each in facts.players]
    turns_left = len(CELLS) - min(laid)
    time = min(turns_left, PLENTY_OF_TURNS) / PLENTY_OF_TURNS
    is_building = not facts.is_closing
    found = {
        **_of_tiles(player.garden, tuple(settings.box.tiles.items())),
        "to-move": seat == facts.turn,
        "behind": max(laid) - player.laid,
        "held-tile": bool(player.held) and not player.is_full,
        "can-discard": is_building and not player.is_full and player.virtue > 0,
        "can-steal": is_building and player.virtue >= 2,
        "virtue-at-last": player.virtue * (1 - time),
        "kinds-missing": time * len(set(STONES) - set(player.stones)),
        **_of_card(settings, player, turns_left),
    }
    for least in range(1, player.virtue + 1):
        found[f"virtue-{least}"] = time
    if player.gardener and not player.gardener_used:
        found[f"gardener-{player.gardener}"] = time
    if supply(settings, facts, "boat") > 0 and "boat" not in player.stones:
        price = settings.box.stones["boat"].price
        found["virtue-for-boat"] = (player.virtue + turns_left > price) * min(player.virtue, price)
    if player.monk is not None:
        here, beside, anywhere, room = _sites(player.garden, player.stones, player.monk % COLUMNS)
        found |= {
            "room-in-column": time * (here >= 0),
            "pattern-in-column": max(here, 0) * (1 + min(player.virtue, 1)) / 2,
            "pattern-in-next-column": time * max(beside, 0),
            "pattern-anywhere": time * max(anywhere, 0),
            "room-for-stones": time * min(room, 4),
            "stones": min(turns_left, 10) / 10 * (len(CELLS) - player.stones.count("")),
        }
    return found


def _of_card(settings: Settings, player: Player, turns_left: int) -> dict[str, float]:
    if player.card not in settings.box.cards:
        return {}
    card = settings.box.cards[player.card]
    wanted = card.wanted()
    missing = [cell for cell, kind in wanted.items() if not fits(kind, player.stones[cell])]
    if not missing or any(player.stones[cell] for cell in missing):
        return {}
    blocked = sum([bool(player.garden[cell] and against_stone(player, cell)) for cell in missing])
    hope = card.points * min(1, turns_left / (TURNS_PER_STONE * len(missing))) / (1 + 3 * blocked)
    in_column = player.monk is not None and player.monk % COLUMNS in [c % COLUMNS for c in missing]
    return {f"card-needs-{min(len(missing), 4)}": hope, "card-in-column": hope * in_column}


@lru_cache(maxsize=20_000)
def _sites(garden: Grid, stones: Grid, column: int) -> tuple[int, int, int, int]:
    """The most that a stone could earn by its place: in this column, in the next, and anywhere.

    It is -1 where there is no room. Last comes the number of places.
    """
    player, gains = Player(garden, stones), _gains(stones)
    sites = [cell for cell in range(len(CELLS)) if not against_stone(player, cell)]
    here, beside, anywhere = (
        max([gains[cell] for cell in sites if abs(cell % COLUMNS - column) in away], default=-1)
        for away in ([0], [1], range(COLUMNS))
    )
    return here, beside, anywhere, len(sites)


@lru_cache(maxsize=20_000)
def _gains(stones: Grid) -> list[int]:
    now = _pattern_points(stones)
    return [max(0, _pattern_points(replaced(stones, c, "flat")) - now) for c in range(len(CELLS))]


def _pattern_points(stones: Grid) -> int:
    found = stone_features(stones)
    return sum(each.points for rule in ("score.knight", "score.diagonal") for each in found[rule])


@lru_cache(maxsize=20_000)
def _of_tiles(garden: Grid, mix: Mix) -> dict[str, float]:
    free = [cell for cell, face in enumerate(garden) if not face]
    begun = [f"whirls-{ready}-of-{needed}" for ready, needed in begun_circles(garden)]
    begun += [f"mirror-{pairs}-of-3" for pairs in begun_mirrors(garden)]
    found: dict[str, float] = dict(Counter(begun))
    if not free:
        return found
    sides = [sides_of(garden, cell) for cell in free]
    misfits = [mean_breaks(each, mix) for each in sides]
    open_to_sand = {cell for cell, face in enumerate(garden) if "m" not in face}
    room = next((len(cells) for cells in RECTANGLES if open_to_sand.issuperset(cells)), 0)
    is_unbroken = not broken_edges(garden)
    return found | {
        "free-cells": len(free),
        "open-edges": sum([bool(side) for each in sides for side in each]),
        "misfits": sum(misfits),
        "best-fit": min([misfits[at] for at, each in enumerate(sides) if any(each)], default=0),
        "unbroken": is_unbroken,
        "unbroken-and-late": is_unbroken * (1 - len(free) / len(CELLS)),
        "room-for-sand": room - sum(each.points for each in sand(garden)),
    }
