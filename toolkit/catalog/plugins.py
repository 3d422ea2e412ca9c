"""Games from other packages, through the entry-point group `boardlab.games`."""

import warnings
from collections.abc import Callable, Container
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from toolkit.inputs.errors import InvalidInput

GROUP = "boardlab.games"


class Plugins:
    """An entry point is named after its game, so one can be loaded without the others."""

    def __init__(self, register: Callable[[Any], object], ours: Container[str]) -> None:
        self._register = register
        self._ours = ours
        self.faults: dict[str, str] = {}  # why a game could not be loaded

    @cached_property
    def _waiting(self) -> dict[str, EntryPoint]:
        found: dict[str, EntryPoint] = {}
        for entry in installed():
            if entry.name in self._ours or entry.name in found:
                _warn(_fault(entry, "another game has that name"))
            else:
                found[entry.name] = entry
        return found

    def names(self) -> list[str]:
        """Of those that have not been tried yet."""
        return list(self._waiting)

    def load(self, name: str, *, warns: bool) -> None:
        """Register the game of that name, if there is one. It is tried only once."""
        entry = self._waiting.pop(name, None)
        if entry is None:
            return
        try:
            game = entry.load()
            if getattr(game, "name", None) != name:
                raise InvalidInput(f"expected a game's class with name = {name!r}, found {game!r}")
            self._register(game)
        except (Exception, SystemExit) as error:
            self.faults[name] = _fault(entry, f"{type(error).__name__}: {error}")
            if warns:
                _warn(self.faults[name])


def installed() -> list[EntryPoint]:
    try:
        return list(entry_points(group=GROUP))
    except Exception as error:  # any installed package's metadata may be malformed
        _warn(f"Boardlab cannot list its plug-ins: {error!r}")
        return []


def _fault(entry: EntryPoint, cause: str) -> str:
    package = f" of the package {entry.dist.name}" if entry.dist else ""
    return f"the plug-in game {entry.name!r} ({entry.value}){package} is left out: {cause}"


def _warn(message: str) -> None:
    warnings.warn(message, RuntimeWarning, stacklevel=2)
