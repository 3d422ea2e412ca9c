"""The explorer's tree for a game with secrets.

There a move's worth depends on what its mover knows, and not on the state that it leads to. So a
choice among secrets has verdicts of its own, and takes none from the nodes below it.
"""

import math
from collections.abc import Mapping
from functools import reduce
from random import Random
from typing import Any

import networkx as nx

from toolkit.model.abilities import is_small, openings
from toolkit.model.game import Game, State, View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something, is_secret_choice
from toolkit.search.budget import Budget
from toolkit.search.equilibria.equilibrium import covering
from toolkit.search.equilibria.play import Play
from toolkit.search.finder import find_turns
from toolkit.search.open_hand import Round, sample_openly, solve_round
from toolkit.search.ratings import (
    DEALS,
    NODES,
    SIMULATIONS,
    MoveRatings,
    rate_by_sampling,
    rate_from_view,
)
from toolkit.search.turns import Edge
from toolkit.search.values import Number
from toolkit.search.verdicts import Verdict, backed_up, look_ahead, static_verdict
from toolkit.search.work import Work
from toolkit.trees.analysis import DEEP_NODES, DEEP_SIMULATIONS, QUICK_NODES, AnalysedTree

QUICK_EFFORT, DEEP_EFFORT = 2 * QUICK_NODES / NODES, DEEP_SIMULATIONS / SIMULATIONS


def tree_for(game: Game[Any], open_hand: bool = False) -> AnalysedTree:
    return SecretsTree(open_hand) if game.has_secrets else AnalysedTree()


class SecretsTree(AnalysedTree):
    def __init__(self, open_hand: bool) -> None:
        super().__init__(open_hand)
        self._plays: dict[int, Play] = {}  # the equilibrium that has judged each node
        self._rounds: dict[State, Round] = {}  # of each state inside one
        self._ratings: dict[View, MoveRatings] = {}

    def policy(self, node: int) -> Mapping[str, Number]:
        return self._plays[node].policy(self.state(node)) if node in self._plays else {}

    def beliefs(self, node: int) -> Mapping[State, Number]:
        return self._plays[node].beliefs(self.state(node)) if node in self._plays else {}

    def _is_unsure(self, node: int) -> bool:
        """Whether a seat is to move, and a search of states would credit someone with a secret."""
        state = self.state(node)
        if state.to_move in (None, CHANCE):
            return False
        if self.open_hand:
            return is_secret_choice(state) or state in self._rounds
        return is_small(state.game) or is_secret_choice(state) or hides_something(state)

    # Move by move

    def expand(self, node: int, is_deep: bool = False) -> Work[None]:
        if not self._is_unsure(node):
            yield from super().expand(node, is_deep)
        elif is_deep or node not in self._movers_verdicts:
            self._take(node, (yield from self._rate(node, is_deep)))

    def estimate(self, node: int) -> Work[None]:
        state = self.state(node)
        if not self._is_unsure(node):
            yield from super().estimate(node)
        elif self.open_hand and state not in self._rounds:
            self._take(node, (yield from sample_openly(state, DEEP_SIMULATIONS)))
        elif node not in self._plays:
            view = state.view(state.to_move)
            searches = DEALS if is_secret_choice(state) else 1
            self._ratings[view] = yield from rate_by_sampling(view, searches, DEEP_EFFORT)
            self._take(node, self._ratings[view])

    def _rate(self, node: int, is_deep: bool) -> Work[MoveRatings]:
        state, effort = self.state(node), DEEP_EFFORT if is_deep else QUICK_EFFORT
        if not self.open_hand:
            view = state.view(state.to_move)
            if found := (yield from covering(view)):
                self._plays[node] = found
            if is_deep or view not in self._ratings:
                ending = Budget(DEEP_NODES / DEALS if is_deep else 2 * QUICK_NODES)
                self._ratings[view] = yield from rate_from_view(view, effort, ending)
            return self._ratings[view]
        if state not in self._rounds and (solved := (yield from solve_round(state))):
            self._rounds |= dict.fromkeys(solved.play.induction.stages[state].states, solved)
        if state not in self._rounds:
            return (yield from sample_openly(state, int(SIMULATIONS * effort)))
        self._plays[node] = self._rounds[state].play
        return self._rounds[state].ratings(state)

    def _take(self, node: int, ratings: MoveRatings) -> None:
        self._judge(node, {(move,): ratings.verdict(move) for move in ratings.verdicts})
        self.add_moves(node, self._edges_from(node))

    def _judge(self, node: int, verdicts: dict[tuple[str, ...], Verdict]) -> None:
        self._movers_verdicts.setdefault(node, {}).update(verdicts)
        self._regrets.pop(node, None)

    def _search(
        self, nodes: list[int], budget: int, most_turns: float = math.inf
    ) -> Work[dict[int, Verdict] | None]:
        """Below a draw among secrets, it looks only to the end of the turn."""
        states = list(map(self.state, nodes))
        if self.open_hand or is_small(states[0].game) or not any(map(hides_something, states)):
            return (yield from super()._search(nodes, budget, most_turns))
        found = yield from look_ahead(states, budget, most_turns=1, open_hand=True)
        return None if found is None else {node: found[self.state(node)] for node in nodes}

    # Turn by turn

    def expand_turn(self, node: int, is_deep: bool = False) -> Work[None]:
        state = self.state(node)
        is_guessing = self._is_unsure(node) and not (self.open_hand or is_small(state.game))
        if is_guessing and openings(state.game, state.facts):
            yield from self._group_turns_by_guess(node)
            return
        if not is_guessing:
            yield from super().expand_turn(node, is_deep)
        if state.to_move is None or node in self.grouped_turns:
            return
        listed, _ = yield from self._list_turn(node)
        if is_guessing and (is_deep or node not in self._movers_verdicts):
            yield from self._judge_by_guess(node, listed, is_deep)
        for each in listed:
            if self._is_unsure(each) and (not is_guessing or is_secret_choice(self.state(each))):
                self._take(each, (yield from self._rate(each, is_deep and each == node)))

    def _judge_by_guess(
        self, start: int, listed: dict[int, list[Edge[int]]], is_deep: bool
    ) -> Work[None]:
        """A turn has too many choices to rate each, so its ends are judged on one guess."""
        seat, guessed = self.state(start).to_move, {}
        for node, edges in listed.items():
            if leaving := [edge for edge in edges if edge.end not in listed or edge.end == start]:
                guess = self.state(node).view(seat).sample(Random(0))
                for edge in leaving:
                    fits = edge.moves[0] in guess.moves()
                    guessed[node, edge.moves] = (
                        guess.play(edge.moves[0]) if fits else self.state(edge.end)
                    )
            yield None
        ends = list(guessed.values())
        found = (yield from look_ahead(ends, DEEP_NODES, open_hand=True)) if is_deep else None
        if found and all(each.basis == "proved" for each in found.values()):
            found = {
                end: Verdict(v.values, "estimated", remark="guesses") for end, v in found.items()
            }
        else:
            found = {}
            for end in ends:
                found[end] = Verdict(static_verdict(end).values, "cut-off")
                yield None

        links = nx.DiGraph((node, edge.end) for node, edges in listed.items() for edge in edges)
        inner: dict[int, Verdict] = {}
        for node in filter(listed.__contains__, nx.dfs_postorder_nodes(links, start)):
            state = self.state(node)
            verdicts = {
                edge.moves: found[guessed[node, edge.moves]]
                if (node, edge.moves) in guessed
                else inner.get(edge.end) or self.verdict(edge.end)
                for edge in listed[node]
            }
            by_move = {moves[0]: verdict for moves, verdict in verdicts.items()}
            inner[node] = backed_up(state.to_move or 0, state.odds(), by_move)
            self._judge(node, verdicts)
            self.add_moves(node, listed[node])

    def _group_turns_by_guess(self, node: int) -> Work[None]:
        if node in self.grouped_turns:
            return
        state = self.state(node)
        guess = state.view(state.to_move).sample(Random(0))
        found = yield from find_turns(guess, lambda end: static_verdict(end).values)
        self.grouped_turns[node] = [
            turn.ending_at(self.node(reduce(State.play, turn.moves, state))) for turn in found
        ]
        self._judge(
            node, {t.moves: Verdict(static_verdict(t.end).values, "cut-off") for t in found}
        )
