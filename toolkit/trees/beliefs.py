"""What one seat believes: its view, and a sample of the states that would give that view."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from random import Random

from toolkit.model.events import Event
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.search.turns import Edge, edge_of


class Belief:
    """It is made from a view alone, so nothing in it depends on the seat's rivals' real secrets."""

    __slots__ = ("_hash", "view", "weights")

    def __init__(self, view: View, weights: Mapping[State, Fraction]) -> None:
        total = sum(weights.values())
        self.view = view
        self.weights = {state: weight / total for state, weight in weights.items()}
        self._hash = hash(frozenset(weights))

    @classmethod
    def sampled(cls, view: View, samples: int, rng: Random) -> Belief:
        weights: dict[State, Fraction] = defaultdict(Fraction)
        for _ in range(samples):
            weights[view.sample(rng)] += 1
        return cls(view, weights)

    @property
    def to_move(self) -> int | None:
        return self.view.to_move

    @property
    def at_turn_start(self) -> bool:
        return self.view.at_turn_start

    def single_moves(self) -> Iterator[Edge[Belief]]:
        """Each move that might be made, and what the seat would believe if it were.

        One move may branch, when it uncovers a secret that differs from sample to sample.
        """
        seat = self.view.seat
        outcomes: dict[tuple[str, View], dict[State, Fraction]] = {}
        seen: dict[tuple[str, View], tuple[Event, ...]] = {}
        for state, weight in self.weights.items():
            odds = state.odds()
            for move in state.moves():
                following = state.play(move)
                key = (move, following.view(seat))
                if key not in outcomes:
                    outcomes[key] = defaultdict(Fraction)
                    events = state.explain(move)
                    seen[key] = tuple(e for e in events if e.reveals and e.is_known_to(seat))
                outcomes[key][following] += weight * odds.get(move, 1)
        order = {move: place for place, move in enumerate(self.view.game.all_moves())}
        # A game from OpenSpiel may not be able to list its whole notation.
        for key in sorted(outcomes, key=lambda key: order.get(key[0], len(order))):
            share = sum(outcomes[key].values(), Fraction()) if self.view.to_move == CHANCE else None
            yield edge_of(key[0], Belief(key[1], outcomes[key]), share)._replace(seen=seen[key])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Belief) and self.weights == other.weights

    def __hash__(self) -> int:
        return self._hash
