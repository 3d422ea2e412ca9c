"""The bots of an experiment. Every game gets new ones, so that no game depends on another."""

import io
import pickle
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import cloudpickle

from toolkit.inputs.errors import InvalidInput, inside, shown
from toolkit.search.bots import Bot, bot, label_of


class Player(NamedTuple):
    """A bot as it was handed in, less its random generators."""

    label: str
    pickled: bytes

    def for_a_game(self, rng: Random) -> Bot:
        fresh: Bot = _Reseeding(self.pickled, rng).load()
        return fresh


def players_for(bots: Any, seats: int) -> tuple[Player, ...]:
    """`bots` has a bot or its name for each seat, or is one for all of them."""
    if isinstance(bots, str) or hasattr(bots, "choose"):
        bots = [bots] * seats
    with inside("bots"):
        if not isinstance(bots, Sequence):
            raise InvalidInput(f'expected a list such as ["mcts", "random"], found {shown(bots)}')
        if len(bots) != seats:
            raise InvalidInput(f"{len(bots)} are listed, but this game has {seats} players")
        return tuple(_player(each) for each in bots)


def _player(given: Any) -> Player:
    if isinstance(given, type):
        raise InvalidInput(f"expected a bot and not its class; write {given.__name__}()")
    player = given if callable(getattr(given, "choose", None)) else bot(given)
    label = label_of(player)
    file = io.BytesIO()
    try:
        _WithoutGenerators(file).dump(player)
    except Exception as error:
        raise InvalidInput(f"{label} cannot be copied for each game: {error}") from None
    return Player(label, file.getvalue())


class _WithoutGenerators(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle takes a notebook's classes along, which pickle cannot."""

    def persistent_id(self, part: object) -> str | None:
        from numpy.random import Generator  # slow to import, and most workers never need it

        if isinstance(part, Random):
            return "python"
        return "numpy" if isinstance(part, Generator) else None


class _Reseeding(pickle.Unpickler):
    def __init__(self, pickled: bytes, rng: Random) -> None:
        super().__init__(io.BytesIO(pickled))
        self._rng = rng

    def persistent_load(self, kind: str) -> Any:
        seed = self._rng.getrandbits(64)
        return Random(seed) if kind == "python" else import_module("numpy.random").default_rng(seed)
