"""Ways to get states of OpenSpiel's games."""

from random import Random

import toolkit as tk


def after(name, *history):
    return tk.from_openspiel(name).position({"history": history})


def random_record(game, seed=0, most=60):
    record, rng = tk.Record(game.new()), Random(seed)
    while record.state.moves() and len(record.moves) < most:
        record.play(rng.choice(record.state.moves()))
    return record


def states_of(record):
    return [node.state for node in record.node.path()]
