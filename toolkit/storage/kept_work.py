"""Games and positions that are kept unasked, and stay until the user deletes them.

A kept file is an ordinary record or position. What those do not hold is in its name, as in
`my-game_unfinished_person+mcts_3f9a1c07_8b21d0e45a6c.json`.
"""

import hashlib
import json
import re
import uuid
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.storage.stores import Store

FOLDER = "boardlab-games"
KINDS = ("unfinished", "finished", "workshop", "setup")
NAME = re.compile(rf"(.+)_({'|'.join(KINDS)})_([a-z+-]+)_([0-9a-f]{{8}})_([0-9a-f]{{12}})\.json")


class Snapshot(NamedTuple):
    """A piece of work as it is now."""

    game: str
    kind: str  # one of KINDS
    seats: str  # who sits where
    data: dict[str, Any]


class KeptName(NamedTuple):
    """What the name of a kept file says."""

    game: str
    kind: str
    seats: str
    origin: str  # stands for the screen that wrote it, such as a notebook's cell
    mark: str  # drawn at random, so that no two screens write one file

    @property
    def file(self) -> str:
        return "_".join(self) + ".json"

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.file}"


@dataclass
class KeptFile:
    name: KeptName
    time: float
    store: Store

    def read(self) -> dict[str, Any]:
        return parse_data(self.store.read(self.name.path))

    @cached_property
    def data(self) -> dict[str, Any]:
        """Empty if it is damaged. It is read on demand, since there may be thousands."""
        with suppress(InvalidInput):
            return self.read()
        return {}


class KeptWork:
    """The kept files in a store, as one screen sees them. `origin` names that screen."""

    def __init__(self, store: Store, origin: str) -> None:
        self._store = store
        self.origin = hashlib.sha256(origin.encode(errors="replace")).hexdigest()[:8]
        self._own: dict[Hashable, KeptName] = {}
        self._latest: KeptName | None = None

    def keep(self, work: Hashable, snapshot: Snapshot) -> None:
        """Write a piece of work, in place of its last version. Raises OSError."""
        (game, kind, seats, data), old = snapshot, self._own.get(work)
        # Work that is taken up again gets a new file, so as to be the latest even if unchanged.
        mark = old.mark if old and old == self._latest else uuid.uuid4().hex[:12]
        new = KeptName(game, kind, seats, self.origin, mark)
        content = json.dumps(data).encode()  # on one line, which is several times quicker
        self._store.write(new.path, content)
        self._own[work] = self._latest = new
        if new != old:
            if old:
                self.drop(old)
            self._drop_twins(new, content)

    def _drop_twins(self, new: KeptName, content: bytes) -> None:
        """A notebook that is run again and again plays the same moves each time."""
        for name, _ in self._listed():
            if name != new and name._replace(mark=new.mark) == new:
                with suppress(InvalidInput):
                    if self._store.read(name.path) == content:
                        self.drop(name)

    def find(self, game: str, kinds: Sequence[str], besides: Hashable) -> list[KeptFile]:
        """All but the file of one piece of work, the latest first."""
        return [
            KeptFile(name, time, self._store)
            for name, time in self._listed()
            if name.game == game and name.kind in kinds and name != self._own.get(besides)
        ]

    def holds(self, name: KeptName) -> bool:
        return self._store.has(name.path)

    def drop(self, name: KeptName) -> None:
        self._store.remove(name.path)
        self._own = {work: own for work, own in self._own.items() if own != name}

    def _listed(self) -> list[tuple[KeptName, float]]:
        """Any other file in the folder is the user's own, and is never touched."""
        times = sorted(self._store.times(FOLDER).items(), key=lambda each: -each[1])
        names = ((NAME.fullmatch(file), time) for file, time in times)
        return [(KeptName(*name.groups()), time) for name, time in names if name]
