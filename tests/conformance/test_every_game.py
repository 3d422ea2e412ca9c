"""The conformance suite on our own games, which inherit it by being registered."""

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.catalog.registry import game_class
from toolkit.conformance.suite import option_sets

CASES = [
    (name, options) for name in games_with("size") for options in option_sets(game_class(name))
]


def case(seed):
    """The quick tests take each game's first."""
    name, options = CASES[seed]
    is_first = seed == 0 or CASES[seed - 1][0] != name
    return pytest.param(seed, id=f"{name} {options}", marks=() if is_first else pytest.mark.slow)


@pytest.mark.parametrize("seed", [case(seed) for seed in range(len(CASES))])
def test_random_play_keeps_every_promise(seed):
    name, options = CASES[seed]
    tk.check_game(tk.load(name, **options), games=1, seed=seed, whole_picture=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(games_with()) - set(games_with("size"))))
def test_so_do_many_short_games(name):
    assert tk.check_game(name, games=60, whole_picture=True).games == 60


@pytest.mark.parametrize("name", games_with())
def test_every_rule_is_a_sentence(name):
    assert [rule.id for rule in tk.load(name).rules.values() if rule.text()[-1] != "."] == []


def test_no_big_game_drops_out_of_the_tests_that_choose_by_what_a_game_has():
    features = ("lesson", "puzzles", "editor", "signs", "components", "size")
    assert {"five-tribes", "five-tribes-ring", "karesansui", "khiva"} <= set(
        games_with(*features, players=3)
    )
    assert {"karesansui", "khiva", "kuhn-poker"} <= set(games_with("secrets"))
