"""One moment of Karesansui, as plain immutable values."""

from __future__ import annotations

from functools import cache
from typing import Any, Literal, NamedTuple

from toolkit.catalog.karesansui.components import CELLS, MOST_VIRTUE, STONES
from toolkit.catalog.karesansui.settings import Settings
from toolkit.model.tuples import quick_to_replace, replaced

# What the game is waiting for.
Stage = Literal[
    "draw",  # a turn starts
    "choose",  # what becomes of the drawn tile
    "offer",
    "steal",
    "lay",
    "after-held",  # the held tile has gone first, and the drawn one is left
    "after-drawn",  # the drawn tile has gone first, and the held one is left
    "act",
    "rest",  # a turn starts, for a player whose garden is full
    "bonus",
    "gardener",  # the choice that a gardener's effect needs
    "bring",  # a gardener's draw
    "brought",  # what becomes of a gardener's tiles
    "over",
]

EMPTY = ("",) * len(CELLS)


@quick_to_replace
class Player(NamedTuple):
    garden: tuple[str, ...] = EMPTY  # a face for each cell, as it lies
    stones: tuple[str, ...] = EMPTY
    monk: int | None = None
    virtue: int = 0
    held: str = ""
    card: str = ""
    gardener: str = ""
    gardener_used: bool = False

    @property
    def laid(self) -> int:
        return len(CELLS) - self.garden.count("")

    @property
    def is_full(self) -> bool:
        return "" not in self.garden

    def with_tile(self, cell: int, face: str) -> Player:
        monk = cell if self.monk is None else self.monk
        return self._replace(garden=replaced(self.garden, cell, face), monk=monk)

    def with_stone(self, cell: int, kind: str) -> Player:
        return self._replace(stones=replaced(self.stones, cell, kind))


@quick_to_replace
class Facts(NamedTuple):
    """A tile that is not in a garden goes by the name under which the box lists it."""

    players: tuple[Player, ...]
    pile: tuple[str, ...]
    discards: tuple[str, ...] = ()
    turn: int = 0  # whose turn it is
    stage: Stage = "draw"
    drawn: str = ""
    declined: tuple[int, ...] = ()  # rivals who have refused the drawn tile
    placing: str = ""  # the tile that is on its way to a garden
    asked: int | None = None  # who answers, or lays that tile
    brought: tuple[str, ...] = ()
    to_bring: int = 0

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def actor(self) -> int:
        """The seat that is to move, or for which chance is drawing."""
        return self.turn if self.asked is None else self.asked

    @property
    def is_closing(self) -> bool:
        return any("" not in player.garden for player in self.players)

    @property
    def rivals(self) -> tuple[int, ...]:
        """Clockwise from the player whose turn it is."""
        return _clockwise_from(self.turn, len(self.players))

    def replace_player(self, seat: int, player: Player) -> Facts:
        return self._replace(players=replaced(self.players, seat, player))

    def with_player(self, seat: int, **fields: Any) -> Facts:
        player = self.players[seat]._replace(**fields)
        return self._replace(players=replaced(self.players, seat, player))

    def with_virtue(self, seat: int, change: int) -> Facts:
        return self.with_player(seat, virtue=min(MOST_VIRTUE, self.players[seat].virtue + change))

    def with_discards(self, *tiles: str) -> Facts:
        return self._replace(discards=tuple(sorted(self.discards + tiles)))


@cache
def _clockwise_from(seat: int, seats: int) -> tuple[int, ...]:
    return tuple((seat + step) % seats for step in range(1, seats))


class GardenDraft(NamedTuple):
    """A garden in the making and the tool in hand: one moment in the workshop."""

    player: Player
    tool: str = "ssss"  # a face, a kind of stone, "monk" or "clear"
    rest: str = "{}"  # the position that the garden came from, as JSON

    def next_card(self, settings: Settings) -> str:
        names = ["none", *settings.box.cards]
        return names[(names.index(self.player.card or "none") + 1) % len(names)]

    def used_on(self, cell: int) -> Player:
        player = self.player
        if self.tool == "monk":
            return player._replace(monk=cell)
        if self.tool in STONES:
            return player.with_stone(cell, self.tool)
        if self.tool != "clear":
            return player.with_tile(cell, self.tool)
        if player.stones[cell]:
            return player.with_stone(cell, "")
        garden = replaced(player.garden, cell, "")
        first_tile = next((other for other, face in enumerate(garden) if face), None)
        monk = first_tile if player.monk == cell else player.monk
        return player._replace(garden=garden, monk=monk)


def cell_place(seat: int, cell: int) -> str:
    """The name by which an event points at a cell in the picture."""
    return f"cell:{seat}:{CELLS[cell]}"
