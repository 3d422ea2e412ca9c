"""One moment of the ring game, as plain immutable values."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from toolkit.catalog.five_tribes_ring.components import REGIONS
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.model.tuples import quick_to_replace, replaced

# What the game is waiting for, in the order in which a turn passes through them.
Stage = Literal["take", "drop", "draw-goods", "draw-score", "buy", "reveal", "proviso", "over"]

TURN_CARD_SEAT = 0
PROVISO_SEAT = 1


@quick_to_replace
class Player(NamedTuple):
    coins: int = 1
    points: int = 0  # from blue actions
    killed: int = 0
    loot: int = 0
    goods: tuple[str, ...] = ()
    cards: tuple[int, ...] = ()
    djinns: tuple[str, ...] = ()
    proviso: bool = False


@quick_to_replace
class Facts(NamedTuple):
    """Every group of meeples and every pile is kept sorted: none has an order of its own."""

    regions: tuple[str, ...]
    players: tuple[Player, ...]
    market: tuple[str, ...]
    goods_deck: tuple[str, ...] = ()
    score_deck: tuple[int, ...] = ()
    djinn_deck: tuple[str, ...] = ()
    boxed: int = 0  # meeples out of play
    turn: int = 0
    extra: bool = False  # the proviso's extra turn, which follows turn number `turn`
    stage: Stage = "take"
    hand: str = ""  # meeples still to be dropped
    at: int = 0  # the region that the mover last took from or dropped on
    matched: str = ""  # the colour that won control of that region

    @property
    def next_region(self) -> int:
        return (self.at + 1) % len(REGIONS)

    @property
    def djinn_price(self) -> int:
        return 1 + self.regions[self.at].count("r")

    @property
    def deck_in_use(self) -> tuple[str, ...] | tuple[int, ...]:
        """The deck that chance draws from at this stage."""
        if self.stage == "reveal":
            return self.djinn_deck
        return self.goods_deck if self.stage == "draw-goods" else self.score_deck

    def with_player(self, seat: int, **fields: Any) -> Facts:
        player = self.players[seat]._replace(**fields)
        return self._replace(players=replaced(self.players, seat, player))


def region_place(index: int) -> str:
    """The name by which an event points at a region in the picture."""
    return f"region:{REGIONS[index]}"


def owner(settings: Settings, facts: Facts) -> int:
    """Whose turn it is, even while chance is to move."""
    order = settings.turn_order
    return order[facts.turn % len(order)]


def ending(settings: Settings, facts: Facts) -> str | None:
    """The rule that ends the game instead of letting this turn start, if any does."""
    if not any(facts.regions):
        return "end.empty"
    return "end.rounds" if facts.turn == settings.turn_limit else None
