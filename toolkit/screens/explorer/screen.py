"""A move tree and a board, each of which follows the other."""

from __future__ import annotations

from typing import Any

from toolkit.charts.payoffs import draw_payoffs
from toolkit.inputs.arguments import check_by
from toolkit.language.formatting import line_of, points
from toolkit.language.messages import messages_for
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.records.node import Node
from toolkit.screens.explorer.comparison import Comparison
from toolkit.screens.explorer.search_tabs import EffortTab, SearchTab, WatchTab
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.screens.explorer.tree_tab import TreeTab
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.task import Task
from toolkit.search.payoffs import Payoffs, is_simultaneous, tabulate
from toolkit.search.work import Work, finish


class ExplorerScreen(PositionScreen):
    def __init__(
        self,
        node: Node,
        lang: str,
        by: str = "move",
        merge: bool = False,
        hide_values: bool = False,
    ) -> None:
        super().__init__(lang)
        check_by(by)
        words, mover = messages_for(node.state.game.name, lang), node.state.to_move
        self._selection = Selection(node, by, bool(merge), bool(hide_values))
        self._tree = TreeTab(self._selection, 0 if mover in (None, CHANCE) else mover or 0, words)
        self._pane = TreePane()
        self._tab_name = "tree"
        self._tab: SearchTab | Comparison | Payoffs | None = None
        self._algorithm = "alpha-beta"
        self._has_met_payoffs = False
        finish(self._selection.unfolding.open(node))
        self.playback.is_on = False

    @property
    def state(self) -> State:
        """The position on the board now."""
        return self.node.state

    def chart(self):
        return self._tree.chart()

    def play(self, move: str) -> None:
        with self.changing():
            self._select(self._selection.selected.play(move))
            finish(self._selection.open_ahead())

    by = property(lambda self: self._selection.by)
    merge = property(lambda self: self._selection.merge)
    hide_values = property(lambda self: self._selection.hides_values)

    # What the page shows

    @property
    def node(self) -> Node:
        return self._tab.node if isinstance(self._tab, WatchTab) else self._selection.selected

    def compose_position(self) -> dict[str, Any]:
        selection, tab, state = self._selection, self._tab, self._selection.selected.state
        takes_moves = not (isinstance(tab, WatchTab) or self.playback.scene)
        frame = make_frame(self.node, Viewpoint(ALL_SEEING, self.lang), takes_moves, self.playback)
        if takes_moves and state.to_move == CHANCE:
            frame["status"] = self.words("tree:pick-draw")
        goes_on, has_payoffs = state.to_move is not None, is_simultaneous(state)
        self._has_met_payoffs |= has_payoffs  # most games have no use for that tab
        return frame | {
            "isDue": isinstance(tab, WatchTab) and tab.is_playing,
            "isQuick": False,
            "tab": self._tab_name,
            "tabs": {
                "tree": True,
                "watch": goes_on,
                "effort": goes_on,
                "compare": len(self._compared_from().state.moves()) > 0,
                **({"payoffs": has_payoffs} if self._has_met_payoffs else {}),
            },
            "switches": [
                {"name": name, "label": self.words(f"tree:{name}"), "isOn": is_on}
                for name, is_on in (
                    ("turns", selection.by == "turn"),
                    ("merge", selection.merge),
                    ("hide", selection.hides_values),
                )
            ],
            "seat": self._tree.seat,
            "isOpenHand": state.game.has_secrets,
            **self._tab_data(),
            "crumbs": self._tree.crumbs(),
        }

    def _tab_data(self) -> dict[str, Any]:
        if isinstance(self._tab, SearchTab):
            return self._tab.data(self._pane)
        if isinstance(self._tab, Comparison):
            return {"comparison": self._tab.data(self._tree.seat, self.words)}
        return self._payoff_data(self._tab) if self._tab else self._tree.data(self._pane)

    def _payoff_data(self, table: Payoffs) -> dict[str, Any]:
        words, is_solved = self.words, not self._selection.hides_values
        title = words("sentence", words=words("payoffs:title", seat=table.seats[0]))
        about = (
            [table.text(self.lang), words("payoffs:key")]
            if is_solved
            else [words("payoffs:hidden")]
        )
        return {"chart": draw_payoffs(table, words, is_solved), "about": [title, *about]}

    def _think(self, work: Work[None]) -> None:
        self.begin(Task(work, "task:searching"))

    def on_lang(self, lang: str) -> None:
        super().on_lang(lang)
        self._tree.words = self.words
        if isinstance(self._tab, SearchTab):
            self._tab.reword(self.words)

    def on_clicker(self, by: int) -> None:
        if isinstance(self._tab, WatchTab):
            self.on_step(by=by)
        else:
            self.on_go("child" if by > 0 else "parent")

    # The tree

    def _select(self, node: Node) -> None:
        self._selection.select(node)
        self._tab_name, self._tab = "tree", None

    def on_move(self, move: str) -> None:
        if isinstance(self._tab, WatchTab):
            self.tell("info", self.words("tree:watching"))
        else:
            self._select(self._selection.selected.play(move))
            self._think(self._selection.open_ahead())

    def on_select(self, id: int) -> None:
        self._select(self._tree.nodes[id])

    def on_toggle(self, id: int | None = None) -> None:
        if id is not None:
            self._select(self._tree.nodes[id])
        self._think(self._selection.toggle())

    def on_more(self, id: int | None = None) -> None:
        if id is not None:
            self._think(self._selection.unfolding.show_more(self._tree.nodes[id]))
        elif fold := self._tree.family().get("fold"):
            self._think(self._selection.unfolding.show_more(fold.node))

    def on_go(self, to: str) -> None:
        """To a relation of the selected node. What is closed or folded opens first."""
        selection, item = self._selection, self._tree.family().get(to)
        if item and item.kind == "fold":
            self._think(selection.unfolding.show_more(item.node))
        elif item:
            self._select(item.node)
        elif to == "child":
            self._think(selection.unfolding.open(selection.selected))
        elif to == "parent" and selection.selected.parent:
            self._select(selection.trail()[-2])

    def on_root(self) -> None:
        self._selection.root = self._selection.selected
        self._think(self._selection.unfolding.open(self._selection.root))

    def on_solve(self) -> None:
        selection = self._selection
        self._think(
            selection.reconsider(selection.unfolding.expand(selection.selected, is_deep=True))
        )

    def on_estimate(self) -> None:
        selection = self._selection
        position = selection.unfolding.position(selection.selected)
        self._think(selection.reconsider(selection.tree.estimate(position)))

    def on_guess(self) -> None:
        def judge(parent: Node) -> Work[None]:
            best, regret = yield from self._selection.guess(parent)
            if parent.state.to_move != CHANCE:
                figures = {"best": line_of(best), "points": points(regret)}
                verdict = self.words("tree:wrong" if regret else "tree:right", **figures)
                self.tell("info" if regret else "done", verdict)

        if parent := self._tree.family().get("parent"):
            self._think(judge(parent.node))

    def on_switch(self, name: str, is_on: bool) -> None:
        selection = self._selection
        if (name, self._tab_name) != ("hide", "payoffs"):
            self._select(selection.selected)
        if name == "merge":
            selection.merge = is_on
            return
        if name == "turns":
            selection.by = "turn" if is_on else "move"
        else:
            selection.hide_values(is_on)
        self._think(selection.open_ahead())

    def on_seat(self, seat: int) -> None:
        self._tree.seat = seat
        self.on_tab(self._tab_name)

    def on_scroll(self, row: int) -> None:
        self._pane.scroll_to(row)

    # The other tabs. Each is shown only once its work is done.

    def on_tab(self, name: str) -> None:
        self.task = None
        if name == "tree":
            self._select(self._selection.selected)
        else:
            self._think(self._prepare(name))

    def _prepare(self, name: str) -> Work[None]:
        selection, words = self._selection, self.words
        tab: SearchTab | Comparison | Payoffs
        if name == "compare":
            start = self._compared_from()
            tab = Comparison(selection.unfolding, start, selection.is_told_at(start))
            yield from tab.prepare(selection.selected)
        elif name == "payoffs":
            tab = yield from tabulate(selection.selected.state)
        else:
            kind = WatchTab if name == "watch" else EffortTab
            tab = kind(selection.selected.state, self._tree.seat, words)
            yield from tab.search(self._algorithm)
        self._tab_name, self._tab = name, tab

    def _compared_from(self) -> Node:
        selection = self._selection
        return selection.selected if selection.selected is selection.root else selection.trail()[-2]

    def on_search(self, algorithm: str, size: int | None = None) -> None:
        if isinstance(self._tab, SearchTab):
            self._algorithm = algorithm
            self._think(self._tab.search(algorithm, size))

    def on_shape(self, shape: str) -> None:
        if isinstance(self._tab, EffortTab):
            self._tab.shape = shape

    def on_compare(self, chosen: list[int], plays_on: bool) -> None:
        if isinstance(self._tab, Comparison):
            self._think(self._tab.choose(chosen, plays_on))

    def on_step(self, to: int | None = None, by: int = 0, plays: bool = False) -> None:
        if isinstance(self._tab, WatchTab):
            self._tab.is_playing = plays
            self._tab.go_to(self._tab.at + by if to is None else to)

    def advance(self) -> None:
        if isinstance(self._tab, WatchTab) and self._tab.is_playing:
            self.on_step(by=1, plays=True)
