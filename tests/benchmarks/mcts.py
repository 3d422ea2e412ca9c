"""How strong the mcts bot is. docs/performance.md gives the method and the figures.

Name a game or a rival to play only those matches: python -m tests.benchmarks.mcts khiva greedy
A number among them is the number of games.
"""

import math
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

import toolkit as tk
from tests.benchmarks.size import ARGUMENTS, sized
from toolkit.catalog.features import games_with
from toolkit.experiments.summaries import share_of
from toolkit.search.match import MOVE_LIMIT, Match
from toolkit.search.verdicts import Z_95

GAMES = sized(100, 2)
FIRST_SEED = 20_000  # nothing was fitted or tuned on these
RIVALS = {"greedy": None, "random": 200}  # and the simulations that it gets, if not its usual


class Result(NamedTuple):
    points: float  # 1 for a win, and a half for a shared win or an unfinished game
    margin: int
    turns: list[float]  # the processor seconds of each turn in which the bot moved


def play(name, rival, number):
    """Each set-up is played twice, with the seats swapped."""
    seed, seat = divmod(2 * FIRST_SEED + number, 2)
    player = tk.bot("mcts", seed=seed, simulations=RIVALS[rival]) if RIVALS[rival] else "mcts"
    match = Match(tk.Record(tk.load(name).new(seed)), {seat: player, 1 - seat: rival}, seed)
    turns, spent = [], 0
    for _ in range(MOVE_LIMIT):
        if not match.is_automatic:
            break
        is_own, start = match.record.state.to_move == seat, time.process_time()
        match.step()
        spent += (time.process_time() - start) * is_own
        if match.record.state.at_turn_start and spent:
            turns.append(spent)
            spent = 0
    scores, winners = match.record.state.scores(), match.record.state.winners() or [0, 1]
    return Result((seat in winners) / len(winners), scores[seat] - scores[1 - seat], turns)


def report(results):
    share, low, high, _ = share_of(each.points for each in results)
    margins = [each.margin for each in results]
    error = Z_95 * stdev(margins) / math.sqrt(len(results))
    turns = [seconds for each in results for seconds in each.turns]
    return (
        f"{share:.1%} of the points ({low:.0%} to {high:.0%}), "
        f"margin {fmean(margins):+.1f} ± {error:.1f}; seconds a turn: mean {fmean(turns):.2f}, "
        f"95th percentile {quantiles(turns, n=20)[-1]:.2f}, most {max(turns):.2f}"
    )


def main(arguments):
    wanted = [each for each in arguments if not each.isdecimal()]
    games = next((int(each) for each in arguments if each.isdecimal()), GAMES)
    with ProcessPoolExecutor() as pool:
        for name in games_with("size"):
            for rival in RIVALS:
                if set(wanted) <= {name, rival}:
                    results = list(pool.map(partial(play, name, rival), range(games)))
                    print(f"{name}, against {rival}: {report(results)}", flush=True)


if __name__ == "__main__":
    main(ARGUMENTS)
