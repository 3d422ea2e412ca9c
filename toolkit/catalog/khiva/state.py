"""One moment of Khiva, as plain immutable values."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from toolkit.catalog.khiva.components import CARDS, COLOURS, colour_of, value_of
from toolkit.model.tuples import quick_to_replace, replaced

# What the game is waiting for. "walk" waits for nothing: it occurs only inside a move.
Stage = Literal["pick", "walk", "boost", "trade", "draw-carpet", "draw-tea", "deal", "over"]


class Spot(NamedTuple):
    road: int  # a seat
    space: int


CITY = Spot(-1, 0)


@quick_to_replace
class Camel(NamedTuple):
    spot: Spot
    tea: int | None


@quick_to_replace
class Player(NamedTuple):
    hand: tuple[str, ...]  # picked cards stay in it until the reveal
    gems: int = 0
    unscored: tuple[str, ...] = ()
    tea: tuple[int, ...] = ()
    carpets: tuple[str, ...] = ()
    salt: tuple[int, ...] = ()
    passed: str = ""  # the card last passed, which the next seat is known to hold
    playing: str = ""  # this turn's card: secret while picking, then face up
    passing: str = ""  # picked, and not yet handed over


@quick_to_replace
class Facts(NamedTuple):
    camels: tuple[Camel, ...]  # in the order of COLOURS
    players: tuple[Player, ...]
    tea_pile: tuple[int, ...] = ()
    carpet_pile: tuple[str, ...] = ()
    salt_pile: tuple[int, ...] = ()  # best first
    played: tuple[str, ...] = ()  # this round
    stage: Stage = "pick"
    camel: int = 0  # the one being dealt with

    @property
    def colour(self) -> str:
        return COLOURS[self.camel]

    @property
    def at_turn_start(self) -> bool:
        return self.stage == "over" or (self.stage == "pick" and not self.players[0].playing)

    @property
    def picker(self) -> int:
        """The first seat that has not finished picking."""
        seat = 0
        while self.players[seat].passing:
            seat += 1
        return seat

    @property
    def camels_bid_for(self) -> tuple[int, ...]:
        """Those whose colour has been played in this turn, in the order in which they move."""
        return _camels_bid_for(*map(_playing, self.players))

    @property
    def bidders(self) -> tuple[int, ...]:
        """The seats that played the colour of the camel being dealt with, lowest card first."""
        return _bidders(self.camel, *map(_playing, self.players))

    @property
    def driver(self) -> int:
        """The seat that moves the camel being dealt with."""
        return self.bidders[0]

    @property
    def stock(self) -> list[str]:
        """The cards that are neither in a hand nor played."""
        seen = set(self.played)
        for player in self.players:
            seen.update(player.hand)
        return [card for card in CARDS if card not in seen]

    @property
    def empty_piles(self) -> list[str]:
        piles = {"tea": self.tea_pile, "carpet": self.carpet_pile, "salt": self.salt_pile}
        return [name for name, pile in piles.items() if not pile]

    def holder_of(self, card: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if card in player.hand), None)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def with_player(self, seat: int, **fields: Any) -> Facts:
        player = self.players[seat]._replace(**fields)
        return self._replace(players=replaced(self.players, seat, player))

    def with_camel(self, **fields: Any) -> Facts:
        camel = self.camels[self.camel]._replace(**fields)
        return self._replace(camels=replaced(self.camels, self.camel, camel))


_playing = attrgetter("playing")


@lru_cache(maxsize=4096)
def _camels_bid_for(*cards: str) -> tuple[int, ...]:
    colours = set(map(colour_of, cards))
    return tuple(camel for camel, colour in enumerate(COLOURS) if colour in colours)


@lru_cache(maxsize=4096)
def _bidders(camel: int, *cards: str) -> tuple[int, ...]:
    seats = [seat for seat, card in enumerate(cards) if colour_of(card) == COLOURS[camel]]
    return tuple(sorted(seats, key=lambda seat: value_of(cards[seat])))


def spot_place(spot: Spot) -> str:
    """The name by which an event points at a spot in the picture."""
    return "city" if spot == CITY else f"space:{spot.road}:{spot.space}"
