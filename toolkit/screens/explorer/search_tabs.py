"""The explorer's two views of a search: step by step, and where its effort went."""

from typing import Any

from toolkit.charts.effort import SHAPES, draw_effort, efforts
from toolkit.language.messages import Messages
from toolkit.model.abilities import is_small
from toolkit.records.node import Node
from toolkit.screens.explorer.convergence import Convergence, converge
from toolkit.screens.explorer.tab import Tab
from toolkit.screens.explorer.trace_chart import TraceChart
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.search.work import Work
from toolkit.trees.game_tree import ROOT
from toolkit.trees.traces import (
    ALGORITHMS,
    DEEPEST,
    MOST_NODES,
    Trace,
    fitting_depth,
    telling_depth,
    trace,
)

CFR = "cfr"


class SearchTab(Tab):
    """Minimax and alpha-beta share their depth, so that they can be compared."""

    SIMULATIONS: tuple[int, ...]
    NODES: int  # that minimax may visit at first, unless it takes more to show something

    trace: Trace

    def prepare(self) -> Work[None]:
        self._depth, self._simulations = 0, self.SIMULATIONS[1]
        if self.selection.algorithm in self.algorithms:
            yield from self.search(self.selection.algorithm)
            return
        # The user has not chosen, so open on a search that has something to show.
        if not (yield from self._find_depth()):
            yield from self.search("mcts")
            if self.trace.values_differ:
                return
        yield from self.search("alpha-beta")

    def _find_depth(self) -> Work[bool]:
        """Set the first depth, and say whether alpha-beta shows well there."""
        state = self.selection.selected.state
        least = yield from fitting_depth(state, self.NODES)
        self._depth, shows_well = yield from telling_depth(state, least, self.selection.own)
        return shows_well

    def on_search(self, algorithm: str, size: int | None = None) -> None:
        self.selection.algorithm = algorithm
        self.begin(self.search(algorithm, size))

    def search(self, algorithm: str, size: int | None = None) -> Work[None]:
        state, own = self.selection.selected.state, self.selection.own
        if algorithm == "mcts":
            self.trace = yield from trace(state, algorithm, size or self._simulations, own)
            self._simulations = self.trace.size
        else:
            if not (size or self._depth):
                yield from self._find_depth()
            self.trace = yield from trace(state, algorithm, size or self._depth, own)
            self._depth = self.trace.size

    @property
    def algorithms(self) -> tuple[str, ...]:
        return ALGORITHMS

    def _choices(self, words: Messages) -> dict[str, Any]:
        algorithm = self.trace.algorithm
        unit = "simulations" if algorithm == "mcts" else "depth"
        sizes = self.SIMULATIONS if algorithm == "mcts" else range(1, DEEPEST + 1)
        named = [[size, words(f"algorithm:{unit}", count=size)] for size in sizes]
        return self._menus(algorithm, self.trace.size, named, words)

    def _menus(
        self, algorithm: str, size: int, sizes: list[Any], words: Messages
    ) -> dict[str, Any]:
        algorithms = [[name, words(f"algorithm:{name}")] for name in self.algorithms]
        return {"algorithm": algorithm, "algorithms": algorithms, "size": size, "sizes": sizes}


class WatchTab(SearchTab):
    SIMULATIONS = (10, 30, 100, 300)
    NODES = 120

    ROUNDS = (30, 100, 300, 1000)

    _convergence: Convergence | None = None  # in place of a trace

    @property
    def algorithms(self) -> tuple[str, ...]:
        game = self.selection.selected.state.game
        return (*ALGORITHMS, CFR) if game.has_secrets and is_small(game) else ALGORITHMS

    def search(self, algorithm: str, size: int | None = None) -> Work[None]:
        if algorithm == CFR:
            rounds = min(size or self.ROUNDS[1], self.ROUNDS[-1])
            self._convergence = yield from converge(self.selection.selected.state, rounds)
        else:
            yield from super().search(algorithm, size)
            self._convergence = None
        self._charts: dict[tuple[str, int], TraceChart] = {}  # by language and seat
        self.at = 0
        self.is_playing = False

    @property
    def node(self) -> Node:
        return self.selection.selected if self._convergence else self.trace.steps[self.at].node

    @property
    def _last(self) -> int:
        return len((self._convergence or self.trace).steps) - 1

    def on_step(self, to: int | None = None, by: int = 0, plays: bool = False) -> None:
        self.at = max(0, min(self.at + by if to is None else to, self._last))
        self.is_playing = plays and self.at < self._last

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        stepping = {"at": self.at, "last": self._last, "isPlaying": self.is_playing}
        if found := self._convergence:
            sizes = [[size, words("cfr:count", count=size)] for size in self.ROUNDS]
            menus = self._menus(CFR, found.steps[-1].rounds, sizes, words)
            return {"search": menus, "steps": stepping, **found.data(self.at, words)}
        seat = self.selection.seat
        if (words.lang, seat) not in self._charts:
            self._charts[words.lang, seat] = TraceChart(self.trace, seat, words)
        chart, steps = self._charts[words.lang, seat], self.trace.steps
        cuts = (at for at in range(self.at + 1, len(steps)) if steps[at].what == "cut")
        return {
            "search": self._choices(words),
            "tree": chart.tree(self.at, pane),
            "about": [chart.narration(self.at)],
            "steps": stepping | {"nextCut": next(cuts, None)},
        }


class EffortTab(SearchTab):
    SIMULATIONS = (100, 500, 2000, 5000)
    NODES = MOST_NODES // 2

    shape = SHAPES[0]

    def on_shape(self, shape: str) -> None:
        self.shape = shape

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        found, seat = self.trace, self.selection.seat
        unit = "simulations" if found.algorithm == "mcts" else "positions"
        return {
            "search": self._choices(words),
            "shapes": {
                "now": self.shape,
                "all": [[each, words(f"effort:{each}")] for each in SHAPES],
            },
            "chart": draw_effort(found, self.shape, seat, words),
            "about": [
                words(f"effort:{unit}", count=efforts(found)[ROOT]),
                *[words("watch:usual-order", count=n) for n in [found.usual_visits] if n],
                words("effort:key", seat=seat),
            ],
        }
