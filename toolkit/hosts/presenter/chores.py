"""Work that can wait. Between two pieces of it, the server answers the clicks that have come."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterator

TURNS_FOR_A_CLICK = 4  # of the event loop, in which a message that has come is read and answered
_LOG = logging.getLogger(__name__)


class Chores:
    """They take turns. Each has an owner, who has only one at a time."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, Iterator[None]] = {}
        self._delayed: set[Hashable] = set()
        self._is_due = False

    def add(self, owner: Hashable, chore: Iterator[None]) -> None:
        self._waiting[owner] = chore
        self._wake()

    def drop(self, owner: Hashable) -> None:
        self._waiting.pop(owner, None)

    def later(self, job: Callable[[], None], seconds: float = 0) -> None:
        def chore() -> Iterator[None]:
            self._delayed.discard(job)
            job()
            yield

        if job not in self._delayed:
            self._delayed.add(job)
            asyncio.get_running_loop().call_later(seconds, self.add, job, chore())

    def _wake(self) -> None:
        if self._waiting and not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._run_one, TURNS_FOR_A_CLICK)

    def _run_one(self, turns_to_wait: int) -> None:
        if turns_to_wait:
            asyncio.get_running_loop().call_soon(self._run_one, turns_to_wait - 1)
            return
        self._is_due = False
        if self._waiting:
            chore = self._waiting.pop(owner := next(iter(self._waiting)))
            try:
                next(chore)
                self._waiting.setdefault(owner, chore)
            except StopIteration:
                pass
            except Exception:
                _LOG.exception("the presenter failed to draw a page")
        self._wake()
