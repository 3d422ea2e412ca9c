from fractions import Fraction
from random import Random

import nashpy
import numpy as np
import pytest

import toolkit as tk
from tests.search.equilibria.random_trees import (
    gains,
    is_quick_to_check,
    policies_of,
    random_tree,
    worth,
)
from toolkit.search.equilibria import methods
from toolkit.search.equilibria.tables import all_equilibria


def solved(count, **kind):
    """So many trees, each with its equilibrium and that as plain data."""
    for seed in range(10 * count):
        tree, names = random_tree(seed, **kind)
        start = tk.tree_game(tree, names).new()
        if is_quick_to_check(policies_of(tree, start, lambda state: None)):
            found = tk.equilibrium(start)
            yield tree, names, found, policies_of(tree, start, found.policy)
            if not (count := count - 1):
                return
    raise AssertionError("too few trees")


@pytest.mark.parametrize(("is_zero_sum", "method"), [(True, "linear program"), (False, "Lemke")])
def test_with_two_players_nobody_gains_anything_by_turning_away(is_zero_sum, method):
    used = set()
    for tree, names, found, policies in solved(60, is_zero_sum=is_zero_sum):
        assert gains(tree, names, policies) == [0, 0]
        assert found.values == [worth(tree, policies, seat) for seat in (0, 1)]
        assert (found.exact, found.exploitability) == (True, 0)
        used.add(found.method)
    assert method in used


@pytest.mark.slow
def test_with_three_players():
    for tree, names, found, policies in solved(25, players=3):
        own = gains(tree, names, policies)
        assert max(own) < 1e-6
        assert found.may_have_others and "There may be other" in found.text()


@pytest.mark.parametrize(("limit", "most"), [("MOST_EXACT", 1e-9), ("MOST_LINEAR", 0.004)])
def test_the_methods_for_larger_games(monkeypatch, limit, most):
    monkeypatch.setattr(methods, limit, 0)
    inexact = 0
    for tree, names, found, policies in solved(20, is_zero_sum=True):
        mean = sum(gains(tree, names, policies)) / 2
        assert mean <= most
        assert found.exploitability == pytest.approx(mean, abs=1e-9)
        inexact += not found.exact
    assert inexact >= 10


def test_every_choice_is_best_by_its_movers_beliefs_even_where_play_never_comes():
    def check(found, state):
        if state.to_move not in (None, tk.CHANCE):
            values = {m: each[state.to_move] for m, each in found.move_values(state).items()}
            assert sum(found.beliefs(state).values()) == 1
            played = {values[move] for move, share in found.policy(state).items() if share}
            assert played == {max(values.values())}
        for move in state.moves():
            check(found, state.play(move))

    for _, _, found, _ in solved(40):
        check(found, found.root)


class Whimsical:
    """It mixes its moves in a way that depends on its view alone."""

    def choose(self, view):
        raise AssertionError("its policy should be asked")

    def policy(self, view):
        rng = Random(repr(view.facts))
        weights = {move: rng.randint(0, 3) + (move == "m0") for move in view.moves()}
        return {move: Fraction(each, sum(weights.values())) for move, each in weights.items()}


@pytest.mark.parametrize("players", [2, 3])
def test_a_bots_exploitability(players):
    checked, bot = 0, Whimsical()
    for seed in range(40):
        tree, names = random_tree(seed, players)
        game = tk.tree_game(tree, names)
        policies = policies_of(tree, game.new(), lambda at: bot.policy(at.view(at.to_move)))
        if is_quick_to_check(policies):
            assert tk.exploitability(game, bot).gains == gains(tree, names, policies)
            checked += 1
    assert checked > 20


@pytest.mark.filterwarnings("ignore:\\sAn even number")
def test_a_tables_equilibria_are_sound_and_include_all_that_nashpy_finds():
    """Its floats can miss one. Without ties there is always an odd number."""
    rng, counts = np.random.default_rng(1), set()
    for _ in range(40):
        first, second = rng.integers(10**4, size=(2, *rng.integers(2, 5, size=2)))
        ours = all_equilibria(first.tolist(), second.tolist())
        for down, across in ours:
            assert down @ first @ across == max(first @ across)
            assert down @ second @ across == max(down @ second)
        for theirs in nashpy.Game(first, second).support_enumeration():
            mixes = pytest.approx(np.concatenate(theirs).tolist(), abs=1e-6)
            assert any([*down, *across] == mixes for down, across in ours)
        counts.add(len(ours))
    assert {1, 3} <= counts <= {1, 3, 5, 7}


def test_with_ties_a_table_has_its_extreme_equilibria():
    # The newcomer stays out against any threat to fight that is at least 2/5 likely.
    found = all_equilibria([[0, 0], [-3, 2]], [[2, 2], [-1, 1]])
    threat = (Fraction(2, 5), Fraction(3, 5))
    assert set(found) == {((1, 0), (1, 0)), ((1, 0), threat), ((0, 1), (0, 1))}
