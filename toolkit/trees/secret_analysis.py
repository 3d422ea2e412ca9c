"""The explorer's tree for a game with secrets.

There a move's worth depends on what its mover knows, and not on the state that it leads to. So a
choice among secrets has verdicts of its own, and takes none from the nodes below it.
"""

import math
from collections.abc import Iterable, Mapping
from functools import reduce
from operator import sub
from random import Random

from toolkit.model.abilities import has_openings
from toolkit.model.errors import IllegalMove
from toolkit.model.game import State, View
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import hides_something, is_secret_choice, viewed_by
from toolkit.search.budget import Budget
from toolkit.search.equilibria.equilibrium import covering
from toolkit.search.equilibria.sourcing import values_in
from toolkit.search.finder import find_turns
from toolkit.search.open_hand import Round, sample_openly, solve_round
from toolkit.search.ratings import (
    DEALS,
    NODES,
    SIMULATIONS,
    MoveRatings,
    guesses,
    mean_verdict,
    rate_by_sampling,
    rate_from_view,
    sample_lines,
)
from toolkit.search.sources import Way, judged, over_guesses, sourced
from toolkit.search.turns import LONGEST_TURN, Edge
from toolkit.search.values import Number, Values
from toolkit.search.verdicts import Verdict, before, look_ahead, static_verdict
from toolkit.search.work import Work, as_part, finish
from toolkit.trees.analysis import (
    DEEP_NODES,
    DEEP_SIMULATIONS,
    MOST_IN_A_TURN,
    QUICK_NODES,
    AnalysedTree,
)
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
        return how._replace(values=values_in(play, state))

    def _judged(self, start: int, edge: Edge[int]) -> tuple[int, Verdict]:
        """A draw is worth what the next mover expects, once that has been worked out."""
        if self.state(start).to_move == CHANCE:
            return len(edge.moves), self.verdict_of(None, edge)
        return super()._judged(start, edge)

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
        state = self.state(node)
        effort = _effort(state, is_deep)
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
        self.add_moves(node, self.edges_from(node))

    def _judge(self, node: int, verdicts: dict[tuple[str, ...], Verdict]) -> None:
        self._movers_verdicts.setdefault(node, {}).update(verdicts)
        self._best.clear()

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
        if not self._is_unsure(node):
            yield from super().expand_turn(node, is_deep)
        elif node in self._turns and not is_deep:
            return
        elif not self.open_hand and has_openings(state.game, state.facts):
            yield from self._group_turns_by_guess(node)
        else:
            listed, turns = yield from self._list_turn(node)
            if self.open_hand or is_secret_choice(state):
                yield from self._judge_secret_turns(node, listed, turns, is_deep)
            else:
                yield from self._judge_by_guess(node, turns, is_deep)
            self._turns[node] = turns

    def _judge_secret_turns(
        self, start: int, listed: Iterable[int], turns: list[Edge[int]], is_deep: bool
    ) -> Work[None]:
        """They are sampled together, or a rival would learn to answer the first choice."""
        state, ratings = self.state(start), (yield from self._rate(start, is_deep))
        if self._round_at(start) or ratings.is_solved:
            for node in listed:
                self._take(node, (yield from self._rate(node, is_deep)))
            return
        view, lines = viewed_by(state, self._seat_seeing(state)), [turn.moves for turn in turns]
        searches = []
        for seed in range(DEALS):
            work = sample_lines(view, lines, _effort(state, is_deep) / DEALS, seed)
            searches.append((yield from as_part(work, seed, DEALS)))
        seat = state.to_move or 0
        self._judge(
            start, {line: mean_verdict([each[line] for each in searches], seat) for line in lines}
        )

    def _seat_seeing(self, state: State) -> int | None:
        return ALL_SEEING if self.open_hand else state.to_move

    def _judge_by_guess(self, start: int, turns: list[Edge[int]], is_deep: bool) -> Work[None]:
        """A turn has too many choices to rate each, so its ends are judged on one guess."""
        state = self.state(start)
        guess, ends = state.view(state.to_move).sample(Random(0)), {}
        for turn in turns:
            try:
                ends[turn.moves] = reduce(State.play, turn.moves, guess)
            except IllegalMove:  # one of its moves uncovers a secret, which a later one needs
                ends[turn.moves] = self.state(turn.end)
            yield None
        states, found = list(ends.values()), None
        if is_deep:
            found = yield from look_ahead(states, DEEP_NODES, open_hand=True)
        if found and all(each.basis == "proved" for each in found.values()):
            found = {
                end: Verdict(v.values, "estimated", remark="guesses") for end, v in found.items()
            }
        else:
            found = yield from look_ahead(states, MOST_IN_A_TURN, most_turns=1, open_hand=True)
            found = found or {end: static_verdict(end) for end in states}
        self._judge_on(guess, start, {moves: (end, found[end]) for moves, end in ends.items()})

    def _group_turns_by_guess(self, node: int) -> Work[None]:
        state = self.state(node)
        guess = state.view(state.to_move).sample(Random(0))
        found = yield from find_turns(guess, judged)
        self._turns[node] = [
            turn.ending_at(self.node(reduce(State.play, turn.moves, state))) for turn in found
        ]
        self._judge_on(guess, node, {t.moves: (t.end, static_verdict(t.end)) for t in found})

    def _judge_on(
        self, guess: State, start: int, ends: Mapping[tuple[str, ...], tuple[State, Verdict]]
    ) -> None:
        """By the lines' ends in one guess, without what that guess adds to all of them."""
        luck = list(map(sub, judged(guess), _usual(guess, guess.to_move)))
        verdicts = {}
        for moves, (end, verdict) in ends.items():
            seen = before(guess, moves, end, verdict)
            if not verdict.remark:
                values = tuple(map(sub, seen.values, luck))
                shifted = sourced(values, guess, [Way(1, (), seen.values)])
                seen = Verdict(shifted, "cut-off", turns=max(1, seen.turns))
            verdicts[moves] = seen
        self._judge(start, verdicts)


def _effort(state: State, is_deep: bool) -> float:
    return DEEP_EFFORT if is_deep else 1 if is_secret_choice(state) else QUICK_EFFORT


def _viewer(state: State) -> int | None:
    """Whoever chooses next."""
    for _ in range(LONGEST_TURN):
        if state.to_move != CHANCE:
            return state.to_move
        state = state.play(state.moves()[0])
    return None


def _usual(state: State, seat: int | None) -> Values:
    """The mean forecast, over a seat's guesses at the secrets."""
    return over_guesses([judged(guess) for guess in guesses(state.view(seat), DEALS)])
