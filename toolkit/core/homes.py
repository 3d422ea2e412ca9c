"""Where each game's data and words are: in our `data/`, in a folder of its own, or in its class."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from toolkit.core.bundled import DATA


class Home(NamedTuple):
    folder: Path | None = None
    written: Mapping[str, str] = {}  # the words in a simple game's class, by their message's key


HOMES: dict[str, Home] = {}


def data_folder(game: str) -> Path:
    """It need not exist."""
    return HOMES.get(game, Home()).folder or DATA / game


def written_words(game: str) -> Mapping[str, str]:
    return HOMES.get(game, Home()).written
