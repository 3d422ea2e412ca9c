"""Piles and facts as immutable tuples, which every game's rules need."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

Item = TypeVar("Item")
Named = TypeVar("Named", bound=type)

_share = lru_cache(maxsize=4096)(Fraction)  # making one is slow, and the same few come up


def quick_to_replace(named: Named) -> Named:
    """Give a NamedTuple a `_replace` that looks only at the fields that change.

    Every move calls it several times, and the standard one goes through all the fields.
    """
    kind: Any = named
    make = tuple.__new__
    index_of = {name: index for index, name in enumerate(kind._fields)}

    def _replace(self: tuple[Any, ...], **changes: Any) -> Any:
        fields = [*self]
        for name in changes:
            fields[index_of[name]] = changes[name]
        return make(kind, fields)

    kind._replace = _replace
    return named


def replaced(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def without(pile: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    index = pile.index(item)
    return pile[:index] + pile[index + 1 :]


def left_in(box: tuple[Item, ...], taken: Iterable[Item]) -> tuple[Item, ...]:
    """
    >>> left_in((1, 2, 2), taken=(1, 1, 2))
    (2,)
    """
    return tuple((Counter(box) - Counter(taken)).elements())


def odds_of(verb: str, pile: Sequence[object]) -> dict[str, Fraction]:
    """
    >>> odds_of("draw", (1, 1, 2))
    {'draw 1': Fraction(2, 3), 'draw 2': Fraction(1, 3)}
    """
    return _odds_of(verb, *pile).copy()


@lru_cache(maxsize=1024)  # a search draws from the same few piles again and again
def _odds_of(verb: str, *pile: object) -> dict[str, Fraction]:
    return {f"{verb} {item}": _share(count, len(pile)) for item, count in Counter(pile).items()}


def draws_from(verb: str, pile: Sequence[object]) -> list[str]:
    """The moves of `odds_of`, without the odds."""
    return [f"{verb} {item}" for item in dict.fromkeys(pile)]


def tally(pile: Iterable[object]) -> list[str]:
    """Each kind in a pile, after its number of copies."""
    return [f"{count} \N{MULTIPLICATION SIGN} {item}" for item, count in Counter(pile).items()]
