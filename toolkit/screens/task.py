"""Long work, done in slices at the page's request. Between two slices the kernel is free."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from toolkit.records.node import Node
from toolkit.search.work import Work

SLICE_SECONDS = 0.12


@dataclass
class Task:
    work: Work[None]
    label: str
    node: Node  # the task is dropped when the widget leaves this
    stop_label: str
    on_stop: Callable[[], None] | None = None
    share: float = 0

    def run_slice(self) -> bool:
        """Whether the work is finished."""
        deadline = time.monotonic() + SLICE_SECONDS
        for share in self.work:
            self.share = max(self.share, share or 0)
            if time.monotonic() > deadline:
                return False
        return True
