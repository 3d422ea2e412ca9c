"""The score, as if the game ended now."""

from collections import Counter
from functools import lru_cache

from toolkit.catalog.five_tribes.components import FAKIR, GOODS
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts

VIZIER_BONUS = 10
PALACE_POINTS = 5


def score_sheet(settings: Settings, facts: Facts, seat: int) -> dict[str, int]:
    player = facts.players[seat]
    djinns, outnumbered, land = player.djinns, 0, 0
    for rival in facts.players:
        outnumbered += rival.viziers < player.viziers
    vizier_points = 3 if "jafaar" in djinns else 1
    palm_points = 5 if "haurvatat" in djinns else 3
    tiles, palms, palaces = facts.tiles, facts.palms, facts.palaces
    for at in cells_of(facts.owners, seat):
        land += tiles[at].value + palm_points * palms[at] + PALACE_POINTS * palaces[at]
    is_selling = facts.stage == "sell" and seat == facts.seat
    cards = player.hand + facts.shown if is_selling else player.hand
    goods = 0
    for size in set_sizes(cards, "al-amin" in djinns):
        goods += settings.box.sets[size - 1]
    points: dict[str, int] = settings.box.djinns  # type: ignore[assignment]
    return {
        "score.gold": player.gold,
        "score.viziers": player.viziers * vizier_points + VIZIER_BONUS * outnumbered,
        "score.elders": player.elders * (4 if "shamhat" in djinns else 2),
        "score.djinns": sum([points[djinn] for djinn in djinns]) if djinns else 0,
        "score.tiles": land,
        "score.goods": goods,
    }


@lru_cache(maxsize=4096)
def cells_of(owners: tuple[int, ...], seat: int) -> list[int]:
    return [cell for cell, owner in enumerate(owners) if owner == seat]


@lru_cache(maxsize=4096)
def set_sizes(cards: tuple[str, ...], has_al_amin: bool) -> list[int]:
    """One card of every kind held, again and again. A wild good joins the first set with room.

    >>> set_sizes(("fish", "fish", "silk", "fakir", "fakir"), has_al_amin=True)
    [3, 1]
    """
    if not cards:
        return []
    held = Counter(cards)
    counts = [held[good] for good in GOODS]
    for _ in range(held[FAKIR] // 2 if has_al_amin else 0):
        counts[counts.index(min(counts))] += 1
    return [sum([count > layer for count in counts]) for layer in range(max(counts))]
