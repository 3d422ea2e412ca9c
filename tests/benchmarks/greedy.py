"""How the greedy bot fares against the random one. docs/performance.md gives the figures.

Name a game, or `shortcut`, to measure only that.
"""

import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median, quantiles, stdev

import toolkit as tk
from tests.benchmarks.size import ARGUMENTS, sized
from toolkit.catalog.features import games_with
from toolkit.experiments.summaries import share_of
from toolkit.model.game import View
from toolkit.search.match import Match
from toolkit.search.verdicts import Z_95

GAMES = sized(100, 4)
DUELS = sized(120, 2)
FRESH_SEEDS = 5000


def play(name, seed):
    """Whether greedy alone won, and the two scores. It changes seats from game to game."""
    seat = seed % 2
    match = Match(tk.Record(tk.load(name).new(seed)), {seat: "greedy", 1 - seat: "random"}, seed)
    match.catch_up()
    state = match.record.state
    return state.winners() == [seat], state.scores()[seat], state.scores()[1 - seat]


def duel(number):
    """Greedy's points and margin in Khiva, against one that searches scoreless moves too."""
    seed, seat = FRESH_SEEDS + number // 2, number % 2
    plain, thorough = tk.load("khiva"), tk.bot("greedy", seed=seed + 1)
    plain.scoreless_moves = ()

    def rival(view):
        return thorough.choose(View(plain, view.facts, view.seat))

    match = Match(tk.Record(tk.load("khiva").new(seed)), {seat: "greedy", 1 - seat: rival}, seed)
    match.catch_up()
    scores, winners = match.record.state.scores(), match.record.state.winners()
    return (seat in winners) / len(winners), scores[seat] - scores[1 - seat]


def against_random(pool, name):
    wins, greedy, rival = zip(*pool.map(partial(play, name), range(GAMES)), strict=True)
    low, middle, high = quantiles(greedy)
    print(f"{name}: greedy wins {sum(wins)} of {GAMES}")
    print(f"  its median score {middle:g} (quartiles {low:g} to {high:g})")
    print(f"  random's median score {median(rival):g}", flush=True)


def against_thorough(pool):
    points, margins = zip(*pool.map(duel, range(DUELS)), strict=True)
    share, low, high, _ = share_of(points)
    error = Z_95 * stdev(margins) / math.sqrt(DUELS)
    print(f"khiva, against greedy without its shortcut: {share:.0%} of the points in {DUELS} games")
    print(f"  ({low:.0%} to {high:.0%}), margin {fmean(margins):+.1f} ± {error:.1f}")


def main(wanted):
    with ProcessPoolExecutor() as pool:
        for name in wanted or [*games_with("size"), "shortcut"]:
            if name == "shortcut":
                against_thorough(pool)
            else:
                against_random(pool, name)


if __name__ == "__main__":
    main(ARGUMENTS)
