"""A user's own functions: as a bot, and as the evaluation and the order of the `alphabeta` bot."""

import math
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import ring
from tests.screens.page import frame
from tests.search.toy_games import TEXTBOOK, Nested
from toolkit.catalog.registry import OURS
from toolkit.conformance.suite import random_game

pytestmark = pytest.mark.usefixtures("sealed_bids")
TTT = tk.load("tic-tac-toe")


def last(view):
    return view.moves()[-1]


def margin(state, seat):
    scores = state.scores()
    return scores.pop(seat) - max(scores)


def choices(state, **settings):
    bots = (tk.bot("alphabeta", seed, **{"evaluate": margin} | settings) for seed in range(12))
    return {each.choose(state.view(state.to_move)) for each in bots}


def test_a_function_is_a_bot_wherever_one_is_taken():
    board = tk.Board(TTT.new(), {1: last}, keep=False)
    board.play("a1")
    assert (board.record.moves, board.record.seats) == (["a1", "c3"], ["person", "own"])
    assert "last" in str(frame(board))
    table = tk.simulate(TTT, [last, partial(last)], 1, progress=False, records=True)
    assert table.loc[0, ["p1_bot", "p2_bot"]].tolist() == ["last", "last"]
    assert table.loc[0, "record"].moves[:3] == ["c3", "b3", "a3"]
    assert tk.WhatIf(TTT, bots=last).screen._experiments[0].players[0].label == "last"
    # It folds to every bet, so a rival who always bets wins its ante in every hand.
    meek = lambda view: "fold" if "fold" in view.moves() else "check"  # noqa: E731
    assert tk.exploitability(tk.load("kuhn-poker"), meek, samples=1) == 1


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        (margin, r"margin: expected a function of \(view\)"),
        (7, "expected a bot's name, a function"),
    ],
)
def test_what_is_no_bot_is_refused_at_once(bot, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.Board(TTT.new(), {1: bot})
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.exploitability(TTT, bot)


def test_it_goes_by_the_evaluation_at_its_depth():
    def likes_b3(state, seat):
        return np.float32(state.to_position()["position"][7] == "XO"[seat])

    assert choices(TTT.new(), evaluate=likes_b3, depth=2) == {"b3"}
    assert choices(TTT.new().play("a1"), evaluate=likes_b3, depth=1) == {"b3"}
    threat = TTT.position({"position": "XX..O...."})
    assert len(choices(threat, depth=1)) > 1
    assert choices(threat, depth=2) == {"c1"}


def test_a_won_game_decides_where_the_evaluation_sees_no_difference():
    corners = set(tk.solve(TTT.new().play("b2")).best)
    assert choices(TTT.new().play("b2"), evaluate=lambda state, seat: 0, depth=8) <= corners


def expectiminimax(state, depth, seat):
    if state.to_move is None or not depth:
        return margin(state, seat)
    values = {move: expectiminimax(state.play(move), depth - 1, seat) for move in state.moves()}
    if state.to_move == tk.CHANCE:
        return sum(state.odds()[move] * value for move, value in values.items())
    return (max if state.to_move == seat else min)(values.values())


@pytest.mark.parametrize("seed", range(6))
def test_it_agrees_with_plain_expectiminimax(seed):
    state, rng, bot = (
        ring("gw,g,bw,yg,w"),
        Random(seed),
        tk.bot("alphabeta", 0, evaluate=margin, depth=5),
    )
    for _ in range(8):
        if (seat := state.to_move) != tk.CHANCE:
            values = {move: expectiminimax(state.play(move), 4, seat) for move in state.moves()}
            assert values[bot.choose(state.view(seat))] == max(values.values())
        state = state.play(rng.choice(state.moves()))


def test_it_weighs_a_draw_by_its_odds_and_counts_by_turns():
    # A score card is worth 38/22 on average: less than two blues, more than a pair of kills.
    assert choices(ring("g,g,b,b,", market=[]), depth=1, by="turn") == {"take C"}
    assert choices(ring("g,g,r,rww,", market=[]), depth=1, by="turn") == {"take A"}


def test_a_good_order_saves_work_and_changes_nothing():
    def leaves(**settings):
        seen = []
        counting = tk.bot(
            "alphabeta", evaluate=lambda s, seat: seen.append(s) or margin(s, seat), **settings
        )
        assert counting.choose(Nested(TEXTBOOK).new().view(0)) == "pick 0"
        return len(seen)

    # There are 9. In the textbook's order the 4 and the 6 are cut, and backwards nothing is.
    assert leaves() == 7
    assert leaves(order=lambda state: state.moves()[::-1]) == 9


@pytest.mark.parametrize("scale", [1, 1e15])
def test_a_move_that_was_cut_does_not_pass_for_a_tie(scale):
    state = Nested([[3, 5], [3, 0], [4, 3]]).new()
    found = choices(state, evaluate=lambda state, seat: scale * margin(state, seat))
    assert found == {"pick 0", "pick 2"}


def test_it_never_sees_a_secret():
    def peeks(state, seat):
        seen.add(state.to_position()["cards"])
        return margin(state, seat)

    poker, answers, seen = tk.load("kuhn-poker"), set(), set()
    for cards in ("JQ", "KQ"):
        view = poker.position({"cards": cards, "bets": ["bet"]}).view(1)
        bots = (tk.bot("alphabeta", seed, evaluate=peeks, guesses=1) for seed in range(12))
        answers.add(tuple(each.choose(view) for each in bots))
    assert len(answers) == 1
    assert (set(*answers), seen) == ({"call", "fold"}, {"JQ", "KQ"})
    assert choices(poker.position({"cards": "KQ", "bets": ["bet"]}), guesses=200) == {"call"}


def test_with_payoffs_each_seat_plays_for_its_own():
    # Were P2 out to hurt P1, it would fight, and P1 would stay out.
    entry = tk.load(Path(__file__).parents[1] / "small_games/entry.efg").new()
    found = choices(entry, evaluate=lambda state, seat: state.scores()[seat])
    assert found == set(tk.solve(entry).best)


def test_past_its_budget_it_looks_as_far_as_it_can():
    threat = TTT.position({"position": "XX..O...."})
    assert choices(threat, depth=9, max_nodes=60) == {"c1"}
    assert len(choices(threat, depth=9, max_nodes=1)) > 1
    assert choices(threat, seconds=600) == {"c1"}  # it stops when it has seen the end
    assert choices(ring("g,g,b,b,", market=[]), depth=40, by="turn", max_nodes=40) == {"take C"}


@pytest.mark.parametrize("name", sorted(OURS))
def test_it_plays_every_game(name):
    game, bot = tk.load(name), tk.bot("alphabeta", 0, depth=2, by="turn", max_nodes=60)
    for node in random_game(game, 1).node.path()[::17]:
        if node.state.to_move not in (None, tk.CHANCE):
            assert bot.choose(node.state.view(node.state.to_move)) in node.state.moves()


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"evaluate": last}, r"evaluate: expected a function of \(state, seat\), found one of"),
        ({"evaluate": lambda state, seat: None}, "evaluate: expected a finite number, found None"),
        ({"evaluate": lambda state, seat: math.inf}, "for a win, use a large number"),
        ({"evaluate": lambda state, seat: np.zeros(2)}, "expected a finite number"),
        ({"order": lambda state: state.moves().sort()}, "order: expected a list"),
        ({"order": lambda state: state.moves()[1:]}, "once, found it 0 times"),
        ({"order": lambda state: ["z9", *state.moves()]}, "order: 'z9' is not one of the legal"),
        ({"depth": 0}, "depth: expected"),
        ({"by": "ply"}, "by: expected"),
        ({"deep": 3}, "it has evaluate, depth, by, order, seconds, max_nodes and guesses"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.bot("alphabeta", **settings).choose(TTT.new().view(0))
