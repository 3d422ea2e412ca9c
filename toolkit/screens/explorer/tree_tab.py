"""The explorer's own tree as data for the page, and the nodes that the page's requests name."""

from collections.abc import Callable
from typing import Any

from toolkit.coach.why import Why
from toolkit.coach.why_text import why_sentences
from toolkit.language.messages import Messages
from toolkit.model.move_words import in_words
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tab import Tab
from toolkit.screens.explorer.tree_chart import TreeChart
from toolkit.screens.explorer.tree_pane import TreePane, targets_of
from toolkit.screens.explorer.unfolding import Item
from toolkit.search.ratings import LEAST_MISTAKE
from toolkit.search.work import Work

MOST_CRUMBS = 8


def _told(why: Why, seat: int, words: Messages) -> dict[str, list[str]]:
    """Another search, or the view by whole turns, may well put two such moves the other way."""
    is_close = why.is_forecast and 0 < round(why.points, 1) < LEAST_MISTAKE
    notes = [words("hint:close")] * is_close
    notes += [words("tree:other-seat", seat=seat, mover=why.seat)] * (seat != why.seat)
    return {"sentences": why_sentences(why, words) + notes}


class TreeTab(Tab):
    """Unlike the other tabs, it lasts as long as its tree does."""

    def __init__(self, selection: Selection, begin: Callable[[Work[None]], None]) -> None:
        super().__init__(selection, begin)
        # A node keeps its number, so a click that crosses a redraw still means the same node.
        self._numbers: dict[Node, int] = {}
        self.nodes: list[Node] = []
        self._value_range: tuple[float, float] | None = None  # in the last frame

    @staticmethod
    def is_offered(selection: Selection) -> bool:
        return True

    def chart(self, words: Messages, is_first_look: bool = False) -> TreeChart:
        selection = self.selection
        items = selection.items()
        return TreeChart(
            selection.unfolding,
            items,
            selection.selected,
            selection.seat,
            selection.is_told,
            words,
            is_first_look,
        )

    def family(self, chart: TreeChart) -> dict[str, Item]:
        """The selected item, and those of its relations that exist."""
        items, own = chart.items, chart.items[chart.focus]
        siblings = [items[at] for at in chart.rows.children(own.parent)]
        children = [items[at] for at in chart.rows.children(chart.focus)]
        at = siblings.index(own)
        found = {
            "self": [own],
            "parent": [] if own.parent is None else [items[own.parent]],
            "child": children,
            "previous": siblings[at - 1 : at],
            "next": siblings[at + 1 :],
            "fold": [item for item in (*children, *siblings) if item.kind == "fold"],
        }
        return {relation: each[0] for relation, each in found.items() if each}

    def first_look(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        """What must change in the last frame to show a node that has begun to open."""
        chart = self.chart(words, is_first_look=True)
        return {"tree": self._rows(chart, pane), "isOpen": True}

    def _rows(self, chart: TreeChart, pane: TreePane) -> dict[str, Any]:
        selection, is_open = self.selection, chart.items[chart.focus].is_open
        key = selection.selected, selection.root, selection.by, is_open
        band = pane.band(chart.rows, chart.focus, key)
        marks = chart.marks(band)
        requests = {index: self._request(chart.items[index]) for index in marks}
        targets = targets_of(chart.rows, marks, requests)
        figure = chart.figure(band, marks, self._value_range)
        return pane.data(chart.rows, band, chart.focus, figure, targets, self._value_range)

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        chart, selection = self.chart(words), self.selection
        family, selected = self.family(chart), selection.selected
        self._value_range = chart.value_range()
        goes_on = selected.state.to_move is not None
        parent = family["parent"].node if "parent" in family else None
        is_untold = parent is not None and not selection.is_told_at(parent)
        is_drawn = parent is not None and parent.state.to_move == CHANCE
        return {
            "tree": self._rows(chart, pane),
            "about": chart.sentences(),
            "why": self._explanation(chart, words),
            "isOpen": family["self"].is_open,
            "guess": is_untold and words("tree:tell" if is_drawn else "tree:guess"),
            "can": {
                "parent": selected.parent is not None,
                "child": goes_on,
                "previous": "previous" in family,
                "next": "next" in family,
                "toggle": goes_on,
                "more": "fold" in family,
                "root": selected is not selection.root,
                "solve": goes_on,
                "estimate": goes_on and selection.by == "move" and not selection.tree.is_evaluated,
            },
        }

    def _explanation(self, chart: TreeChart, words: Messages) -> dict[str, list[str]] | None:
        selection = self.selection
        if selection.tree.is_evaluated and selection.root.state.to_move is not None:
            searcher, seat = selection.own.searcher, selection.seat
            is_opposite = selection.own.is_opposite(selection.root.state, seat)
            opposite = words("tree:opposite", seat=searcher, rival=seat)
            turns = [words("tree:evaluated-turns")] * (selection.by == "turn")
            return {"sentences": [words("tree:evaluated"), *turns, *[opposite] * is_opposite]}
        return _told(why, selection.seat, words) if (why := self._why(chart)) else None

    def _why(self, chart: TreeChart) -> Why | None:
        """Of the choice that led to the selected node or, if none did, of the best one from it."""
        selection, family = self.selection, self.family(chart)
        own, parent = family["self"], family.get("parent")
        asked = [(parent, own.edge)] if parent and chart.is_judged(own) else []
        for start, edge in [*asked, (own, None)]:
            position = start.edge.end
            is_choice = start.node.state.to_move != CHANCE and selection.is_told(position)
            if is_choice and (pair := selection.unfolding.pair_for(position, edge)):
                return selection.why(position, *pair)
        return None

    def crumbs(self, words: Messages) -> list[dict[str, Any]]:
        """The start, and the latest steps. An ellipsis leads to the step before those."""
        trail, root = self.selection.trail(), self.selection.root
        first = max(1, len(trail) - MOST_CRUMBS)
        moves = trail[-1].moves()
        labelled = [(trail[0], words("tree:start")), *[(trail[first - 1], "…")] * (first > 1)]
        for before, node in zip(trail[first - 1 :], trail[first:], strict=False):
            labelled.append((node, in_words(before.state, moves[before.depth : node.depth], words)))
        return [
            {"id": self._number(node), "label": label, "isRoot": node is root}
            for node, label in labelled
        ]

    def _request(self, item: Item) -> dict[str, Any]:
        return {
            "action": "more" if item.kind == "fold" else "select",
            "id": self._number(item.node),
        }

    def _number(self, node: Node) -> int:
        if node not in self._numbers:
            self._numbers[node] = len(self.nodes)
            self.nodes.append(node)
        return self._numbers[node]
