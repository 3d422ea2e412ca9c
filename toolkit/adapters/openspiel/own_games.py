"""OpenSpiel games that a user has written in Python, and which another process does not know."""

import sys
from collections.abc import Mapping
from typing import Any, TypeAlias

from toolkit.adapters.openspiel.loading import game_type, openspiel_errors, pyspiel

OwnGames: TypeAlias = tuple[tuple[Any, type], ...]  # each one's GameType, and its class


def own_games(name: str, parameters: Mapping[str, Any]) -> OwnGames:
    """Those among a game and the games inside it, as they are registered now."""
    found: OwnGames = ()
    for inner in parameters.values():
        if isinstance(inner, Mapping):
            found += own_games(inner["name"], {k: v for k, v in inner.items() if k != "name"})
    with openspiel_errors("OpenSpiel could not load it"):
        kind = type(pyspiel().load_game(name, dict(parameters)))
    is_own = kind.__module__.partition(".")[0] not in ("pyspiel", "open_spiel")
    return (*found, (game_type(name), kind)) if is_own else found


def register(games: OwnGames) -> None:
    for game in games:
        pyspiel().register_game(*game)


def recipe_for(part: Any) -> tuple[Any, ...] | None:
    """How to pickle two things that such a game refers to, and that have no way of their own."""
    module = sys.modules.get("pyspiel")  # which need not be installed
    if module and part is type(module.Game):
        return type, (module.Game,)
    if module and isinstance(part, module.GameInfo):
        return _game_info, ({name: getattr(part, name) for name in dir(part) if name[0] != "_"},)
    return None


def _game_info(fields: dict[str, Any]) -> Any:
    return pyspiel().GameInfo(**fields)
