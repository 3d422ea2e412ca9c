import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, example, ring
from toolkit.search.match import Match


def finished(game, bots, seed):
    match = Match(tk.Record(game.new(seed)), bots, seed)
    match.catch_up()
    return match.record


@pytest.mark.parametrize("seed", range(5))
def test_greedy_plans_a_whole_turn(seed):
    state, greedy = ring("by,,bb,,g", market=[]), tk.bot("greedy", seed=seed)
    while state.to_move == 0:
        state = state.play(greedy.choose(state.view(0)))
    assert state.score_sheet(0)["score.blue"] == 3


def test_greedy_weighs_a_draw_by_its_odds():
    # A score card is worth 38/22 on average: less than two blues, more than a pair of kills.
    greedy = tk.bot("greedy", seed=0)
    assert greedy.choose(ring("g,g,b,b,", market=[]).view(0)) == "take C"
    assert greedy.choose(ring("g,g,r,rww,", market=[]).view(0)) == "take A"


def test_greedy_copes_with_an_enormous_hand():
    state = after(ring("bgrwy" * 8 + ",,,,"), "take A")
    assert tk.bot("greedy").choose(state.view(0)) in state.moves()


def test_greedy_beats_random_from_either_seat():
    game = tk.load(NAME, rounds=3)
    for seed in range(6):
        seat = seed % 2
        assert finished(game, {seat: "greedy", 1 - seat: "random"}, seed).state.winners() == [seat]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_greedy_builds_a_better_garden_than_random(seed):
    assert finished(tk.load("karesansui"), {0: "random", 1: "greedy"}, seed).state.winners() == [1]


def test_a_seed_repeats_a_game():
    game, bots = tk.load(NAME, rounds=2), {0: "random", 1: "greedy"}
    assert (
        finished(game, bots, 3).moves
        == finished(game, bots, 3).moves
        != finished(game, bots, 4).moves
    )


def test_bots_play_a_game_with_secrets(sealed_bids):
    assert finished(
        sealed_bids({"players": 3}), dict.fromkeys(range(3), "greedy"), 1
    ).state.winners()


@pytest.mark.parametrize("name", ["random", "greedy", "mcts"])
def test_a_bot_takes_only_the_view_of_the_seat_to_move(name):
    with pytest.raises(tk.InvalidInput, match="takes a view"):
        tk.bot(name).choose(example())
    with pytest.raises(tk.InvalidInput, match="not to move"):
        tk.bot(name).choose(example().view(1))
