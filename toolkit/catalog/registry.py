"""The games by name: ours, those of plug-ins, OpenSpiel's, and those that users register.

A game's code is imported only when that game is asked for.
"""

import os
import pkgutil
import re
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from toolkit.adapters.simple.adapter import adapt, adapter_of
from toolkit.adapters.simple.base import SimpleGame
from toolkit.adapters.simple.words import words_about
from toolkit.catalog.plugins import Plugins
from toolkit.files.game_data import GAME_DATA, GameData
from toolkit.files.reading import FilePath, suffix_of
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.inputs.normalise import plain
from toolkit.language.messages import messages_for
from toolkit.model.game import Game
from toolkit.model.rules import rule_table

GameClass = TypeVar("GameClass", bound=type[Game[Any]] | type[SimpleGame[Any]])

OPENSPIEL = "openspiel-"  # how the names of its games begin
# Each folder beside this file is one of our games. Its `game.py` defines one class: the game.
OURS = {
    folder.name.replace("_", "-"): f"toolkit.catalog.{folder.name}.game"
    for folder in pkgutil.iter_modules([str(Path(__file__).parent)])
    if folder.ispkg
}
REGISTERED: dict[str, type[Game[Any]]] = {}


def register(game: GameClass) -> GameClass:
    """Make a game known by its name. Use it as `@tk.register` above the game's class.

    It replaces an earlier game of that name, so a cell can be run again, but never one of
    Boardlab's own. A mistake in the class raises InvalidInput, and registers nothing.

    `tk.SimpleGame` shows a whole class. This one is refused:

    >>> import toolkit as tk
    >>> @tk.register  # doctest: +ELLIPSIS
    ... class Pig(tk.SimpleGame):
    ...     name = "Pig!"
    Traceback (most recent call last):
    toolkit.inputs.errors.InvalidInput: Pig: name: expected small letters, digits and hyphens...
    """
    given: Any = game
    if not (isinstance(given, type) and issubclass(given, Game | SimpleGame)):
        raise InvalidInput(f"expected a subclass of tk.SimpleGame, found {game!r}")
    with inside(given.__name__):
        name, folder = _name_of(given), _folder_of(given)
        if issubclass(given, SimpleGame):
            # One of ours may have come in a pickle already, and its states must stay equal.
            adapter = adapter_of(given) if name in OURS else adapt(given)
            REGISTERED[name], GAME_DATA[name] = (
                adapter,
                GameData(folder, words_about(given), adapter.has_payoffs),
            )
        else:
            REGISTERED[name], GAME_DATA[name] = given, GameData(folder)
    for cached in (messages_for, rule_table):  # they may hold the game that this one replaces
        cached.cache_clear()
    return game


_PLUGINS = Plugins(register, OURS)


def _name_of(game: type) -> str:
    name = getattr(game, "name", None)
    if not (isinstance(name, str) and re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)*", name)):
        raise InvalidInput(
            f'name: expected small letters, digits and hyphens, as in "my-game"; found {name!r}'
        )
    if OURS.get(name, game.__module__) != game.__module__:
        raise InvalidInput(f"name: {name!r} is one of Boardlab's games; try 'my-{name}'")
    if name == "core" or name.endswith("-puzzles") or name.startswith(OPENSPIEL):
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
    """List the names of all the games. It loads the plug-ins, and warns of any that is broken.

    >>> import toolkit as tk
    >>> "tic-tac-toe" in tk.games()
    True
    """
    for name in _PLUGINS.names():
        if name not in REGISTERED:
            _PLUGINS.load(name, warns=True)
    return sorted({*OURS, *REGISTERED})


def load(
    name: FilePath, *, components: FilePath | Mapping[str, Any] | None = None, **options: Any
) -> Game[Any]:
    """Load a game by its name, with any options as keywords. Its `new()` then starts it.

    `components` is a file or a dict of the component values that you want changed. In place of a
    name, you can give the path of one of Gambit's `.efg` or `.nfg` files.

    >>> import toolkit as tk
    >>> tk.load("khiva", players=3, components={"gems_per_point": 1})
    <khiva: players=3, hand=5>
    """
    if is_game_file(name):
        from toolkit.adapters.textbook.game import load_file

        if components is not None:
            raise InvalidInput("components: a game from a file has none")
        return load_file(name, options)
    return game_class(name)(options, components)


def is_game_file(name: object) -> bool:
    return isinstance(name, str | os.PathLike) and suffix_of(name) in (".efg", ".nfg")


def game_class(name: Any) -> type[Game[Any]]:
    name = plain(name) if isinstance(name, str) else name
    if found := find_game(name):
        return found
    advice = ". A game of your own is known once its class has been run with @tk.register"
    unknown = unknown_name("game", name, games())
    raise InvalidInput(unknown if unknown.endswith("?") else unknown + advice)


def find_game(name: object) -> type[Game[Any]] | None:
    """The class of the game with just this name. Raises InvalidInput for a broken plug-in."""
    if not isinstance(name, str):
        return None
    if re.fullmatch(rf"{OPENSPIEL}[\w-]*", name):
        from toolkit.adapters.openspiel.game import class_for

        return class_for(name.removeprefix(OPENSPIEL))
    if name in OURS and name not in REGISTERED:
        members = vars(import_module(OURS[name])).values()
        classes = (each for each in members if isinstance(each, type))
        register(next(each for each in classes if each.__module__ == OURS[name]))
    if name not in REGISTERED:
        _PLUGINS.load(name, warns=False)
    if name not in REGISTERED and name in _PLUGINS.faults:
        raise InvalidInput(_PLUGINS.faults[name])
    if name == "textbook" and name not in REGISTERED:  # as in the record of a tree or a table
        from toolkit.adapters.textbook.game import TextbookGame

        return TextbookGame
    return REGISTERED.get(name)
