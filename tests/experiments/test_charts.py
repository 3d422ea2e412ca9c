"""The figures are worked out by hand, from four games."""

import io
import json

import pandas as pd
import pytest
from pytest import approx

import toolkit as tk
from toolkit.charts.simulation import CHARTS

T_OF_THREE_GAMES = 4.303  # Student's t for 2 degrees of freedom, at 97.5%


@pytest.fixture
def table():
    return pd.DataFrame(
        {
            "game": "khiva",
            "finished": [True, True, True, False],
            "turns": [10, 12, 14, 500],
            "p1_bot": ["<b>a</b>", "b", "<b>a</b>", "b"],
            "p2_bot": ["b", "<b>a</b>", "b", "<b>a</b>"],
            "p1_win": [1, 0, 0.5, None],
            "p2_win": [0, 1, 0.5, None],
            "p1_score": [4, 1, 6, 90],
            "p2_score": [0, 7, 6, 90],
            "p1_score.tea": [4, 1, 6, 90],
            "p2_score.tea": [0, 7, 6, 90],
            "branching": ["4 2", "6 2", "4 2 9", "6 2"],
        }
    )


def test_seats_share_the_wins_of_finished_games(table):
    figure = tk.plot_simulation(table, "seats")
    [bars] = figure.data
    assert (bars.y, bars.x) == (("P1", "P2"), (0.5, 0.5))
    assert bars.error_x.array[0] == approx(0.3747, abs=1e-4)  # Wilson's 0.1253 to 0.8747
    assert "without a result: 1" in figure.layout.title.subtitle.text


def test_a_bot_is_followed_from_seat_to_seat_and_its_name_stays_text(table):
    [bars] = tk.plot_simulation(table, "bots").data
    assert bars.y == ("&lt;b&gt;a&lt;/b&gt;", "b")
    assert bars.x == approx((5 / 6, 1 / 6))


def test_points_are_a_players_mean_under_the_rules_title(table):
    """The games' means are 2, 4 and 6, whose standard deviation is 2."""
    [bars] = tk.plot_simulation(table, "points", lang="ja").data
    assert bars.y == (tk.load("khiva").rules["score.tea"].title("ja"),)
    assert bars.x == (4,)
    assert bars.error_x.array[0] == approx(T_OF_THREE_GAMES * 2 / 3**0.5, abs=1e-3)


def test_length_leaves_out_the_unfinished_game(table):
    histogram, mean = tk.plot_simulation(table, "length").data
    assert (histogram.x, mean.x) == ((10, 12, 14), (12,))
    assert mean.error_x.arrayminus[0] == approx(T_OF_THREE_GAMES * 2 / 3**0.5, abs=1e-3)


def test_branching_stops_where_too_few_games_are_left(table):
    band, line = tk.plot_simulation(table, "branching").data
    assert (line.x, line.y) == ((1, 2), (5, 2))
    assert band.y == approx((6.837, 2, 2, 3.163), abs=1e-3)  # 5 ± 3.182 * 1.155 / 2


@pytest.mark.parametrize("chart", CHARTS)
def test_a_table_read_back_from_csv_draws_the_same(chart):
    played = tk.simulate("kuhn-poker", ["greedy", "random"], 9, 1, rotate=True, progress=False)
    read = pd.read_csv(io.StringIO(played.to_csv()))
    assert tk.plot_simulation(read, chart) == tk.plot_simulation(played, chart)


@pytest.mark.parametrize("chart", CHARTS)
def test_one_game_or_no_finished_game_still_draws(table, chart):
    figure = tk.plot_simulation({"one": table[:1], "none": table[3:]}, chart)
    assert {trace.name for trace in figure.data} == {"one", "none"}
    json.dumps(figure.to_dict()["data"], allow_nan=False)


def test_mistakes_are_named(table):
    for arguments, complaint in [
        ((table, "seat"), "did you mean 'seats'"),
        ((table.drop(columns="turns"),), "no column 'turns'"),
        ((table[:0],), "no games"),
        (([1],), "found list"),
        (({},), "expected 1 to 6 tables"),
    ]:
        with pytest.raises(tk.InvalidInput, match=complaint):
            tk.plot_simulation(*arguments)
