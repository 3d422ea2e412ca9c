"""The score of the ring game, as if it ended now."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import TURN_CARD_SEAT, Facts, Player

COUNTED: dict[str, Callable[[Player], int]] = {
    "lamp": lambda player: 0,
    "purse": lambda player: player.coins,
    "bazaar": lambda player: len(set(player.goods)),
    "caravan": lambda player: len(player.goods),
    "scroll": lambda player: len(player.cards),
    "dagger": lambda player: player.killed,
    "broom": lambda player: player.loot,
    "river": lambda player: player.points,
    "crowd": lambda player: len(set(player.djinns)),
}


def score_sheet(settings: Settings, facts: Facts, seat: int) -> dict[str, int]:
    player = facts.players[seat]
    return {
        "score.blue": player.points,
        "score.kills": player.killed // 2,
        "score.loot": -(player.loot // 2),
        "score.turn-card": int(seat == TURN_CARD_SEAT),
        "score.proviso": int(player.proviso),
        "score.cards": sum(player.cards),
        "score.goods": goods_points(player.goods, *settings.box.goods_sets),
        "score.djinns": djinn_points(settings, facts, seat),
    }


@lru_cache(maxsize=4096)
def goods_points(goods: tuple[str, ...], *set_values: int) -> int:
    return best_split(tuple(sorted(Counter(goods).values(), reverse=True)), set_values)


@cache
def best_split(kinds: tuple[int, ...], set_values: tuple[int, ...]) -> int:
    """The most that goods can score. `kinds` is how many of each kind there are, most first.

    Biggest sets first is best with our values, but need not be with a user's own.

    >>> best_split((3, 2, 1), (1, 3, 6, 10, 15))
    10
    """
    best = 0
    for size in range(1, len(kinds) + 1):
        # A set drawn from the most plentiful kinds leaves the most choice for the others.
        left = [count - 1 for count in kinds[:size] if count > 1] + list(kinds[size:])
        rest = best_split(tuple(sorted(left, reverse=True)), set_values)
        best = max(best, set_values[size - 1] + rest)
    return best


def djinn_points(settings: Settings, facts: Facts, seat: int) -> int:
    player, cards, points = facts.players[seat], settings.box.djinns, 0
    for name in player.djinns:
        card = cards[name]  # type: ignore[index]
        count = is_richest(facts, seat) if name == "crown" else COUNTED[name](player)
        points += card.points + card.bonus * (count // card.per)
    return points


def is_richest(facts: Facts, seat: int) -> bool:
    coins = [each.coins for each in facts.players]
    return coins.pop(seat) > max(coins)
