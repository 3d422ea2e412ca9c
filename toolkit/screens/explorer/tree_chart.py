"""How an explorer's tree looks: its labels, colours and best line."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property

import networkx as nx

from toolkit.charts.rows import Mark, Rows, draw_rows
from toolkit.charts.styles import GREY, MEETING_COLOUR, Figure, MoverStyle, hover_text, style_of
from toolkit.coach.verdict_text import mix_sentence, value_text, verdict_note, verdict_sentence
from toolkit.coach.why_text import quoted
from toolkit.language.formatting import percent
from toolkit.language.messages import Messages
from toolkit.model.abilities import HasForecast
from toolkit.model.game import State
from toolkit.model.move_words import each_in_words, in_words
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.screens.explorer.tree_pane import HOVER_WIDTH, STAR, label_of
from toolkit.screens.explorer.unfolding import Item, Unfolding, ends_a_run
from toolkit.search.ratings import LEAST_MISTAKE
from toolkit.search.turns import Edge
from toolkit.search.values import SAME, Number, without_tie_break
from toolkit.search.verdicts import Verdict
from toolkit.trees.game_tree import ROOT, GameTree
from toolkit.trees.move_tree import mark_information_sets

MOST_NAMED = 3


class TreeChart:
    """`is_told` says whether the values of a position and of its edges may be shown."""

    def __init__(
        self,
        unfolding: Unfolding,
        items: list[Item],
        selected: Node,
        seat: int,
        is_told: Callable[[int], bool],
        words: Messages,
        is_first_look: bool = False,
    ) -> None:
        self._is_first_look = is_first_look  # which leaves out the halos and the tooltips
        self._unfolding = unfolding
        self._tree = unfolding.tree
        self._by = unfolding.by
        self._seat = seat
        self._is_told = is_told
        self._words = words
        self.items = items
        self.focus = next(
            index
            for index, item in enumerate(items)
            if item.node is selected and item.kind == "node"
        )
        self._most: dict[int, float | None] = {}
        lang, unnamed = words.lang, defaultdict(list)
        for item in items:
            if lang not in item.labels:
                unnamed[item.parent].append(item)
        for children in unnamed.values():
            self._name_children(children)
        self.rows = Rows([item.parent for item in items], [item.labels[lang] for item in items])

    def marks(self, band: range) -> dict[int, Mark]:
        return {index: self._mark(index) for index in self.rows.within(band)}

    def figure(
        self, band: range, marks: dict[int, Mark], value_range: tuple[float, float] | None
    ) -> Figure:
        twins = [
            (index, self.first_of(index)) for index in marks if self.items[index].kind == "twin"
        ]
        return draw_rows(self.rows, band, marks, value_range or (0, 0), twins)

    def graph(self) -> nx.DiGraph:
        """What is drawn, as a move tree. The edge to a twin leads to the node it stands for."""
        drawn, nodes = GameTree(merge=False), {}
        for index, item in enumerate(self.items):
            if item.kind == "node":
                values, basis, error, *_ = self._verdict(item)
                plain = list(map(without_tie_break, values))
                worth = list(map(without_tie_break, self._worth(item).values))
                about = {"values": plain, "worth": worth, "basis": basis, "error": error}
                nodes[index] = drawn.node(item.node.state, **about, cut=False)
        graph, edges = drawn.graph, defaultdict(list)
        for index, item in enumerate(self.items):
            if item.kind == "fold":
                graph.nodes[nodes[item.parent or 0]]["cut"] = True
            elif item.parent is not None:
                end = nodes[self.first_of(index) if item.kind == "twin" else index]
                edges[nodes[item.parent]].append(item.edge.ending_at(end))
        for node, onward in edges.items():
            drawn.add_edges(node, onward)
        depths = nx.single_source_shortest_path_length(graph, ROOT)
        nx.set_node_attributes(graph, depths, "depth")
        has_twins = any(item.kind == "twin" for item in self.items)
        graph.graph.update(by=self._by, merge=has_twins, depth=max(depths.values()), cut_off=None)
        mark_information_sets(graph)
        return graph

    def first_of(self, twin: int) -> int:
        """The node that a twin stands for."""
        return self._drawn_at[self.items[twin].edge.end]

    def shows_value(self, item: Item) -> bool:
        deciding = item if item.parent is None else self.items[item.parent]
        return item.kind != "fold" and not item.is_pending and self._is_told(deciding.edge.end)

    def is_judged(self, item: Item) -> bool:
        """A turn that is only begun may have no value that can be set beside the others."""
        is_whole = self._by == "move" or item.parent is None or ends_a_run(item.node)
        return not item.is_pending and (
            is_whole
            or item.node.state.to_move is None
            or bool(self._tree.moves(item.edge.end))
            or item.edge in self._tree.edges(self.items[item.parent or 0].edge.end, self._by)
        )

    def _best_value(self, index: int) -> float | None:
        """For an open item's mover, among its edges, drawn or folded."""
        if index not in self._most:
            position, values = self.items[index].edge.end, []
            if best := self._tree.best_edge(position, self._by):
                drawn = [self.items[at] for at in self.rows.children(index) if self._by == "turn"]
                judged = [each for each in drawn if each.kind != "fold" and self.is_judged(each)]
                values = [
                    self._tree.value_to_mover(position, best),
                    *map(self._value_to_mover, judged),
                ]
            self._most[index] = max(values, default=None)
        return self._most[index]

    def _value_to_mover(self, item: Item) -> float:
        return self._tree.value_to_mover(self.items[item.parent or 0].edge.end, item.edge)

    def _loses_nothing(self, item: Item) -> bool:
        if item.parent is None or not (self.shows_value(item) and self.is_judged(item)):
            return False
        most = self._best_value(item.parent)
        return most is not None and most - self._value_to_mover(item) < SAME

    def _is_best(self, item: Item) -> bool:
        return (
            self._loses_nothing(item) and self.items[item.parent or 0].node.state.to_move != CHANCE
        )

    def _alike(self, item: Item) -> list[Edge[int]]:
        if item.parent is None or item.kind == "fold":
            return []
        return self._unfolding.alike(self.items[item.parent].edge.end, item.edge)

    def value_range(self) -> tuple[float, float] | None:
        values = [self._value(item) for item in self.items if self.shows_value(item)]
        if not values:
            return None
        # Forecasts that hardly differ must not get opposite colours.
        is_forecast = isinstance(self.items[0].node.state.game, HasForecast)
        spare = max(0, 2 * LEAST_MISTAKE - (max(values) - min(values))) / 2 * is_forecast
        return min(values) - spare, max(values) + spare

    @cached_property
    def alike(self) -> set[int]:
        """The positions at the selected one's depth that its mover cannot tell from it."""
        chosen = self.items[self.focus]
        state = chosen.node.state
        if not state.game.has_secrets or state.to_move in (None, CHANCE) or self._is_first_look:
            return set()
        view, moves = state.view(state.to_move), state.moves()
        others = {
            item.edge.end: item.node.state
            for item in self.items
            if item.node.depth == chosen.node.depth and item.edge.end != chosen.edge.end
        }
        return {
            position
            for position, other in others.items()
            if other.to_move == state.to_move
            and other.moves() == moves
            and other.view(state.to_move) == view
        }

    @cached_property
    def _drawn_at(self) -> dict[int, int]:
        return {item.edge.end: at for at, item in enumerate(self.items) if item.kind == "node"}

    def _is_on_best_line(self, item: Item) -> bool:
        """It forks at ties and draws."""
        while item.parent is not None and self._loses_nothing(item):
            item = self.items[item.parent]
        return item.parent is None

    def _verdict(self, item: Item) -> Verdict:
        start = None if item.parent is None else self.items[item.parent].edge.end
        return self._tree.verdict_of(start, item.edge)

    def _worth(self, item: Item) -> Verdict:
        """The position's own value. With secrets, whoever moved there may have expected another."""
        known = None if item.parent is None else self._tree.worth(item.edge.end)
        return known or self._verdict(item)

    def _value(self, item: Item) -> float:
        return float(self._worth(item).values[self._seat])

    def _surprises(self, item: Item) -> bool:
        return abs(self._value(item) - float(self._verdict(item).values[self._seat])) > SAME

    def _about_value(self, item: Item) -> list[str]:
        found = [verdict_sentence(self._worth(item), self._seat, self._words)]
        if item.node.parent and self._surprises(item):
            figures = {"value": value_text(self._verdict(item), self._seat), "seat": self._seat}
            mover = self.items[item.parent or 0].node.state.to_move
            found += [self._words("tree:expected", mover=mover, **figures)] * (mover != CHANCE)
        return found

    def _aside(self, item: Item) -> str:
        state = item.node.state
        if state.to_move is None and self.shows_value(item) and self._surprises(item):
            return value_text(self._worth(item), self._seat)
        return percent(self._beliefs[state]) if state in self._beliefs else ""

    def _share(self, item: Item) -> Number | None:
        """How often its move is made, if an equilibrium says so."""
        if item.parent is None or len(item.edge.moves) != 1 or not self.shows_value(item):
            return None
        return self._tree.policy(self.items[item.parent].edge.end).get(item.edge.moves[0])

    def _note(self, item: Item) -> str:
        if not (self.shows_value(item) or item.is_pending):
            return "?"
        if not self.is_judged(item):
            return "…"
        verdict, share = self._verdict(item), self._share(item)
        if share is None:
            return verdict_note(verdict, self._seat, self._words)
        return self._words(
            "tree:share", value=value_text(verdict, self._seat), share=percent(share)
        )

    @cached_property
    def _beliefs(self) -> Mapping[State, Number]:
        """Those of the selected node's mover, if there is anything to wonder about."""
        position = self.items[self.focus].edge.end
        beliefs = self._tree.beliefs(position) if self._is_told(position) else {}
        return beliefs if len(beliefs) > 1 else {}

    def _name_children(self, children: list[Item]) -> None:
        """No two get the same words. Any may get a star, and columns must not jump when it does."""
        words, parent = self._words, children[0].parent
        lines = [item.edge.moves for item in children if item.kind != "fold"]
        names = [] if parent is None else each_in_words(self.items[parent].node.state, lines, words)
        for item, name in zip(children, [*names, ""], strict=False):
            if item.kind == "fold":
                label = words("tree:fold", count=item.folded or 0)
            else:
                label, alike = label_of(name, item.edge.odds), len(self._alike(item))
                label += f"\n{words('tree:same', count=alike)}" if alike else ""
            item.labels[words.lang] = STAR + label

    def _label(self, item: Item) -> str:
        return item.labels[self._words.lang].removeprefix(STAR)

    def _mark(self, index: int) -> Mark:
        item, words = self.items[index], self._words
        if item.kind == "fold":
            look = MoverStyle("", GREY, "triangle-right")
            return Mark(look, self._label(item), hover=hover_text([words("tree:unfold")]))
        state, is_shown = item.node.state, self.shows_value(item)
        is_best = self._is_best(item) and self._share(item) != 0
        is_twin = item.kind == "twin"
        look = (
            MoverStyle(words("tree:twin"), MEETING_COLOUR, "hourglass")
            if is_twin
            else style_of(state.to_move, words)
        )
        edge = "draw" if item.edge.odds else "choice"
        can_open = state.to_move is not None and not is_twin
        return Mark(
            look,
            label=STAR * is_best + self._label(item),
            note="" if item.parent is None else self._note(item),
            aside=self._aside(item),
            value=self._value(item) if is_shown else None,
            edge="best" if is_best and self._is_on_best_line(item) else edge,
            handle=("\N{MINUS SIGN}" if item.is_open else "+") * can_open,
            halo="selected" if index == self.focus else "alike" * (item.edge.end in self.alike),
            is_secret=is_hidden_move(state) and not is_twin,
            hover="" if self._is_first_look else self._hover(item, look),
        )

    def _hover(self, item: Item, look: MoverStyle) -> str:
        lines = [", ".join(item.edge.moves), look.name]
        if name := item.edge.name:
            lines.insert(0, name.text(self._words.lang))
        if item.edge.lines > 1:
            lines.insert(1, self._words("chart:lines", count=item.edge.lines))
        about = self._about_value(item) if self.shows_value(item) else []
        return hover_text([*lines, *about], HOVER_WIDTH)

    def sentences(self) -> list[str]:
        """About the selected node."""
        item, words = self.items[self.focus], self._words
        seat = item.node.state.to_move
        if item.is_pending:
            return [words("task:searching")]
        found = self._about_value(item) if self.shows_value(item) else [words("tree:hidden")]
        if alike := self._alike(item):
            start = self.items[item.parent or 0].node.state
            names = [in_words(start, edge.moves, words) for edge in alike[:MOST_NAMED]]
            rest = len(alike) - len(names)
            found.append(words("hint:as-good", moves=quoted(names, words), rest=rest))
        if self._is_told(item.edge.end) and (policy := self._tree.policy(item.edge.end)):
            found.append(mix_sentence(policy, seat, words))
        if beliefs := self._beliefs:
            own = percent(beliefs.get(item.node.state, 0))
            found.append(words("tree:believes", seat=seat, share=own, count=len(beliefs) - 1))
        elif self.alike:
            found.append(words("tree:alike", seat=seat, count=len(self.alike)))
        return found
