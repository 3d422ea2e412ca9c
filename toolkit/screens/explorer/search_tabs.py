"""The explorer's two views of a search: step by step, and where its effort went."""

from __future__ import annotations

from typing import Any

from toolkit.charts.effort import SHAPES, draw_effort, efforts
from toolkit.language.messages import Messages
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.screens.explorer.trace_chart import TraceChart
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.search.work import Work
from toolkit.trees.game_tree import ROOT
from toolkit.trees.traces import ALGORITHMS, DEEPEST, MOST_NODES, Trace, fitting_depth, trace


class SearchTab:
    """Minimax and alpha-beta share their depth, so that they can be compared."""

    SIMULATIONS: tuple[int, ...]
    NODES: int  # that minimax may visit at the depth that is first offered

    trace: Trace

    def __init__(self, state: State, seat: int, words: Messages) -> None:
        self._state = state
        self._seat = seat
        self.words = words
        self._depth = 0
        self._simulations = self.SIMULATIONS[1]

    def search(self, algorithm: str, size: int | None = None) -> Work[None]:
        if algorithm == "mcts":
            self.trace = yield from trace(self._state, algorithm, size or self._simulations)
            self._simulations = self.trace.size
        else:
            depth = size or self._depth or (yield from fitting_depth(self._state, self.NODES))
            self.trace = yield from trace(self._state, algorithm, depth)
            self._depth = depth

    def reword(self, words: Messages) -> None:
        self.words = words

    def data(self, pane: TreePane) -> dict[str, Any]:
        raise NotImplementedError

    def _choices(self) -> dict[str, Any]:
        words, algorithm = self.words, self.trace.algorithm
        unit = "simulations" if algorithm == "mcts" else "depth"
        sizes = self.SIMULATIONS if algorithm == "mcts" else range(1, DEEPEST + 1)
        return {
            "algorithm": algorithm,
            "algorithms": [[name, words(f"algorithm:{name}")] for name in ALGORITHMS],
            "size": self.trace.size,
            "sizes": [[size, words(f"algorithm:{unit}", count=size)] for size in sizes],
        }


class WatchTab(SearchTab):
    SIMULATIONS = (10, 30, 100, 300)
    NODES = 120

    def search(self, algorithm: str, size: int | None = None) -> Work[None]:
        yield from super().search(algorithm, size)
        self._chart = TraceChart(self.trace, self._seat, self.words)
        self.at = 0
        self.is_playing = False

    def reword(self, words: Messages) -> None:
        super().reword(words)
        self._chart = TraceChart(self.trace, self._seat, words)

    @property
    def node(self) -> Node:
        return self.trace.steps[self.at].node

    def go_to(self, step: int) -> None:
        last = len(self.trace.steps) - 1
        self.at = max(0, min(step, last))
        self.is_playing &= self.at < last

    def data(self, pane: TreePane) -> dict[str, Any]:
        steps = self.trace.steps
        cuts = (at for at in range(self.at + 1, len(steps)) if steps[at].what == "cut")
        return {
            "search": self._choices(),
            "tree": self._chart.tree(self.at, pane),
            "about": [self._chart.narration(self.at)],
            "steps": {
                "at": self.at,
                "last": len(steps) - 1,
                "isPlaying": self.is_playing,
                "nextCut": next(cuts, None),
            },
        }


class EffortTab(SearchTab):
    SIMULATIONS = (100, 500, 2000, 5000)
    NODES = MOST_NODES // 2

    shape = SHAPES[0]

    def data(self, pane: TreePane) -> dict[str, Any]:
        words, found = self.words, self.trace
        unit = "simulations" if found.algorithm == "mcts" else "positions"
        return {
            "search": self._choices(),
            "shapes": {
                "now": self.shape,
                "all": [[each, words(f"effort:{each}")] for each in SHAPES],
            },
            "chart": draw_effort(found, self.shape, self._seat, words),
            "about": [
                words(f"effort:{unit}", count=efforts(found)[ROOT]),
                words("effort:key", seat=self._seat),
            ],
        }
