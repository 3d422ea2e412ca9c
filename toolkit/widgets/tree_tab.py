"""The explorer's own tree as data for the page, and the nodes that the page's requests name."""

from __future__ import annotations

from typing import Any

from toolkit.analysis.outline import Twig
from toolkit.core.history import Node
from toolkit.core.messages import Catalogue
from toolkit.core.seats import CHANCE
from toolkit.widgets.browsing import Browsing
from toolkit.widgets.outline_chart import OutlineChart
from toolkit.widgets.tree_pane import TreePane, label_of, targets_of

MOST_CRUMBS = 8


class TreeTab:
    def __init__(self, browsing: Browsing, seat: int, words: Catalogue) -> None:
        self.seat = seat
        self._browsing = browsing
        self.words = words
        # A node keeps its number, so a click that crosses a redraw still means the same node.
        self._numbers: dict[Node, int] = {}
        self.nodes: list[Node] = []

    def chart(self) -> OutlineChart:
        browsing = self._browsing
        twigs = browsing.twigs()
        return OutlineChart(
            browsing.outline, twigs, browsing.selected, self.seat, browsing.is_told, self.words
        )

    def family(self, chart: OutlineChart | None = None) -> dict[str, Twig]:
        """The selected twig, and those of its relations that exist."""
        chart = chart or self.chart()
        twigs, own = chart.twigs, chart.twigs[chart.focus]
        siblings = [twig for twig in twigs if twig.parent == own.parent]
        children = [twig for twig in twigs if twig.parent == chart.focus]
        at = siblings.index(own)
        found = {
            "self": [own],
            "parent": [] if own.parent is None else [twigs[own.parent]],
            "child": children,
            "previous": siblings[at - 1 : at],
            "next": siblings[at + 1 :],
            "fold": [twig for twig in (*children, *siblings) if twig.kind == "fold"],
        }
        return {relation: each[0] for relation, each in found.items() if each}

    def data(self, pane: TreePane) -> dict[str, Any]:
        chart, browsing = self.chart(), self._browsing
        family, selected = self.family(chart), browsing.selected
        is_open = family["self"].is_open
        band = pane.band(chart.rows, chart.focus, (selected, browsing.root, browsing.by, is_open))
        marks = chart.marks(band)
        requests = {index: self._request(chart.twigs[index]) for index in marks}
        targets = targets_of(chart.rows, marks, requests)
        figure = chart.figure(band, marks)
        goes_on = selected.state.to_move is not None
        parent = family["parent"].node if "parent" in family else None
        is_untold = parent is not None and not browsing.is_told_at(parent)
        is_drawn = parent is not None and parent.state.to_move == CHANCE
        return {
            "tree": pane.data(chart.rows, band, chart.focus, figure, targets, chart.value_range),
            "about": chart.sentences(),
            "isOpen": is_open,
            "guess": is_untold and self.words("tree:tell" if is_drawn else "tree:guess"),
            "can": {
                "parent": selected.parent is not None,
                "child": goes_on,
                "previous": "previous" in family,
                "next": "next" in family,
                "toggle": goes_on,
                "more": "fold" in family,
                "root": selected is not browsing.root,
                "solve": goes_on,
                "estimate": goes_on and browsing.by == "move",
            },
        }

    def crumbs(self) -> list[dict[str, Any]]:
        """The start, and the latest steps. An ellipsis leads to the step before those."""
        trail, root = self._browsing.trail(), self._browsing.root
        first = max(1, len(trail) - MOST_CRUMBS)
        moves = trail[-1].moves()
        labelled = [(trail[0], self.words("tree:start")), *[(trail[first - 1], "…")] * (first > 1)]
        for before, node in zip(trail[first - 1 :], trail[first:], strict=False):
            labelled.append((node, label_of(tuple(moves[before.depth : node.depth]))))
        return [
            {"id": self._number(node), "label": label, "isRoot": node is root}
            for node, label in labelled
        ]

    def _request(self, twig: Twig) -> dict[str, Any]:
        return {
            "action": "more" if twig.kind == "fold" else "select",
            "id": self._number(twig.node),
        }

    def _number(self, node: Node) -> int:
        if node not in self._numbers:
            self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[node]
