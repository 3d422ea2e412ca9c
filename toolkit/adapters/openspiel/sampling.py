"""States that would look to a seat just as its view does, found from the view alone."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from random import Random

from toolkit.adapters.openspiel import views
from toolkit.adapters.openspiel.snapshots import Engine, Snapshot
from toolkit.adapters.openspiel.views import ViewFacts
from toolkit.model.seats import CHANCE

MOST_TRIES, FEW_TRIES = 10_000, 200  # moves, in the search for one state
MOST_DEALS = 2000
MOST_FOUND = 100  # snapshots kept in reserve
MOST_KEPT = 50_000  # of the moves tried for one view


class Sampler:
    """The snapshots that fit one view. Each search for one spares the next its dead ends."""

    def __init__(self, engine: Engine, view: ViewFacts) -> None:
        self._view = view
        self._start = engine.start()
        self._tried: dict[tuple[int, ...], Snapshot | None] = {}  # None leads nowhere
        self._found: dict[Snapshot, None] = {}
        self._is_too_hard = False

    def sample(self, rng: Random) -> Snapshot | None:
        """None if too much is hidden for one to be found."""
        salt = rng.getrandbits(60)
        if len(self._tried) > MOST_KEPT:
            self._tried.clear()
        find = self._deal if self._view.made_up_history else self._search
        found = None if self._is_too_hard else find(salt)
        if found:
            if len(self._found) < MOST_FOUND:
                self._found[found] = None
            return found
        self._is_too_hard = True  # so those found so far have to do
        return list(self._found)[salt % len(self._found)] if self._found else None

    def _deal(self, salt: int) -> Snapshot | None:
        """OpenSpiel may deal cards with which an earlier move would have been illegal."""
        engine, rng = self._start.engine, Random(salt)
        for _ in range(MOST_DEALS):
            history = views.dealt_again(self._made_up, rng.getrandbits(31))
            if engine.is_legal(history):
                return engine.replay(history)
        return None

    @cached_property
    def _made_up(self) -> Snapshot:
        return self._start.engine.replay(self._view.made_up_history)

    def _search(self, salt: int) -> Snapshot | None:
        """Depth first from the start. Draws go by their odds, and others' choices are all alike.

        The salt alone decides the order, so a seed gives one result whatever was tried before.
        """
        if views.view_of(self._start, self._view.seat) == self._view:
            return self._start
        line = [(self._start, self._actions(self._start, salt))]
        most = len(self._tried) + (FEW_TRIES if self._start.engine.is_hard_to_guess else MOST_TRIES)
        while line and len(self._tried) < most:
            snapshot, actions = line[-1]
            if (action := next(actions, None)) is None:
                self._tried[line.pop()[0].history] = None
            elif after := self._fitting(snapshot, action):
                if views.view_of(after, self._view.seat) == self._view:
                    return after
                line.append((after, self._actions(after, salt)))
        return None

    def _actions(self, snapshot: Snapshot, salt: int) -> Iterator[int]:
        seat, actions = self._view.seat, snapshot.actions()
        if actions and views.sees_move(snapshot, seat):
            made = self._view.observations[len(views.observations_of(snapshot, seat)) :][:1]
            return (observation.action for observation in made if observation.action in actions)
        rng = Random(hash((salt, snapshot.history)))
        odds = snapshot.odds if snapshot.mover == CHANCE else {}
        # A race in which each action wins as often as its odds say.
        return iter(sorted(actions, key=lambda each: rng.expovariate(float(odds.get(each, 1)))))

    def _fitting(self, snapshot: Snapshot, action: int) -> Snapshot | None:
        history = (*snapshot.history, action)
        if history not in self._tried:
            after = snapshot.after(action)
            so_far = views.observations_of(after, self._view.seat)
            fits = so_far == self._view.observations[: len(so_far)]
            self._tried[history] = after if fits else None
        return self._tried[history]


@lru_cache(maxsize=4)
def sampler_for(engine: Engine, view: ViewFacts) -> Sampler:
    return Sampler(engine, view)
