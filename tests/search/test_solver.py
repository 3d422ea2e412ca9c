from fractions import Fraction
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, ring
from tests.catalog.karesansui.positions import ALL_BUT_ONE, FULL, garden, karesansui
from tests.catalog.khiva.positions import example as khiva_example
from tests.search.toy_games import Shuttle
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game

NO_PROVISO = {"proviso": False}


class BruteForce:
    """No table, no pruning and no budget: just the definition."""

    def __init__(self, by="move"):
        self.by = by
        self.nodes = 0

    def values(self, state, depth):
        self.nodes += 1
        if state.to_move is None or depth == 0:
            scores = state.scores()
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
        for move in state.moves():
            child = state.play(move)
            uses_depth = depth is not None and (self.by == "move" or child.at_turn_start)
            results[move] = self.values(child, depth - 1 if uses_depth else depth)
        return results


def assert_agrees(state, depth, by="move"):
    solution, brute = tk.solve(state, depth, by=by), BruteForce(by)
    assert solution.values == brute.values(state, depth)
    if state.to_move not in (tk.CHANCE, None):
        worth = {
            move: values[state.to_move] for move, values in brute.by_move(state, depth).items()
        }
        assert solution.move_values == worth
        assert solution.best == [move for move in worth if worth[move] == max(worth.values())]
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
    assert assert_agrees(khiva_example(), depth=1, by="turn").cut_off_at == 1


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
    solution = tk.solve(khiva_example(), depth=2)
    assert (solution.open_hand, solution.exact) == (True, False)
    assert "open-hand" in solution.text()


def test_secrets_that_arise_on_the_way_count_too(sealed_bids):
    solution = tk.solve(sealed_bids({"players": 2}).new())
    assert (solution.cut_off_at, solution.open_hand, solution.exact) == (None, True, False)


def test_a_game_with_secrets_is_exact_where_there_are_none():
    def last_tile(**card):
        return after(karesansui(garden(ALL_BUT_ONE), garden(FULL, **card)), "draw ssss, place")

    assert assert_agrees(last_tile(), depth=None).exact
    assert not tk.solve(last_tile(card="fox-path")).exact


def test_a_cycle_ends_the_line_and_is_owned_up_to():
    solution = tk.solve(Shuttle({}).new())
    assert (solution.value, solution.best) == (0, ["pass"])
    assert (solution.repeats, solution.exact, solution.cut_off_at) == (True, False, None)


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
    assert f"cut off {solution.cut_off_at} moves deep" in solution.text()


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
