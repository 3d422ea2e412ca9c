"""The explorer's tree for a game with secrets.

There a move's worth depends on what its mover knows, and not on the state that it leads to. So a
choice among secrets has verdicts of its own, and takes none from the nodes below it.
"""

import math
from collections.abc import Callable, Mapping
from functools import reduce
from operator import sub
from random import Random
from statistics import fmean

import networkx as nx

from toolkit.model.abilities import openings
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something, is_secret_choice
from toolkit.search.budget import Budget
from toolkit.search.equilibria.equilibrium import covering
from toolkit.search.finder import find_turns
from toolkit.search.open_hand import Round, sample_openly, solve_round
from toolkit.search.ratings import (
    DEALS,
    NODES,
    SIMULATIONS,
    MoveRatings,
    guesses,
    rate_by_sampling,
    rate_from_view,
)
from toolkit.search.turns import LONGEST_TURN, Edge
from toolkit.search.values import Number, Values
from toolkit.search.verdicts import Verdict, backed_up, look_ahead, static_verdict
from toolkit.search.work import Work, finish
from toolkit.trees.analysis import DEEP_NODES, DEEP_SIMULATIONS, QUICK_NODES, AnalysedTree
from toolkit.trees.solved_analysis import SolvedTree

QUICK_EFFORT, DEEP_EFFORT = 2 * QUICK_NODES / NODES, DEEP_SIMULATIONS / SIMULATIONS


def tree_for(root: State, open_hand: bool = False) -> AnalysedTree:
    has_secrets = root.game.has_secrets
    if not (open_hand and has_secrets) and (found := finish(covering(root))):
        return SolvedTree(found)
    return SecretsTree(open_hand) if has_secrets else AnalysedTree()


class SecretsTree(AnalysedTree):
    def __init__(self, open_hand: bool) -> None:
        super().__init__(open_hand)
        self._rounds: dict[State, Round] = {}  # with open hands: of each state in one, or after it
        self._ratings: dict[View, MoveRatings] = {}

    def verdict(self, node: int) -> Verdict:
        """Until a search says more, it is the forecast of whoever is to move there."""
        state = self.state(node)
        if node not in self._verdicts and not self.open_hand and hides_something(state):
            self._verdicts[node] = Verdict(_usual(state, _viewer(state)), "cut-off")
        return super().verdict(node)

    def worth(self, node: int) -> Verdict | None:
        state = self.state(node)
        if state.to_move is None or state not in self._rounds:
            return super().worth(node)
        play, how = self._rounds[state]
        return how._replace(values=play.values_at(state))

    def verdict_of(self, start: int | None, edge: Edge[int]) -> Verdict:
        """A whole turn has the verdict of its last move, or of the last before a rival's secret."""
        if start is None or edge.name or len(edge.moves) == 1:
            return super().verdict_of(start, edge)
        if self.open_hand:
            return self.worth(edge.end) or self.verdict(edge.end)
        node, seat = start, self.state(start).to_move
        for move in edge.moves:
            if move not in self.moves(node):
                return self.verdict(edge.end)
            step = self.moves(node)[move]
            verdict, node = super().verdict_of(node, step), step.end
            if self.state(node).to_move != seat and is_secret_choice(self.state(node)):
                break
        return verdict

    def _round_at(self, node: int) -> Round | None:
        found = self._rounds.get(self.state(node))
        return found if found and found.play.covers(self.state(node)) else None

    def policy(self, node: int) -> Mapping[str, Number]:
        return found.play.policy(self.state(node)) if (found := self._round_at(node)) else {}

    def beliefs(self, node: int) -> Mapping[State, Number]:
        return found.play.beliefs(self.state(node)) if (found := self._round_at(node)) else {}

    def _is_unsure(self, node: int) -> bool:
        """Whether a seat is to move, and a search of states would credit someone with a secret."""
        state = self.state(node)
        if state.to_move in (None, CHANCE):
            return False
        if self.open_hand:
            return is_secret_choice(state) or self._round_at(node) is not None
        return is_secret_choice(state) or hides_something(state)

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
        elif self.open_hand:
            if not self._round_at(node):
                self._take(node, (yield from sample_openly(state, DEEP_SIMULATIONS)))
        else:
            view = state.view(state.to_move)
            searches = DEALS if is_secret_choice(state) else 1
            self._ratings[view] = yield from rate_by_sampling(view, searches, DEEP_EFFORT)
            self._take(node, self._ratings[view])

    def _rate(self, node: int, is_deep: bool) -> Work[MoveRatings]:
        state, effort = self.state(node), DEEP_EFFORT if is_deep else QUICK_EFFORT
        if not self.open_hand:
            view = state.view(state.to_move)
            if is_deep or view not in self._ratings:
                ending = Budget(DEEP_NODES / DEALS if is_deep else 2 * QUICK_NODES)
                self._ratings[view] = yield from rate_from_view(view, effort, ending)
            return self._ratings[view]
        if not self._round_at(node) and (solved := (yield from solve_round(state))):
            stage = solved.play.induction.stages[state]
            self._rounds = dict.fromkeys([end.state for end in stage.exits], solved) | self._rounds
            self._rounds |= dict.fromkeys(stage.states, solved)
        if found := self._round_at(node):
            return found.ratings(state)
        return (yield from sample_openly(state, int(SIMULATIONS * effort)))

    def _take(self, node: int, ratings: MoveRatings) -> None:
        self._judge(node, {(move,): ratings.verdict(move) for move in ratings.verdicts})
        self.add_moves(node, self._edges_from(node))

    def _judge(self, node: int, verdicts: dict[tuple[str, ...], Verdict]) -> None:
        self._movers_verdicts.setdefault(node, {}).update(verdicts)
        self._regrets.pop(node, None)

    def _search(
        self, nodes: list[int], budget: int, most_turns: float = math.inf
    ) -> Work[dict[int, Verdict] | None]:
        """Below a draw among secrets, each outcome keeps its mover's forecast."""
        if self.open_hand or not any(hides_something(self.state(node)) for node in nodes):
            return (yield from super()._search(nodes, budget, most_turns))
        found = {}
        for node in nodes:
            found[node] = self.verdict(node)
            yield None
        return found

    # Turn by turn

    def expand_turn(self, node: int, is_deep: bool = False) -> Work[None]:
        state = self.state(node)
        is_guessing = not self.open_hand and (hides_something(state) or is_secret_choice(state))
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
        movers = (self.state(node).to_move for node in listed)
        seat, guessed = next((each for each in movers if each != CHANCE), None), {}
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
            found, forecast = {}, _less_the_guess(self.state(start), seat)
            for end in ends:
                found[end] = forecast(end)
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
        forecast = _less_the_guess(state, state.to_move)
        self._judge(node, {turn.moves: forecast(turn.end) for turn in found})


def _viewer(state: State) -> int | None:
    """Whoever chooses next."""
    for _ in range(LONGEST_TURN):
        if state.to_move != CHANCE:
            return state.to_move
        state = state.play(state.moves()[0])
    return None


def _usual(state: State, seat: int | None) -> Values:
    """The mean forecast, over a seat's guesses at the secrets."""
    forecasts = (static_verdict(guess).values for guess in guesses(state.view(seat), DEALS))
    return tuple(map(fmean, zip(*forecasts, strict=True)))


def _less_the_guess(start: State, seat: int | None) -> Callable[[State], Verdict]:
    """A forecast for what follows the first guess, without what that guess adds to every line."""
    first = static_verdict(start.view(seat).sample(Random(0))).values
    luck = list(map(sub, first, _usual(start, seat)))
    return lambda end: Verdict(tuple(map(sub, static_verdict(end).values, luck)), "cut-off")
