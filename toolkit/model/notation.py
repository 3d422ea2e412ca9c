"""Reading a move as people type it."""

from functools import lru_cache
from typing import Any

from toolkit.inputs.errors import nearest, shown
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain
from toolkit.model.errors import IllegalMove
from toolkit.model.events import Narrator
from toolkit.model.logic import GameLogic


def read_move(game: GameLogic[Any], typed: object) -> str:
    """The move that `typed` spells, whatever its case and spacing. It may still be illegal."""
    if (found := _notation(game).find(typed)) is not None:
        return found

    moves, key = list(_notation(game)), plain(typed) if isinstance(typed, str) else ""
    tell = Narrator(game.name)
    quoted = shown(typed)
    verb = key.partition(" ")[0]
    same_verb = [move for move in moves if plain(move).partition(" ")[0] == verb]
    if 0 < len(same_verb) <= 12:
        raise IllegalMove(tell("core.notation", "listed", move=quoted, moves=", ".join(same_verb)))
    if guess := nearest(key, moves):
        raise IllegalMove(tell("core.notation", "misspelt", move=quoted, guess=guess))
    raise IllegalMove(tell("core.notation", "unknown", move=quoted))


@lru_cache(maxsize=32)
def _notation(game: GameLogic[Any]) -> Names:
    return Names(game.all_moves())
