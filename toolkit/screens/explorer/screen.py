"""A move tree and a board, each of which follows the other."""

import math
from collections.abc import Mapping
from typing import Any

from toolkit.inputs.arguments import check_by
from toolkit.language.formatting import points
from toolkit.model.game import State, check_state
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import viewed_by
from toolkit.records.node import Node
from toolkit.screens.explorer.compare_tab import CompareTab
from toolkit.screens.explorer.findings import finding, what_was_learnt
from toolkit.screens.explorer.payoffs_tab import PayoffsTab
from toolkit.screens.explorer.search_tabs import EffortTab, WatchTab
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tab import Tab
from toolkit.screens.explorer.tree_chart import TreeChart
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.screens.explorer.tree_tab import TreeTab
from toolkit.screens.explorer.unfolding import Item
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame
from toolkit.screens.task import LONGEST_SLICE, SLICE_SECONDS, Task
from toolkit.search.heuristics import NO_HEURISTICS, Evaluation, Heuristics, Order
from toolkit.search.values import is_only_a_tie_break
from toolkit.search.work import Work, finish

TABS: dict[str, type[Tab]] = {
    "tree": TreeTab,
    "watch": WatchTab,
    "effort": EffortTab,
    "compare": CompareTab,
    "payoffs": PayoffsTab,
}
FIRST_SLICE = 0.002  # seconds, after which a node is drawn open and its values follow


class ExplorerScreen(PositionScreen):
    def __init__(
        self,
        node: Node,
        lang: str,
        by: str = "move",
        merge: bool = False,
        hides_values: bool = False,
        open_hand: bool = False,
        own: Heuristics = NO_HEURISTICS,
    ) -> None:
        super().__init__(lang)
        check_by(by)
        self.playback.is_on = False
        self._pane = TreePane()
        self._is_first_look = False  # the next frame changes the tree alone
        self._loading: tuple[Task | None, str] = None, "tree"  # the work that opens a tab
        self._start(Selection(node, by, merge, hides_values, open_hand, own))

    def _start(self, selection: Selection) -> None:
        # A call from Python gives a finished tree, but a host with other visitors cannot wait.
        can_wait = LONGEST_SLICE.get() == math.inf
        if can_wait:
            finish(selection.open_ahead())
        self._selection = selection
        self._tree = TreeTab(selection, self._think)
        self._listed_tabs = {
            name for name, kind in TABS.items() if not kind.IS_HIDDEN_UNTIL_OFFERED
        }
        self._show_tab("tree", self._tree)
        if not can_wait:
            self._think(selection.open_ahead())

    # For Python code, which expects the work to be done when a call returns

    @property
    def state(self) -> State:
        """The position on the board now. One that is not in the tree starts a new tree."""
        return self.node.state

    @state.setter
    def state(self, state: State) -> None:
        check_state(state)
        if node := self._selection.selected.find(state):
            self._select(node)
            finish(self._selection.open_around())
        else:
            self._restart(Node(state), self._selection.own)

    def _restart(self, node: Node, own: Heuristics) -> None:
        self._start(Selection(node, self.by, self.merge, self.hide_values, self.open_hand, own))

    @property
    def evaluate(self) -> Evaluation | None:
        return self._selection.own.evaluate

    @evaluate.setter
    def evaluate(self, evaluate: Evaluation | None) -> None:
        self.task = None
        self._restart(self._selection.selected, Heuristics(evaluate, self.order))

    @property
    def order(self) -> Order | None:
        return self._selection.own.order

    @order.setter
    def order(self, order: Order | None) -> None:
        self.task = None
        self._restart(self._selection.selected, Heuristics(self.evaluate, order))

    @property
    def by(self) -> str:
        return self._selection.by

    @by.setter
    def by(self, by: str) -> None:
        check_by(by)
        finish(self._switch("turns", by == "turn"))

    @property
    def merge(self) -> bool:
        return self._selection.merge

    @merge.setter
    def merge(self, is_on: bool) -> None:
        self.on_switch("merge", bool(is_on))

    @property
    def hide_values(self) -> bool:
        return self._selection.hides_values

    @hide_values.setter
    def hide_values(self, is_on: bool) -> None:
        finish(self._switch("hide", bool(is_on)))

    @property
    def open_hand(self) -> bool:
        return self._selection.open_hand

    @open_hand.setter
    def open_hand(self, is_on: bool) -> None:
        finish(self._switch("open", bool(is_on)))

    def chart(self) -> TreeChart:
        return self._tree.chart(self.words)

    def play(self, move: str) -> None:
        with self.changing():
            self._select(self._selection.selected.play(move))
            finish(self._selection.open_around())

    # What the page shows

    @property
    def node(self) -> Node:
        return self._tab.node if isinstance(self._tab, WatchTab) else self._selection.selected

    def compose_position(self) -> dict[str, Any]:
        selection, tab, state = self._selection, self._tab, self._selection.selected.state
        if not self.task:  # the search was stopped, or has failed
            selection.unfolding.opening = None
        if self._is_first_look:
            self._is_first_look = False
            return self.frame | self._tree.first_look(self._pane, self.words)
        takes_moves = not (isinstance(tab, WatchTab) or self.playback.scene)
        viewpoint = Viewpoint(ALL_SEEING, self.lang, is_narrow=self.is_narrow)
        frame = make_frame(self.node, viewpoint, takes_moves, self.playback)
        if takes_moves and state.to_move == CHANCE:
            frame["status"] = self.words("tree:pick-draw")
        offered = {name for name, kind in TABS.items() if kind.is_offered(selection)}
        self._listed_tabs |= offered
        switches = {"turns": self.by == "turn", "merge": self.merge, "hide": self.hide_values}
        note = "evaluated" if self.evaluate else "open" if self.open_hand else "secret"
        if state.game.has_secrets and not self.evaluate:
            switches["open"] = self.open_hand
        return frame | {
            "isDue": isinstance(tab, WatchTab) and tab.is_playing,
            "isQuick": False,
            "tab": self._tab_name,
            "tabs": {name: name in offered for name in TABS if name in self._listed_tabs},
            "switches": [
                {"name": name, "label": self.words(f"tree:{name}"), "isOn": is_on}
                for name, is_on in switches.items()
            ],
            "seat": selection.seat,
            "hasSecrets": state.game.has_secrets,
            "secretsNote": self.words(f"tree:{note}-note"),
            **tab.data(self._pane, self.words),
            "crumbs": self._tree.crumbs(self.words),
        }

    def _think(self, work: Work[None]) -> None:
        self._selection.unfolding.opening = None
        task = Task(work, "task:searching", seconds=FIRST_SLICE)
        self.begin(task)
        task.seconds = SLICE_SECONDS

    # The tabs

    @property
    def _loading_tab(self) -> str | None:
        task, name = self._loading
        return name if task and task is self.task else None

    def on_tab(self, name: str) -> None:
        self._open_tab(name)

    def _open_tab(self, name: str, first: Work[None] | None = None) -> None:
        self.task = None
        tab = self._tree if name == "tree" else TABS[name](self._selection, self._think)

        def prepare() -> Work[None]:
            yield from first or ()
            if tab.needs_open_hands and not (self.open_hand or self.evaluate):
                yield from self._switch("open", True)
                self.tell("info", self.words("tree:opened"))
            yield from tab.prepare()
            self._show_tab(name, tab)

        self._think(prepare())
        self._loading = self.task, name

    def _show_tab(self, name: str, tab: Tab) -> None:
        self._tab_name, self._tab, self.parts = name, tab, [tab]

    def answer(self, request: Mapping[str, Any]) -> Frame:
        """Pointing at a node shows its board, which needs no new frame."""
        if request.get("action") != "glance":
            return super().answer(request)
        if (number := request.get("id", -1)) in range(len(self._tree.nodes)):
            view = viewed_by(self._tree.nodes[number].state, ALL_SEEING)
            self.send({"glance": number, "picture": view.svg(self.lang)}, [])
        return self.frame

    def is_stale(self, request: Mapping[str, Any]) -> bool:
        handler = f"on_{request.get('action')}"
        is_for_a_tab = any(hasattr(kind, handler) for kind in TABS.values())
        return (is_for_a_tab and not hasattr(self._tab, handler)) or super().is_stale(request)

    def advance(self) -> None:
        if isinstance(self._tab, WatchTab) and self._tab.is_playing:
            self._tab.on_step(by=1, plays=True)

    def on_clicker(self, by: int) -> None:
        if isinstance(self._tab, WatchTab):
            self._tab.on_step(by=by)
        else:
            self.on_go("child" if by > 0 else "parent")

    # The tree

    def _select(self, node: Node) -> None:
        self._selection.select(node)
        self._show_tab("tree", self._tree)

    def _relation(self, name: str) -> Item | None:
        return self._tree.family(self.chart()).get(name)

    def on_move(self, move: str) -> None:
        if isinstance(self._tab, WatchTab):
            self.tell("info", self.words("tree:watching"))
        else:
            self._select(self._selection.selected.play(move))
            self._think(self._selection.open_around())

    def _visit(self, node: Node) -> None:
        """Select a node. One that is opening goes on doing so."""
        self._select(node)
        if self.task and self._selection.unfolding.opening:
            self.task.place = self.place

    def on_select(self, id: int) -> None:
        self._visit(self._tree.nodes[id])

    def on_toggle(self, id: int | None = None) -> None:
        if id is not None:
            self._select(self._tree.nodes[id])
        if self._selection.unfolding.opening is self._selection.selected:
            self.task = None
            self._selection.unfolding.close(self._selection.selected)
        else:
            self._think(self._selection.toggle())
            # The board and the words follow in the next frame, since they take longer to draw.
            if self.task and self._selection.unfolding.opening and self.frame.get("tab") == "tree":
                self._is_first_look = self.task.has_news = True

    def on_more(self, id: int | None = None) -> None:
        if id is not None:
            self._show_more(self._tree.nodes[id])
        elif fold := self._relation("fold"):
            self._show_more(fold.node)

    def _show_more(self, node: Node) -> None:
        unfolding = self._selection.unfolding
        if node is not unfolding.opening:  # whose fold is not settled yet
            self._think(unfolding.show_more(node))

    def on_go(self, to: str) -> None:
        """To a relation of the selected node. What is closed or folded opens first."""
        selection, item = self._selection, self._relation(to)
        if item and item.kind == "fold":
            self._show_more(item.node)
        elif item:
            self._visit(item.node)
        elif to == "child":
            self._think(selection.unfolding.open(selection.selected))
        elif to == "parent" and selection.selected.parent:
            self._select(selection.trail()[-2])

    def on_root(self) -> None:
        self._selection.root = self._selection.selected
        self._think(self._selection.unfolding.open(self._selection.root))

    def on_solve(self) -> None:
        selection = self._selection
        self._think(self._learn(selection.unfolding.expand(selection.selected, is_deep=True)))

    def on_estimate(self) -> None:
        selection = self._selection
        if selection.tree.is_evaluated:  # its button is off, but a key may ask too
            return
        self._think(
            self._learn(selection.tree.estimate(selection.unfolding.position(selection.selected)))
        )

    def _learn(self, work: Work[None]) -> Work[None]:
        """Do a longer search from the selected node, and say what has come of it."""
        yield from self._selection.unfolding.open(self._selection.selected)
        before = finding(self._selection)
        yield from self._selection.reconsider(work)
        self.tell("info", what_was_learnt(self._selection, before, self.words))

    def on_guess(self) -> None:
        def judge(parent: Node) -> Work[None]:
            best, regret = yield from self._selection.guess(parent)
            if parent.state.to_move != CHANCE:
                key = "tie-break" if is_only_a_tie_break(regret) else "wrong" if regret else "right"
                verdict = self.words(
                    f"tree:{key}",
                    best=in_words(parent.state, best, self.words),
                    points=points(regret),
                )
                self.tell("info" if regret else "done", verdict)

        if parent := self._relation("parent"):
            self._think(judge(parent.node))

    def on_switch(self, name: str, is_on: bool) -> None:
        work = self._switch(name, is_on)
        if (name, self._loading_tab) == ("hide", "payoffs"):
            self._open_tab("payoffs", first=work)
        elif name != "merge":  # which has no work, and so leaves a search running
            self._think(work)

    def _switch(self, name: str, is_on: bool) -> Work[None]:
        """Turn a switch now. Gives the work that the tree then needs."""
        selection = self._selection
        if (name, self._tab_name) != ("hide", "payoffs"):
            self._select(selection.selected)
        if name == "merge":
            selection.merge = is_on
        elif name == "turns":
            selection.by = "turn" if is_on else "move"
        elif name == "open":
            unfolded = [*selection.unfolding.open_nodes, *selection.trail()[:-1]]
            selection.open_hands(is_on)
            return selection.open_again(unfolded)
        else:
            selection.hide_values(is_on)
        return selection.open_ahead()

    def on_seat(self, seat: int) -> None:
        self._selection.seat = seat
        if loading := self._loading_tab:
            self.on_tab(loading)
        elif not isinstance(self._tab, WatchTab | EffortTab):  # whose search serves every seat
            self.on_tab(self._tab_name)

    def on_scroll(self, row: int, in_sight: int = 0) -> None:
        self._pane.scroll_to(row, in_sight)
