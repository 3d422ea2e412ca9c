"""Refusing bad input, with a message that names the place and the cause."""

import difflib
import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from toolkit.inputs.normalise import plain

LONGEST_SHOWN = 60  # characters of a value that a message quotes
MOST_LISTED = 40  # names that a message offers


class InvalidInput(ValueError):
    """A position, option or file that cannot be used. The message names field and cause.

    >>> import toolkit as tk
    >>> tk.load("kihva")
    Traceback (most recent call last):
    toolkit.inputs.errors.InvalidInput: unknown game 'kihva'; did you mean 'khiva'?
    """


class Malformed(InvalidInput):
    """Data that does not fit its form, whatever the game's options are."""


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return "a huge number" if x.bit_length() > 1000 else super().repr_int(x, level)


_BRIEF = _Brief()
_BRIEF.maxstring, _BRIEF.maxlevel = LONGEST_SHOWN, 2


def shown(value: object) -> str:
    """A user's value for a message, however long or deep it is."""
    return _BRIEF.repr(value)


def shortened(text: str) -> str:
    """A user's text for a message, without quotes."""
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}..."


def nearest(name: str, known: Iterable[str], closeness: float = 0.6) -> str | None:
    """The known name that `name` is most likely a misspelling of."""
    names = {plain(each): each for each in known}
    matches = difflib.get_close_matches(plain(name[:100]), names, n=1, cutoff=closeness)
    return names[matches[0]] if matches else None


def unknown_name(kind: str, name: Any, known: Iterable[str]) -> str:
    """Say that a name is not one of the known ones, and which it might have been.

    >>> unknown_name("bot", "gredy", ["greedy", "random"])
    "unknown bot 'gredy'; did you mean 'greedy'?"
    """
    names = [each for each in known if each]
    guess = nearest(name, names) if isinstance(name, str) else None
    listed = ", ".join(names[:MOST_LISTED]) + ", ..." * (len(names) > MOST_LISTED)
    otherwise = f"choose from: {listed}" if names else "there are none"
    return f"unknown {kind} {shown(name)}; {f'did you mean {guess!r}?' if guess else otherwise}"


@contextmanager
def inside(place: object) -> Iterator[None]:
    """Put the name of a file or field in front of any complaint about its contents."""
    try:
        yield
    except InvalidInput as error:
        raise type(error)(f"{place}: {error}", *error.args[1:]) from None
