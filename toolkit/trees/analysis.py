"""A game tree with a verdict on each node, which grows where the explorer asks.

Its edges are single moves, and equal positions share a node. A node whose moves have been listed
takes its verdict from theirs, unless a deeper search has already given it a better one.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import networkx as nx

from toolkit.model.abilities import openings
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import viewed_by
from toolkit.search.finder import find_turns
from toolkit.search.turns import Edge, single_moves, walk_turn
from toolkit.search.values import Number
from toolkit.search.verdicts import (
    Verdict,
    backed_up,
    estimate,
    is_deal,
    look_ahead,
    static_verdict,
)
from toolkit.search.work import Work
from toolkit.trees.game_tree import GameTree

QUICK_NODES = 400  # so that opening a node feels instant
QUICK_SIMULATIONS = 150
DEEP_NODES = 200_000
DEEP_SIMULATIONS = 5000
MOST_IN_A_TURN = 30_000  # positions


def ends_a_turn(state: State) -> bool:
    """A deal counts as a turn of its own, since it has too many outcomes to be part of one."""
    return state.at_turn_start or is_deal(state)


class AnalysedTree(GameTree):
    """Its work changes no edge or verdict until it is done, so it can be dropped half way."""

    def __init__(self, open_hand: bool = False) -> None:
        super().__init__(merge=True)
        self.open_hand = open_hand
        # Where a node's whole turns are too many to list: the best of each group, once found.
        self.grouped_turns: dict[int, list[Edge[int]]] = {}
        self._verdicts: dict[int, Verdict] = {}
        # Where a mover does not know the state: each edge's verdict, as that mover sees it.
        self._movers_verdicts: dict[int, dict[tuple[str, ...], Verdict]] = {}
        self._regrets: dict[int, dict[tuple[str, ...], float]] = {}

    def verdict(self, node: int) -> Verdict:
        if node not in self._verdicts:
            self._verdicts[node] = static_verdict(self.state(node))
        return self._verdicts[node]

    def worth(self, node: int) -> Verdict | None:
        """What a node is really worth, secrets and all, if that is known for sure."""
        return self.verdict(node) if self.state(node).to_move is None else None

    def verdict_of(self, start: int | None, edge: Edge[int]) -> Verdict:
        """What the mover at `start` expects from a line. With no start, it leads to a root."""
        if start is None:
            seen, seat = self._movers_verdicts.get(edge.end, {}), self.state(edge.end).to_move or 0
            best = max(seen.values(), key=lambda each: each.values[seat], default=None)
            return best or self.verdict(edge.end)
        return self._movers_verdicts.get(start, {}).get(edge.moves) or self.verdict(edge.end)

    def policy(self, node: int) -> Mapping[str, Number]:
        """How often each move is made, if an equilibrium says so."""
        return {}

    def beliefs(self, node: int) -> Mapping[State, Number]:
        """How likely the mover thinks each state that looks the same, if an equilibrium says so."""
        return {}

    def regret(self, node: int, moves: Sequence[str]) -> float | None:
        """What the choices in a line give away, each for its mover. None if some are not listed."""
        if (regret := self._regrets_at(node).get(tuple(moves))) is not None:
            return regret
        total = 0.0
        for move in moves:
            if not self.moves(node):
                return None
            total += self._regrets_at(node)[move,]
            node = self.moves(node)[move].end
        return total

    def _regrets_at(self, node: int) -> dict[tuple[str, ...], float]:
        """How much worse each move or grouped turn is than the best. A draw is no choice."""
        if node not in self._regrets:
            seat = self.state(node).to_move
            regrets: dict[tuple[str, ...], float] = {}
            for edges in (self.moves(node).values(), self.grouped_turns.get(node, ())):
                values = {
                    edge.moves: self.verdict_of(node, edge).values[seat or 0] for edge in edges
                }
                best = max(values.values(), default=0)
                regrets |= {moves: round(float(best - each), 9) for moves, each in values.items()}
            self._regrets[node] = dict.fromkeys(regrets, 0.0) if seat == CHANCE else regrets
        return self._regrets[node]

    # Growing

    def expand(self, node: int, is_deep: bool = False) -> Work[None]:
        """List its moves, and look ahead from them or, if that gets nowhere, sample them."""
        if self.state(node).to_move is None or (self.moves(node) and not is_deep):
            return
        edges = self._edges_from(node)
        budget = DEEP_NODES if is_deep else QUICK_NODES
        found = yield from self._look_ahead(node, [edge.end for edge in edges], budget)
        if found is None:
            found = yield from self._sample(node, edges, is_deep)
        self._update({node: edges}, found)

    def estimate(self, node: int) -> Work[None]:
        """Sample its moves. That replaces any verdict but a proof, since it was asked for."""
        edges = self._edges_from(node)
        found = yield from self._sample(node, edges, is_deep=True)
        for each in (node, *found):
            if self.verdict(each).basis != "proved":
                self._forget(each)
        self._update({node: edges}, found)

    def expand_turn(self, node: int, is_deep: bool = False) -> Work[None]:
        """List every move up to the end of the turn, and look ahead from there."""
        state = self.state(node)
        if state.to_move is None:
            return
        if node in self.grouped_turns or openings(state.game, state.facts):
            yield from self._group_turns(node, is_deep)
            return
        listed, leaves = yield from self._list_turn(node)
        if is_deep or not all(map(self.moves, listed)):
            budget = DEEP_NODES if is_deep else 10 * QUICK_NODES
            self._update(listed, (yield from self._look_ahead(node, leaves, budget)) or {})

    def is_turn_end(self, edge: Edge[int]) -> bool:
        return ends_a_turn(self.state(edge.end))

    def _list_turn(self, start: int) -> Work[tuple[dict[int, list[Edge[int]]], list[int]]]:
        """The moves inside a turn, for as many whole layers as fit, and where they leave off."""
        listed: dict[int, list[Edge[int]]] = {}
        ends: dict[int, None] = {}
        depths = {start: 0}  # of the nodes in mid-turn

        @cache  # it is decided as a layer begins
        def fits(depth: int) -> bool:
            moves = sum(len(self.state(node).moves()) for node in depths if node not in listed)
            return not depth or len(listed) + len(ends) + moves <= MOST_IN_A_TURN

        def new_moves(node: int) -> list[Edge[int]]:
            if node in listed or not fits(depths[node]):
                return []
            return listed.setdefault(node, self._edges_from(node))

        for line, is_whole in walk_turn(start, new_moves, self.is_turn_end, Edge.joined):
            if is_whole:
                ends[line.end] = None
            else:
                depths.setdefault(line.end, len(line.moves))
            yield None
        return listed, [*ends, *(node for node in depths if node not in listed)]

    def _group_turns(self, node: int, is_deep: bool) -> Work[None]:
        """Only some lines of each group are tried, so this proves nothing about the node."""
        start, turns = self.state(node), self.grouped_turns.get(node)
        if not turns:
            found = yield from find_turns(start, lambda state: static_verdict(state).values)
            turns = [turn.ending_at(self.node(turn.end)) for turn in found]
        if is_deep:
            self._update({}, (yield from self._search([t.end for t in turns], DEEP_NODES)) or {})
        self.grouped_turns[node] = turns
        if not self.moves(node):
            ends = [self.verdict(turn.end).values for turn in turns]
            best = max(ends, key=lambda values: values[start.to_move or 0])
            self._verdicts[node] = Verdict(best, "cut-off", turns=1)
        self._regrets.clear()

    def _edges_from(self, node: int) -> list[Edge[int]]:
        return list(self.moves(node).values()) or [
            edge.ending_at(self.node(edge.end)) for edge in single_moves(self.state(node))
        ]

    # Judging

    def _look_ahead(
        self, node: int, below: list[int], budget: int
    ) -> Work[dict[int, Verdict] | None]:
        """At least as far as the search that judged the node, which is known to finish."""
        found = yield from self._search(below, budget)
        wanted = self.verdict(node).reach
        reach = min(self._from_parent(*each).reach for each in found.items()) if found else 0
        if budget < DEEP_NODES and reach < wanted and wanted >= 1:
            found = yield from self._search(below, DEEP_NODES, most_turns=wanted)
        return found

    def _search(
        self, nodes: list[int], budget: int, most_turns: float = math.inf
    ) -> Work[dict[int, Verdict] | None]:
        found = yield from look_ahead(
            list(map(self.state, nodes)), budget, most_turns, self.open_hand
        )
        return None if found is None else {node: found[self.state(node)] for node in nodes}

    def _sample(self, node: int, edges: list[Edge[int]], is_deep: bool) -> Work[dict[int, Verdict]]:
        simulations = DEEP_SIMULATIONS if is_deep else QUICK_SIMULATIONS
        by_move = yield from estimate(viewed_by(self.state(node), ALL_SEEING), simulations)
        return {edge.end: by_move[edge.moves[0]] for edge in edges}

    def _update(self, listed: dict[int, list[Edge[int]]], found: dict[int, Verdict]) -> None:
        """Take in the moves and the verdicts that some work has found."""
        changed = list(listed)
        for node, verdict in found.items():
            old = self._verdicts.get(node)
            if self.state(node).to_move is not None and (old is None or verdict.reach > old.reach):
                self._forget(node)  # what quicker looks found below it
                self._verdicts[node] = verdict
                changed += [node] if old else []
        for node, edges in listed.items():
            self.add_moves(node, edges)
        self._back_up(changed)
        self._regrets.clear()

    def _forget(self, node: int) -> None:
        self._verdicts.pop(node, None)
        self._movers_verdicts.pop(node, None)
        self.remove_moves(node)

    def _back_up(self, changed: Iterable[int]) -> None:
        """Children before parents. In a cycle, a node goes by its own last verdict."""
        stale = list(dict.fromkeys(changed))
        links = nx.DiGraph()
        links.add_nodes_from(stale)
        for node in stale:
            parents = list(self.graph.predecessors(node))
            stale += [parent for parent in parents if parent not in links]
            links.add_edges_from((parent, node) for parent in parents)
        for node in nx.dfs_postorder_nodes(links):
            state = self.state(node)
            if self.moves(node) and state.to_move is not None and node not in self._movers_verdicts:
                by_move = {
                    move: self._from_parent(edge.end, self.verdict(edge.end))
                    for move, edge in self.moves(node).items()
                }
                verdict = backed_up(state.to_move, state.odds(), by_move)
                old = self._verdicts.get(node)
                if old is None or verdict.reach >= old.reach or old.reach <= 1:
                    self._verdicts[node] = verdict

    def _from_parent(self, node: int, verdict: Verdict) -> Verdict:
        """Seen from before the move, a search has covered the turn that the move ends, too."""
        return verdict._replace(turns=verdict.turns + ends_a_turn(self.state(node)))
