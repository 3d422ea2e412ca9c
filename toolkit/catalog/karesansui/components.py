"""Cells, tile faces and what is in the box. Its values are in `data/karesansui/components.toml`."""

from functools import cache, partial
from itertools import product
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from toolkit.inputs.errors import nearest, shown, unknown_name
from toolkit.inputs.forms import Count, Form, Name
from toolkit.inputs.names import Names
from toolkit.model.position_parts import read_cell
from toolkit.model.tuples import tally

Stone = Literal["flat", "small", "lying", "large", "boat"]
Gardener = Literal[
    "muso", "zenami", "sesshu", "rikyu", "collector", "abbot", "mason", "raker", "gleaner"
]

STONES: tuple[Stone, ...] = get_args(Stone)
GARDENERS: tuple[Gardener, ...] = get_args(Gardener)
MOST_VIRTUE = 6
MOST_PLAYERS = 4

# A cell is a number, counted along the rows from a1.
ROWS, COLUMNS = 3, 5
CELLS = tuple(f"{column}{row}" for row in "123" for column in "abcde")
FIRST_CELLS = (CELLS.index("a1"), CELLS.index("a3"))
NEIGHBOURS = tuple(
    tuple(
        other
        for other in range(len(CELLS))
        if abs(cell // COLUMNS - other // COLUMNS) + abs(cell % COLUMNS - other % COLUMNS) == 1
    )
    for cell in range(len(CELLS))
)

# A face is a tile's corners, clockwise from top left: straight sand, whirl or moss.
FACES = tuple(map("".join, product("swm", repeat=4)))


def turned(face: str) -> str:
    """
    >>> turned("wsss")
    'ssws'
    """
    return face[2:] + face[:2]


@cache
def orientations(tile: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((tile, turned(tile))))


def _face(face: str) -> str:
    if face not in FACES:
        raise ValueError(f"a tile is four of the letters s, w and m, found {shown(face)}")
    return face


def _stone_on_cell(text: str) -> str:
    kind, _, cell = text.partition(" ")
    return f"{Names([*STONES, 'any']).read('stone', kind)} {read_cell(CELLS, cell)}"


Face = Annotated[Name, AfterValidator(_face)]
Cell = Annotated[str, AfterValidator(partial(read_cell, CELLS))]
CardName = Annotated[Name, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=30)]


@cache
def _by_cell(stones: tuple[str, ...]) -> dict[int, str]:
    return {CELLS.index(cell): kind for kind, cell in map(str.split, stones)}


class StoneValues(Form):
    price: Annotated[Count, Field(le=MOST_VIRTUE)]
    supply: Annotated[list[Count], Field(min_length=3, max_length=3)]  # for 2, 3 and 4 players


class GardenCard(Form):
    points: Count
    stones: Annotated[list[Annotated[Name, AfterValidator(_stone_on_cell)]], Field(min_length=1)]

    def wanted(self) -> dict[int, str]:
        """The kind of stone, or "any", for each of its cells."""
        return _by_cell(tuple(self.stones))

    @model_validator(mode="after")
    def _names_each_cell_once(self) -> Self:
        if len(self.wanted()) < len(self.stones):
            raise ValueError("a cell is named twice")
        return self


def _has_every_field(card: Any) -> bool:
    return isinstance(card, dict) and card.keys() == GardenCard.model_fields.keys()


class Components(Form):
    boat_points: Count
    horai_points: Count
    tiles: dict[Face, Annotated[Count, Field(le=100)]]
    stones: dict[Stone, StoneValues]
    cards: dict[CardName, GardenCard]

    @field_validator("cards", mode="before")
    @classmethod
    def _half_a_new_card_is_a_misspelt_one(cls, cards: Any) -> Any:
        if isinstance(cards, dict):
            whole = [name for name, card in cards.items() if _has_every_field(card)]
            name = next((name for name in cards if not _has_every_field(cards[name])), None)
            if isinstance(name, str) and nearest(name, map(str, whole), closeness=0.8):
                raise ValueError(unknown_name("card", name, map(str, whole)))
        return cards

    @model_validator(mode="after")
    def _tiles_suffice_and_have_one_name(self) -> Self:
        for face in self.tiles:
            if turned(face) != face and turned(face) in self.tiles:
                raise ValueError(f"tiles: {turned(face)} is {face} turned round; list only {face}")
        needed = MOST_PLAYERS * (len(CELLS) + 1) + 3  # full gardens, held tiles, a gardener's three
        if sum(self.tiles.values()) < needed:
            raise ValueError(f"tiles: at least {needed} are needed, so that a draw never fails")
        return self

    def tile_pile(self) -> tuple[str, ...]:
        return tuple(sorted(face for face, copies in self.tiles.items() for _ in range(copies)))

    def tile_of(self, face: str) -> str:
        """The name under which a tile is listed, whichever way round it lies."""
        return turned(face) if turned(face) in self.tiles else face

    def figures(self) -> dict[str, Any]:
        """The values that the rules' texts quote."""
        return {
            "tile_count": len(self.tile_pile()),
            "tile_mix": tally(face for face, copies in self.tiles.items() for _ in range(copies)),
            "card_count": len(self.cards),
            "boat_points": self.boat_points,
            "horai_points": self.horai_points,
            **{f"{kind}_price": self.stones[kind].price for kind in STONES},
            **{f"{kind}_supply": "/".join(map(str, self.stones[kind].supply)) for kind in STONES},
        }
