"""What OpenSpiel does not say about a game, found out by playing it with a fixed seed."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

from toolkit.adapters.adapted_game import reachable_from
from toolkit.adapters.openspiel.loading import openspiel_errors, pyspiel
from toolkit.adapters.openspiel.snapshots import Engine, Snapshot
from toolkit.adapters.openspiel.views import text_for
from toolkit.inputs.errors import InvalidInput, shortened

MOST_SECONDS, MOST_BYTES = 30, 4_000_000_000  # for the trial of a game's parameters
TRIAL_GAMES, TRIAL_MOVES, TRIAL_TEXTS = 40, 1000, 60
NOTATION_GAMES, NOTATION_MOVES, NOTATION_NAMES = 200, 3000, 100_000
LONGEST_SMALL_GAME = 40  # moves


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
def try_playing(engine: Engine) -> None:
    """Refuse a game that fails in play."""
    with openspiel_errors("OpenSpiel failed in a trial game"):
        for number, snapshot in enumerate(_random_play(engine, TRIAL_GAMES, TRIAL_MOVES)):
            _ = snapshot.returns
            if engine.has_secrets and number < TRIAL_TEXTS:
                text_for(snapshot, number % engine.players)
        if str(engine.replay(snapshot.history).state) != str(snapshot.state):
            raise InvalidInput("it has luck of its own: the same moves gave two different games")


@lru_cache(maxsize=64)
def moves_found(engine: Engine) -> list[str]:
    """OpenSpiel names an action only where it is legal, so in a big game this is a part of all."""
    met: dict[str, int] = {}
    named = 0
    for snapshot in _random_play(engine, NOTATION_GAMES, NOTATION_MOVES):
        met |= snapshot.moves
        if (named := named + len(snapshot.moves)) > NOTATION_NAMES:
            break
    return sorted(met, key=met.__getitem__)


@lru_cache(maxsize=64)
def has_few_positions(engine: Engine) -> bool:
    if engine.game.max_game_length() > LONGEST_SMALL_GAME:
        return False
    return bool(reachable_from(engine.start(), lambda at: map(at.after, at.actions())))


@cache
def try_parameters(name: str, parameters: str) -> None:
    """Try a game's parameters, which are JSON, in another process. That runs the lines below.

    OpenSpiel's C++ does not check them all. An absurd board size can crash, fill the memory or
    never finish, and would take the kernel and its user's work with it.
    """
    trial = f"with the parameters {shortened(parameters)}, a trial in OpenSpiel"
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", __name__, name],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            input=parameters.encode(),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise InvalidInput(f"{trial} took more than {MOST_SECONDS} seconds, the limit") from None
    except subprocess.CalledProcessError:
        memory = f"{MOST_BYTES / 1e9:g} GB of memory"
        raise InvalidInput(f"{trial} crashed, or needed more than {memory}") from None


if __name__ == "__main__":
    pyspiel()  # loaded before the limit is set
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    try:
        try_playing(Engine(sys.argv[1], sys.stdin.read()))
    except InvalidInput as refusal:  # any other cause is left for the real opening to name
        sys.exit(isinstance(refusal.__cause__, MemoryError))
