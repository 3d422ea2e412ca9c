"""Fit a game's chance of winning to self-play: python -m scripts.fit_chances khiva

It is seeded, and rewrites `data/<game>/chances.toml`. It also prints how well the curve predicts
games that it was not fitted to. Run it again whenever the game's forecast changes.
"""

import argparse
import math
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from scipy.optimize import minimize

import toolkit as tk
from scripts.fit_forecast import resting_points
from toolkit.catalog.features import games_with
from toolkit.files.bundled import DATA
from toolkit.model.abilities import HasForecast
from toolkit.model.game import State
from toolkit.search.bots import EasyMctsBot
from toolkit.search.chances import Curve
from toolkit.search.forecast import forecast

FIRST_SEED = 2_000_000  # the forecasts were fitted on other seeds
PLAYERS = (2, 3, 2, 4)  # in one game after another
FOLDS = 5
BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)  # where one ends and the next begins
HEADING = "# The curve from a margin to a chance of winning, from scripts/fit_chances.py.\n\n"


class Case(NamedTuple):
    """One seat at one point of a game."""

    margin: float
    left: float
    players: int
    won: float  # its share of the win

    def chance(self, curve: Curve) -> float:
        return curve.chance(self.margin, self.left, self.players)


def cases_in(states: list[State]) -> list[Case]:
    cases = []
    for state in states[:-1]:
        game, winners = state.game, states[-1].winners()
        assert isinstance(game, HasForecast)
        left = game.share_left(state.facts)
        for seat, margin in enumerate(forecast(game, state.facts)):
            cases.append(Case(float(margin), left, game.players, (seat in winners) / len(winners)))
    return cases


def self_play(name: str, number: int) -> list[Case]:
    game = tk.load(name, players=PLAYERS[number % len(PLAYERS)])
    return cases_in(resting_points(game, FIRST_SEED + number, EasyMctsBot.SIMULATIONS, slips=0))


def surprise(chance: float, won: float) -> float:
    chance = min(max(chance, 1e-9), 1 - 1e-9)
    return -won * math.log(chance) - (1 - won) * math.log(1 - chance)


def fit(games: list[list[Case]]) -> Curve:
    """The curve by which the results are most likely."""
    cases = list(chain(*games))

    def curve_at(point: list[float]) -> Curve:
        first, last, *shares = map(float, point)
        return Curve(math.exp(first), math.exp(last), *shares)  # so that no spread is negative

    def loss(point: list[float]) -> float:
        curve = curve_at(point)
        return fmean([surprise(case.chance(curve), case.won) for case in cases])

    bounds = [(-2, 6), (-2, 6), (0, 1), (0, 1)]
    best = minimize(loss, [2.0, 1.0, 0.0, 0.0], method="L-BFGS-B", bounds=bounds)
    return Curve(*(round(each, 2) for each in curve_at(best.x)))


def held_out(games: list[list[Case]]) -> list[tuple[float, Case]]:
    """Each case with its chance, by a curve that was fitted without its game."""
    found = []
    for fold in range(FOLDS):
        curve = fit([game for number, game in enumerate(games) if number % FOLDS != fold])
        found += [(case.chance(curve), case) for case in chain(*games[fold::FOLDS])]
    return found


def calibration(predicted: list[tuple[float, Case]]) -> str:
    """For each band of chances: their mean, and the share that was really won."""
    cells = []
    for band in range(len(BANDS) + 1):
        pairs = [(chance, case.won) for chance, case in predicted if bisect(BANDS, chance) == band]
        means = [f"{100 * fmean(column):.0f}" for column in zip(*pairs, strict=True)]
        cells.append(" → ".join(means))
    return " | ".join(cells)


def report(name: str, games: list[list[Case]]) -> None:
    predicted = held_out(games)
    for label, counts in (("2", (2,)), ("3–4", (3, 4))):  # noqa: RUF001
        played = sum(game[0].players in counts for game in games if game)
        row = calibration([each for each in predicted if each[1].players in counts])
        print(f"| `{name}` | {label} | {played} | {row} |")


def save(name: str, curve: Curve) -> None:
    lines = "".join(f"{key} = {value}\n" for key, value in curve._asdict().items())
    (DATA / name / "chances.toml").write_text(HEADING + lines, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a game's chance of winning to self-play.")
    parser.add_argument("game", choices=games_with("signs"), help="one with a forecast")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    if arguments.games < FOLDS:
        parser.error(f"--games: at least {FOLDS} are needed")
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(partial(self_play, arguments.game), range(arguments.games)))
    save(arguments.game, fit(games))
    report(arguments.game, games)


if __name__ == "__main__":
    main()
