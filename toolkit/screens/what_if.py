"""Two versions of a game side by side, each played many times by bots."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from toolkit.charts.simulation import CHARTS, caption, draw_simulation, height_of, in_words
from toolkit.experiments import summaries, versions
from toolkit.experiments.experiment import Experiment, Row
from toolkit.experiments.simulation import as_game, plan_experiment, table_of
from toolkit.experiments.versions import Contrast
from toolkit.inputs.arguments import check_between
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.model.game import Game
from toolkit.screens.board.new_game import option_data
from toolkit.screens.screen import Frame, Screen, Still
from toolkit.screens.task import Task
from toolkit.search.bots import BOTS, BotLike, bot, bots_for
from toolkit.search.work import Work

SIDES = ("before", "after")
QUICK, GIVEN = "quick", "given"  # bots in the menu, beside those of `BOTS`
QUICK_LINES = 30
MOST_GAMES = 100_000
RUNS_KEPT = 12  # so that going back to a version does not play it again
SLICE_SECONDS = 0.5


class WhatIfScreen(Screen):
    def __init__(
        self,
        game: Game[Any] | str,
        changed: Game[Any] | None,
        bots: Sequence[BotLike] | BotLike | None,
        games: int,
        seed: int,
        lang: str,
    ) -> None:
        super().__init__(lang)
        game = as_game(game)
        changed = game if changed is None else as_game(changed)
        if changed.name != game.name:
            raise InvalidInput(f"changed: expected a version of {game.name}, found {changed.name}")
        self._given = bots
        self._runs: dict[Experiment, list[Row]] = {}
        self._chart = "seats"
        is_ours = isinstance(bots, str) and bots in BOTS
        player = QUICK if bots is None else str(bots) if is_ours else GIVEN
        self._plan([game, changed], player, games, seed)

    @property
    def tables(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        if not self._played:
            raise InvalidInput("no game has been played yet; press the widget's button first")
        before, after = (table_of(self._runs[each][: self._played]) for each in self._experiments)
        return before, after

    @property
    def _played(self) -> int:
        return min(self._wanted, *(len(self._runs[each]) for each in self._experiments))

    @property
    def game(self) -> Game[Any]:
        return self._experiments[0].game

    def _plan(self, both: list[Game[Any]], player: str, games: int, seed: int) -> None:
        check_between("games", games, MOST_GAMES)
        bots = {QUICK: bot("greedy", lines=QUICK_LINES), GIVEN: self._given}.get(player, player)
        self._experiments = [plan_experiment(game, bots, seed, rotate=True) for game in both]
        self._player, self._wanted = player, games
        for each in self._experiments:
            self._runs[each] = self._runs.pop(each, [])
        self._runs = dict(list(self._runs.items())[-RUNS_KEPT:])

    def _play_both(self) -> Work[None]:
        for number in range(self._wanted):
            for each in self._experiments:
                if len(self._runs[each]) == number:
                    self._runs[each].append((yield from each.play(number)))
            yield (number + 1) / self._wanted

    # Frames

    def still(self) -> Still:
        words = self.words
        lines = [words("game:title"), words("what-if-label:about"), *self._changes()]
        for row in map(self._row, versions.contrasts(*self.tables) if self._played else ()):
            lines.append("{}: {} → {}".format(row["label"], *row["figures"]))
        return Still(self.game.new(0).view(None).svg(self.lang), "\n".join(lines))

    def compose(self) -> Frame:
        words, played = self.words, self._played
        return {
            "labels": words.group("what-if-label"),
            "title": words("game:title"),
            "form": self._form(),
            "results": self._results() if played else None,
        }

    def _form(self) -> dict[str, Any]:
        words, both = self.words, [each.game for each in self._experiments]
        before, after = map(versions.component_values, both)
        bots = [
            [QUICK, words("what-if:quick")],
            *([name, words(f"bot:{name}")] for name in bots_for(self.game)),
        ]
        if self._given is not None and self._given not in list(BOTS):
            bots.append([GIVEN, words("what-if:given")])
        return {
            "options": [
                [option_data(option, game, words) for option in game.offered_options]
                for game in both
            ],
            "values": {place: [before.get(place), text] for place, text in after.items()},
            "bots": {"choices": bots, "value": self._player},
            "games": {"value": self._wanted, "most": MOST_GAMES},
        }

    def _results(self) -> dict[str, Any]:
        words, tables = self.words, self.tables
        labels = [words(f"what-if-label:{side}") for side in SIDES]
        named = dict(zip(labels, tables, strict=True))
        has_rivals = len({player.label for player in self._experiments[0].players}) > 1
        charts = [each for each in CHARTS if has_rivals or each != "bots"]
        chart = self._chart if self._chart in charts else charts[0]
        figure = draw_simulation(named, chart, words)
        return {
            "changes": self._changes(),
            "rows": [self._row(each) for each in versions.contrasts(*tables)],
            "caption": caption(named, words),
            "charts": [[each, words(f"experiment:{each}")] for each in charts],
            "chart": chart,
            "figure": figure,
            "height": height_of(figure),
        }

    def _changes(self) -> list[str]:
        games = [each.game for each in self._experiments]
        old, new = ({**game.options, **versions.component_values(game)} for game in games)
        return [
            f"{name}: {old.get(name)} → {new[name]}" for name in new if old.get(name) != new[name]
        ]

    def _row(self, contrast: Contrast) -> dict[str, Any]:
        words, change = self.words, contrast.change
        form = ".0%" if contrast.is_share else ".1f"
        return {
            "label": words(f"what-if:{contrast.what}", seat=contrast.seat),
            "figures": [
                in_words(contrast.before, f"{{:z{form}}}", words),
                in_words(contrast.after, f"{{:z{form}}}", words),
                in_words(change, f"{{:+z{form}}}", words),
            ],
            "verdict": contrast.verdict,
        }

    # Requests

    def on_play(
        self, options: list[dict[str, Any]], values: dict[str, str], bots: str, games: int
    ) -> None:
        first, second = self._experiments
        before = first.game.with_options(options[0])
        after = versions.with_values(second.game, options[1], values)
        self._plan([before, after], bots, games, first.seed)
        self.task = Task(
            self._play_both(),
            "what-if:progress",
            seconds=SLICE_SECONDS,
            has_results_so_far=True,
            figures=lambda: {"played": self._played, "games": self._wanted},
        )

    def on_chart(self, chart: str) -> None:
        if chart not in CHARTS:
            raise InvalidInput(unknown_name("chart", chart, CHARTS))
        self._chart = chart

    def on_csv(self) -> None:
        both = pd.concat(self.tables, keys=SIDES, names=["version"])
        name = f"{self._experiments[0].game.name}-what-if.csv"
        self.download(name, summaries.csv_text(both).encode("utf-8-sig"))
