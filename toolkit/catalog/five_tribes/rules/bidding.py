"""Bidding for the order of play."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from toolkit.catalog.five_tribes.components import FAKIR, PRICES, ZERO_SPOTS
from toolkit.catalog.five_tribes.state import Facts, Marker
from toolkit.model.events import Narrator

_price = attrgetter("price")


def is_free(taken: Sequence[int], price: int) -> bool:
    """`taken` has the price of each marker on the track."""
    return taken.count(price) < (ZERO_SPOTS if price == 0 else 1)


def steps_to_zero(price: int) -> int:
    return len(PRICES) - 1 - PRICES.index(price)


def cost_of(price: int, fakirs: int) -> int:
    return PRICES[PRICES.index(price) + fakirs]


def bid_move(price: int, fakirs: int) -> str:
    return f"bid {price} kumarbi {fakirs}" if fakirs else f"bid {price}"


def bids(facts: Facts) -> list[str]:
    player = facts.player
    spendable = player.fakirs if "kumarbi" in player.djinns else 0
    return list(_bids(min(player.gold, PRICES[0]), spendable, *map(_price, facts.track)))


@lru_cache(maxsize=4096)
def _bids(gold: int, fakirs: int, *taken: int) -> list[str]:
    is_broke = gold == 0 and not is_free(taken, 0)
    moves = []
    for price in reversed(PRICES):
        if not is_free(taken, price):
            continue
        if price <= gold or (price == 1 and is_broke):
            moves.append(bid_move(price, 0))
        lowered = range(1, 1 + min(fakirs, steps_to_zero(price)))
        moves += [bid_move(price, n) for n in lowered if cost_of(price, n) <= gold]
    return moves


def bid(facts: Facts, price: int, fakirs: int, tell: Narrator) -> Facts:
    seat, cost = facts.seat, cost_of(price, fakirs)
    if cost > facts.player.gold:
        cost = 0
        tell("bid.broke", "free", "track", seat=seat)
    elif tell:
        tell("bid.place", "placed", "track", seat=seat, price=price, gold=cost)
    if fakirs:
        tell("djinn.kumarbi", "lowered", "track", seat=seat, fakirs=fakirs, price=price, gold=cost)
        facts = facts.discarding((FAKIR,) * fakirs)
    if tell and price == 0 and any(marker.price == 0 for marker in facts.track):
        tell("bid.zero", "pushed", "track", seat=seat)
    facts = facts.with_gold(seat, -cost)
    # The sort is stable, so the latest zero bid stays in front of the earlier ones.
    track = tuple(sorted((Marker(price, seat), *facts.track), key=_price, reverse=True))
    if len(facts.queue) > 1:
        return facts._replace(queue=facts.queue[1:], track=track)
    if tell:
        see = ("bid.two-player",) * (len(facts.players) == 2)
        tell("round.order", "settled", "track", see=see, seats=[marker.seat for marker in track])
    return facts._replace(queue=(), track=track, stage="take")
