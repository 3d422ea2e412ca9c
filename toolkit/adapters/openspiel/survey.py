"""What OpenSpiel does not say about a game, found out by playing it with a fixed seed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from toolkit.adapters.openspiel.library import asking
from toolkit.adapters.openspiel.moments import Engine, Moment
from toolkit.adapters.openspiel.secrets import text_for
from toolkit.adapters.simple.positions import MOST_LISTED
from toolkit.inputs.errors import InvalidInput

TRIAL_GAMES, TRIAL_MOVES, TRIAL_TEXTS = 40, 1000, 60
NOTATION_GAMES, NOTATION_MOVES, NOTATION_NAMES = 200, 3000, 100_000
LONGEST_SMALL_GAME = 40  # moves
SCALES = (1, 10, 100, 1000)


def _random_play(engine: Engine, games: int, moves: int) -> Iterator[Moment]:
    """Until so many games are over, or so many moves have been made."""
    rng, moment = Random(0), engine.start()
    for _ in range(engine.most_trial_moves or moves):
        yield moment
        if moment.mover is not None:
            moment = moment.after(rng.choice(moment.actions()))
        elif games := games - 1:
            moment = engine.start()
        else:
            return


@lru_cache(maxsize=64)
def tried_scale(engine: Engine) -> int:
    """The least scale that makes the returns whole. It refuses a game that fails in play."""
    returns = {engine.game.min_utility(), engine.game.max_utility()}
    with asking("OpenSpiel failed in a trial game"):
        for number, moment in enumerate(_random_play(engine, TRIAL_GAMES, TRIAL_MOVES)):
            returns.update(moment.returns)
            if engine.has_secrets and number < TRIAL_TEXTS:
                text_for(moment, number % engine.players)
        if str(engine.replay(moment.history).state) != str(moment.state):
            raise InvalidInput("it has luck of its own: the same moves gave two different games")
    fitting = (scale for scale in SCALES if all(is_near_whole(each * scale) for each in returns))
    return next(fitting, SCALES[-1])


def is_near_whole(number: float) -> bool:
    return not 1e-6 < number % 1 < 1 - 1e-6


def moves_met(engine: Engine) -> list[str]:
    """OpenSpiel names an action only where it is legal, so in a big game this is a part of all."""
    met: dict[str, int] = {}
    named = 0
    for moment in _random_play(engine, NOTATION_GAMES, NOTATION_MOVES):
        met |= moment.moves
        if (named := named + len(moment.moves)) > NOTATION_NAMES:
            break
    return sorted(met, key=met.__getitem__)


def has_few_positions(engine: Engine) -> bool:
    if engine.game.max_game_length() > LONGEST_SMALL_GAME:
        return False
    waiting = [engine.start()]
    found = {waiting[0].identity}
    while waiting and len(found) <= MOST_LISTED:
        moment = waiting.pop()
        for after in map(moment.after, moment.actions()):
            if after.identity not in found:
                found.add(after.identity)
                waiting.append(after)
    return not waiting
