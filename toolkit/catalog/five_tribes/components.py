"""The board's cells, and what is in the box.

The counts and values are in `data/five-tribes/components.toml`.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import Field, model_validator

from toolkit.inputs.forms import Count, Form, Positive
from toolkit.model.tuples import tally

Colour = Literal["blue", "green", "red", "white", "yellow"]
Kind = Literal["village", "sacred", "oasis", "small-market", "large-market"]
Card = Literal[
    "fakir", "fish", "wheat", "pottery", "papyrus", "silk", "spice", "ivory", "jewels", "gold"
]
Djinn = Literal[
    "al-amin", "anun-nak", "baal", "boaz", "bouraq", "echidna", "enki", "hagis", "haurvatat",
    "iblis", "jafaar", "kandicha", "kumarbi", "lamia", "leta", "marid", "monkir", "nekir",
    "shamhat", "sibittis", "sloar", "utug",
]  # fmt: skip

# A meeple is the first letter of its colour, and a heap of them is a sorted string.
COLOURS: dict[str, str] = {colour[0]: colour for colour in get_args(Colour)}
BUILDER, MERCHANT, ASSASSIN, ELDER, VIZIER = COLOURS
KEPT = {VIZIER: "viziers", ELDER: "elders"}  # by the player who collects them
CARDS: tuple[str, ...] = get_args(Card)
FAKIR, *GOODS = CARDS
DJINNS: tuple[str, ...] = get_args(Djinn)
BLUE_KINDS = ("village", "sacred")

MEEPLES_PER_TILE = 3
ROW_LENGTH = 9
DJINNS_ON_OFFER = 3
PRICES = (18, 12, 8, 5, 3, 1, 0)
ZERO_SPOTS = 3


# A cell is a number, counted along the rows from a1.
COLUMNS, ROWS = 6, 5
CELLS = tuple(f"{column}{row}" for row in range(1, ROWS + 1) for column in "abcdef")
CELL_NUMBERS = {name: cell for cell, name in enumerate(CELLS)}
NOWHERE = -1  # where a move comes from, before its first step


def offsets(one: int, other: int) -> tuple[int, int]:
    return abs(one % COLUMNS - other % COLUMNS), abs(one // COLUMNS - other // COLUMNS)


@cache
def distance(one: int, other: int) -> int:
    return sum(offsets(one, other))


_ALL = range(len(CELLS))
ADJACENT = tuple(tuple(other for other in _ALL if distance(cell, other) == 1) for cell in _ALL)
BLOCKS = tuple(tuple(other for other in _ALL if max(offsets(cell, other)) <= 1) for cell in _ALL)


class Tile(NamedTuple):
    kind: str
    value: int

    @property
    def is_blue(self) -> bool:
        return self.kind in BLUE_KINDS


class Market(NamedTuple):
    price: int
    reach: int  # how many cards at the front of the row are for sale


MARKETS = {"small-market": Market(3, 3), "large-market": Market(6, 6)}

Value = Annotated[Count, Field(le=99)]


class Camels(Form):
    two_players: Annotated[Positive, Field(le=30)]
    more_players: Annotated[Positive, Field(le=30)]


class Components(Form):
    gold: Value
    palms: Value
    palaces: Value
    camels: Camels
    sets: Annotated[list[Value], Field(min_length=len(GOODS), max_length=len(GOODS))]
    tiles: dict[Kind, list[Value]]
    meeples: dict[Colour, Annotated[Count, Field(le=40)]]
    cards: dict[Card, Annotated[Count, Field(le=30)]]
    djinns: dict[Djinn, Value]

    @model_validator(mode="after")
    def _fills_the_board(self) -> Self:
        if len(self.all_tiles()) != len(CELLS):
            raise ValueError(f"tiles: expected {len(CELLS)}, found {len(self.all_tiles())}")
        if len(self.all_meeples()) < (least := MEEPLES_PER_TILE * len(CELLS)):
            raise ValueError(f"meeples: expected at least {least}, found {len(self.all_meeples())}")
        return self

    def all_tiles(self) -> tuple[Tile, ...]:
        return tuple(Tile(kind, value) for kind, values in self.tiles.items() for value in values)

    def all_meeples(self) -> str:
        return heap("".join(colour[0] * count for colour, count in self.meeples.items()))

    def all_cards(self) -> tuple[str, ...]:
        return pile(Counter(self.cards).elements())

    def camels_each(self, players: int) -> int:
        return self.camels.two_players if players == 2 else self.camels.more_players

    def figures(self) -> dict[str, Any]:
        """The values that the rules' texts quote."""
        tiles = {f"{kind}_values": tally(values) or ["0"] for kind, values in self.tiles.items()}
        counts = {f"{name}_count": n for name, n in (*self.meeples.items(), *self.cards.items())}
        points = {f"{djinn}_points": points for djinn, points in self.djinns.items()}
        return {
            **{name.replace("-", "_"): each for name, each in (tiles | counts | points).items()},
            "start_gold": self.gold,
            "palm_count": self.palms,
            "palace_count": self.palaces,
            "camels_for_two": self.camels.two_players,
            "camels_for_more": self.camels.more_players,
            "set_values": self.sets,
        }


def markers_of(players: int) -> tuple[int, ...]:
    return (0, 1, 0, 1) if players == 2 else tuple(range(players))


@lru_cache(maxsize=4096)
def heap(meeples: str) -> str:
    return "".join(sorted(meeples))


def pile(cards: Iterable[str]) -> tuple[str, ...]:
    """In one fixed order, so that equal hands are equal tuples."""
    return tuple(sorted(cards))
