"""A move tree and a board, each of which follows the other."""

from __future__ import annotations

from typing import Any

import networkx as nx
import plotly.graph_objects as go

from toolkit.charts.payoffs import draw_payoffs
from toolkit.inputs.arguments import check_by
from toolkit.language.formatting import line_of, points
from toolkit.language.messages import messages_for
from toolkit.model.game import State, check_state
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.explorer.comparison import Comparison
from toolkit.screens.explorer.search_tabs import EffortTab, SearchTab, WatchTab
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.screens.explorer.tree_tab import TreeTab
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.screens.position.screen import TableWidget
from toolkit.screens.reruns import close_when_rerun
from toolkit.search.payoffs import Payoffs, is_simultaneous, tabulate
from toolkit.search.work import Work, finish
from toolkit.web.assets import script, styles


class Explorer(TableWidget):
    """Explore from a state, or from a record's current place. The record is not changed.

    An edge is one move, or with `by="turn"` a whole turn. With `merge`, equal positions are drawn
    once. With `hide_values`, a position's values are shown only after a guess at its best move.
    Every secret is shown, and you choose the draws.
    """

    _esm = script("explorer.js")
    _css = styles("explorer.css")

    def __init__(
        self,
        state: State | Record,
        *,
        by: str = "move",
        merge: bool = False,
        hide_values: bool = False,
        lang: str = "en",
    ) -> None:
        if isinstance(state, Record):
            node = Node(state.start).reach(state.moves)
        else:
            check_state(state)
            node = Node(state)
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
        super().__init__(lang)
        close_when_rerun(self)
        self._playback.is_on = False
        self._show()

    @property
    def state(self) -> State:
        """The position on the board now."""
        return self._node.state

    @property
    def graph(self) -> nx.DiGraph:
        """What is unfolded, as from `move_tree`. Nodes also have `values`, `basis` and `error`."""
        return self._tree.chart().graph()

    @property
    def figure(self) -> go.Figure:
        """A copy of the whole tree as it is drawn now."""
        chart = self._tree.chart()
        band = range(chart.rows.count)
        return go.Figure(chart.figure(band, chart.marks(band))).update_layout(template="none")

    def play(self, move: str) -> State:
        """Make a move from the selected position, as a click on the board would."""
        self._notice = None
        self._select(self._selection.selected.play(move))
        finish(self._selection.open_ahead())
        self._show()
        return self.state

    # What the page shows

    @property
    def _node(self) -> Node:
        return self._tab.node if isinstance(self._tab, WatchTab) else self._selection.selected

    def _compose(self) -> dict[str, Any]:
        selection, tab, state = self._selection, self._tab, self._selection.selected.state
        takes_moves = not (isinstance(tab, WatchTab) or self._playback.scene)
        frame = make_frame(
            self._node, Viewpoint(ALL_SEEING, self._lang), takes_moves, self._playback
        )
        if takes_moves and state.to_move == CHANCE:
            frame["status"] = self._words("tree:pick-draw")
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
                {"name": name, "label": self._words(f"tree:{name}"), "isOn": is_on}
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
            return {"comparison": self._tab.data(self._tree.seat, self._words)}
        return self._payoff_data(self._tab) if self._tab else self._tree.data(self._pane)

    def _payoff_data(self, table: Payoffs) -> dict[str, Any]:
        words, is_solved = self._words, not self._selection.hides_values
        title = words("sentence", words=words("payoffs:title", seat=table.seats[0]))
        about = (
            [table.text(self._lang), words("payoffs:key")]
            if is_solved
            else [words("payoffs:hidden")]
        )
        return {"chart": draw_payoffs(table, words, is_solved), "about": [title, *about]}

    def _think(self, work: Work[None]) -> None:
        self._begin(work, self._words("task:searching"))

    def _on_lang(self, lang: str) -> None:
        super()._on_lang(lang)
        self._tree.words = self._words
        if isinstance(self._tab, SearchTab):
            self._tab.reword(self._words)

    def _on_clicker(self, by: int) -> None:
        if isinstance(self._tab, WatchTab):
            self._on_step(by=by)
        else:
            self._on_go("child" if by > 0 else "parent")

    # The tree

    def _select(self, node: Node) -> None:
        self._selection.select(node)
        self._tab_name, self._tab = "tree", None

    def _on_move(self, move: str) -> None:
        if isinstance(self._tab, WatchTab):
            self._tell("info", self._words("tree:watching"))
        else:
            self._select(self._selection.selected.play(move))
            self._think(self._selection.open_ahead())

    def _on_select(self, id: int) -> None:
        self._select(self._tree.nodes[id])

    def _on_toggle(self, id: int | None = None) -> None:
        if id is not None:
            self._select(self._tree.nodes[id])
        self._think(self._selection.toggle())

    def _on_more(self, id: int | None = None) -> None:
        if id is not None:
            self._think(self._selection.unfolding.show_more(self._tree.nodes[id]))
        elif fold := self._tree.family().get("fold"):
            self._think(self._selection.unfolding.show_more(fold.node))

    def _on_go(self, to: str) -> None:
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

    def _on_root(self) -> None:
        self._selection.root = self._selection.selected
        self._think(self._selection.unfolding.open(self._selection.root))

    def _on_solve(self) -> None:
        selection = self._selection
        self._think(
            selection.reconsider(selection.unfolding.expand(selection.selected, is_deep=True))
        )

    def _on_estimate(self) -> None:
        selection = self._selection
        position = selection.unfolding.position(selection.selected)
        self._think(selection.reconsider(selection.tree.estimate(position)))

    def _on_guess(self) -> None:
        def judge(parent: Node) -> Work[None]:
            best, regret = yield from self._selection.guess(parent)
            if parent.state.to_move != CHANCE:
                figures = {"best": line_of(best), "points": points(regret)}
                verdict = self._words("tree:wrong" if regret else "tree:right", **figures)
                self._tell("info" if regret else "done", verdict)

        if parent := self._tree.family().get("parent"):
            self._think(judge(parent.node))

    def _on_switch(self, name: str, is_on: bool) -> None:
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

    def _on_seat(self, seat: int) -> None:
        self._tree.seat = seat
        self._on_tab(self._tab_name)

    def _on_scroll(self, row: int) -> None:
        self._pane.scroll_to(row)

    # The other tabs. Each is shown only once its work is done.

    def _on_tab(self, name: str) -> None:
        self._task = None
        if name == "tree":
            self._select(self._selection.selected)
        else:
            self._think(self._prepare(name))

    def _prepare(self, name: str) -> Work[None]:
        selection, words = self._selection, self._words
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

    def _on_search(self, algorithm: str, size: int | None = None) -> None:
        if isinstance(self._tab, SearchTab):
            self._algorithm = algorithm
            self._think(self._tab.search(algorithm, size))

    def _on_shape(self, shape: str) -> None:
        if isinstance(self._tab, EffortTab):
            self._tab.shape = shape

    def _on_compare(self, chosen: list[int], plays_on: bool) -> None:
        if isinstance(self._tab, Comparison):
            self._think(self._tab.choose(chosen, plays_on))

    def _on_step(self, to: int | None = None, by: int = 0, plays: bool = False) -> None:
        if isinstance(self._tab, WatchTab):
            self._tab.is_playing = plays
            self._tab.go_to(self._tab.at + by if to is None else to)

    def _advance_game(self) -> None:
        if isinstance(self._tab, WatchTab) and self._tab.is_playing:
            self._on_step(by=1, plays=True)
