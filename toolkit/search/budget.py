"""What a search may spend, and searching ever deeper until that is gone."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from toolkit.search.work import Result, Work

Depth = TypeVar("Depth")


class BudgetSpent(Exception):
    """A search had to stop short. Where a user is told, the message names the budget."""


@dataclass
class Budget:
    """Several searches may share one."""

    nodes: float = math.inf
    deadline: float = math.inf  # by `time.monotonic`
    spent: int = 0  # nodes
    lines: float = math.inf  # a search gives up in a part of the tree that suggests more

    def spend_a_node(self) -> None:
        if self.spent >= self.nodes or time.monotonic() > self.deadline:
            raise BudgetSpent
        self.spent += 1


def deepen(
    search_to: Callable[[Depth], Work[Result]],
    depths: Iterable[Depth],
    is_enough: Callable[[Result], bool],
) -> Work[Result | None]:
    """Iterative deepening: search to each depth until a result is enough or the budget is spent.

    The result is that of the deepest search that finished, or None if none did.
    """
    deepest = None
    for depth in depths:
        try:
            deepest = yield from search_to(depth)
        except BudgetSpent:
            break
        if is_enough(deepest):
            break
    return deepest
