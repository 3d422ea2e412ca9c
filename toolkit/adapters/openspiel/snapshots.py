"""OpenSpiel's states, which change as they are played, as values that never do."""

from __future__ import annotations

import json
import os
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from toolkit.adapters.openspiel.loading import flattened, load_game
from toolkit.adapters.openspiel.own_games import OwnGames, own_games, register
from toolkit.files.bundled import DATA
from toolkit.files.reading import decode, read_bytes, read_data
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.model.seats import CHANCE

FOLDER = DATA / "openspiel"
MOVERS = {-1: CHANCE, -4: None}  # for OpenSpiel's players that are no seats
READ_TEXT = ("bargaining", "colored_trails", "efg_game", "nfg_game")  # from a file that is named
LARGEST_DENOMINATOR = 10**7  # of the fraction that a float is taken to stand for


class Engine:
    """One of OpenSpiel's games with its parameters, and what is known about it."""

    def __init__(self, name: str, parameters: str, files: tuple[bytes, ...] = ()) -> None:
        self._arguments = name, parameters
        self.files = files  # what those held that it was read from
        known = read_data(FOLDER / "games.toml")
        inner = (value for key, value in flattened(json.loads(parameters)) if key == "name")
        for refused in known["refused"].keys() & {name, *inner}:
            raise InvalidInput(known["refused"][refused])
        with TemporaryDirectory() as folder:
            given = _with_plain_files(name, json.loads(parameters), Path(folder))
            self.game = load_game(name, given)
            self.own_games = own_games(name, given)
        kind = self.game.get_type()
        self.players: int = self.game.num_players()
        self.has_secrets: bool = kind.information.name != "PERFECT_INFORMATION"
        self.has_running_score: bool = kind.reward_model.name == "REWARDS"
        self.is_constant_sum: bool = kind.utility.name in ("ZERO_SUM", "CONSTANT_SUM")
        self.text_tells_all = name in known["text_tells_all"]
        self.has_open_choices = name in known["open_choices"] or not self.has_secrets
        self.deals_again = name in known["deals_again"]
        self.is_hard_to_guess = name in known["hard_to_guess"]
        self.most_trial_moves: int | None = known["most_trial_moves"].get(name)
        self.recalls: bool = (
            kind.provides_information_state_string and name not in known["shows_observation"]
        )
        if self.has_secrets and not (self.recalls or kind.provides_observation_string):
            raise InvalidInput("it has secrets, and does not say what each player sees")

    def start(self) -> Snapshot:
        return Snapshot(self, (), self.game.new_initial_state(), None)

    def replay(self, history: Iterable[int]) -> Snapshot:
        snapshot = self.start()
        for action in history:
            snapshot = snapshot.after(action)
        return snapshot

    def is_legal(self, history: Iterable[int]) -> bool:
        state = self.game.new_initial_state()
        for action in history:
            if action not in state.legal_actions():
                return False
            state.apply_action(action)
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return _sent, (*self._arguments, self.own_games)


def _sent(name: str, parameters: str, own: OwnGames) -> Engine:
    register(own)
    return engine_for(name, parameters)


def _with_plain_files(name: str, parameters: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """OpenSpiel reads only plain UTF-8, so it is given a copy of each file in that."""
    given = dict(parameters)
    for key, value in parameters.items():
        if isinstance(value, Mapping):
            given[key] = _with_plain_files(value["name"], value, folder)
        elif name in READ_TEXT and "file" in key and Path(value).is_file():
            copy = Path(mkdtemp(dir=folder), Path(value).name)
            with inside(value):
                copy.write_bytes(decode(read_bytes(value)).encode())
            given[key] = str(copy)
    return given


_cached_engine = lru_cache(maxsize=64)(Engine)


def engine_for(name: str, parameters: str) -> Engine:
    """The parameters are JSON, which can be a key. An edited file or class is read afresh."""
    paths = (str(value) for key, value in flattened(json.loads(parameters)) if "file" in key)
    files = tuple(map(read_bytes, filter(os.path.isfile, paths)))
    own = _cached_engine(name, parameters, files).own_games
    if own and own != own_games(name, json.loads(parameters)):
        _cached_engine.cache_clear()
    return _cached_engine(name, parameters, files)


class Snapshot:
    """A state of OpenSpiel's that nobody plays on: a move is made on a copy."""

    def __init__(
        self, engine: Engine, history: tuple[int, ...], state: Any, before: Snapshot | None
    ) -> None:
        self.engine = engine
        self.history = history  # OpenSpiel's action numbers, from the start
        self.state = state
        self.before = before  # kept only with secrets, to tell what each seat has seen
        self.observed: dict[int | None, Any] = {}  # which `views.py` works out when asked
        player = int(state.current_player())
        self.mover: int | None = MOVERS.get(player, player)

    def after(self, action: int) -> Snapshot:
        state = self.state.clone()
        state.apply_action(action)
        before = self if self.engine.has_secrets else None
        return Snapshot(self.engine, (*self.history, action), state, before)

    @cached_property
    def odds(self) -> dict[int, Fraction]:
        """OpenSpiel's odds are floats. These are the plainest fractions that fit, and sum to 1."""
        return _exact(tuple(map(tuple, self.state.chance_outcomes())))

    def actions(self) -> list[int]:
        if self.mover is None:
            return []
        return list(self.odds if self.mover == CHANCE else self.state.legal_actions())

    @cached_property
    def moves(self) -> dict[str, int]:
        """The legal actions by OpenSpiel's names. Where two share a name, each gets its number."""
        actions, player = self.actions(), self.state.current_player()
        name_of = self.state.action_to_string
        names = [" ".join(name_of(player, each).split()) or f"#{each}" for each in actions]
        if len(moves := dict(zip(names, actions, strict=True))) == len(actions):
            return moves
        counts, named = Counter(names), zip(names, actions, strict=True)
        return {name if counts[name] == 1 else f"{name} #{each}": each for name, each in named}

    @cached_property
    def returns(self) -> tuple[float, ...]:
        if self.mover is None or self.engine.has_running_score:
            return tuple(self.state.returns())
        return (0.0,) * self.engine.players

    @cached_property
    def identity(self) -> Hashable:
        """A text can leave out what matters later, such as a repetition in chess, so only a
        game whose text is known to tell all can have two histories meet."""
        return (self.mover, str(self.state)) if self.engine.text_tells_all else self.history

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Snapshot) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine.replay, (self.engine, self.history)


@lru_cache(maxsize=256)
def _exact(outcomes: tuple[tuple[int, float], ...]) -> dict[int, Fraction]:
    """
    >>> _exact(((0, 1 / 3), (1, 0.0), (2, 2 / 3)))
    {0: Fraction(1, 3), 2: Fraction(2, 3)}
    """
    shares: dict[int, Fraction] = defaultdict(Fraction)
    for action, share in outcomes:
        if share > 0:
            written = Fraction(share)
            shares[action] += written.limit_denominator(LARGEST_DENOMINATOR) or written
    total = sum(shares.values())
    return {action: share / total for action, share in shares.items()}
