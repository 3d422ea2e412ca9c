"""What is in the box. The counts and values are in `data/khiva/components.toml`."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from toolkit.inputs.forms import Count, Form, Positive
from toolkit.model.tuples import tally

Colour = Literal["white", "blue", "green", "pink", "black"]

COLOURS: tuple[Colour, ...] = get_args(Colour)  # in the order in which the camels move
CARDS = tuple(f"{colour} {value}" for colour in COLOURS for value in range(1, 6))

OUTPOST = 5
SALT_PRICE = 3

Value = Annotated[Count, Field(le=99)]


class Components(Form):
    tea: Annotated[list[Value], Field(min_length=len(COLOURS) + 1, max_length=200)]
    carpets: Annotated[list[Value], Field(min_length=1, max_length=40)]  # of each colour
    salt: Annotated[list[Value], Field(min_length=1, max_length=40)]
    slots: Annotated[list[Annotated[Count, Field(le=3)]], Field(min_length=5, max_length=5)]
    gems_per_point: Positive

    def tea_pile(self) -> tuple[int, ...]:
        return tuple(sorted(self.tea))

    def carpet_pile(self) -> tuple[str, ...]:
        return in_order(f"{colour} {value}" for colour in COLOURS for value in self.carpets)

    def salt_pile(self) -> tuple[int, ...]:
        return tuple(sorted(self.salt, reverse=True))

    def slots_on(self, card: str) -> int:
        return self.slots[value_of(card) - 1]

    def figures(self) -> dict[str, Any]:
        """The values that the rules' texts quote."""
        return {
            "tea_count": len(self.tea),
            "tea_mix": tally(self.tea_pile()),
            "carpet_count": len(self.carpet_pile()),
            "carpet_mix": sorted(self.carpets),
            "salt_count": len(self.salt),
            "salt_values": self.salt_pile(),
            "slots": self.slots,
            "gems_per_point": self.gems_per_point,
        }


# A card or a carpet is written as its colour and its value: "pink 4".


@cache
def colour_of(card: str) -> str:
    return card.partition(" ")[0]


@cache
def value_of(card: str) -> int:
    return int(card.partition(" ")[2])


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """Cards or carpets in one fixed order, so that equal hands are equal tuples."""
    return tuple(sorted(cards, key=_place_in_order))


@cache
def _place_in_order(card: str) -> int:
    return 100 * COLOURS.index(colour_of(card)) + value_of(card)  # no value is over 99
