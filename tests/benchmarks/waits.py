"""How long Python takes to unfold a node, and how long its work goes without a pause.

docs/performance.md gives the method and the figures. Name a game to measure only that one.
"""

import time
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

import toolkit as tk
from tests.benchmarks.size import ARGUMENTS, sized
from tests.screens.page import frame, request, settle
from toolkit.catalog.features import games_with
from toolkit.coach.advice import advise
from toolkit.search.match import Match
from toolkit.search.work import collecting_seldom

WHOLE_HINTS = sized(5, 2)
UNFOLDINGS = sized(10, 3)


def choices_in(name):
    """From a game between two hasty greedy bots, in a seeded order."""
    bots = {seat: tk.bot("greedy", seed=seat, lines=30) for seat in range(2)}
    match = Match(tk.Record(tk.load(name).new(0)), bots, 0)
    match.catch_up()
    states = [node.state for node in match.record.node.path()]
    choices = [each for each in states if len(each.moves()) > 1 and each.to_move != tk.CHANCE]
    return Random(0).sample(choices, len(choices))


def unfolding(state):
    """Until a node is drawn open, and until it has its values."""
    explorer = tk.Explorer(state)
    requests = [target["request"] for target in frame(explorer)["tree"]["targets"]]
    for handle in [each for each in requests if each["action"] == "toggle"][1:2]:
        start = time.process_time()
        assert request(explorer, **handle)["isOpen"]
        drawn = time.process_time() - start
        settle(explorer)
        yield drawn, time.process_time() - start


def steps_of_a_hint(state):
    with collecting_seldom():
        last = time.process_time()
        for _ in advise(state.view(state.to_move)):
            yield time.process_time() - last
            last = time.process_time()


def spread(seconds, share):
    high = quantiles(seconds, n=100, method="inclusive")[share - 1]
    figures = {"median": median(seconds), f"{share}th percentile": high, "most": max(seconds)}
    return ", ".join(f"{label} {1000 * each:.1f} ms" for label, each in figures.items())


def measure(name):
    choices = choices_in(name)
    print(name)
    times = [each for state in choices[:UNFOLDINGS] for each in unfolding(state)]
    drawn, valued = zip(*times, strict=True)
    print("  a node drawn open:", spread(drawn, 95))
    print("  its values:", spread(valued, 95))
    steps = [each for state in choices[:WHOLE_HINTS] for each in steps_of_a_hint(state)]
    print("  a hint's work between pauses:", spread(steps, 99), flush=True)


if __name__ == "__main__":
    # Slices go by processor time here, so that a busy machine does not make them look short.
    with patch("time.monotonic", time.process_time), patch("time.perf_counter", time.process_time):
        for game in ARGUMENTS or games_with("size"):
            measure(game)
