"""The ways in which Boardlab says no."""

from __future__ import annotations

import difflib
import reprlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from toolkit.core.typed_text import plain

if TYPE_CHECKING:
    from toolkit.core.events import Event
    from toolkit.core.record import Record

LONGEST_SHOWN = 60  # characters of a value that a message quotes
MOST_LISTED = 40  # names that a message offers


class InvalidInput(ValueError):
    """A position, option or file that cannot be used. The message names field and cause."""


class Malformed(InvalidInput):
    """Data that does not fit its form, whatever the game's options are."""


class ImpossiblePosition(InvalidInput):
    """A position that is well formed, but that the rules or the box do not allow."""

    def __init__(self, complaint: str, reason: Event) -> None:
        super().__init__(complaint, reason)
        self.reason = reason

    def text(self, lang: str = "en") -> str:
        """Why the position is refused, as a sentence for someone who never sees its fields."""
        return self.reason.text(lang)

    def __str__(self) -> str:
        return str(self.args[0])


class BrokenRecord(InvalidInput):
    """A saved record with an illegal move. `record` is the game up to that move."""

    def __init__(self, complaint: str, record: Record) -> None:
        super().__init__(complaint, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMove(ValueError):
    """A move that the rules forbid. `rule` is the id of the rule that it breaks."""

    def __init__(self, reason: Event) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = reason.rule

    def text(self, lang: str = "en") -> str:
        """Why the move is refused, as a sentence."""
        return self.reason.text(lang)

    def __str__(self) -> str:
        return f"{self.text()} [{self.rule}]"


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
