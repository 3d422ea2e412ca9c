"""Our speed beside OpenSpiel's, in one run. docs/performance.md gives the method and the figures.

Name some of play, mcts, solve and simulate to measure only those.
"""

import time
from functools import partial
from random import Random
from statistics import median

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts, minimax
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (importing it registers the game)

import toolkit as tk
from tests.benchmarks.size import ARGUMENTS, sized
from toolkit.catalog.features import games_with
from toolkit.catalog.tic_tac_toe import state as grid
from toolkit.search.mcts import MonteCarlo

ROUNDS = sized(9, 1)
MOVES = sized(40_000, 10_000)
SIMULATIONS = 2000
GAMES = sized(200, 40)
PYTHON, CPP = pyspiel.load_game("python_tic_tac_toe"), pyspiel.load_game("tic_tac_toe")

# Each piece of work takes a seed, and returns how much it has done.


def our_play(game, seed):
    rng, made = Random(seed), 0
    while made < MOVES:
        state = game.new(rng.getrandbits(32))
        while moves := state.moves():
            state = state.play(rng.choice(moves))
            made += 1
    return made


def their_play(game, seed):
    rng, made = Random(seed), 0
    while made < MOVES:
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(rng.choice(actions))
            made += 1
    return made


def our_mcts(seed):
    search = MonteCarlo(tk.load("tic-tac-toe").new().view(0), Random(seed))
    for _ in range(SIMULATIONS):  # the bot would stop once its best move could not change
        search.simulate()
    return search.root.visits


def their_mcts(seed):
    rng = np.random.RandomState(seed)
    play_out = mcts.RandomRolloutEvaluator(1, rng)
    bot = mcts.MCTSBot(PYTHON, 2, SIMULATIONS, play_out, solve=False, random_state=rng)
    return bot.mcts_search(PYTHON.new_initial_state()).explore_count


def cpp_mcts(seed):
    play_out = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(CPP, play_out, 2, SIMULATIONS, 1000, False, seed, False)
    return bot.mcts_search(CPP.new_initial_state()).explore_count


def our_solve(_seed):
    solution = tk.solve(tk.load("tic-tac-toe").new())
    assert solution.exact and solution.value == 0
    return 1


def their_solve(game, _seed):
    assert minimax.alpha_beta_search(game)[0] == 0
    return 1


def rate(work, seed, clock):
    grid.full_line.cache_clear()  # no round profits from what an earlier one has worked out
    start = clock()
    return work(seed) / (clock() - start)


def compare(title, target, ours, theirs, ceiling=None, rounds=ROUNDS, clock=time.process_time):
    """The two take turns, so that a slow spell of the machine falls on both."""
    pieces = [ours, theirs, *filter(None, [ceiling])]
    rates = [[rate(work, seed, clock) for work in pieces] for seed in range(rounds)]
    ratios = [each[0] / each[1] for each in rates]
    middles = map(median, zip(*rates, strict=True))
    figures = "".join(f"{each:11,.{2 * (each < 1000)}f}" for each in middles)
    verdict = "met" if median(ratios) >= target else "MISSED"
    ratio = f"{median(ratios):8.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    print(f"{title:40}{figures:33}{ratio}, target {target}: {verdict}", flush=True)


def play():
    peers = partial(their_play, PYTHON), partial(their_play, CPP)
    targets = {"tic-tac-toe": 5, "five-tribes-ring": 3}
    for name in ["tic-tac-toe", *games_with("size")]:
        ours = partial(our_play, tk.load(name))
        compare(f"random play, {name}: moves", targets.get(name, 1), ours, *peers)


def search():
    compare("MCTS, tic-tac-toe: simulations", 5, our_mcts, their_mcts, cpp_mcts)


def solve():
    peers = partial(their_solve, PYTHON), partial(their_solve, CPP)
    compare("solving tic-tac-toe: solutions", 10, our_solve, *peers)


def simulate():
    def games(cores, seed):
        game, bots = tk.load("five-tribes-ring"), tk.bot("greedy", lines=30)
        return len(tk.simulate(game, bots, GAMES, seed, cores=cores, progress=False))

    both, one = partial(games, 2), partial(games, 1)
    compare(
        "simulate, two cores and one: games",
        1.7,
        both,
        one,
        None,
        min(ROUNDS, 3),
        time.perf_counter,
    )


PARTS = {"play": play, "mcts": search, "solve": solve, "simulate": simulate}

if __name__ == "__main__":
    print(f"{'a second':40}{'ours':>11}{'Python':>11}{'C++':>11}{'ratio':>8}")
    for part in ARGUMENTS or PARTS:
        PARTS[part]()
