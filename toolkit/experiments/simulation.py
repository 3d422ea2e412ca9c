"""`tk.simulate`: many seeded games, as a pandas table."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from itertools import chain
from random import Random
from typing import Any, Literal

import loky
import pandas as pd
from tqdm.auto import tqdm

from toolkit.adapters.openspiel.game import OpenSpielGame
from toolkit.catalog.registry import load
from toolkit.experiments import resuming, workers
from toolkit.experiments.columns import Column, Columns, checked_columns
from toolkit.experiments.experiment import Experiment, Row
from toolkit.experiments.fingerprints import Fingerprint
from toolkit.experiments.players import bots_by_seat, player_from
from toolkit.files.reading import FilePath
from toolkit.inputs.arguments import check_between, check_seed, is_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import Game, State
from toolkit.search.bots import Bot, BotLike, FunctionBot, label_of
from toolkit.search.match import MOVE_LIMIT

MOST_GAMES = 10_000_000


def simulate(
    game: Game[Any] | State | str,
    bots: Sequence[BotLike] | BotLike,
    games: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    cores: int | Literal["all"] = 1,
    rotate: bool = False,
    move_limit: int = MOVE_LIMIT,
    resume: FilePath | None = None,
    progress: bool = True,
    columns: Mapping[str, Column] | None = None,
    records: bool = False,
) -> pd.DataFrame:
    """Play games between bots, and return a pandas table with a row for each.

    `bots` has one for each seat, or is one for all. With `rotate` they move on a seat each game.
    The same seed gives the same table in this process, on several `cores`, or on an `executor`.

    Give a state in place of the game, and every game starts there. `columns` adds your own, each
    a function of the game's record. With `records`, the column "record" keeps those records.

    After an interrupt, the same call goes on where it stopped. To outlast the process too,
    name a file in `resume`, which is refused if a changed bot or rule gives other games. A game
    that reaches `move_limit` moves is marked as not finished.

    >>> import toolkit as tk
    >>> table = tk.simulate("tic-tac-toe", ["greedy", "random"], games=4, seed=1, progress=False)
    >>> len(table), bool(table["finished"].all())
    (4, True)
    """
    own = checked_columns(columns)
    experiment = plan_experiment(game, bots, seed, rotate, move_limit, own, bool(records))
    check_between("games", games, MOST_GAMES)

    def fingerprint() -> str:
        return fingerprint_of(experiment.game, bots_by_seat(bots, experiment.game.players), own)

    run = play_games(
        experiment, games, seed is not None, executor, cores, resume, progress, fingerprint
    )
    table = table_of(run.rows[number] for number in range(games))
    if records:
        table["record"] = [run.experiment.record(n, run.rows[n]["line"]) for n in range(games)]
    return table


def play_games(
    experiment: Experiment,
    games: int,
    keeps_seed: bool,
    executor: Executor | None,
    cores: int | Literal["all"],
    resume: FilePath | None,
    progress: bool,
    fingerprint: Callable[[], str],
) -> resuming.Run:
    """Those that are not played yet. `fingerprint` takes the experiment's anew, after play."""
    cores = _settle_cores(cores, executor)
    run = resuming.run_of(experiment, resume, keeps_seed)

    def play(numbers: list[int], total: int, doing: str | None = None) -> workers.Batches:
        batches = workers.share_out(run.experiment, numbers, cores, executor)
        done = total - len(numbers)
        bar = tqdm(desc=doing, total=total, initial=done, unit="game", disable=not progress)
        with bar, closing(batches):
            for batch in batches:
                yield batch
                bar.update(len(batch))

    if run.is_in_doubt:
        with closing(play(list(run.rows), len(run.rows), "Checking the kept games")) as batches:
            run.confirm(chain.from_iterable(batches))
    run.save()
    try:
        with closing(play([n for n in range(games) if n not in run.rows], games)) as batches:
            for batch in batches:
                run.add(batch)
    except BaseException as stop:
        if resume is None and run.rows:
            resuming.STOPPED.append(run)
        if kept := len(run.rows):
            stop.add_note(f"{kept} of {games} games are kept. Run it again to go on with them.")
        raise
    finally:
        run.end_with(fingerprint())
    return run


def plan_experiment(
    game: Any,
    bots: Any,
    seed: int | None,
    rotate: bool,
    move_limit: int = MOVE_LIMIT,
    columns: Columns = (),
    keeps_lines: bool = False,
) -> Experiment:
    """With a bot for each seat."""
    game, start = game_and_start(game)
    labelled = [(label_of(each), each) for each in bots_by_seat(bots, game.players)]
    return plan_for(game, labelled, seed, rotate, move_limit, start, columns, keeps_lines)


def plan_for(
    game: Game[Any],
    labelled: list[tuple[str, Bot]],
    seed: int | None,
    rotate: bool,
    move_limit: int,
    start: State | None,
    columns: Columns = (),
    keeps_lines: bool = False,
) -> Experiment:
    check_between("move_limit", move_limit, 10**9)
    seed = Random().getrandbits(32) if seed is None else check_seed(seed)
    assert seed is not None
    shared = tuple(_rules_of(game).classes)
    players = tuple(player_from(label, each, shared) for label, each in labelled)
    fingerprint = fingerprint_of(game, [each for _, each in labelled], columns)
    return Experiment(
        game, players, seed, bool(rotate), int(move_limit), fingerprint, start, columns, keeps_lines
    )


def _rules_of(game: Game[Any]) -> Fingerprint:
    """What a copy of it is made from, less the options and components, which a file lists."""
    make, arguments = game.__reduce__()[:2]
    files = game.engine.files if isinstance(game, OpenSpielGame) else ()
    return Fingerprint((make, files, *(each for each in arguments if not isinstance(each, dict))))


def fingerprint_of(game: Game[Any], bots: list[Bot], columns: Columns = ()) -> str:
    own = [each.function if isinstance(each, FunctionBot) else each for each in bots]
    parts = [_rules_of(game), *map(Fingerprint, [*own, *(function for _, function in columns)])]
    return " ".join(each.digest for each in parts)


def game_and_start(given: Any) -> tuple[Game[Any], State | None]:
    if not isinstance(given, State):
        return as_game(given, "a name, a game from tk.load or a state"), None
    if given.to_move is None:
        raise InvalidInput("game: in this state it is over, so there is nothing to play")
    return given.game, given


def as_game(game: Any, wanted: str = "a name or a game from tk.load") -> Game[Any]:
    if not isinstance(game, Game | str | os.PathLike):
        found = type(game).__name__
        raise InvalidInput(f"game: expected {wanted}, found {found}")
    return game if isinstance(game, Game) else load(game)


def table_of(rows: Iterable[Row]) -> pd.DataFrame:
    flat = (
        {name: cell for name, cell in row.items() if name not in ("columns", "line")}
        | row.get("columns", {})
        for row in rows
    )
    table = pd.DataFrame(list(flat)).set_index("number")
    # So that a column's type does not depend on whether any game was finished.
    return table.astype({name: float for name in table if re.fullmatch(r"p\d+_win", name)})


def _settle_cores(cores: Any, executor: Any) -> int:
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidInput(
            f"executor: expected a concurrent.futures.Executor, found {type(executor).__name__}; "
            "for Dask, pass client.get_executor()"
        )
    if executor is not None and cores != 1:
        raise InvalidInput("cores: an executor has workers of its own; give one or the other")
    if cores != "all" and not (is_whole(cores) and cores >= 1):
        raise InvalidInput(f"cores: expected a whole number from 1, or 'all'; found {cores!r}")
    return int(loky.cpu_count() if cores == "all" else cores)
