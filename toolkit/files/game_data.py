"""Where each game's data and words are: in our `data/`, in a folder of its own, or in its class."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from toolkit.files.bundled import DATA


class GameData(NamedTuple):
    folder: Path | None = None
    written: Mapping[str, str] = {}  # the words in a simple game's class, by their message's key
    has_payoffs: bool = False  # so that sentences speak of a payoff, and not of a margin


GAME_DATA: dict[str, GameData] = {}


def data_folder(game: str) -> Path:
    """It need not exist."""
    return GAME_DATA.get(game, GameData()).folder or DATA / game
