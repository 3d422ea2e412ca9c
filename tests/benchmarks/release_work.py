"""The work that `release.py` times. It runs in both versions, so it uses only public names.

Its input is a job in JSON, and its output the processor seconds that the job took.
"""

import json
import sys
import time
from functools import partial
from random import Random

import toolkit as tk


def play(record):
    """Random moves of whole games, set-up included."""
    game, rng, made = record.start.game, Random(len(record.moves)), 0
    start = time.process_time()
    while made < 40_000:
        state = game.new(rng.getrandbits(32))
        while moves := state.moves():
            state = state.play(rng.choice(moves))
            made += 1
    return time.process_time() - start


def timed_along(record, work, is_wanted):
    state, start = record.start, time.process_time()
    for move in record.moves:
        if state.to_move != tk.CHANCE and is_wanted(state):
            work(state)
        state = state.play(move)
    return time.process_time() - start


def choosing(name, record):
    bot = tk.bot(name, seed=0)
    return timed_along(record, lambda state: bot.choose(state.view(state.to_move)), bool)


greedy, mcts = partial(choosing, "greedy"), partial(choosing, "mcts")


def best_turns(record):
    return timed_along(record, tk.best_turns, lambda state: state.moves()[0].startswith("take"))


def review(record):
    """The widget is asked for each slice of its work, as its page would ask."""
    make = tk.Review  # the import is not timed
    start = time.process_time()
    widget = make(record)
    while progress := json.loads(widget._progress):
        widget._handle_custom_msg({"action": "work", "tick": progress["tick"]}, [])
    assert json.loads(widget._frame)["review"]
    return time.process_time() - start


if __name__ == "__main__":
    job = json.load(sys.stdin)
    record = tk.Record(tk.load(job["game"]).new(job["seed"]))
    for move in job["moves"]:
        record.play(move)
    print(globals()[job["work"]](record))
