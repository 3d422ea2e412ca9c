"""The positions that a search has been to. Simulations keep coming back, and ask the rules once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import Any

from toolkit.model.abilities import moves_to_try, seen_by
from toolkit.model.game import Game, State
from toolkit.model.seats import CHANCE
from toolkit.search.values import Values

PLACES_KEPT = 20_000
LONGEST_LINE = 400  # a game may go on for ever


class Place:
    """`moves` are those worth trying, or all of a draw's. They are listed when first wanted."""

    __slots__ = ("facts", "is_secret", "margins", "mover", "moves", "next", "odds", "starts_turn")

    def __init__(self, game: Game[Any], facts: Any) -> None:
        self.facts = facts
        self.mover = game.to_move(facts)
        self.starts_turn = game.at_turn_start(facts)
        self.is_secret = self.mover is not None and seen_by(game, facts) is not None
        self.moves: Sequence[str] = ()
        self.odds: list[float] = []  # as running totals
        self.margins: tuple[float, ...] = ()
        self.next: dict[str, Place] = {}

    @property
    def is_deal(self) -> bool:
        return self.is_secret and self.mover == CHANCE

    @property
    def is_at_rest(self) -> bool:
        """Whether the turn is over."""
        return self.mover is None or self.starts_turn or self.is_deal


class Places:
    def __init__(self, game: Game[Any], judge: Callable[[Any], Values]) -> None:
        self._game = game
        self._judge = judge
        self._moves_to_try = moves_to_try(game)
        self._known: dict[Any, Place] = {}

    def of(self, facts: Any) -> Place:
        if len(self._known) == PLACES_KEPT:
            self._known.clear()
        return self._known.setdefault(facts, Place(self._game, facts))

    def after(self, place: Place, move: str) -> Place:
        if move not in place.next:
            place.next[move] = self.of(self._game.play(place.facts, move, None))
        return place.next[move]

    def moves(self, place: Place) -> Sequence[str]:
        if not place.moves and place.mover == CHANCE:
            odds = State(self._game, place.facts).odds()
            place.moves, place.odds = list(odds), list(accumulate(map(float, odds.values())))
        elif not place.moves:
            place.moves = self._moves_to_try(place.facts)
        return place.moves

    def random_move(self, place: Place, rng: Random) -> str:
        moves = self.moves(place)
        return rng.choices(moves, cum_weights=place.odds)[0] if place.odds else rng.choice(moves)

    def play_out(self, place: Place, rng: Random, by_turn: bool) -> tuple[list[str], Place]:
        """Random moves to the end of the game, or only of the turn."""
        moves: list[str] = []
        while place.mover is not None and len(moves) < LONGEST_LINE:
            if by_turn and place.is_at_rest:
                break
            moves.append(self.random_move(place, rng))
            place = self.after(place, moves[-1])
        return moves, place

    def margins(self, place: Place) -> tuple[float, ...]:
        if not place.margins:
            place.margins = tuple(map(float, self._judge(place.facts)))
        return place.margins
