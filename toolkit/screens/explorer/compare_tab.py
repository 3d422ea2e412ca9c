"""Two moves or turns from one position, side by side: their boards, and their scores by rule."""

from typing import Any

from toolkit.coach.verdict_text import verdict_sentence
from toolkit.language.formatting import figure, line_of
from toolkit.language.messages import Messages
from toolkit.model.seats import ALL_SEEING
from toolkit.model.secrets import viewed_by
from toolkit.records.node import Node
from toolkit.screens.explorer.selection import Selection
from toolkit.screens.explorer.tab import Tab
from toolkit.screens.explorer.tree_pane import TreePane, label_of
from toolkit.search.work import Work
from toolkit.trees.analysis import ends_a_turn
from toolkit.trees.ranking import best_first

MOST_OFFERED = 200
LONGEST_SEQUEL = 60


def _start_of(selection: Selection) -> Node:
    """The position whose moves are compared."""
    return selection.selected if selection.selected is selection.root else selection.trail()[-2]


class CompareTab(Tab):
    @staticmethod
    def is_offered(selection: Selection) -> bool:
        return len(_start_of(selection).state.moves()) > 0

    def prepare(self) -> Work[None]:
        """The first is the best edge, and the second is the selected one or else the next best."""
        self._unfolding, self._start = self.selection.unfolding, _start_of(self.selection)
        # Unless values may be told, neither order nor sequel gives the best move away.
        self._is_told = self.selection.is_told_at(self._start)
        edges = yield from self._unfolding.edges(self._start)
        end = self._unfolding.position(self.selection.selected)
        self._edges = [
            edge for at, edge in enumerate(edges) if at < MOST_OFFERED or edge.end == end
        ]
        own = next((at for at, edge in enumerate(self._edges) if edge.end == end), 0)
        yield from self._choose([0, own or min(1, len(edges) - 1)], self._is_told)

    def on_compare(self, chosen: list[int], plays_on: bool) -> None:
        self.begin(self._choose(chosen, plays_on))

    def _choose(self, chosen: list[int], plays_on: bool) -> Work[None]:
        ends = []
        for index in chosen:
            end = self._start.reach(self._edges[index].moves)
            ends.append((yield from self._turn_end(end)) if plays_on else end)
        self._chosen, self._plays_on, self._ends = chosen, plays_on, ends

    def _turn_end(self, node: Node) -> Work[Node]:
        """By the best moves and the likeliest draws."""
        tree = self._unfolding.tree
        for _ in range(LONGEST_SEQUEL):
            if ends_a_turn(node.state):
                break
            position = tree.node(node.state)
            yield from tree.expand(position)
            node = node.reach(best_first(tree, position, tree.moves(position).values())[0].moves)
        return node

    def data(self, pane: TreePane, words: Messages) -> dict[str, Any]:
        game = self._start.state.game
        sheets = [
            [end.state.score_sheet(each) for end in self._ends] for each in range(game.players)
        ]
        rules = dict.fromkeys(rule for pair in sheets for sheet in pair for rule in sheet)
        rows = [
            {
                "rule": rule,
                "points": [[figure(sheet.get(rule, 0)) for sheet in pair] for pair in sheets],
            }
            for rule in rules
        ]
        comparison = {
            "options": [label_of(edge.moves, edge.odds) for edge in self._edges],
            "chosen": self._chosen,
            "playsOn": self._plays_on,
            "canPlayOn": self._is_told and self._unfolding.by == "move",
            "sides": [self._side(side, words) for side in (0, 1)],
            "rows": [row for row in rows if any(map(any, row["points"]))],
            "totals": [[figure(sum(sheet.values())) for sheet in pair] for pair in sheets],
        }
        return {"comparison": comparison}

    def _side(self, side: int, words: Messages) -> dict[str, Any]:
        edge, end = self._edges[self._chosen[side]], self._ends[side]
        verdict = self._unfolding.tree.verdict_of(self._unfolding.position(self._start), edge)
        sequel = end.moves()[self._start.depth + len(edge.moves) :]
        return {
            "picture": viewed_by(end.state, ALL_SEEING).svg(words.lang),
            "value": verdict_sentence(verdict, self.selection.seat, words) if self._is_told else "",
            "sequel": words("compare:sequel", moves=line_of(sequel)) if sequel else "",
        }
