"""The games by name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from toolkit.core.errors import InvalidInput, unknown_name
from toolkit.core.files import FilePath
from toolkit.core.game import Game

GameClass = TypeVar("GameClass", bound=type[Game[Any]])

_GAMES: dict[str, type[Game[Any]]] = {}


def register(game: GameClass) -> GameClass:
    _GAMES[game.name] = game
    return game


def games() -> list[str]:
    """The names of all the games."""
    return sorted(_GAMES)


def load(
    name: str, *, components: FilePath | Mapping[str, Any] | None = None, **options: Any
) -> Game[Any]:
    """A game, with its options as keywords and, if you like, component values of your own."""
    return game_class(name)(options, components)


def game_class(name: str) -> type[Game[Any]]:
    if name not in games():
        raise InvalidInput(unknown_name("game", name, games()))
    return _GAMES[name]
