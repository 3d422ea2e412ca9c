"""The games by name: ours, those of plug-ins, and those that users register."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from toolkit.core.errors import InvalidInput, unknown_name
from toolkit.core.files import FilePath, inside
from toolkit.core.game import Game
from toolkit.core.homes import HOMES, Home
from toolkit.core.messages import catalogue
from toolkit.core.plugins import Plugins
from toolkit.core.simple.adapter import adapt
from toolkit.core.simple.base import SimpleGame
from toolkit.core.simple.words import words_about
from toolkit.core.typed_text import plain

GameClass = TypeVar("GameClass", bound=type[Game[Any]] | type[SimpleGame[Any]])

_GAMES: dict[str, type[Game[Any]]] = {}
_OURS: dict[str, str] = {}  # the module of each, which may be reloaded
_FAMILIES: dict[str, Callable[[str], type[Game[Any]]]] = {}  # by how their names begin


def register(game: GameClass) -> GameClass:
    """Make a game known by its name. Use it as `@tk.register` above the game's class.

    It replaces an earlier game of that name, so a cell can be run again, but never one of
    Boardlab's own. A mistake in the class raises InvalidInput, and registers nothing.
    """
    given: Any = game
    if not (isinstance(given, type) and issubclass(given, Game | SimpleGame)):
        raise InvalidInput(f"expected a subclass of tk.SimpleGame, found {game!r}")
    with inside(given.__name__):
        name, folder = _name_of(given), _folder_of(given)
        if issubclass(given, SimpleGame):
            _GAMES[name], HOMES[name] = adapt(given), Home(folder, words_about(given))
        else:
            _GAMES[name], HOMES[name] = given, Home(folder)
    if given.__module__.startswith("toolkit."):
        _OURS[name] = given.__module__
    catalogue.cache_clear()  # it may hold the words of the game that this one replaces
    return game


_PLUGINS = Plugins(register, _OURS)


def add_family(prefix: str, class_for: Callable[[str], type[Game[Any]]]) -> None:
    """Games too many to list, each made from the rest of its name when it is asked for."""
    _FAMILIES[prefix] = class_for


def _in_a_family(name: object) -> type[Game[Any]] | None:
    for prefix, class_for in _FAMILIES.items():
        if isinstance(name, str) and name.startswith(prefix) and re.fullmatch(r"[\w-]+", name):
            return class_for(name.removeprefix(prefix))
    return None


def _name_of(game: type) -> str:
    name = getattr(game, "name", None)
    if not (isinstance(name, str) and re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)*", name)):
        raise InvalidInput(
            f'name: expected small letters, digits and hyphens, as in "my-game"; found {name!r}'
        )
    if _OURS.get(name, game.__module__) != game.__module__:
        raise InvalidInput(f"name: {name!r} is one of Boardlab's games; try 'my-{name}'")
    if name == "core" or name.endswith("-puzzles") or name.startswith(tuple(_FAMILIES)):
        raise InvalidInput(f"name: {name!r} is kept for Boardlab's own use; choose another")
    return name


def _folder_of(game: type) -> Path | None:
    folder = getattr(game, "data_folder", None)
    if folder is None:
        return None
    if not (isinstance(folder, str | Path) and Path(folder).is_dir()):
        raise InvalidInput(f"data_folder: there is no folder {str(folder)!r}")
    return Path(folder).resolve()


def games() -> list[str]:
    """The names of all the games. It loads the plug-ins, and warns of any that is broken."""
    for name in _PLUGINS.names():
        if name not in _GAMES:
            _PLUGINS.load(name, warns=True)
    return sorted(_GAMES)


def our_games() -> list[str]:
    """Those that come with Boardlab."""
    return sorted(_OURS)


def is_game(name: object) -> bool:
    """It loads no plug-in but the one of that name, and raises InvalidInput if that is broken."""
    if not isinstance(name, str):
        return False
    if _in_a_family(name):
        return True
    if name not in _GAMES:
        _PLUGINS.load(name, warns=False)
    if name not in _GAMES and name in _PLUGINS.faults:
        raise InvalidInput(_PLUGINS.faults[name])
    return name in _GAMES


def load(
    name: str, *, components: FilePath | Mapping[str, Any] | None = None, **options: Any
) -> Game[Any]:
    """A game, with its options as keywords and, if you like, component values of your own."""
    return game_class(name)(options, components)


def game_class(name: str) -> type[Game[Any]]:
    name = plain(name) if isinstance(name, str) else name
    if not is_game(name):
        advice = ". A game of your own is known once its class has been run with @tk.register"
        unknown = unknown_name("game", name, games())
        raise InvalidInput(unknown if unknown.endswith("?") else unknown + advice)
    return _in_a_family(name) or _GAMES[name]
