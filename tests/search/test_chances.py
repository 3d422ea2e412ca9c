"""From a margin to a chance of winning, and the fit of that curve."""

import math
from random import Random

import pytest

import toolkit as tk
from scripts.fit_chances import Case, calibration, fit
from tests.catalog.five_tribes_ring.positions import after, ring
from tests.catalog.karesansui.positions import ALL_BUT_ONE, garden, karesansui
from toolkit.catalog.features import games_with, player_counts
from toolkit.search.chances import chance_at

BIG_GAMES = games_with("signs")


def chances(state, margin):
    return [chance_at(state, margin, seat) for seat in range(state.game.players)]


def test_at_the_end_the_result_counts_and_not_the_margin():
    start = tk.load("tic-tac-toe").new()
    assert chances(after(start, "a1, b1, a2, b2, a3"), -5) == [1, 0]
    assert chances(after(start, "b2, a1, a2, c2, b1, b3, c1, a3, c3"), 5) == [0.5, 0.5]


def test_there_is_none_without_a_curve_or_without_a_winner(tmp_path):
    assert chance_at(tk.load("tic-tac-toe").new(), 1, 0) is None
    assert chance_at(tk.load("khiva").editor().new(), 1, 0) is None
    path = tmp_path / "payoffs.efg"
    path.write_text(
        'EFG 2 R "Payoffs" { "P1" "P2" } ""\n'
        'p "" 1 1 "" { "left" "right" } 0\n'
        't "" 1 "" { 2 1 }\n'
        't "" 2 "" { 0 3 }\n'
    )
    end = tk.load(str(path)).new().play("left")
    assert end.to_move is None
    assert chance_at(end, 1, 0) is None


@pytest.mark.parametrize("name", BIG_GAMES)
def test_level_seats_start_with_equal_shares(name):
    for players in player_counts(tk.load(name)):
        state = tk.load(name, players=players).new(seed=1)
        assert chances(state, 0) == pytest.approx([1 / players] * players)


@pytest.mark.parametrize("name", BIG_GAMES)
def test_all_through_a_game_more_margin_is_more_chance_and_two_seats_share_it(name):
    state, rng = tk.load(name).new(seed=1), Random(1)
    while state.to_move is not None:
        assert 0 <= state.game.share_left(state.facts) <= 1
        found = [chance_at(state, margin, 0) for margin in (-1e9, -1, 0, 1, 1e9)]
        assert 0 == found[0] < found[1] < found[2] < found[3] < found[4] == 1
        assert found[3] + chance_at(state, -1, 1) == pytest.approx(1)
        state = state.play(rng.choice(state.moves()))


def test_a_lead_is_safer_near_the_end():
    heaps = "bry,bgw,bgw,gry,rwy"
    assert chance_at(ring(heaps, turn=38), 3, 0) > chance_at(ring(heaps, turn=0), 3, 0)
    late = karesansui(*[garden(ALL_BUT_ONE, monk="a1"), garden("mmss " * 5, monk="a1")])
    assert chance_at(late, 3, 0) > chance_at(karesansui({}, {}), 3, 0)


def test_the_fit_finds_the_curve_that_made_the_results():
    # With four players the spreads are half as wide again, and at the end two threats are left.
    truths = ((2, 1, 12, 1), (2, 0, 3, 1), (4, 1, 18, 3), (4, 0, 4.5, 2))
    cases = [
        Case(margin, left, players, won=1 / (1 + threats * math.exp(-margin / spread)))
        for players, left, spread, threats in truths
        for margin in range(-20, 21, 4)
    ]
    curve = fit([cases])
    assert curve[:2] == pytest.approx((12, 3), abs=0.2)
    assert curve[2:] == pytest.approx((0.25, 0.5), abs=0.02)


def test_calibration_sets_each_bands_mean_chance_against_its_wins():
    predicted = [(0.02, 0), (0.04, 0), (0.6, 1), (0.6, 0), (0.95, 1)]
    row = calibration([(chance, Case(0, 0, 2, won)) for chance, won in predicted])
    assert row.split(" | ") == ["3 → 0", "", "", "60 → 50", "", "95 → 100"]
