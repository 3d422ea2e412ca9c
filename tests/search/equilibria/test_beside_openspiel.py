from fractions import Fraction

import pytest

import toolkit as tk
from tests.small_games import FOLDER, after

pyspiel = pytest.importorskip("pyspiel")


def in_openspiel(game, found):
    """The exploitability of our equilibrium, as OpenSpiel's own best response finds it."""
    policy = {}
    for stage in found.induction.stages.values():
        for seat, sets in enumerate(stage.sets):
            for view, each in sets.items():
                snapshot = each.paths[0].state.facts
                shares = [(snapshot.moves[m], float(p)) for m, p in found.policy(view).items()]
                policy[snapshot.state.information_state_string(seat)] = shares
    return pyspiel.nash_conv(game.engine.game, policy) / game.players


@pytest.mark.parametrize(
    ("name", "value"),
    [("kuhn_poker", -1 / 18), ("leduc_poker", -0.0856), ("liars_dice(dice_sides=4)", 0.0625)],
)
@pytest.mark.slow(unless="kuhn")
def test_an_equilibrium_and_the_random_bot(name, value):
    game = tk.from_openspiel(name)
    found = tk.equilibrium(game.new())
    assert found.values[0] == pytest.approx(value, abs=1e-4)
    assert in_openspiel(game, found) == pytest.approx(0, abs=1e-7)
    theirs = pyspiel.exploitability(game.engine.game, pyspiel.UniformRandomPolicy(game.engine.game))
    assert tk.exploitability(game, "random") == pytest.approx(theirs)


def test_cfr_plus_says_how_exploitable_it_is(monkeypatch):
    monkeypatch.setattr("toolkit.search.equilibria.methods.MOST_LINEAR", 0)
    game = tk.from_openspiel("liars_dice(dice_sides=3)")
    found = tk.equilibrium(game.new())
    assert (found.method, found.exact) == ("CFR+", False) and 0 < found.exploitability <= 0.001
    assert found.exploitability == pytest.approx(in_openspiel(game, found))


def test_a_biased_table():
    table = tk.payoffs(tk.from_openspiel("turn_based_simultaneous_game(game=matrix_brps())").new())
    assert (list(table.row_mix.values()), table.value) == ([1 / 16, 10 / 16, 5 / 16], 0)


def test_a_dilemma_keeps_its_payoffs_in_an_export():
    start = tk.from_openspiel("turn_based_simultaneous_game(game=matrix_pd())").new()
    assert tk.solve(start).values == [1, 1]
    tk.save_tree(tk.move_tree(start, depth=None, by="move"), "dilemma.efg")
    again = tk.payoffs(tk.load("dilemma.efg").new())
    assert (again.table, again.column_table) == ([[5, 0], [10, 1]], [[5, 10], [0, 1]])


def test_the_advice_on_wrapping_a_game_keeps_its_parameters():
    with pytest.raises(tk.InvalidInput) as refusal:
        tk.from_openspiel("goofspiel", num_cards=3, imp_info=True)
    options = tk.from_openspiel(str(refusal.value).split('"')[1]).options
    assert options["game"] == {"name": "goofspiel", "imp_info": True, "num_cards": 3}


def test_a_file_keeps_its_secrets_and_its_fractions():
    game = tk.from_openspiel("efg_game", filename=str(FOLDER / "bluff.efg"))
    assert after(game, "high, raise").view(1) == after(game, "low, raise").view(1)
    umbrella = tk.from_openspiel("efg_game", filename=str(FOLDER / "umbrella.efg"))
    assert tk.solve(umbrella.new()).value == Fraction(16, 5)


def test_a_file_that_openspiel_reads_is_read_afresh(tmp_path):
    path = tmp_path / "table.nfg"
    for paid in (1, 2):
        path.write_text(
            f'NFG 1 R "t" {{ "A" "B" }} {{ 2 2 }}\n\n{paid} 0 {paid} 0 {paid} 0 {paid} 0\n'
        )
        game = tk.from_openspiel(f"turn_based_simultaneous_game(game=nfg_game(filename={path}))")
        assert tk.solve(game.new()).value == paid


def test_partners_play_for_their_common_return():
    start = tk.from_openspiel("turn_based_simultaneous_game(game=matrix_coordination())").new()
    assert tk.solve(start).values[0] == tk.solve(start).values[1] > 0


@pytest.mark.slow
@pytest.mark.slow
def test_three_players_get_what_is_found_and_no_false_proof():
    game = tk.from_openspiel("kuhn_poker", players=3)
    found, solution = tk.equilibrium(game.new()), tk.solve(game.new())
    assert found.exploitability == pytest.approx(in_openspiel(game, found), abs=1e-9)
    assert found.exploitability <= 0.001 and solution.may_have_others
    assert solution.exact == (found.exploitability < 1e-6)
