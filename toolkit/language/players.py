"""What the players are called: P1 and P2, unless a screen shows a game in which they have names.

Sentences and pictures are made far from the record that holds the names. So whoever shows a
record does so inside `naming`, and the rest just ask what a seat is `called`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.limits import LONGEST_PLAYER
from toolkit.inputs.normalise import plain
from toolkit.language.formatting import seat_name

NAMES: ContextVar[tuple[str, ...]] = ContextVar("names", default=())

# Controls, halves of characters, and marks that would turn the rest of a sentence round.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@contextmanager
def naming(names: Sequence[str]) -> Iterator[None]:
    token = NAMES.set(tuple(names))
    try:
        yield
    finally:
        NAMES.reset(token)


def given_name(seat: int) -> str:
    """Empty for a seat that has none."""
    names = NAMES.get()
    return names[seat] if 0 <= seat < len(names) else ""


def called(seat: int) -> str:
    """A seat in a sentence.

    Unseen marks set a name apart, so that it keeps its own direction and the page can find it.

    >>> with naming(["Sara", ""]):
    ...     ascii(called(0)), called(1)
    ("'\\\\u2068Sara\\\\u2069'", 'P2')
    """
    name = given_name(seat)
    return set_apart(name) if name else seat_name(seat)


def set_apart(name: str) -> str:
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def checked_names(names: object, players: int) -> tuple[str, ...]:
    """One for each seat, where "" leaves a seat as it is. Empty if nobody has a name."""
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise InvalidInput(f'names: expected a list, such as ["Sara", "Ken"]; found {shown(names)}')
    if len(names) > players:
        raise InvalidInput(f"names: expected at most {players}, found {len(names)}")
    tidy = [" ".join(_UNFIT.sub(" ", name).split()) for name in names]
    tidy = [name if plain(name) else "" for name in tidy] + [""] * (players - len(names))
    if any(len(name) > LONGEST_PLAYER for name in tidy):
        raise InvalidInput(f"names: a name can have at most {LONGEST_PLAYER} characters")
    if name := shared_name(tidy):
        raise InvalidInput(f"names: {shown(name)} would stand for two seats")
    return tuple(tidy) if any(tidy) else ()


def shared_name(names: Sequence[str]) -> str | None:
    """A name that another seat has too. Each keeps its P1 or P2 in the rules and in notation."""
    for seat, name in enumerate(names):
        others = [other for other in range(len(names)) if other != seat]
        taken = {plain(each) for other in others for each in (names[other], seat_name(other))}
        if plain(name) in taken - {""}:
            return name
    return None
