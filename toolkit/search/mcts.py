"""Information-set Monte Carlo tree search.

Each simulation deals the unknown pieces afresh from the searcher's view, and then selects,
expands, plays out and backs up. Each seat chooses from a tree of its own, in which the others'
secret moves all look the same. So nobody can answer a move that they have not seen.

A turn here is many small moves, and most ways to finish it are bad. A plain mean of results
would hide the one good way, so an open choice passes up the value of its best move.
"""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import log, sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from toolkit.model.game import State, View
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.search.forecast import forecast, weights_of
from toolkit.search.places import LONGEST_LINE, Place, Places
from toolkit.search.values import Values
from toolkit.search.work import Work

USUAL_DEALS = 8  # from which the forecast in an average deal is judged
UNSEEN = "?"  # a secret move, in the tree of a seat that did not make it


class Tuning(NamedTuple):
    exploration: float  # as a share of the range of all results, to suit any scale of points
    forgetting: float  # 1 is a plain mean; less lets later, better informed results count for more


DEEP = Tuning(exploration=0.6, forgetting=0.7)
WIDE = Tuning(exploration=1.0, forgetting=0.4)  # where the game limits how far to look


class Tally:
    """What the simulations that made one move have found."""

    __slots__ = ("children", "offered", "values", "visits")

    def __init__(self) -> None:
        self.children: dict[str, Tally] = defaultdict(Tally)
        self.offered = 0  # how often the move was legal, which can depend on the deal
        self.visits = 0
        self.values: Sequence[float] = ()  # each seat's margin

    def add(self, values: Sequence[float], forgetting: float) -> None:
        self.visits += 1
        share = self.visits**-forgetting
        means = list(self.values or values)
        for seat, value in enumerate(values):
            means[seat] += share * (value - means[seat])
        self.values = means


class Choice(NamedTuple):
    """Why a move was selected: no other had as great a sum of these two."""

    value: float
    bonus: float  # for having been tried seldom


class Descent(NamedTuple):
    """One move on a simulation's way down the tree."""

    move: str
    mover: int
    is_secret: bool
    tally: Tally
    options: Sequence[Tally]  # of all the moves that could have been made in its place
    choice: Choice | None  # None if it was drawn, or had not been tried


class Simulation(NamedTuple):
    start: State
    descent: list[Descent]
    play_out: list[str]
    margins: tuple[float, ...]
    end: Any  # the facts that gave those


class MonteCarlo:
    """A search from a view. In the all-seeing view only later secret choices are hidden.

    A `judge` takes the place of the game's forecast.
    """

    def __init__(
        self, view: View, rng: Random, judge: Callable[[State], Values] | None = None
    ) -> None:
        self.explores = True  # or else it plays the best moves that it has found
        self._view = view
        self._lead: tuple[str, ...] = ()
        self._game = view.game
        self._rng = rng
        self._tuning = WIDE if view.game.search_turns else DEEP
        keeps_secrets = view.game.has_secrets
        self._trees = [Tally() for _ in range(view.game.players if keeps_secrets else 1)]
        mover = view.to_move
        self.seat = 0 if mover is None or mover == CHANCE else mover
        self.root = self._trees[self.seat if keeps_secrets else 0]
        self._has_forecast = bool(judge or weights_of(view.game.name))
        self._places = Places(
            view.game,
            (lambda facts: judge(State(view.game, facts)))
            if judge
            else partial(forecast, view.game),
        )
        is_guessing = keeps_secrets and view.seat != ALL_SEEING
        deals = [self._places.of(view.sample(rng).facts) for _ in range(USUAL_DEALS * is_guessing)]
        forecasts = map(self._places.margins, deals)
        self._usual = [fmean(each) for each in zip(*forecasts, strict=True)]
        self._lowest, self._highest = math.inf, -math.inf

    def run(self, simulations: float = math.inf, seconds: float = math.inf) -> Work[None]:
        """Simulate until a budget is spent, or the rest of it could not change the best move.

        Time between two steps of the work is not counted.
        """
        spent = 0.0
        while True:
            start = time.perf_counter()
            self.simulate()
            spent += time.perf_counter() - start
            share = max(self.root.visits / simulations, spent / seconds)
            if share >= 1 or (share > 0.5 and self._head_start() > simulations - self.root.visits):
                return
            yield share

    def follow_up(self, line: tuple[str, ...]) -> None:
        """Try a line of the searcher's own moves, and keep them among those worth trying."""
        self._lead = line
        self.simulate(line)

    def _head_start(self) -> int:
        *_, second, first = sorted([0, *(tally.visits for tally in self.root.children.values())])
        return first - second

    def best_move(self) -> str:
        """The most visited, which is less open to luck than the best value."""
        tried = {move: tally for move, tally in self.root.children.items() if tally.visits}
        return max(tried, key=lambda move: (tried[move].visits, tried[move].values[self.seat]))

    def simulate(self, first_moves: Sequence[str] = ()) -> Simulation:
        start = self._view.sample(self._rng)
        first = self._places.of(start.facts)
        descent, last = self._descend(first, first_moves)
        play_out, last = self._places.play_out(last, self._rng, by_turn=self._has_forecast)
        margins = self._places.margins(last)
        self._back_up(descent, self._less_the_deal(first, margins))
        return Simulation(start, descent, play_out, margins, last.facts)

    def _descend(self, place: Place, first_moves: Sequence[str]) -> tuple[list[Descent], Place]:
        """Select known moves, and expand the tree by the first that is new."""
        game, places, nodes = self._game, self._places, list(self._trees)
        descent: list[Descent] = []
        turns, lead = 0, self._lead
        while (mover := place.mover) is not None and len(descent) < LONGEST_LINE:
            node = nodes[(self.seat if mover == CHANCE else mover) % len(nodes)]
            is_given = len(descent) < len(first_moves)
            moves = game.moves(place.facts) if is_given else places.moves(place)
            if lead and lead[0] not in moves:
                moves = [*moves, lead[0]]
            options = [node.children[move] for move in moves]
            if is_given:
                index, choice = moves.index(first_moves[len(descent)]), None
            elif mover == CHANCE:
                index, choice = moves.index(places.random_move(place, self._rng)), None
            else:
                index, choice = self._select(mover, options)
            move, tally = moves[index], options[index]
            lead = lead[1:] if lead and move == lead[0] else ()
            is_secret = place.is_secret and len(nodes) > 1 and mover != CHANCE
            descent.append(Descent(move, mover, is_secret, tally, options, choice))
            for seat, each in enumerate(nodes):
                nodes[seat] = each.children[UNSEEN if is_secret and each is not node else move]
            place = places.after(place, move)
            turns += place.starts_turn
            if len(descent) < len(first_moves):
                continue
            if not tally.visits or turns == game.search_turns or place.is_deal:
                break
        return descent, place

    def _select(self, mover: int, options: list[Tally]) -> tuple[int, Choice | None]:
        """Any move that is untried, or else the one with the best value plus bonus (UCB1)."""
        untried = []
        for tally in options:
            tally.offered += 1
            if not tally.visits:
                untried.append(tally)
        if not self.explores and len(untried) < len(options):
            known = _best(options, mover)
            return options.index(known), Choice(known.values[mover], 0)
        if untried:
            return options.index(self._rng.choice(untried)), None
        scale = self._tuning.exploration * max(1, self._highest - self._lowest)
        hopes = [
            each.values[mover] + scale * sqrt(log(each.offered) / each.visits) for each in options
        ]
        best = hopes.index(max(hopes))
        value = options[best].values[mover]
        return best, Choice(value, hopes[best] - value)

    def _less_the_deal(self, first: Place, margins: Sequence[float]) -> Sequence[float]:
        """What a deal adds to every move alike is only noise when moves are compared."""
        if not self._usual:
            return margins
        dealt = self._places.margins(first)
        return [
            end - own + usual for end, own, usual in zip(margins, dealt, self._usual, strict=True)
        ]

    def _back_up(self, descent: list[Descent], values: Sequence[float]) -> None:
        self._lowest = min(self._lowest, values[self.seat])
        self._highest = max(self._highest, values[self.seat])
        forgetting = self._tuning.forgetting
        for _, mover, is_secret, tally, options, _ in reversed(descent):
            # A secret choice is made blind, so there the result itself goes on up.
            tally.add(values, 1 if is_secret else forgetting)
            if not is_secret:
                values = _mean(options) if mover == CHANCE else _best(options, mover).values
        self.root.add(values, forgetting)


def _best(options: Sequence[Tally], seat: int) -> Tally:
    """Of those that have been tried."""
    best, most = options[0], -math.inf
    for tally in options:
        if tally.visits and tally.values[seat] > most:
            best, most = tally, tally.values[seat]
    return best


def _mean(options: Sequence[Tally]) -> Sequence[float]:
    tallies = [tally for tally in options if tally.visits]
    visits = sum([tally.visits for tally in tallies])
    seats = range(len(tallies[0].values))
    return [sum([each.visits * each.values[seat] for each in tallies]) / visits for seat in seats]
