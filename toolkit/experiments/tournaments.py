"""`tk.tournament`: a round robin between bots."""

import math
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import replace
from html import escape
from typing import Any, Literal

import pandas as pd

from toolkit.experiments import standings
from toolkit.experiments.experiment import Row
from toolkit.experiments.round_robin import RoundRobin
from toolkit.experiments.simulation import (
    MOST_GAMES,
    fingerprint_of,
    game_and_start,
    plan_for,
    play_games,
    table_of,
)
from toolkit.experiments.summaries import Estimate, mean_of, share_of
from toolkit.files.reading import FilePath
from toolkit.inputs.arguments import check_between, check_seconds, is_whole
from toolkit.inputs.errors import InvalidInput, inside, shown
from toolkit.model.game import Game, State
from toolkit.records.record import Record
from toolkit.search.bots import Bot, BotLike, as_bot
from toolkit.search.match import MOVE_LIMIT

LONGEST_CLOCK = 86_400  # seconds; the timer overflows at some point


class Tournament:
    """What `tk.tournament` has found.

    `standings` has a row for each bot, best first, and `games` one for each game. `forfeits` has
    the games that were forfeited, and why. `cross_table` has each bot's result against each.
    """

    standings: pd.DataFrame
    games: pd.DataFrame
    forfeits: pd.DataFrame
    cross_table: pd.DataFrame

    def __init__(self, experiment: RoundRobin, rows: list[Row]) -> None:
        self._experiment, self._rows = experiment, rows
        self.game = experiment.game
        self.games = table_of(rows)
        forfeited = self.games[self.games["forfeit"] != ""]
        self.forfeits = forfeited[["forfeit", "reason"]].rename(columns={"forfeit": "bot"})

        has_payoffs, names = self.game.has_payoffs, [each.label for each in experiment.players]
        results = standings.results_by_bot(self.games, has_payoffs)
        self._worst = results["value"].min()
        self.standings = standings.standings_of(results, names, has_payoffs)
        self.meetings: dict[tuple[str, str], Estimate] = {
            pair: mean_of(own["value"]) if has_payoffs else share_of(own["win"])
            for pair, own in standings.meetings(results).groupby(["bot", "rival"])
        }
        ranked = self.standings.index
        means = pd.Series({pair: each.mean for pair, each in self.meetings.items()}).unstack()
        self.cross_table = means.reindex(index=ranked, columns=ranked.rename("rival"))

    def record(self, number: int) -> Record:
        """The record of a game, by its number in `games`. Show it with `tk.Board` or `tk.Review`.

        >>> import toolkit as tk
        >>> bots = {"Ada": "greedy", "Bo": "random"}
        >>> found = tk.tournament("tic-tac-toe", bots, 2, seconds=None, progress=False)
        >>> found.record(1).names
        ('Bo', 'Ada')
        """
        if not (is_whole(number) and 0 <= number < len(self._rows)):
            raise InvalidInput(
                f"number: expected 0 to {len(self._rows) - 1}, found {shown(number)}"
            )
        row, number = self._rows[number], int(number)
        record = self._experiment.record(number, row["line"])
        if row["forfeit"]:
            record.comment = f"The game was forfeited here: {row['forfeit']} {row['reason']}"
        return record

    def _first_forfeits(self) -> pd.DataFrame:
        return self.forfeits.drop_duplicates("bot")

    def _notes(self) -> list[str]:
        value = "payoff" if self.game.has_payoffs else "margin"
        penalty = (
            f"In the mean {value}, a forfeit counts as {self._worst:g} for its bot, which is the "
            "worst of any finished game. It does not count for that game's other bots."
        )
        is_penalised = len(self.forfeits) > 0 and not math.isnan(self._worst)
        return [penalty] * is_penalised + self._repeats()

    def _repeats(self) -> list[str]:
        """A warning, if some bots only ever play one game against each other."""
        lines = defaultdict(list)
        for number, row in enumerate(self._rows):
            if not row["forfeit"]:
                seated = tuple(each.label for each in self._experiment.seated(number))
                lines[seated].append(str(row["line"]))
        for seated, own in lines.items():
            if len(own) > 1 and len(set(own)) == 1:
                return [
                    f"{' against '.join(seated)} is the same game every time. That is no more "
                    "evidence than one game, so do not trust the intervals."
                ]
        return []

    def __repr__(self) -> str:
        first = self._first_forfeits().itertuples()
        reasons = [f"In game {number}, {bot} {reason}" for number, bot, reason in first]
        return "\n".join([self.standings.round(2).to_string(), *reasons, *self._notes()])

    def _repr_html_(self) -> str:
        tables = [self.standings.round(2), self._first_forfeits()]
        notes = [f"<p>{escape(each)}</p>" for each in self._notes()]
        return "".join([*(each.to_html() for each in tables if len(each)), *notes])


def tournament(
    game: Game[Any] | State | str,
    bots: Mapping[str, BotLike],
    games: int = 20,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    cores: int | Literal["all"] = 1,
    seconds: float | None = 10,
    move_limit: int = MOVE_LIMIT,
    resume: FilePath | None = None,
    progress: bool = True,
) -> Tournament:
    """Let every bot meet every other, on the same deals and in every seat.

    `bots` has each bot by its name. Each pair, or each group that fills the seats, plays `games`
    games, rounded up so that all have each seat equally often. A bot that raises an error, makes
    an illegal move or takes more than `seconds` for one forfeits that game, and the rest go on.
    With `seconds=None` there is no clock, and you see what the bots print.

    The other arguments are those of `tk.simulate`. The result is a `Tournament`.

    >>> import toolkit as tk
    >>> bots = {"lazy": lambda view: "a1", "random": "random"}
    >>> found = tk.tournament("tic-tac-toe", bots, games=4, seed=1, seconds=None, progress=False)
    >>> found.standings["forfeits"].to_dict()
    {'random': 0, 'lazy': 4}
    """
    game, start = game_and_start(game)
    entrants = _entrants(bots, game)
    check_between("games", games, MOST_GAMES)
    check_seconds(seconds)
    planned = plan_for(game, entrants, seed, True, move_limit, start, keeps_lines=True)
    experiment = RoundRobin(**vars(planned), seconds=seconds and min(float(seconds), LONGEST_CLOCK))
    total = math.ceil(games / game.players) * experiment.games_per_deal
    if total > MOST_GAMES:
        raise InvalidInput(f"games: that makes {total:,} in all, and the most is {MOST_GAMES:,}")

    def fingerprint() -> str:
        return fingerprint_of(experiment.game, [player for _, player in entrants])

    run = play_games(
        experiment, total, seed is not None, executor, cores, resume, progress, fingerprint
    )
    rows = [run.rows[number] for number in range(total)]
    return Tournament(replace(experiment, seed=run.experiment.seed), rows)


def _entrants(bots: Any, game: Game[Any]) -> list[tuple[str, Bot]]:
    if game.players < 2:
        raise InvalidInput(f"game: {game.name} has one player; compare bots with tk.simulate")
    with inside("bots"):
        if not isinstance(bots, Mapping):
            example = '{"mine": mine, "greedy": "greedy"}'
            raise InvalidInput(f"expected names and bots, as in {example}; found {shown(bots)}")
        if len(bots) < game.players:
            raise InvalidInput(
                f"this game has {game.players} seats, and {len(bots)} cannot fill them"
            )
        entrants = []
        for name, given in bots.items():
            if not (isinstance(name, str) and name.strip()):
                raise InvalidInput(f"expected text for a name, found {shown(name)}")
            with inside(name):
                entrants.append((name, as_bot(given)))
    return entrants
