"""Reading a move as people type it."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from toolkit.core.errors import IllegalMove, nearest, shown
from toolkit.core.events import Narrator
from toolkit.core.typed_text import plain

if TYPE_CHECKING:
    from toolkit.core.game import Game

__all__ = ["plain", "read_move"]


def read_move(game: Game[Any], typed: object) -> str:
    """The move that `typed` spells, whatever its case and spacing. It may still be illegal."""
    spellings = _spellings(game)
    key = plain(typed) if isinstance(typed, str) else ""
    if key in spellings:
        return spellings[key]

    tell = Narrator(game.name)
    quoted = shown(typed)
    verb = key.partition(" ")[0]
    same_verb = [move for each, move in spellings.items() if each.partition(" ")[0] == verb]
    if 0 < len(same_verb) <= 12:
        raise IllegalMove(tell("core.notation", "listed", move=quoted, moves=", ".join(same_verb)))
    if guess := nearest(key, spellings):
        raise IllegalMove(tell("core.notation", "misspelt", move=quoted, guess=spellings[guess]))
    raise IllegalMove(tell("core.notation", "unknown", move=quoted))


@lru_cache(maxsize=32)
def _spellings(game: Game[Any]) -> dict[str, str]:
    return {plain(move): move for move in game.every_move()}
