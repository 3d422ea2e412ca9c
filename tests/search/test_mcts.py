from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example, ring
from tests.catalog.khiva.positions import example as khiva_example
from tests.search.test_bots import finished
from tests.search.toy_games import TEXTBOOK, Blind, Nested, Shuttle
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game
from toolkit.search.forecast import forecast, weights_of
from toolkit.search.mcts import MonteCarlo
from toolkit.search.verdicts import estimate
from toolkit.search.work import finish

pytestmark = pytest.mark.usefixtures("sealed_bids")


def choices(state, **budget):
    view = state.view(state.to_move)
    return {tk.bot("mcts", seed=seed, **budget).choose(view) for seed in range(5)}


def test_it_expects_the_best_reply_and_not_an_average_one():
    assert choices(Nested(TEXTBOOK).new()) == {"pick 0"}
    assert choices(Nested([[1, 1, 1], [9, 9, 0]]).new()) == {"pick 0"}


def test_it_weighs_a_draw_by_its_odds():
    assert choices(Nested([3, (10, 0, 0, 0, 0, 0)]).new()) == {"pick 0"}
    assert choices(Nested([3, (8, 8, 8, 0)]).new()) == {"pick 1"}


def test_a_rival_cannot_answer_a_move_that_is_secret():
    # Seen, the second row or the third would lose 1. Unseen, P2 must guess, and they are worth 4.
    table = [[0, 0], [9, -1], [-1, 9]]
    assert choices(Nested(table).new()) == {"pick 0"}
    assert "pick 0" not in choices(Blind(table).new())


def test_it_sees_past_the_turn_where_greedy_does_not():
    # Taking B matches two blues on D, but leaves P2 three.
    state = ring("bb,bb,,b,y", p2={"proviso": False}, market=[], turn=38)
    assert tk.bot("greedy").choose(state.view(0)) == "take B"
    assert choices(state) == set(tk.solve(state).best) == {"take A"}


def test_a_seed_repeats_its_choices():
    game, bots = tk.load(NAME, rounds=1), {0: "mcts-easy", 1: "mcts-easy"}
    assert finished(game, bots, 3).moves == finished(game, bots, 3).moves


def test_it_knows_no_more_than_its_view():
    view = khiva_example().view(0)
    deals = [view.sample(Random(seed)) for seed in range(4)]
    assert len(set(deals)) > 1
    assert len({tk.bot("mcts", seed=1, simulations=20).choose(d.view(0)) for d in deals}) == 1


def test_the_budget_is_kept():
    def simulations_run(tree):
        search = MonteCarlo(Nested(tree).new().view(0), Random(1))
        finish(search.run(simulations=40))
        return search.root.visits

    assert simulations_run([5, 5]) == 40
    assert 20 < simulations_run([5, 0]) < 40  # what is left could not change its mind
    assert tk.bot("mcts", seconds=1e-9).choose(example().view(0)) in example().moves()


def test_it_copes_with_a_game_that_never_ends():
    assert choices(Shuttle({}).new(), simulations=200) == {"pass"}


@pytest.mark.parametrize("name", games_with(players=3))
def test_it_plays_every_game_with_three_players(name):
    bots = {0: tk.bot("mcts", seed=1, simulations=3), 1: "random", 2: "random"}
    assert finished(tk.load(name, players=3), bots, 1).state.winners()


@pytest.mark.parametrize(
    "bad", [{"simulations": 0}, {"simulations": 2.5}, {"seconds": -1}, {"simulation": 5}]
)
def test_a_bad_budget_is_named(bad):
    with pytest.raises(tk.InvalidInput, match=next(iter(bad))):
        tk.bot("mcts", **bad)


@pytest.mark.parametrize("name", games_with("signs"))
def test_a_forecast_weighs_every_sign_of_the_game_and_is_exact_at_the_end(name):
    game, signs = tk.load(name), set()
    for seed in range(5):
        path = random_game(game, seed).node.path()
        signs.update(*(game.signs(node.state.facts, 0) for node in path[::3]))
    assert signs
    assert signs <= weights_of(name).keys()
    first, second = path[-1].state.scores()
    margins = pytest.approx((first - second, second - first), abs=1e-5)  # a tie-break tips a tie
    assert forecast(game, path[-1].state.facts) == margins


def test_an_estimate_is_of_good_play_and_not_of_random_play():
    # After the second move P1 moves again, and has one good move among many bad ones.
    verdicts = finish(estimate(Nested([3, [[9, *[-9] * 9]]]).new().view(0), 200))
    assert verdicts["pick 1"].values == (9, -9)


def test_an_estimates_interval_usually_holds_the_true_mean():
    view = Nested([(0, 10), (4, 5, 6)]).new().view(0)
    verdicts = [finish(estimate(view, 286, seed)) for seed in range(40)]
    hits = [abs(each.values[0] - 5) <= each.error for both in verdicts for each in both.values()]
    assert sum(hits) >= 0.9 * len(hits)
    # A fair 0 or 10 has a standard deviation of 5, so 50 measurements give 1.96 * 5 / 50 ** 0.5.
    assert verdicts[0]["pick 0"].error == pytest.approx(1.39, abs=0.2)
