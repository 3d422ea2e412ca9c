"""Cells, tile faces and what is in the box. Its values are in `data/karesansui/components.toml`."""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from toolkit.core.forms import Count, Form

Stone = Literal["flat", "small", "lying", "large", "boat"]
Gardener = Literal[
    "muso", "zenami", "sesshu", "rikyu", "collector", "abbot", "mason", "raker", "gleaner"
]

STONES: tuple[Stone, ...] = get_args(Stone)
GARDENERS: tuple[Gardener, ...] = get_args(Gardener)
HIDDEN = "?"  # stands for a card that the viewer does not know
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


def both_ways(tile: str) -> list[str]:
    return list(dict.fromkeys((tile, turned(tile))))


def _face(text: str) -> str:
    face = text.strip().lower()
    if face not in FACES:
        raise ValueError(f"a tile is four of the letters s, w and m, found {text!r}")
    return face


def _cell(text: str) -> str:
    cell = text.strip().lower()
    if cell not in CELLS:
        raise ValueError(f"a cell is a1 to e3, found {text!r}")
    return cell


def _stone_on_cell(text: str) -> str:
    kind, _, cell = " ".join(text.lower().split()).partition(" ")
    if kind not in (*STONES, "any"):
        raise ValueError(f"expected 'any' or a kind of stone, and then a cell; found {text!r}")
    return f"{kind} {_cell(cell)}"


Face = Annotated[str, AfterValidator(_face)]
Cell = Annotated[str, AfterValidator(_cell)]
CardName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=30)]


@cache
def _by_cell(stones: tuple[str, ...]) -> dict[int, str]:
    return {CELLS.index(cell): kind for kind, cell in map(str.split, stones)}


class StoneValues(Form):
    price: Annotated[Count, Field(le=MOST_VIRTUE)]
    supply: Annotated[list[Count], Field(min_length=3, max_length=3)]  # for 2, 3 and 4 players


class GardenCard(Form):
    points: Count
    stones: Annotated[list[Annotated[str, AfterValidator(_stone_on_cell)]], Field(min_length=1)]

    def wanted(self) -> dict[int, str]:
        """The kind of stone, or "any", for each of its cells."""
        return _by_cell(tuple(self.stones))

    @model_validator(mode="after")
    def _names_each_cell_once(self) -> Self:
        if len(self.wanted()) < len(self.stones):
            raise ValueError("a cell is named twice")
        return self


class Components(Form):
    boat_points: Count
    horai_points: Count
    tiles: dict[Face, Annotated[Count, Field(le=100)]]
    stones: dict[Stone, StoneValues]
    cards: dict[CardName, GardenCard]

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
