"""Keeping a widget's work as it changes, and finding it again.

A kept file is an ordinary record or position. What those do not hold is in its name, as in
`my-game_unfinished_person+mcts_3f9a1c07_8b21d0e45a6c.json`.
"""

from __future__ import annotations

import hashlib
import json
import re
import uuid
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.storage.stores import Store

# Each kind has a bound of its own, so that finished games cannot push out unfinished ones.
MOST_KEPT = {"unfinished": 30, "finished": 10, "workshop": 10, "setup": 10}

_NAME = re.compile(
    rf"(.+)_({'|'.join(MOST_KEPT)})_([a-z+-]+)_([0-9a-f]{{8}})_([0-9a-f]{{12}})\.json"
)


class Kept(NamedTuple):
    """What the name of a kept file says."""

    game: str
    kind: str
    seats: str  # who sits where
    origin: str  # stands for the notebook and the cell whose widget wrote it
    mark: str  # drawn at random, so that no two widgets write one file

    @property
    def file(self) -> str:
        return "_".join(self) + ".json"


class Found(NamedTuple):
    kept: Kept
    time: float
    data: dict[str, Any]


class Keeper:
    def __init__(self, store: Store, origin: str) -> None:
        self._store = store
        self.origin = hashlib.sha256(origin.encode(errors="replace")).hexdigest()[:8]
        self._own: dict[Hashable, Kept] = {}

    def keep(self, work: Hashable, game: str, kind: str, seats: str, data: dict[str, Any]) -> None:
        """Write a piece of work, in place of its last version. Raises OSError."""
        old = self._own.get(work)
        new = Kept(game, kind, seats, self.origin, old.mark if old else uuid.uuid4().hex[:12])
        content = json.dumps(data).encode()  # on one line, which is several times quicker
        self._store.write(new.file, content)
        self._own[work] = new
        if new != old:
            if old:
                self._store.remove(old.file)
            self._make_room(new, content)

    def _make_room(self, new: Kept, content: bytes) -> None:
        others = [kept for kept, _ in self._listed() if kept.kind == new.kind and kept != new]
        for kept in others[MOST_KEPT[new.kind] - 1 :]:
            self.drop(kept)
        # A notebook that is run again and again plays the same moves each time.
        for kept in others:
            with suppress(InvalidInput):
                if kept._replace(mark=new.mark) == new and self._store.read(kept.file) == content:
                    self.drop(kept)

    def find(self, game: str, kinds: Sequence[str]) -> Iterator[Found]:
        """The work of other widgets, the latest first. A file that cannot be read is left out."""
        for kept, time in self._listed():
            if kept.game == game and kept.kind in kinds and kept not in self._own.values():
                with suppress(InvalidInput):
                    yield Found(kept, time, parse_data(self._store.read(kept.file)))

    def holds(self, kept: Kept) -> bool:
        return kept.file in self._store.times()

    def drop(self, kept: Kept) -> None:
        self._store.remove(kept.file)

    def _listed(self) -> list[tuple[Kept, float]]:
        """Any other file in the folder is the user's own, and is never touched."""
        times = sorted(self._store.times().items(), key=lambda each: -each[1])
        names = ((_NAME.fullmatch(file), time) for file, time in times)
        return [(Kept(*name.groups()), time) for name, time in names if name]
