"""A way for all seats to play a whole game: what each does, believes and can expect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from math import prod

from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State, View, check_state
from toolkit.model.seats import CHANCE
from toolkit.search.equilibria.backward import Choose, Induction
from toolkit.search.equilibria.stages import InformationSet, Stage, Terms
from toolkit.search.equilibria.strategies import (
    Profile,
    Weight,
    normalised,
    policy_at,
    with_best_reply,
)
from toolkit.search.values import Number, Values, expected, standing
from toolkit.search.work import Work


class Play:
    """Its methods take a state that can follow the root, or the mover's view of one."""

    def __init__(self, root: State, stages: Mapping[State, Stage], choose: Choose) -> None:
        self.root = root
        self.induction = Induction(stages, choose)
        self.sourced: dict[State, Values] = {}  # see `sourcing.py`
        self._inner_values: dict[State, Values] = {}

    @cached_property
    def _stage_of(self) -> dict[View, Stage]:
        stages = self.induction.stages.values()
        return {view: stage for stage in stages for sets in stage.sets for view in sets}

    @cached_property
    def _states(self) -> set[State]:
        return set().union(*(stage.states for stage in self.induction.stages.values()))

    def covers(self, later: State | View) -> bool:
        """Whether play can come to it, and somebody is to move there."""
        return later in (self._states if isinstance(later, State) else self._stage_of)

    def _find(self, later: State | View) -> tuple[int, InformationSet, Profile]:
        view = _movers_view(later)
        if view is None or view.seat is None:
            raise InvalidInput("expected a state in which a seat is to move, or that seat's view")
        if view not in self._stage_of:
            raise InvalidInput("this state cannot follow the one that was solved")
        stage = self._stage_of[view]
        return view.seat, stage.sets[view.seat][view], self.induction.profiles[stage.root]

    def policy(self, later: State | View) -> dict[str, Number]:
        """How often the mover makes each move there, as `{move: probability}`.

        >>> import toolkit as tk
        >>> start = tk.load("kuhn-poker").new()
        >>> tk.equilibrium(start).policy(start.play("deal K").play("deal Q").play("bet"))
        {'call': Fraction(1, 3), 'fold': Fraction(2, 3)}
        """
        if isinstance(later, State) and later.to_move in (CHANCE, None):
            return dict(later.odds())
        seat, found, profile = self._find(later)
        return policy_at(profile[seat], found)

    def beliefs(self, later: State | View) -> dict[State, Number]:
        """How likely the mover thinks each state that looks the same to them, by Bayes' rule.

        After a move that is never made, they believe in as few slips as will explain it.

        >>> import toolkit as tk
        >>> start = tk.load("kuhn-poker").new()
        >>> faces_a_bet = start.play("deal K").play("deal Q").play("bet")
        >>> tk.equilibrium(start).beliefs(faces_a_bet)[faces_a_bet]
        Fraction(3, 4)
        """
        _, found, profile = self._find(later)
        weights = []
        for path in found.paths:
            slips, sizes = zip(*map(list.__getitem__, profile, path.sequences), strict=True)
            weights.append(Weight(sum(slips), Fraction(path.odds) * prod(sizes)))
        beliefs: dict[State, Number] = defaultdict(int)
        for path, share in zip(found.paths, normalised(weights), strict=True):
            beliefs[path.state] += share
        return dict(beliefs)

    def move_values(self, later: State | View) -> dict[str, Values]:
        """What each seat can expect after each move, by the mover's beliefs."""
        beliefs = self.beliefs(later)
        return {
            move: expected(beliefs, {state: self.values_at(state.play(move)) for state in beliefs})
            for move in self._find(later)[1].moves
        }

    def dominated_by(self, move: str, view: View) -> list[str]:
        """The moves that are worse than this one, whatever the others hide or do in this stage."""
        seat, found, _ = self._find(view)

        def extreme(state: State, pick: Callable[..., Number]) -> Number:
            if state.to_move is None or state in self.induction.values:
                return self.values_at(state)[seat]
            after = {each: extreme(state.play(each), pick) for each in state.moves()}
            if state.to_move == CHANCE:
                return sum(odds * after[draw] for draw, odds in state.odds().items())
            return pick(after.values())

        def is_worse(one: State, other: State) -> bool:
            if (seen := _movers_view(one)) and seen == _movers_view(other):  # so they answer alike
                return all(is_worse(one.play(each), other.play(each)) for each in one.moves())
            return extreme(one, max) < extreme(other, min)

        states = [path.state for path in found.paths]
        return [m for m in found.moves if all(is_worse(s.play(m), s.play(move)) for s in states)]

    def values_at(self, state: State) -> Values:
        """What each seat can expect, as one who saw every secret would reckon it."""
        if state in self.induction.values:
            return self.induction.values[state]
        if state.to_move is None:
            return standing(state)
        if state not in self._inner_values:
            policy = {move: share for move, share in self.policy(state).items() if share}
            after = {move: self.values_at(state.play(move)) for move in policy}
            self._inner_values[state] = expected(policy, after)
        return self._inner_values[state]

    def best_reply(self, seat: int) -> Work[Play]:
        """The play in which one seat knows the others' strategies, and does its best."""

        def choose(stage: Stage, terms: Terms) -> Work[Profile]:
            yield from ()
            return with_best_reply(stage, terms, seat, self.induction.profiles[stage.root])

        reply = Play(self.root, self.induction.stages, choose)
        yield from reply.induction.run()
        return reply


def _movers_view(later: State | View) -> View | None:
    if isinstance(later, View):
        return later if later.seat == later.to_move else None
    check_state(later)
    return None if later.to_move in (CHANCE, None) else later.view(later.to_move)
