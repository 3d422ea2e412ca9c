"""What OpenSpiel does not say about a game, found out by playing it with a fixed seed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from toolkit.adapters.openspiel.loading import openspiel_errors
from toolkit.adapters.openspiel.snapshots import Engine, Snapshot
from toolkit.adapters.openspiel.views import text_for
from toolkit.adapters.reachable import reachable_from
from toolkit.inputs.errors import InvalidInput

TRIAL_GAMES, TRIAL_MOVES, TRIAL_TEXTS = 40, 1000, 60
NOTATION_GAMES, NOTATION_MOVES, NOTATION_NAMES = 200, 3000, 100_000
LONGEST_SMALL_GAME = 40  # moves
SCALES = (1, 10, 100, 1000)


def _random_play(engine: Engine, games: int, moves: int) -> Iterator[Snapshot]:
    """Until so many games are over, or so many moves have been made."""
    rng, snapshot = Random(0), engine.start()
    for _ in range(engine.most_trial_moves or moves):
        yield snapshot
        if snapshot.mover is not None:
            snapshot = snapshot.after(rng.choice(snapshot.actions()))
        elif games := games - 1:
            snapshot = engine.start()
        else:
            return


@lru_cache(maxsize=64)
def least_scale(engine: Engine) -> int:
    """The least scale that makes the returns whole. It refuses a game that fails in play."""
    returns = {engine.game.min_utility(), engine.game.max_utility()}
    with openspiel_errors("OpenSpiel failed in a trial game"):
        for number, snapshot in enumerate(_random_play(engine, TRIAL_GAMES, TRIAL_MOVES)):
            returns.update(snapshot.returns)
            if engine.has_secrets and number < TRIAL_TEXTS:
                text_for(snapshot, number % engine.players)
        if str(engine.replay(snapshot.history).state) != str(snapshot.state):
            raise InvalidInput("it has luck of its own: the same moves gave two different games")
    fitting = (scale for scale in SCALES if all(is_near_whole(each * scale) for each in returns))
    return next(fitting, SCALES[-1])


def is_near_whole(number: float) -> bool:
    return not 1e-6 < number % 1 < 1 - 1e-6


def moves_found(engine: Engine) -> list[str]:
    """OpenSpiel names an action only where it is legal, so in a big game this is a part of all."""
    met: dict[str, int] = {}
    named = 0
    for snapshot in _random_play(engine, NOTATION_GAMES, NOTATION_MOVES):
        met |= snapshot.moves
        if (named := named + len(snapshot.moves)) > NOTATION_NAMES:
            break
    return sorted(met, key=met.__getitem__)


def has_few_positions(engine: Engine) -> bool:
    if engine.game.max_game_length() > LONGEST_SMALL_GAME:
        return False
    return bool(reachable_from(engine.start(), lambda at: map(at.after, at.actions())))
