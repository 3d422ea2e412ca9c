from fractions import Fraction
from random import Random

import nashpy
import numpy as np
import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, ring
from tests.catalog.karesansui.positions import ALL_BUT_ONE, FULL, garden, karesansui
from tests.catalog.khiva.positions import example as khiva_example
from tests.search.toy_games import Shuttle
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game
from toolkit.model.secrets import is_secret_choice

NO_PROVISO = {"proviso": False}


class BruteForce:
    """No table, no pruning and no budget: just the definition."""

    def __init__(self, by="move"):
        self.by = by
        self.nodes = 0
        self.met_secret_choice = self.met_tie = False

    def values(self, state, depth):
        self.nodes += 1
        if state.to_move is None or depth == 0:
            scores = state.scores()
            self.met_tie |= state.to_move is None and scores.count(max(scores)) > 1
            return [
                mine - max(scores[:seat] + scores[seat + 1 :]) for seat, mine in enumerate(scores)
            ]
        results = self.by_move(state, depth)
        if state.to_move != tk.CHANCE:
            return max(results.values(), key=lambda values: values[state.to_move])
        odds = state.odds()
        return [
            sum(odds[move] * results[move][seat] for move in odds)
            for seat in range(state.game.players)
        ]

    def by_move(self, state, depth):
        results = {}
        self.met_secret_choice |= is_secret_choice(state)
        for move in state.moves():
            child = state.play(move)
            uses_depth = depth is not None and (self.by == "move" or child.at_turn_start)
            results[move] = self.values(child, depth - 1 if uses_depth else depth)
        return results


def assert_agrees(state, depth, by="move"):
    solution, brute = tk.solve(state, depth, by=by, open_hand=True), BruteForce(by)
    values = brute.values(state, depth)
    if brute.met_secret_choice:  # which brute force lets the second chooser see
        assert state.game.players > 2 or solution.values[0] >= values[0]
        return solution
    assert solution.values == values
    if state.to_move not in (tk.CHANCE, None):
        worth = {
            move: values[state.to_move] for move, values in brute.by_move(state, depth).items()
        }
        assert solution.move_values == worth
        best = [move for move in worth if worth[move] == max(worth.values())]
        may_tie = brute.met_tie  # and then the tie-break rules some of them out
        assert set() < set(solution.best) <= set(best) if may_tie else solution.best == best
    return solution


@pytest.mark.parametrize(
    ("name", "players"), [(name, count) for count in (2, 3) for name in games_with(players=count)]
)
def test_it_agrees_with_brute_force_a_few_moves_deep_in_every_game(name, players):
    path = random_game(tk.load(name, players=players), seed=players).node.path()
    for node in [*Random(1).sample(path, min(6, len(path))), *path[-3:]]:
        assert_agrees(node.state, depth=3)


@pytest.mark.slow(unless="[0]")
@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_brute_force_to_the_end_of_the_ring_game(seed):
    rng = Random(seed)
    regions = ["".join(rng.choices("bbyrg", k=rng.randrange(3))) for _ in range(5)]
    game = tk.load(NAME, players=2 + seed % 2, rounds=1, order=rng.choice(["alternate", "double"]))
    solution = assert_agrees(
        game.position({"regions": regions, "market": [], "turn": 1 - seed % 2}), None
    )
    assert solution.exact


def test_it_agrees_with_brute_force_by_turns():
    state = ring("bb,br,b,rb,b", p2=NO_PROVISO, market=[], turn=30)
    assert assert_agrees(state, depth=2, by="turn").cut_off_at == 2


def test_with_open_hands_a_simultaneous_choice_has_the_value_of_its_table():
    def picks(state):
        return [state.play(m).play(n) for m in state.moves() for n in state.play(m).moves()]

    state, brute = khiva_example(), BruteForce("turn")
    table = np.array(
        [
            [brute.values(end, int(not end.at_turn_start))[0] for end in picks(each)]
            for each in picks(state)
        ],
        float,
    )
    down, across = nashpy.Game(table).linear_program()
    solution = tk.solve(state, depth=1, by="turn", open_hand=True)
    assert solution.value == pytest.approx(down @ table @ across) != table.min(axis=1).max()


def test_a_draw_is_worth_its_exact_odds():
    # The game's last turn: a score card, of ten 1s, eight 2s and four 3s, against P1's turn card.
    solution = tk.solve(ring("g,g,,,", p2=NO_PROVISO, market=[], turn=39))
    assert solution.values == [1 - Fraction(38, 22), Fraction(38, 22) - 1]
    assert (solution.value, solution.best, solution.exact) == (Fraction(8, 11), ["take A"], True)
    assert (solution.method, solution.text()) == (
        "expectimax",
        "P2's margin is +8/11. Best: take A. This is proved.",
    )


def test_at_chance_and_at_the_end_the_value_is_seat_zeros_and_no_move_is_best():
    drawing = after(ring("g,g,,,", p2=NO_PROVISO, market=[], turn=39), "take A, drop green")
    solutions = [tk.solve(drawing), tk.solve(drawing.play("draw 3"))]
    assert [(each.value, each.best, each.exact) for each in solutions] == [
        (Fraction(-8, 11), [], True),
        (-2, [], True),
    ]


def test_alpha_beta_and_the_table_save_most_of_the_work():
    state, brute = ring("bb,br,b,rb,b", p2=NO_PROVISO, market=[], turn=35), BruteForce()
    solution = tk.solve(state)
    assert (solution.values, solution.method) == (brute.values(state, None), "alpha-beta")
    assert solution.nodes < brute.nodes / 2


def test_it_says_when_it_has_seen_secrets():
    solution = tk.solve(khiva_example(), depth=2, open_hand=True)
    assert (solution.open_hand, solution.exact) == (True, False)
    assert "open-hand" in solution.text()


def test_secrets_that_arise_on_the_way_are_kept(sealed_bids):
    start = sealed_bids({"players": 2}).new()
    solution = tk.solve(start)
    assert (solution.open_hand, solution.exact) == (False, True)
    assert solution.values == [0, 0]  # the game is the same for both


def test_a_game_with_secrets_is_exact_where_there_are_none():
    def last_tile(**card):
        return after(karesansui(garden(ALL_BUT_ONE), garden(FULL, **card)), "draw ssss, place")

    assert assert_agrees(last_tile(), depth=None).exact
    assert not tk.solve(last_tile(card="fox-path")).exact


def test_a_cycle_that_neither_player_leaves_is_scored_as_it_stands():
    solution = tk.solve(Shuttle({}).new())
    assert (solution.value, solution.best) == (0, ["pass"])
    assert (solution.repeats, solution.exact, solution.cut_off_at) == (False, True, None)


def test_a_line_of_thousands_of_moves_needs_no_recursion():
    game = Shuttle({})
    game.far = 20_000
    solution = tk.solve(game.new())
    assert (solution.value, solution.exact, solution.nodes > 20_000) == (0, True, True)


def test_past_the_node_budget_it_gives_the_deepest_search_that_it_finished():
    state = tk.load(NAME).new(seed=7)
    solution = tk.solve(state, max_nodes=3000)
    assert (solution.exact, solution.nodes <= 3000) == (False, True)
    assert solution.cut_off_at >= 4
    assert solution.values == BruteForce().values(state, solution.cut_off_at)
    assert f"looked {solution.cut_off_at} moves ahead" in solution.text()


@pytest.mark.parametrize("budget", [{"max_nodes": 1}, {"seconds": 1e-9}])
def test_the_smallest_budget_still_gives_a_move(budget):
    solution = tk.solve(tk.load(NAME).new(seed=7), **budget)
    assert (solution.cut_off_at, len(solution.best)) == (1, 5)


@pytest.mark.parametrize(
    "bad", [{"depth": -1}, {"by": "round"}, {"seconds": 0}, {"seconds": "1"}, {"max_nodes": 0}]
)
def test_bad_arguments_are_named(bad):
    with pytest.raises(tk.InvalidInput, match=next(iter(bad))):
        tk.solve(khiva_example(), **bad)


def test_a_view_is_refused_with_the_way_round():
    with pytest.raises(tk.InvalidInput, match=r"view\.sample"):
        tk.solve(khiva_example().view(0))
