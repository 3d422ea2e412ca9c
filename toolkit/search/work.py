"""Long computations that can be done a little at a time, so that a page stays alive.

Such work is a generator. It yields often: the share of it that is done, or None if it cannot
tell. What it returns is its result. Whoever drives it may drop it at any yield.
"""

import gc
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

Work: TypeAlias = Generator[float | None, None, Result]

OBJECTS_PER_COLLECTION = 100_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """A search keeps most of what it makes, and Python would spend a third of its time looking
    through that for garbage. It still collects, so memory stays bounded."""
    usual = gc.get_threshold()
    is_ours_to_change = 0 < usual[0] < OBJECTS_PER_COLLECTION
    if is_ours_to_change:
        gc.set_threshold(OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        if is_ours_to_change:
            gc.set_threshold(*usual)


def finish(work: Work[Result]) -> Result:
    """Do all of it now."""
    with collecting_seldom():
        while True:
            try:
                next(work)
            except StopIteration as done:
                result: Result = done.value
                return result


def as_part(work: Work[Result], done: int, parts: int) -> Work[Result]:
    """Work that is one of several equal parts, of which `done` are done."""
    while True:
        try:
            share = next(work)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        yield (done + (share or 0)) / parts
