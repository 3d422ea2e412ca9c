"""One moment of Five Tribes, as plain immutable values."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from toolkit.catalog.five_tribes.components import (
    BLOCKS,
    BLUE_KINDS,
    CELLS,
    FAKIR,
    KEPT,
    NOWHERE,
    Tile,
    heap,
    pile,
)
from toolkit.model.seats import HIDDEN
from toolkit.model.tuples import quick_to_replace, replaced, without

# What the game is waiting for. "flow" waits for nothing: it occurs only inside a move.
Stage = Literal[
    "bid", "take", "drop", "pause", "build", "kill", "palm", "palace", "buy", "second-card",
    "invoke", "sell", "camel", "choose", "keep", "pour", "draw", "summon", "refill", "over", "flow",
]  # fmt: skip
DRAWN_STAGES = ("pour", "draw", "summon", "refill")

# The step of the turn that comes next, once what has been begun is finished.
Step = Literal["move", "tribe", "tile", "sell"]

NOBODY = -1


class Marker(NamedTuple):
    price: int  # of its spot
    seat: int


@quick_to_replace
class Player(NamedTuple):
    gold: int
    camels: int  # not yet placed
    viziers: int = 0
    elders: int = 0
    cards: tuple[str, ...] = ()  # taken from the row, so everyone has seen them
    drawn: tuple[str, ...] = ()  # taken from the deck, so nobody else has
    djinns: tuple[str, ...] = ()

    @property
    def hand(self) -> tuple[str, ...]:
        return self.cards + self.drawn

    @property
    def fakirs(self) -> int:
        return self.hand.count(FAKIR)

    @property
    def possible_fakirs(self) -> int:
        """As far as the others know. Whether a player is asked must give no card away."""
        return self.cards.count(FAKIR) + len(self.drawn)


@quick_to_replace
class Facts(NamedTuple):
    tiles: tuple[Tile, ...]
    meeples: tuple[str, ...]
    owners: tuple[int, ...]  # the seat whose camel is on each tile, or NOBODY
    palms: tuple[int, ...]
    palaces: tuple[int, ...]
    players: tuple[Player, ...]
    bag: str = ""

    row: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    djinn_row: tuple[str, ...] = ()
    djinn_deck: tuple[str, ...] = ()
    djinn_discards: tuple[str, ...] = ()

    queue: tuple[int, ...] = ()  # the markers that have yet to bid, or have played
    track: tuple[Marker, ...] = ()  # in playing order; during a turn, the first is playing
    is_ending: bool = False  # a turn has had no move, so this round is the last

    stage: Stage = "take"
    step: Step = "move"
    path: tuple[int, ...] = ()  # the tile taken from, and then each one dropped on
    hand: str = ""  # the meeples still to drop, and then those collected
    used: tuple[str, ...] = ()  # the powers used in this turn
    active: tuple[str, ...] = ()  # those that are paid for and not yet resolved
    due: int = 0  # how many draws are still to come
    target: str = ""  # Anun-Nak's tile, or the tile or seat of Iblis's first victim
    shown: tuple[str, ...] = ()  # the goods of a set that is being sold, or Sibittis's djinns

    @property
    def seat(self) -> int:
        """Whose bid or turn it is."""
        return self.queue[0] if self.stage == "bid" else self.track[0].seat

    @property
    def player(self) -> Player:
        return self.players[self.queue[0] if self.stage == "bid" else self.track[0].seat]

    @property
    def at(self) -> int:
        return self.path[-1]

    @property
    def came_from(self) -> int:
        return self.path[-2] if len(self.path) > 1 else NOWHERE

    @property
    def deck_size(self) -> int:
        """In a view, the cards that rivals have drawn unseen are listed with the deck."""
        return len(self.deck) - sum([player.drawn.count(HIDDEN) for player in self.players])

    @property
    def next_player(self) -> int:
        """Between turns, who plays or bids next. During the clean-up, whoever bids first."""
        return self.track[0].seat if self.stage == "take" else self.queue[0]

    @property
    def markers(self) -> list[tuple[int, int | None]]:
        """Each one's seat, and its price or None in the queue. By seat, so that rows stay put."""
        on_track = [(seat, price) for price, seat in self.track]
        return sorted([*on_track, *((seat, None) for seat in self.queue)], key=lambda each: each[0])

    def is_bare(self, cell: int) -> bool:
        return self.owners[cell] == NOBODY and not self.palms[cell] and not self.palaces[cell]

    def blue_tiles_round(self, cell: int) -> int:
        return sum([self.tiles[other].kind in BLUE_KINDS for other in BLOCKS[cell]])

    def with_player(self, seat: int, **fields: Any) -> Facts:
        player = self.players[seat]._replace(**fields)
        return self._replace(players=replaced(self.players, seat, player))

    def with_gold(self, seat: int, gain: int) -> Facts:
        return self.with_player(seat, gold=self.players[seat].gold + gain) if gain else self

    def with_kept(self, seat: int, meeple: str, gain: int) -> Facts:
        field = KEPT[meeple]
        return self.with_player(seat, **{field: getattr(self.players[seat], field) + gain})

    def with_meeples(self, cell: int, meeples: str) -> Facts:
        return self._replace(meeples=replaced(self.meeples, cell, heap(meeples)))

    def into_bag(self, meeples: str) -> Facts:
        return self._replace(bag=heap(self.bag + meeples))

    def with_cards(self, cards: tuple[str, ...]) -> Facts:
        return self.with_player(self.seat, cards=pile(self.player.cards + cards))

    def without_card(self, card: str) -> Facts:
        """One that everyone has seen goes before one that is secret."""
        player = self.player
        if card in player.cards:
            return self.with_player(self.seat, cards=without(player.cards, card))
        return self.with_player(self.seat, drawn=without(player.drawn, card))

    def discarding(self, cards: tuple[str, ...]) -> Facts:
        if not cards:
            return self
        facts = self
        for card in cards:
            facts = facts.without_card(card)
        return facts._replace(discards=pile(self.discards + cards))


def player_place(seat: int) -> str:
    return f"player:{seat}"


def tile_place(cell: int) -> str:
    """The name by which an event points at a tile in the picture."""
    return f"tile:{CELLS[cell]}"
