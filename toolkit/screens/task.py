"""Long work, done in slices at the page's request. Between two slices Python is free."""

import math
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from toolkit.language.messages import Messages
from toolkit.search.work import Work, collecting_seldom

SLICE_SECONDS = 0.12
# A host that has many visitors sets this, so that none waits long for another's work.
LONGEST_SLICE: ContextVar[float] = ContextVar("longest_slice", default=math.inf)


@dataclass
class Task:
    work: Work[None]
    label: str  # the key of what the progress bar says, if it says anything
    stop_label: str = "task:stop"
    when_stopped: Callable[[], None] | None = None
    seconds: float = SLICE_SECONDS
    has_results_so_far: bool = False  # so that each slice is followed by a frame
    figures: Callable[[], dict[str, Any]] = dict  # for the label
    place: object = None  # it is dropped when its screen leaves this
    share: float = 0
    has_news: bool = False  # work that has results only now and then sets this, for one frame

    def run_slice(self) -> bool:
        """Work for a short time, or until there is news. Whether the work is finished."""
        deadline = time.monotonic() + min(self.seconds, LONGEST_SLICE.get())
        with collecting_seldom():
            for share in self.work:
                self.share = max(self.share, share or 0)
                if self.has_news or time.monotonic() > deadline:
                    return False
        return True

    def take_results(self) -> bool:
        """Whether there is more to show than how far it has got."""
        has_news, self.has_news = self.has_news, False
        return has_news or self.has_results_so_far

    def report(self, words: Messages) -> dict[str, Any]:
        label = self.label and words(self.label, **self.figures())
        return {"label": label, "share": self.share, "stop": words(self.stop_label)}
