"""What hints at points to come in the ring game. Searches go by it; it is no rule."""

from collections.abc import Hashable
from functools import lru_cache
from math import inf

from toolkit.catalog.five_tribes_ring.components import REGIONS
from toolkit.catalog.five_tribes_ring.scoring import is_richest
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts, owner

PLENTY_OF_TURNS = 12
USUAL_ROUNDS = 10
USUAL_MEEPLES = 15
TOPICS = {
    "match": ("to-move", "can-match", "blues-to-match"),  # the move is worth what it can match
    "coins": ("first-coins", "more-coins"),
    "pairs": ("odd-kill", "odd-loot"),
    "goods": ("goods",),
    "djinns": ("growing-djinns",),
    "proviso": ("proviso",),
}


def signs(settings: Settings, facts: Facts, seat: int) -> dict[str, float]:
    player, time = facts.players[seat], _time_left(settings, facts)
    found: dict[str, float] = {
        "first-coins": time * min(player.coins, 3),
        "more-coins": time * min(max(player.coins - 3, 0), 5),
        "odd-kill": time * (player.killed % 2),
        "odd-loot": time * (player.loot % 2),
        "goods": time * len(player.goods),
        "proviso": time * player.proviso,
        "growing-djinns": time * (len(player.djinns) - player.djinns.count("lamp")),
    }
    if seat == owner(settings, facts):
        matches = _matches(facts.regions)
        found |= {
            "to-move": 1,
            "can-match": bool(matches),
            "can-match-with-coins": bool(matches) * bool(facts.market) * min(player.coins, 2),
            "can-match-green": "g" in matches,
            "can-match-yellow": "y" in matches,
            "blues-to-match": matches.get("b", 0),
        }
    return found


def outlook(settings: Settings, facts: Facts, seat: int) -> Hashable:
    """Of the regions, `signs` asks only how full they are, and what the mover could match."""
    player, openings = facts.players[seat], None
    if seat == owner(settings, facts):
        openings = bool(facts.market), *_matches(facts.regions).items()
    is_crowned = "crown" in player.djinns and is_richest(facts, seat)
    return seat, player, is_crowned, _time_left(settings, facts), openings


def _time_left(settings: Settings, facts: Facts) -> float:
    turns_left = settings.turn_limit - facts.turn if settings.turn_limit else PLENTY_OF_TURNS
    return min(turns_left, len("".join(facts.regions)), PLENTY_OF_TURNS) / PLENTY_OF_TURNS


def share_left(settings: Settings, facts: Facts) -> float:
    """The rounds or the meeples run out. A longer game than usual counts as not yet begun."""
    turns = settings.turn_limit - facts.turn if settings.turn_limit else inf
    meeples = sum(map(len, facts.regions)) + len(facts.hand)
    return min(turns / (USUAL_ROUNDS * settings.turns_per_round), meeples / USUAL_MEEPLES, 1)


@lru_cache(maxsize=20_000)
def _matches(regions: tuple[str, ...]) -> dict[str, int]:
    """For each colour that could be matched now, about how many meeples would match."""
    matches: dict[str, int] = {}
    for start, hand in enumerate(regions):
        end = (start + len(hand)) % len(REGIONS)
        there = "" if end == start else regions[end]
        laps = (len(hand) - 1) // len(REGIONS)  # each drops a meeple of the mover's choice there
        for meeple in set(hand):
            if count := there.count(meeple) + min(laps, hand.count(meeple) - 1):
                matches[meeple] = max(matches.get(meeple, 0), count + 1)
    return matches
