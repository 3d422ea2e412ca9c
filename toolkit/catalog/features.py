"""What a game has beyond its rules. Whatever needs one of these asks here."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from toolkit.adapters.simple.adapter import Adapter
from toolkit.catalog.registry import OURS, load
from toolkit.files.game_data import data_folder
from toolkit.model.abilities import HasForecast, HasWideTurns
from toolkit.model.editor import HasEditor
from toolkit.model.game import Game
from toolkit.model.options import Choice

_TESTS: dict[str, Callable[[Game[Any]], object]] = {
    "lesson": lambda game: lesson_path(game.name, "lesson").is_file(),
    "puzzles": lambda game: lesson_path(game.name, "puzzles").is_file(),
    "editor": lambda game: isinstance(game, HasEditor),
    "openings": lambda game: isinstance(game, HasWideTurns),  # for the move finder
    "signs": lambda game: isinstance(game, HasForecast),  # for a forecast to weigh
    "components": lambda game: game.components.model_dump(),
    "secrets": lambda game: game.has_secrets,
    "size": lambda game: not isinstance(game, Adapter),  # long games, and trees without end
}


def lesson_path(game: str, kind: str) -> Path:
    """Where a game's "lesson" or "puzzles" would be."""
    return data_folder(game) / f"{kind}.toml"


def has(game: Game[Any], feature: str) -> bool:
    return bool(_TESTS[feature](game))


def player_counts(game: Game[Any]) -> tuple[int | str, ...]:
    choices = (option for option in game.offered_options if isinstance(option, Choice))
    return next((each.values for each in choices if each.name == "players"), (game.players,))


def games_with(*features: str, players: int | None = None) -> list[str]:
    """Those of Boardlab's own games that have all the features, and seat so many players."""
    return [
        game.name
        for game in map(load, sorted(OURS))
        if all(has(game, feature) for feature in features)
        and players in (None, *player_counts(game))
    ]
