"""Two moves or turns from one position, side by side: their lines, and why one is better."""

from typing import Any

from toolkit.coach.verdict_text import verdict_sentence
from toolkit.coach.why import Why
from toolkit.language.messages import Messages
from toolkit.model.move_words import each_in_words
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tab import Tab
from toolkit.screens.explorer.tree_pane import TreePane
from toolkit.screens.position.explanations import both_lines
from toolkit.search.sources import by_way_of, scored
from toolkit.search.turns import Edge
from toolkit.search.work import Work

MOST_OFFERED = 200


def _start_of(selection: Selection) -> Node:
    """The position whose moves are compared: the last choice, or else the next."""
    node = selection.selected
    before = node if node is selection.root else selection.trail()[-2]
    is_choice = before.state.to_move != CHANCE and len(before.state.moves()) > 1
    return before if is_choice or node.state.to_move in (None, CHANCE) else node


class CompareTab(Tab):
    @staticmethod
    def is_offered(selection: Selection) -> bool:
        return len(_start_of(selection).state.moves()) > 0

    def prepare(self) -> Work[None]:
        """It begins with the two that the tree explains."""
        selection = self.selection
        self._start, unfolding = _start_of(selection), selection.unfolding
        self._position = unfolding.position(self._start)
        self._edges = (yield from unfolding.edges(self._start))[:MOST_OFFERED]
        moves = tuple(selection.selected.moves()[self._start.depth :])
        own = Edge(unfolding.position(selection.selected), moves) if moves else None
        # Unless values may be told, neither the order nor a sequel gives the best move away.
        self._is_told = selection.is_told_at(self._start)
        pair = unfolding.pair_for(self._position, own) if self._is_told else None
        pair = pair or (self._edges[0], own or self._edges[:2][-1])
        self._edges += [edge for edge in pair if self._index(edge) is None]
        self._chosen = [self._index(edge) or 0 for edge in pair]

    def _index(self, edge: Edge[int]) -> int | None:
        return next((at for at, each in enumerate(self._edges) if each.moves == edge.moves), None)

    def on_compare(self, chosen: list[int]) -> None:
        self._chosen = chosen

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        selection, state = self.selection, self._start.state
        tree, edges = selection.tree, [self._edges[index] for index in self._chosen]
        is_explained = self._is_told and not tree.is_evaluated
        if is_explained:
            why = selection.why(self._position, *edges)
        else:
            ends = [(e.moves, by_way_of(state, e.moves, scored(tree.state(e.end)))) for e in edges]
            why = Why(selection.seat, ends[0], ends[1], is_open_hand=True)
        data = both_lines(why, words)
        if not is_explained:
            caption = words("why:by-score", best=data["sides"][0]["name"])
            data |= {"sentences": [], "caption": caption}
        if tuple(why.best.first_moves) != edges[0].moves:
            data["sides"].reverse()
        for side, edge in zip(data["sides"], edges, strict=True):
            verdict = tree.verdict_of(self._position, edge)
            side["value"] = verdict_sentence(verdict, selection.seat, words) * self._is_told
        options = each_in_words(state, [edge.moves for edge in self._edges], words)
        data |= {"options": options, "chosen": self._chosen}
        return {"comparison": data}
