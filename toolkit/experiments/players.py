"""The bots of an experiment. Every game gets new ones, so that no game depends on another."""

import io
import pickle
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from random import Random
from typing import Any, NamedTuple
from uuid import uuid4
from weakref import WeakValueDictionary

import cloudpickle
import numpy as np

from toolkit.adapters.openspiel.own_games import recipe_for
from toolkit.experiments.fingerprints import GENERATORS
from toolkit.inputs.errors import InvalidInput, inside, shown
from toolkit.search.bots import Bot, as_bot

CACHED_FUNCTION = type(cache(len))
THIS_PROCESS = uuid4().hex
_cached: WeakValueDictionary[str, Any] = WeakValueDictionary()  # those packed here, by a key


class Player(NamedTuple):
    """A bot as it was handed in, less its random generators."""

    label: str
    pickled: bytes
    shared: tuple[type, ...]  # the game's classes, which the bot must know as the game does

    def for_a_game(self, rng: Random) -> Bot:
        fresh: Bot = _Reseeding(self, rng).load()
        return fresh


def bots_by_seat(bots: Any, seats: int) -> list[Bot]:
    """`bots` has a bot or its name for each seat, or is one for all of them."""
    if isinstance(bots, str) or hasattr(bots, "choose") or callable(bots):
        bots = [bots] * seats
    with inside("bots"):
        if not isinstance(bots, Sequence):
            raise InvalidInput(f'expected a list such as ["mcts", "random"], found {shown(bots)}')
        if len(bots) != seats:
            raise InvalidInput(f"{len(bots)} are listed, but this game has {seats} players")
        return list(map(as_bot, bots))


def player_from(label: str, player: Bot, shared: tuple[type, ...]) -> Player:
    file = io.BytesIO()
    try:
        _Copying(file, shared).dump(player)
    except Exception as error:
        raise InvalidInput(f"bots: {label} cannot be copied for each game: {error}") from None
    return Player(label, file.getvalue(), shared)


@contextmanager
def seeding_modules(seed: int, number: int) -> Iterator[None]:
    """A bot may draw from `random` or `numpy.random` themselves, so those are seeded for a game."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(f"{seed} {number} shared")
    np.random.seed(random.getrandbits(32))
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)


def packed(thing: Any) -> bytes:
    """For another process."""
    _Packing(file := io.BytesIO()).dump(thing)
    return file.getvalue()


class _Packing(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle takes a notebook's classes along, which pickle cannot."""

    def reducer_override(self, part: Any) -> Any:
        if type(part) is CACHED_FUNCTION and not _can_be_imported(part):
            _cached[key := f"{THIS_PROCESS} {id(part)}"] = part
            return _cached_again, (key, part.__wrapped__, part.cache_parameters())
        return recipe_for(part) or super().reducer_override(part)


def _can_be_imported(function: Any) -> bool:
    found = sys.modules.get(function.__module__) if function.__module__ != "__main__" else None
    for name in function.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is function


def _cached_again(key: str, function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    """A notebook's `@cache` is pickled only by name, which no other process knows."""
    return _cached.get(key) or lru_cache(**parameters)(function)


class _Copying(_Packing):
    def __init__(self, file: io.BytesIO, shared: tuple[type, ...]) -> None:
        super().__init__(file)
        self._shared = shared

    def persistent_id(self, part: Any) -> type | int | None:
        """A generator's kind, or a shared class's number."""
        if isinstance(part, GENERATORS):
            return next(kind for kind in GENERATORS if isinstance(part, kind))
        if isinstance(part, type) and part in self._shared:
            return self._shared.index(part)
        return None

    def reducer_override(self, part: Any) -> Any:
        """A notebook's class is sent without the id by which cloudpickle would find it again.

        Else each copy would overwrite its methods, and cut them off from the notebook's variables.
        """
        recipe = super().reducer_override(part)
        if not isinstance(part, type) or recipe is NotImplemented or len(recipe) == 2:
            return recipe
        make, (*arguments, _id, extra), *rest = recipe
        return make, (*arguments, None, extra), *rest


class _Reseeding(pickle.Unpickler):
    def __init__(self, player: Player, rng: Random) -> None:
        super().__init__(io.BytesIO(player.pickled))
        self._shared = player.shared
        self._rng = rng

    def persistent_load(self, kind: Any) -> Any:
        if isinstance(kind, int):
            return self._shared[kind]
        seed = self._rng.getrandbits(64)
        if kind is np.random.Generator:
            return np.random.default_rng(seed)
        return kind(seed % 2**32 if kind is np.random.RandomState else seed)
