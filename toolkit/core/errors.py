"""The ways in which Boardlab says no."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from toolkit.core.events import Event
    from toolkit.core.record import Record


class InvalidInput(ValueError):
    """A position, option or file that cannot be used. The message names field and cause."""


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


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a misspelling of."""
    matches = difflib.get_close_matches(name[:100].casefold(), list(known), n=1)
    return matches[0] if matches else None


def unknown_name(kind: str, name: Any, known: Iterable[str]) -> str:
    """Say that a name is not one of the known ones, and which it might have been.

    >>> unknown_name("bot", "gredy", ["greedy", "random"])
    "unknown bot 'gredy'; did you mean 'greedy'?"
    """
    names = list(known)
    guess = nearest(str(name), names)
    advice = f"did you mean {guess!r}?" if guess else f"choose from: {', '.join(names)}"
    return f"unknown {kind} {name!r}; {advice}"
