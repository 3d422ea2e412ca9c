"""How the greedy bot fares against the random one. docs/performance.md gives the figures."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median, quantiles

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.search.match import Match

GAMES = 100


def play(name, seed):
    """Whether greedy alone won, and the two scores. It changes seats from game to game."""
    seat = seed % 2
    match = Match(tk.Record(tk.load(name).new(seed)), {seat: "greedy", 1 - seat: "random"}, seed)
    match.catch_up()
    state = match.record.state
    return state.winners() == [seat], state.scores()[seat], state.scores()[1 - seat]


def main():
    with ProcessPoolExecutor() as pool:
        for name in games_with("size"):
            wins, greedy, rival = zip(*pool.map(partial(play, name), range(GAMES)), strict=True)
            low, middle, high = quantiles(greedy)
            print(f"{name}: greedy wins {sum(wins)} of {GAMES}")
            print(f"  its median score {middle:g} (quartiles {low:g} to {high:g})")
            print(f"  random's median score {median(rival):g}")


if __name__ == "__main__":
    main()
