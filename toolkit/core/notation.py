"""Reading a move as people type it."""

from __future__ import annotations

import reprlib
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from toolkit.core.errors import IllegalMove, nearest
from toolkit.core.events import Narrator

if TYPE_CHECKING:
    from toolkit.core.game import Game


def read_move(game: Game[Any], typed: object) -> str:
    """The move that `typed` spells, whatever its case and spacing. It may still be illegal."""
    spellings = _spellings(game)
    key = plain(typed) if isinstance(typed, str) else ""
    if key in spellings:
        return spellings[key]

    tell = Narrator(game.name)
    shown = reprlib.repr(typed)
    verb = key.partition(" ")[0]
    same_verb = [move for each, move in spellings.items() if each.partition(" ")[0] == verb]
    if 0 < len(same_verb) <= 12:
        raise IllegalMove(tell("core.notation", "listed", move=shown, moves=", ".join(same_verb)))
    if guess := nearest(key, spellings):
        raise IllegalMove(tell("core.notation", "misspelt", move=shown, guess=spellings[guess]))
    raise IllegalMove(tell("core.notation", "unknown", move=shown))


@lru_cache(maxsize=32)
def _spellings(game: Game[Any]) -> dict[str, str]:
    return {plain(move): move for move in game.every_move()}


def plain(text: str) -> str:
    """Two spellings are the same move if this makes them equal."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return " ".join("".join(str(unicodedata.decimal(char, char)) for char in folded).split())
