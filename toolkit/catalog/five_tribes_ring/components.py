"""What is in the box. The counts and values are in `data/five-tribes-ring/components.toml`."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import Field

from toolkit.inputs.forms import Count, Form, Positive, Whole
from toolkit.model.tuples import tally

Colour = Literal["blue", "yellow", "white", "green", "red"]
Good = Literal["dates", "silk", "spice", "pottery", "jewels"]
Djinn = Literal[
    "lamp", "purse", "bazaar", "caravan", "scroll", "dagger", "broom", "river", "crowd", "crown"
]

REGIONS = "ABCDE"
GOODS: tuple[Good, ...] = get_args(Good)
DJINNS: tuple[Djinn, ...] = get_args(Djinn)
MARKET_SIZE = 3

# A meeple is written as the first letter of its colour.
COLOURS: dict[str, str] = {colour[0]: colour for colour in get_args(Colour)}

Card = TypeVar("Card")
Copies = Annotated[Count, Field(le=100)]


class DjinnCard(Form):
    """It scores its points, and `bonus` for every `per` of whatever its ability counts."""

    copies: Copies
    points: Whole
    bonus: Whole = 0
    per: Positive = 1


class Components(Form):
    meeples_per_colour: Annotated[Copies, Field(ge=5)]  # each set-up needs at most 5
    goods: dict[Good, Annotated[Count, Field(le=20)]]  # the best split is found by search
    goods_sets: Annotated[list[Count], Field(min_length=len(GOODS), max_length=len(GOODS))]
    score_cards: Annotated[list[Count], Field(max_length=1000)]
    djinns: dict[Djinn, DjinnCard]

    def goods_deck(self) -> tuple[Good, ...]:
        return _spread(self.goods, GOODS)

    def score_deck(self) -> tuple[int, ...]:
        return tuple(sorted(self.score_cards))

    def djinn_deck(self) -> tuple[Djinn, ...]:
        return _spread({name: card.copies for name, card in self.djinns.items()}, DJINNS)

    def djinn_figures(self) -> dict[str, int]:
        """The values that the djinns' texts quote, such as `purse_bonus`."""
        cards = self.djinns.items()
        return {f"{name}_{field}": value for name, card in cards for field, value in card}

    def figures(self) -> dict[str, Any]:
        """The values that the rules' texts quote."""
        return {
            "per_colour": self.meeples_per_colour,
            "meeples": self.meeples_per_colour * len(COLOURS),
            "djinns": len(self.djinn_deck()),
            "goods": len(self.goods_deck()),
            "score_cards": len(self.score_cards),
            "score_deck": tally(self.score_deck()),
            "goods_sets": self.goods_sets,
            **{good: self.goods[good] for good in GOODS},
            **self.djinn_figures(),
        }


_PLACE_IN_ORDER: dict[str, int] = {card: place for place, card in enumerate((*GOODS, *DJINNS))}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """Goods or djinns in one fixed order, so that equal piles are equal tuples."""
    return tuple(sorted(cards, key=_PLACE_IN_ORDER.__getitem__))


def _spread(copies: Mapping[Card, int], kinds: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(kind for kind in kinds for _ in range(copies[kind]))
