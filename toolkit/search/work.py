"""Long computations that can be done a little at a time, so that a page stays alive.

Such work is a generator. It yields often: the share of it that is done, or None if it cannot
tell. What it returns is its result. Whoever drives it may drop it at any yield.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

Work: TypeAlias = Generator[float | None, None, Result]


def finish(work: Work[Result]) -> Result:
    """Do all of it now."""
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
