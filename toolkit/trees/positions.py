"""The positions that an explorer has met, as a networkx graph with a verdict on each.

Its edges are single moves, and equal positions share a node. A node whose moves have been listed
takes its verdict from theirs, unless a deeper search has already given it a better one.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import networkx as nx

from toolkit.model.abilities import openings
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import viewed_by
from toolkit.search.finder import Found, find_turns
from toolkit.search.verdicts import Verdict, at_a_glance, backed_up, estimate, is_deal, look_ahead
from toolkit.search.work import Work

QUICK_NODES = 400  # so that opening a node feels instant
QUICK_SIMULATIONS = 150
DEEP_NODES = 200_000
DEEP_SIMULATIONS = 5000
MOST_IN_A_TURN = 30_000  # positions


def ends_a_turn(state: State) -> bool:
    """A deal counts as a turn of its own, since it has too many outcomes to be part of one."""
    return state.at_turn_start or is_deal(state)


class Positions:
    """Its work changes nothing until it is done, so it can be dropped half way."""

    def __init__(self) -> None:
        self.graph = nx.DiGraph()
        self._node_of: dict[State, int] = {}
        self._regrets: dict[int, dict[str, float]] = {}
        self._groups: dict[int, dict[tuple[str, ...], Found]] = {}

    def node(self, state: State) -> int:
        number = self._node_of.setdefault(state, len(self._node_of))
        if number not in self.graph:
            self.graph.add_node(number, state=state, verdict=None, after={})
        return number

    def state(self, node: int) -> State:
        state: State = self.graph.nodes[node]["state"]
        return state

    def verdict(self, node: int) -> Verdict:
        data = self.graph.nodes[node]
        if data["verdict"] is None:
            data["verdict"] = at_a_glance(data["state"])
        verdict: Verdict = data["verdict"]
        return verdict

    def after(self, node: int) -> dict[str, int]:
        """The node that each move leads to. Empty until they have been listed."""
        after: dict[str, int] = self.graph.nodes[node]["after"]
        return after

    def regrets(self, node: int) -> dict[str, float]:
        """How much worse each listed move is for its mover than the best. A draw is no choice."""
        if node not in self._regrets:
            seat, after = self.state(node).to_move, self.after(node)
            values = {
                move: 0 if seat is None or seat == CHANCE else self.verdict(child).values[seat]
                for move, child in after.items()
            }
            best = max(values.values(), default=0)
            self._regrets[node] = {
                move: round(float(best - value), 9) for move, value in values.items()
            }
        return self._regrets[node]

    def regret(self, node: int, moves: Sequence[str]) -> float | None:
        """What the choices in a line give away. None if some have not been weighed."""
        if found := self._groups.get(node, {}).get(tuple(moves)):
            seat = self.state(node).to_move or 0
            ends = [self.verdict(self.node(each.end)).values[seat] for each in self.groups(node)]
            return round(float(max(ends) - self.verdict(self.node(found.end)).values[seat]), 9)
        total = 0.0
        for move in moves:
            if not self.after(node):
                return None
            total += self.regrets(node)[move]
            node = self.after(node)[move]
        return total

    def groups(self, node: int) -> list[Found]:
        """Where its whole turns are too many to list: the best of each group, once found."""
        return list(self._groups.get(node, {}).values())

    # Growing

    def expand(self, node: int, is_deep: bool = False) -> Work[None]:
        """List its moves, and look ahead from them or, if that gets nowhere, sample them."""
        state = self.state(node)
        if state.to_move is None or (self.after(node) and not is_deep):
            return
        children = {move: state.play(move) for move in state.moves()}
        nodes = DEEP_NODES if is_deep else QUICK_NODES
        found = yield from self._look(node, list(children.values()), nodes)
        if found is None:
            simulations = DEEP_SIMULATIONS if is_deep else QUICK_SIMULATIONS
            verdicts = yield from estimate(viewed_by(state, ALL_SEEING), simulations)
            found = {children[move]: verdict for move, verdict in verdicts.items()}
        self._take_in({state: children}, found)

    def estimate(self, node: int) -> Work[None]:
        """Replaces any verdict but a proof, since it was asked for."""
        verdicts = yield from estimate(viewed_by(self.state(node), ALL_SEEING), DEEP_SIMULATIONS)
        children = {move: self.state(node).play(move) for move in verdicts}
        for each in (node, *map(self.node, children.values())):
            if self.verdict(each).basis != "proved":
                self._forget(each)
        found = {children[move]: verdict for move, verdict in verdicts.items()}
        self._take_in({self.state(node): children}, found)

    def expand_turn(self, node: int, is_deep: bool = False) -> Work[None]:
        """List every move up to the end of the turn, or as many layers as the budget allows."""
        start = self.state(node)
        if node in self._groups or openings(start.game, start.facts):
            yield from self._group_turns(node, is_deep)
            return
        inside: dict[State, dict[str, State]] = {}
        ends: dict[State, None] = {}
        layer = [self.state(node)] if self.state(node).to_move is not None else []
        while layer:
            size = len(inside) + len(ends) + sum(len(state.moves()) for state in layer)
            if inside and size > MOST_IN_A_TURN:
                break
            for state in layer:
                inside[state] = {move: state.play(move) for move in state.moves()}
                yield None
            reached = dict.fromkeys(child for state in layer for child in inside[state].values())
            ends |= dict.fromkeys(filter(ends_a_turn, reached))
            layer = [child for child in reached if child not in ends and child not in inside]
        if is_deep or not all(self.after(self.node(state)) for state in inside):
            nodes = DEEP_NODES if is_deep else 10 * QUICK_NODES
            found = yield from self._look(node, [*ends, *layer], nodes)
            self._take_in(inside, found or {})

    def _group_turns(self, node: int, is_deep: bool) -> Work[None]:
        """Only some lines of each group are tried, so this proves nothing about the node."""
        start, found = self.state(node), self.groups(node)
        if not found:
            found = yield from find_turns(start, lambda state: at_a_glance(state).values)
        if is_deep:
            verdicts = yield from look_ahead([each.end for each in found], DEEP_NODES)
            self._take_in({}, verdicts or {})
        self._groups[node] = {each.moves: each for each in found}
        if not self.after(node):
            ends = [self.verdict(self.node(each.end)).values for each in found]
            best = max(ends, key=lambda values: values[start.to_move or 0])
            self.graph.nodes[node]["verdict"] = Verdict(best, "cut-off", turns=1)

    def _look(self, node: int, below: list[State], nodes: int) -> Work[dict[State, Verdict] | None]:
        """At least as far as the search that judged the node, which is known to finish."""
        found = yield from look_ahead(below, nodes)
        wanted = self.verdict(node).reach
        reach = min(map(_reach_from_before, found.items())) if found else 0
        if nodes < DEEP_NODES and reach < wanted and wanted >= 1:
            found = yield from look_ahead(below, DEEP_NODES, most_turns=wanted)
        return found

    def _take_in(self, listed: dict[State, dict[str, State]], found: dict[State, Verdict]) -> None:
        changed = [self.node(state) for state in listed]
        for state, verdict in found.items():
            node = self.node(state)
            old = self.graph.nodes[node]["verdict"]
            if state.to_move is not None and (old is None or verdict.reach > old.reach):
                self._forget(node)  # what quicker looks found below it
                self.graph.nodes[node]["verdict"] = verdict
                changed += [node] if old else []
        for state, children in listed.items():
            node = self.node(state)
            self.graph.nodes[node]["after"] = {move: self.node(to) for move, to in children.items()}
            self.graph.add_edges_from((node, child) for child in self.after(node).values())
        self._back_up(changed)
        self._regrets.clear()

    def _forget(self, node: int) -> None:
        self.graph.nodes[node].update(verdict=None, after={})
        self.graph.remove_edges_from(list(self.graph.out_edges(node)))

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
            state, data = self.state(node), self.graph.nodes[node]
            if data["after"] and state.to_move is not None:
                by_move = {move: self._from_before(child) for move, child in data["after"].items()}
                verdict = backed_up(state.to_move, state.odds(), by_move)
                old = data["verdict"]
                if old is None or verdict.reach >= old.reach or old.reach <= 1:
                    data["verdict"] = verdict

    def _from_before(self, child: int) -> Verdict:
        verdict = self.verdict(child)
        return verdict._replace(turns=verdict.turns + ends_a_turn(self.state(child)))


def _reach_from_before(judged: tuple[State, Verdict]) -> float:
    state, verdict = judged
    return math.inf if verdict.basis == "proved" else verdict.turns + ends_a_turn(state)
