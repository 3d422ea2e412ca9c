"""`tk.Explorer`."""

from typing import Any

import networkx as nx
import plotly.graph_objects as go

from toolkit.hosts.notebook.cells import close_when_rerun
from toolkit.hosts.notebook.traits import ScreenTrait
from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.model.game import State, check_state
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.explorer.screen import ExplorerScreen
from toolkit.search.heuristics import Evaluation, Heuristics, Order
from toolkit.web.assets import script, styles


class Explorer(ScreenWidget):
    """A move tree beside a board, from a state or a record's place. The record is not changed.

    An edge is one move, or with `by="turn"` a whole turn. With `merge`, equal positions are drawn
    once. With `hide_values`, a position's values are shown only after a guess at its best move.
    You see every secret, and you choose the draws. A move's value rests on what its mover knows,
    unless `open_hand` lets every seat see every hand.

    With your own `evaluate(state, seat)`, a position shows that figure until it is opened, and
    then what its moves back up. **Watch** and **Effort** search with it, and try the moves as
    your `order(state)` lists them.

    Those six, `state` and `lang` are traits, to observe, set or link.

    >>> import toolkit as tk
    >>> explorer = tk.Explorer(tk.load("tic-tac-toe").new().play("a1").play("b2"))
    >>> explorer.state = explorer.state.play("c3")
    >>> len(explorer.state.moves())
    6
    """

    _esm = script("explorer.js")
    _css = styles("explorer.css")

    screen: ExplorerScreen
    state = ScreenTrait(help="The position on the explorer's board.")
    by = ScreenTrait(help='Whether an edge is a "move" or a "turn".')
    merge = ScreenTrait(help="Whether equal positions are drawn once.")
    hide_values = ScreenTrait(help="Whether values wait for a guess at the best move.")
    open_hand = ScreenTrait(help="Whether values let every seat see every hand.")
    evaluate = ScreenTrait(help="Your own evaluation, or None for ours.")
    order = ScreenTrait(help="Your own order of the moves, or None for that of the rules.")

    def __init__(
        self,
        state: State | Record,
        *,
        by: str = "move",
        merge: bool = False,
        hide_values: bool = False,
        open_hand: bool = False,
        evaluate: Evaluation | None = None,
        order: Order | None = None,
        lang: str = "en",
        **traits: Any,
    ) -> None:
        if isinstance(state, Record):
            node = Node(state.start).reach(state.moves)
        else:
            check_state(state)
            node = Node(state)
        own = Heuristics(evaluate, order)
        screen = ExplorerScreen(
            node, lang, by, bool(merge), bool(hide_values), bool(open_hand), own
        )
        super().__init__(screen, **traits)
        close_when_rerun(self)

    @property
    def graph(self) -> nx.DiGraph:
        """What is unfolded, as from `move_tree`. Nodes also have `values`, `basis` and `error`."""
        return self.screen.chart().graph()

    @property
    def figure(self) -> go.Figure:
        """A copy of the whole tree as it is drawn now."""
        chart = self.screen.chart()
        band = range(chart.rows.count)
        figure = chart.figure(band, chart.marks(band), chart.value_range())
        return go.Figure(figure).update_layout(template="none")

    def play(self, move: str) -> State:
        """Make a move from the selected position, as a click on the board would."""
        self.screen.play(move)
        return self.screen.state
