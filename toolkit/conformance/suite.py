"""Seeded random games, with every promise checked at every step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from random import Random
from typing import Any, NamedTuple

from toolkit.adapters.simple.base import SimpleGame
from toolkit.catalog.registry import game_class, register
from toolkit.conformance import promises
from toolkit.inputs.arguments import check_count, check_seed
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import Game, draw_by_odds
from toolkit.model.options import Choice
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.records.record import Record

MOVE_LIMIT = 3000
USUAL_GAMES = 20
SHORT_GAME = 20  # moves; after that, only every seventh picture is checked


class BrokenPromise(AssertionError):
    """A fault that `tk.check_game` found.

    `.promise` names the check that failed. To see it again, play `.moves` from its `.seed`.

    >>> import toolkit as tk
    >>> try:
    ...     report = tk.check_game("kuhn-poker", games=1)
    ... except tk.BrokenPromise as fault:
    ...     print(fault.promise, fault.seed, fault.moves)
    """

    def __init__(self, game: str, promise: str, cause: str, seed: int, moves: list[str]) -> None:
        super().__init__(game, promise, cause, seed, moves)
        self.promise, self.seed, self.moves = promise, seed, moves

    def __str__(self) -> str:
        return "{} breaks the promise {!r}: {}\nseed {}, after the moves {}".format(*self.args)


class Report(NamedTuple):
    name: str
    games: int
    positions: int

    def __repr__(self) -> str:
        return f"{self.name} kept every promise (games: {self.games}, positions: {self.positions})"


def check_game(
    game: str | type[SimpleGame[Any]] | type[Game[Any]] | Game[Any],
    *,
    games: int | None = None,
    seed: int = 0,
    whole_picture: bool = False,
) -> Report:
    """Check a game in random play, and raise BrokenPromise at the first fault.

    `game` is a name, a class, which gets registered, or a loaded game with its options. The
    `games` go through every combination of options in turn: by default 20, or one of each if that
    is more. With `whole_picture`, the picture must offer every legal move.

    >>> import toolkit as tk
    >>> tk.check_game("kuhn-poker", games=2).games
    2
    """
    check_count("games", games, least=1)
    first = check_seed(seed) or 0
    if isinstance(game, Game):
        variants = [game]
    else:
        kind = game_class(game if isinstance(game, str) else register(game).name)
        variants = [kind(options) for options in option_sets(kind)]
    count = games or max(USUAL_GAMES, len(variants))
    positions = sum(
        _check_play(variants[at % len(variants)], first + at, whole_picture) for at in range(count)
    )
    return Report(variants[0].name, count, positions)


def option_sets(kind: type[Game[Any]]) -> list[dict[str, Any]]:
    """Every combination of named values, and each limit at its least and switched off."""
    choices = {each.name: each.values for each in kind.offered_options if isinstance(each, Choice)}
    limits = [option for option in kind.offered_options if option.name not in choices]
    sets: list[dict[str, Any]] = [
        dict(zip(choices, values, strict=True)) for values in product(*choices.values())
    ]
    for limit, value, count in product(limits, (1, None), choices["players"]):
        sets.append({"players": count, limit.name: value})
    kind({})  # if even this is refused, say why
    return [options for options in sets if _is_allowed(kind, options)]


def _is_allowed(kind: type[Game[Any]], options: dict[str, Any]) -> bool:
    try:
        kind(options)
    except InvalidInput:
        return False
    return True


def random_game(game: Game[Any], seed: int) -> Record:
    record = Record(game.new(seed))
    for _ in _random_play(record, seed):
        pass
    return record


def _random_play(record: Record, seed: int) -> Iterator[Node]:
    rng = Random(seed)
    for _ in range(MOVE_LIMIT):
        yield record.node
        state = record.state
        if state.to_move is None:
            return
        is_draw = state.to_move == CHANCE
        record.play(draw_by_odds(state, rng) if is_draw else rng.choice(state.moves()))
    raise AssertionError(f"random play did not end in {MOVE_LIMIT} moves")


def _check_play(game: Game[Any], seed: int, whole_picture: bool) -> int:
    """Each position is checked before play goes on from it. Returns how many there were."""
    with _promising("set-up", game, seed, list):
        record = Record(game.new(seed))
        promises.require(game.new(seed) == record.start, "the same seed gives another set-up")

    def keep(check: Callable[..., None], *arguments: Any) -> None:
        promise = check.__name__.removeprefix("check_").replace("_", " ")
        with _promising(promise, game, seed, lambda: record.moves):
            check(*arguments)

    keep(promises.check_rules, game)
    keep(promises.check_copy, record.start)
    with _promising("play to the end", game, seed, lambda: record.moves):
        for node in _random_play(record, seed):
            state = node.state
            keep(promises.check_pieces, state, record.start)
            for check in promises.STATE_CHECKS:
                keep(check, state)
            keep(promises.check_refusals, state, node.depth)
            keep(promises.check_record, node)
            if node.depth < SHORT_GAME or node.depth % 7 == 0 or state.to_move is None:
                keep(promises.check_picture, state, whole_picture)
    return len(record.moves) + 1


@contextmanager
def _promising(
    promise: str, game: Game[Any], seed: int, moves: Callable[[], list[str]]
) -> Iterator[None]:
    try:
        yield
    except BrokenPromise:
        raise
    except Exception as error:  # a crash in the game's own code breaks the promise too
        is_complaint = isinstance(error, AssertionError) and error.args
        cause = str(error) if is_complaint else f"{type(error).__name__}: {error}"
        raise BrokenPromise(repr(game), promise, cause, seed, moves()) from error
