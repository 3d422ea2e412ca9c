"""Listing every position of a small game."""

from collections.abc import Callable, Iterable
from typing import Any

MOST_LISTED = 20_000  # positions; a game with more is not small


def reachable_from(start: Any, following: Callable[[Any], Iterable[Any]]) -> dict[Any, Any] | None:
    """Every position, as both key and value, or None if they are too many."""
    found, waiting = {start: start}, [start]
    while waiting and len(found) <= MOST_LISTED:
        for after in following(waiting.pop()):
            if after not in found:
                found[after] = after
                waiting.append(after)
    return None if waiting else found
