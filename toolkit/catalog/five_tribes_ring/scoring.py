"""The score of the ring game, as if it ended now."""

from collections import Counter
from functools import cache

from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import TURN_CARD_SEAT, Facts


def score_sheet(settings: Settings, facts: Facts, seat: int) -> dict[str, int]:
    player = facts.players[seat]
    kinds = tuple(sorted(Counter(player.goods).values(), reverse=True))
    return {
        "score.blue": player.points,
        "score.kills": player.killed // 2,
        "score.loot": -(player.loot // 2),
        "score.turn-card": int(seat == TURN_CARD_SEAT),
        "score.proviso": int(player.proviso),
        "score.cards": sum(player.cards),
        "score.goods": best_split(kinds, tuple(settings.box.goods_sets)),
        "score.djinns": djinn_points(settings, facts, seat),
    }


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
    player = facts.players[seat]
    if not player.djinns:
        return 0
    rivals = facts.players[:seat] + facts.players[seat + 1 :]
    counted = {
        "lamp": 0,
        "purse": player.coins,
        "bazaar": len(set(player.goods)),
        "caravan": len(player.goods),
        "scroll": len(player.cards),
        "dagger": player.killed,
        "broom": player.loot,
        "river": player.points,
        "crowd": len(set(player.djinns)),
        "crown": int(all(rival.coins < player.coins for rival in rivals)),
    }
    return sum(
        player.djinns.count(name) * (card.points + card.bonus * (counted[name] // card.per))
        for name, card in settings.box.djinns.items()
    )
