"""Reading a move: as people type it, and by its first words."""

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

    same_verb, guess = _alike(game, plain(typed) if isinstance(typed, str) else "")
    tell = Narrator(game.name)
    quoted = shown(typed)
    if 0 < len(same_verb) <= 12:
        raise IllegalMove(tell("core.notation", "listed", move=quoted, moves=", ".join(same_verb)))
    if guess:
        raise IllegalMove(tell("core.notation", "misspelt", move=quoted, guess=guess))
    raise IllegalMove(tell("core.notation", "unknown", move=quoted))


@lru_cache(maxsize=8)  # `tk.check_game` types the same few mistakes at every turn
def _alike(game: GameLogic[Any], key: str) -> tuple[list[str], str | None]:
    """The moves with the same verb, and the one that is nearest."""
    moves, verb = _notation(game), key.partition(" ")[0]
    return [move for move in moves if plain(move).partition(" ")[0] == verb], nearest(key, moves)


@lru_cache(maxsize=32)
def _notation(game: GameLogic[Any]) -> Names:
    return Names(game.all_moves())


def begins_with(move: str, first_words: tuple[str, ...]) -> bool:
    """
    >>> begins_with("bid 1 kumarbi 1", ("bid 1",)), begins_with("bid 12", ("bid 1",))
    (True, False)
    """
    # The first test is quick, and settles most of a search's moves.
    return move.startswith(first_words) and any(
        f"{move} ".startswith(f"{words} ") for words in first_words
    )
