"""Fit a game's forecast to self-play: python -m scripts.fit_forecast khiva

Each round, the mcts bot plays itself with the weights so far, and new weights are fitted to the
latest games by least-squares temporal differences. It is seeded, starts from the weights in
`data/<game>/forecast.toml` if there are any, and rewrites that. The benchmarks use other seeds.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

import numpy as np

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.files.bundled import DATA
from toolkit.model.abilities import HasForecast, is_secret_draw
from toolkit.model.game import Game, State, draw_by_odds
from toolkit.search.forecast import is_resting_point, known_outlooks, weights_of

FIRST_SEED = 1_000_000
SIMULATIONS = 150
SLIPS = 0.03  # the share of moves made at random, so that poor positions are seen too
ROUNDS_KEPT = 3
TRACE_DECAY = 0.7  # 1 would fit final results alone, which is unbiased but very noisy
RIDGE = 3.0
HEADING = "# The points to come for each unit of a sign, from scripts/fit_forecast.py.\n\n"


class Moment(NamedTuple):
    """P1's score and signs, less P2's."""

    margin: int
    signs: dict[str, float]


def moment(state: State) -> Moment:
    signs: dict[str, float] = defaultdict(float)
    if state.to_move is not None:
        for seat, side in enumerate((1, -1)):
            assert isinstance(state.game, HasForecast)
            for name, size in state.game.signs(state.facts, seat).items():
                signs[name] += side * size
    return Moment(state.scores()[0] - state.scores()[1], signs)


def resting_points(game: Game[Any], seed: int, simulations: int, slips: float) -> list[State]:
    """The states to forecast from in a game of the mcts bot against itself, and then its end."""
    state, rng = game.new(seed), Random(seed)
    bot = tk.bot("mcts", seed=seed, simulations=simulations)
    states = [state]
    for _ in range(2000):
        if state.to_move is None:
            return states
        was_dealing = is_secret_draw(game, state.facts)
        if state.to_move == tk.CHANCE:
            state = state.play(draw_by_odds(state, rng))
        elif rng.random() < slips:
            state = state.play(rng.choice(state.moves()))
        else:
            state = state.play(bot.choose(state.view(state.to_move)))
        if state.at_turn_start or (is_resting_point(game, state.facts) and not was_dealing):
            states.append(state)
    return []  # unfinished


def self_play(name: str, weights: dict[str, float], seed: int) -> list[Moment]:
    weights_of(name).clear()
    weights_of(name).update(weights)
    known_outlooks.cache_clear()
    return [moment(state) for state in resting_points(tk.load(name), seed, SIMULATIONS, SLIPS)]


def random_signs(name: str, seed: int) -> set[str]:
    state, rng = tk.load(name).new(seed), Random(seed)
    names: set[str] = set()
    while state.to_move is not None:
        names.update(moment(state).signs)
        state = state.play(rng.choice(state.moves()))
    return names


def fit(names: list[str], games: list[list[Moment]]) -> dict[str, float]:
    """The weights by which a forecast agrees best with the forecasts that follow it."""
    left, right = RIDGE * np.eye(len(names)), np.zeros(len(names))
    for moments in games:
        trace = np.zeros(len(names))
        rows = [(each.margin, np.array([each.signs[name] for name in names])) for each in moments]
        for (margin, signs), (next_margin, next_signs) in pairwise(rows):
            trace = TRACE_DECAY * trace + signs
            left += np.outer(trace, signs - next_signs)
            right += trace * (next_margin - margin)
    return dict(zip(names, np.linalg.solve(left, right).round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a game's forecast to self-play.")
    parser.add_argument("game", choices=games_with("signs"), help="one with signs to weigh")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=80, help="in each round")
    arguments = parser.parse_args()
    name, count = arguments.game, arguments.games

    names = sorted(set().union(*(random_signs(name, seed) for seed in range(200))))
    weights = dict.fromkeys(names, 0.0) | weights_of(name)
    games: list[list[Moment]] = []
    with ProcessPoolExecutor() as pool:
        for number in range(arguments.rounds):
            seeds = range(FIRST_SEED + number * count, FIRST_SEED + (number + 1) * count)
            games += pool.map(partial(self_play, name, weights), seeds)
            weights = fit(names, games[-ROUNDS_KEPT * count :])
            print(f"round {number + 1}: {weights}", flush=True)

    if earlier := weights_of(name):  # a fit is noisy, and the mean of two is less so
        weights = {
            sign: round((new + earlier.get(sign, new)) / 2, 2) for sign, new in weights.items()
        }
    lines = "".join(f"{sign} = {weight + 0.0}\n" for sign, weight in weights.items())
    (DATA / name / "forecast.toml").write_text(HEADING + lines, encoding="utf-8")


if __name__ == "__main__":
    main()
