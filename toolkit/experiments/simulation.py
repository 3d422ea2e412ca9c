"""`tk.simulate`: many seeded games, as a pandas table."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, Literal

import loky
import pandas as pd
from tqdm.auto import tqdm

from toolkit.catalog.registry import load
from toolkit.experiments import journal, workers
from toolkit.experiments.experiment import Experiment, Row
from toolkit.experiments.players import players_for
from toolkit.files.reading import FilePath
from toolkit.inputs.arguments import check_between, check_seed, is_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import Game
from toolkit.search.bots import Bot
from toolkit.search.match import MOVE_LIMIT

MOST_GAMES = 10_000_000

# The last run that stopped early with no file to keep it, for the same call to go on with.
_stopped: list[tuple[Experiment, dict[int, Row]]] = []


def simulate(
    game: Game[Any] | str,
    bots: Sequence[str | Bot] | str | Bot,
    games: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    cores: int | Literal["all"] = 1,
    rotate: bool = False,
    move_limit: int = MOVE_LIMIT,
    resume: FilePath | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Play games between bots, and return a pandas table with a row for each.

    `bots` has one for each seat, or is one for all. With `rotate` they move on a seat each game.
    The same seed gives the same table in this process, on several `cores`, or on an `executor`.

    After an interrupt, the same call goes on where it stopped. To outlast the process too,
    name a file in `resume`. A game that reaches `move_limit` moves is marked as not finished.

    >>> import toolkit as tk
    >>> table = tk.simulate("tic-tac-toe", ["greedy", "random"], games=4, seed=1, progress=False)
    >>> len(table), bool(table["finished"].all())
    (4, True)
    """
    experiment = plan_experiment(game, bots, seed, rotate, move_limit)
    check_between("games", games, MOST_GAMES)
    cores = _settle_cores(cores, executor)
    experiment, rows = _played_before(experiment, resume, keeps_seed=seed is not None)
    if resume is not None:
        journal.start_journal(resume, experiment, list(rows.values()))

    numbers = [number for number in range(games) if number not in rows]
    if executor:
        batches = workers.play_on(executor, experiment, numbers)
    elif min(cores, len(numbers)) > 1:
        batches = workers.play_on_cores(min(cores, len(numbers)), experiment, numbers)
    else:
        batches = workers.play_here(experiment, numbers)
    bar = tqdm(total=games, initial=games - len(numbers), unit="game", disable=not progress)
    try:
        with bar, closing(batches):
            for batch in batches:
                if resume is not None:
                    journal.add_to_journal(resume, batch)
                rows |= {row["number"]: row for row in batch}
                bar.update(len(batch))
    except BaseException as stop:
        if resume is None:
            _stopped[:] = [(experiment, rows)]
        stop.add_note(f"{len(rows)} of {games} games are kept. Run it again to go on with them.")
        raise
    return table_of(rows[number] for number in range(games))


def plan_experiment(
    game: Any, bots: Any, seed: int | None, rotate: bool, move_limit: int = MOVE_LIMIT
) -> Experiment:
    game = as_game(game)
    check_between("move_limit", move_limit, 10**9)
    seed = Random().getrandbits(32) if seed is None else check_seed(seed)
    assert seed is not None
    return Experiment(game, players_for(bots, game.players), seed, bool(rotate), int(move_limit))


def as_game(game: Any) -> Game[Any]:
    if not isinstance(game, Game | str | os.PathLike):
        found = type(game).__name__
        raise InvalidInput(f"game: expected a name or a game from tk.load, found {found}")
    return game if isinstance(game, Game) else load(game)


def table_of(rows: Iterable[Row]) -> pd.DataFrame:
    table = pd.DataFrame(list(rows)).set_index("number")
    # So that a column's type does not depend on whether any game was finished.
    return table.astype({name: float for name in table if name.endswith("_win")})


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


def _played_before(
    experiment: Experiment, file: FilePath | None, keeps_seed: bool
) -> tuple[Experiment, dict[int, Row]]:
    """A run without a seed takes that of the run that it goes on with."""
    if file is not None and Path(file).exists():
        heading, rows = journal.read_journal(file)
        experiment = experiment if keeps_seed else replace(experiment, seed=heading["seed"])
        journal.check_same_run(file, heading, experiment)
        return experiment, rows
    for earlier, rows in _stopped:
        if earlier == (experiment if keeps_seed else replace(experiment, seed=earlier.seed)):
            _stopped.clear()
            return earlier, rows
    return experiment, {}
