"""The conformance suite. A game inherits it by being registered."""

from copy import deepcopy

import pytest

import toolkit as tk
from tests.conformance.checks import check_game, option_sets
from toolkit.core.registry import game_class

CASES = [(name, options) for name in tk.games() for options in option_sets(game_class(name))]


@pytest.mark.parametrize(
    "seed", range(len(CASES)), ids=[f"{name} {options}" for name, options in CASES]
)
def test_random_play_keeps_every_promise(seed):
    name, options = CASES[seed]
    check_game(tk.load(name, **options), seed)


@pytest.mark.parametrize("name", tk.games())
def test_every_rule_has_words_and_a_basis(name):
    for rule_id, rule in tk.load(name).rules.items():
        assert rule.id == rule_id
        assert rule.basis in ("text", "published", "house")
        assert rule.title()
        assert rule.text().endswith(".")
        if rule.basis == "house" and not rule_id.startswith("core."):
            assert rule.note(), f"{rule_id} does not say why it is a house ruling"


@pytest.mark.parametrize("name", tk.games())
def test_every_option_belongs_to_a_rule(name):
    game = tk.load(name)
    assert {option.rule for option in game.offered_options} <= game.rules.keys()


@pytest.mark.parametrize("name", tk.games())
def test_a_state_can_be_copied_after_use(name):
    state = tk.load(name).new(seed=1)
    scores, copy = state.scores(), deepcopy(state)
    assert (copy, copy.scores()) == (state, scores)
