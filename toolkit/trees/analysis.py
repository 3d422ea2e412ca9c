"""A game tree with a verdict on each node, which grows where the explorer asks.

Its edges are single moves, and equal positions share a node. A node whose moves have been listed
takes its verdict from theirs, unless a deeper search has already given it a better one.
"""

import math
from collections.abc import Iterable, Mapping
from functools import cache

import networkx as nx

from toolkit.model.abilities import HasWideTurns, has_openings
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import is_secret_choice, viewed_by
from toolkit.search.finder import best_turn_by_move, find_turns
from toolkit.search.ratings import SIMULATIONS
from toolkit.search.sources import by_way_of, judged, past_first_move
from toolkit.search.turns import Edge, hands_over, single_moves, walk_turn
from toolkit.search.values import Number, Values
from toolkit.search.verdicts import (
    Remark,
    Verdict,
    backed_up,
    estimate,
    is_deal,
    look_ahead,
    static_verdict,
)
from toolkit.search.wide_turns import verdict_after
from toolkit.search.work import Work
from toolkit.trees.game_tree import GameTree

QUICK_NODES = 400  # so that opening a node feels instant
QUICK_SIMULATIONS = 150
TURN_NODES = 4000
DEEP_NODES = 200_000
DEEP_SIMULATIONS = 5000
MOST_IN_A_TURN = 30_000  # positions


def ends_a_turn(state: State) -> bool:
    """A deal counts as a turn of its own, since it has too many outcomes to be part of one."""
    return state.at_turn_start or is_deal(state)


class AnalysedTree(GameTree):
    """Its work changes no edge or verdict until it is done, so it can be dropped half way."""

    is_evaluated = False  # by a user's function, whose values we cannot explain

    def __init__(self, open_hand: bool = False) -> None:
        super().__init__(merge=True)
        self.open_hand = open_hand
        self._turns: dict[int, list[Edge[int]]] = {}  # where they are too many, each group's best
        self._verdicts: dict[int, Verdict] = {}
        # Where a mover does not know the state: each edge's verdict, as that mover sees it.
        self._movers_verdicts: dict[int, dict[tuple[str, ...], Verdict]] = {}
        self._best: dict[tuple[int, str], Edge[int] | None] = {}

    def edges(self, node: int, by: str) -> list[Edge[int]]:
        """Those listed so far. A whole "turn" is the mover's own choices, until another moves."""
        is_single = by == "move" or self.state(node).to_move == CHANCE
        return list(self.moves(node).values()) if is_single else self._turns.get(node, [])

    def verdict(self, node: int) -> Verdict:
        if node not in self._verdicts:
            self._verdicts[node] = self._static(self.state(node))
        return self._verdicts[node]

    def _static(self, state: State) -> Verdict:
        return static_verdict(state)

    def worth(self, node: int) -> Verdict | None:
        """What a node is really worth, secrets and all, if that is known for sure."""
        return self.verdict(node) if self.state(node).to_move is None else None

    def verdict_of(self, start: int | None, edge: Edge[int]) -> Verdict:
        """What the mover at `start` expects from a line. With no start, it leads to a root."""
        if start is None:
            seen, seat = self._movers_verdicts.get(edge.end, {}), self.state(edge.end).to_move or 0
            best = max(seen.values(), key=lambda each: each.values[seat], default=None)
            return best or self.verdict(edge.end)
        return self._judged(start, edge)[1]

    def values_of(self, start: int, edge: Edge[int]) -> Values:
        """As `verdict_of`, with the play that they come from beginning at `start`."""
        made, verdict = self._judged(start, edge)
        return by_way_of(self.state(start), edge.moves[:made], verdict.values)

    def _judged(self, start: int, edge: Edge[int]) -> tuple[int, Verdict]:
        """A line's verdict, and how many of its moves come before the state that was judged."""
        if whole := self._movers_verdicts.get(start, {}).get(edge.moves):
            return 0, whole
        node = start
        for move in edge.moves[:-1] if start in self._movers_verdicts else ():
            node = step.end if (step := self.moves(node).get(move)) else -1
        if node != start and (last := self._movers_verdicts.get(node, {}).get(edge.moves[-1:])):
            return len(edge.moves) - 1, last
        return len(edge.moves), self.verdict(edge.end)

    def policy(self, node: int) -> Mapping[str, Number]:
        """How often each move is made, if an equilibrium says so."""
        return {}

    def beliefs(self, node: int) -> Mapping[State, Number]:
        """How likely the mover thinks each state that looks the same, if an equilibrium says so."""
        return {}

    def value_to_mover(self, start: int, edge: Edge[int]) -> float:
        """A draw is no choice, so all count the same."""
        seat = self.state(start).to_move
        return (
            0 if seat == CHANCE else round(float(self.verdict_of(start, edge).values[seat or 0]), 9)
        )

    def best_edge(self, node: int, by: str) -> Edge[int] | None:
        """Of equal ones, that which an equilibrium makes most often."""
        if (node, by) not in self._best and (edges := self.edges(node, by)):
            self._best[node, by] = self.best_first(node, edges)[0]
        return self._best.get((node, by))

    def best_first(self, start: int, edges: Iterable[Edge[int]]) -> list[Edge[int]]:
        """Of draws, the likeliest first."""
        policy = self.policy(start)

        def rank(edge: Edge[int]) -> tuple[Number, ...]:
            return -self.value_to_mover(start, edge), -policy.get(edge.moves[0], 0), -edge.weight

        return sorted(edges, key=rank)

    # Growing

    def expand(self, node: int, is_deep: bool = False) -> Work[None]:
        """List its moves, and look ahead from them as far as a budget reaches."""
        if self.state(node).to_move is None or (self.moves(node) and not is_deep):
            return
        edges = self.edges_from(node)
        budget = DEEP_NODES if is_deep else QUICK_NODES
        found = yield from self._look_ahead(node, [edge.end for edge in edges], budget)
        if found is None:
            found = yield from self._make_do(node, edges, is_deep)
        self._update({node: edges}, found)

    def estimate(self, node: int) -> Work[None]:
        """Sample its moves. That replaces any verdict but a proof, since it was asked for."""
        edges = self.edges_from(node)
        found = yield from self._sample(node, edges, is_deep=True)
        for each in (node, *found):
            if self.verdict(each).basis != "proved":
                self._forget(each)
        self._update({node: edges}, found)

    def expand_turn(self, node: int, is_deep: bool = False) -> Work[None]:
        """List every way in which the mover can go on until another moves, and look ahead."""
        state = self.state(node)
        if state.to_move in (None, CHANCE):
            yield from self.expand(node, is_deep)
        elif node in self._turns and not is_deep:
            return
        elif has_openings(state.game, state.facts):
            yield from self._group_turns(node, is_deep)
        else:
            listed, turns = yield from self._list_turn(node)
            ends = [turn.end for turn in turns]
            found = yield from self._look_ahead(node, ends, DEEP_NODES if is_deep else TURN_NODES)
            found = found or (yield from self._search(ends, MOST_IN_A_TURN, most_turns=1))
            self._update(listed, found or {})
            self._turns[node] = turns

    def _list_turn(self, start: int) -> Work[tuple[dict[int, list[Edge[int]]], list[Edge[int]]]]:
        """The mover's moves, for as many whole layers as fit, and a line to each of their ends."""
        listed: dict[int, list[Edge[int]]] = {}
        turns: dict[int, Edge[int]] = {}
        inside = {start: Edge(start)}  # a line to each node in mid-turn

        @cache  # it is decided as a layer begins
        def fits(depth: int) -> bool:
            moves = sum(len(self.state(node).moves()) for node in inside if node not in listed)
            return not depth or len(listed) + len(turns) + moves <= MOST_IN_A_TURN

        def new_moves(node: int) -> list[Edge[int]]:
            if node in listed or not fits(len(inside[node].moves)):
                return []
            return listed.setdefault(node, self.edges_from(node))

        def is_end(line: Edge[int]) -> bool:
            return hands_over(self.state(start), self.state(line.end))

        for line, is_whole in walk_turn(start, new_moves, is_end, Edge.joined):
            if not is_whole:
                inside.setdefault(line.end, line)
            elif known := turns.get(line.end):
                turns[line.end] = known._replace(lines=known.lines + line.lines)
            else:
                turns[line.end] = line
            yield None
        return listed, [*turns.values(), *(e for node, e in inside.items() if node not in listed)]

    def _group_turns(self, node: int, is_deep: bool) -> Work[None]:
        """Only some lines of each group are tried, so this proves nothing about the node."""
        start, turns = self.state(node), self._turns.get(node)
        if not turns:
            found = yield from find_turns(start, lambda state: self._static(state).values)
            turns = [turn.ending_at(self.node(turn.end)) for turn in found]
        if is_deep:
            self._update({}, (yield from self._search([t.end for t in turns], DEEP_NODES)) or {})
        self._turns[node] = turns
        self._back_up_turns(node)

    def _back_up_turns(self, node: int) -> None:
        """Grouped turns are no edges of the graph, so `_back_up` does not pass along them."""
        self._best.clear()
        if not self.moves(node) and (best := self.best_edge(node, "turn")):
            remark: Remark = "evaluation" if self.is_evaluated else ""
            self._verdicts[node] = Verdict(
                self.values_of(node, best), "cut-off", turns=1, remark=remark
            )
            for parent, turns in self._turns.items():
                if any(turn.end == node for turn in turns):
                    self._back_up_turns(parent)

    def edges_from(self, node: int) -> list[Edge[int]]:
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

    def _make_do(
        self, node: int, edges: list[Edge[int]], is_deep: bool
    ) -> Work[dict[int, Verdict]]:
        """Where not even this turn can be searched."""
        state, found = self.state(node), {}
        if state.to_move == CHANCE or not isinstance(state.game, HasWideTurns):
            return (yield from self._sample(node, edges, is_deep))
        turns = yield from best_turn_by_move(state, judged)
        for edge in edges:
            _, *rest = turns[edge.moves[0]].moves
            found[edge.end] = yield from verdict_after(self.state(edge.end), rest)
        return found

    def _sample(self, node: int, edges: list[Edge[int]], is_deep: bool) -> Work[dict[int, Verdict]]:
        state = self.state(node)
        # A few would leave a rival's secret choice random.
        quick = SIMULATIONS if is_secret_choice(state) else QUICK_SIMULATIONS
        simulations = DEEP_SIMULATIONS if is_deep else quick
        by_move = yield from estimate(viewed_by(state, ALL_SEEING), simulations)
        found = {edge.end: by_move[edge.moves[0]] for edge in edges}
        return {
            end: verdict._replace(values=past_first_move(verdict.values, self.state(end)))
            for end, verdict in found.items()
        }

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
        self._best.clear()

    def _forget(self, node: int) -> None:
        self._verdicts.pop(node, None)
        self._movers_verdicts.pop(node, None)
        self._turns.pop(node, None)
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
                verdict = backed_up(state, by_move)
                old = self._verdicts.get(node)
                if old is None or verdict.reach >= old.reach or old.reach <= 1:
                    self._verdicts[node] = verdict

    def _from_parent(self, node: int, verdict: Verdict) -> Verdict:
        """Seen from before the move, a search has covered the turn that the move ends, too."""
        is_turn_more = verdict.basis == "cut-off" and ends_a_turn(self.state(node))
        return verdict._replace(turns=verdict.turns + is_turn_more)
