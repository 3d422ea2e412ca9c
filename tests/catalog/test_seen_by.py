"""A game says twice who sees a move: in `seen_by`, and in the audience of its first event."""

from random import Random

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with, player_counts
from toolkit.model.abilities import seen_by

SECRET_VERBS = {
    "five-tribes": {"draw"},
    "karesansui": set(),  # its secrets are dealt in the set-up
    "khiva": {"play", "pass", "deal"},
    "kuhn-poker": {"deal"},
}


def start(game, seed):
    if game.name != "five-tribes":
        return game.new(seed)
    # Random play seldom gets to draw a card in secret, so P1 begins with the means to.
    position = game.new(seed).to_position() | {"row": [], "djinns": []}
    position["players"][0] |= {"djinns": ["sloar"], "cards": ["fakir"] * 5}
    return game.position(position)


@pytest.mark.parametrize("name", games_with("secrets"))
def test_a_move_is_seen_by_the_seats_that_are_told_of_it(name):
    secret_verbs = set()
    for players in player_counts(tk.load(name)):
        game = tk.load(name, players=players)
        for seed in range(4):
            rng, state = Random(seed), start(game, seed)
            while state.to_move is not None:
                move = rng.choice(state.moves())
                seats, told = seen_by(game, state.facts), state.explain(move)[0].audience
                assert (None if seats is None else tuple(seats)) == told, move
                if seats is not None:
                    secret_verbs.add(move.split()[0])
                state = state.play(move)
    assert secret_verbs == SECRET_VERBS[name]
