import io

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import toolkit as tk
from tests.screens.page import downloads_of, frame, progress, request
from toolkit.catalog.features import games_with
from toolkit.experiments.experiment import Experiment
from toolkit.experiments.versions import component_values, with_values
from toolkit.screens import what_if

RING = "five-tribes-ring"


def start(widget, before=(), after=(), values=(), games=20, bots="random"):
    options = [dict(before), dict(after)]
    return request(widget, "play", options=options, values=dict(values), bots=bots, games=games)


def finish(widget):
    while report := progress(widget):
        request(widget, "work", tick=report["tick"])
    return frame(widget)["results"]


def test_it_plays_what_simulate_would():
    widget = tk.WhatIf("khiva", seed=4)
    start(widget, after={"hand": 8}, values={"carpets": "3, 4, 5"}, games=3)
    assert finish(widget)["changes"] == ["hand: 5 → 8", "carpets: 3, 3, 4, 4, 5 → 3, 4, 5"]
    changed = tk.load("khiva", hand=8, components={"carpets": [3, 4, 5]})
    for table, game in zip(widget.tables, ["khiva", changed], strict=True):
        assert_frame_equal(table, tk.simulate(game, "random", 3, 4, progress=False))


def test_a_change_is_taken_game_by_game():
    """Random bots ignore points, so each game is the same but for the added tea."""
    widget = tk.WhatIf("khiva")
    tea = [value + 10 for value in tk.load("khiva").components.tea]
    start(widget, values={"tea": str(tea)})
    rows = {row["label"]: row for row in finish(widget)["rows"]}
    assert rows["Turns"]["figures"][2] == "+0.0 (+0.0 to +0.0)"
    assert (rows["Turns"]["verdict"], rows["A player's score"]["verdict"]) == ("none", "clear")


def test_a_few_games_get_no_verdict():
    widget = tk.WhatIf(RING)
    start(widget, after={"rounds": 1}, games=5)
    assert {row["verdict"] for row in finish(widget)["rows"]} == {"few"}


@pytest.mark.slow
def test_stopping_keeps_the_games_and_none_is_played_twice(monkeypatch):
    played, play = [], Experiment.play
    monkeypatch.setattr(what_if, "SLICE_SECONDS", -1)  # a move at a time
    monkeypatch.setattr(Experiment, "play", lambda *a: played.append(a[1]) or play(*a))
    widget, short = tk.WhatIf(RING), {"rounds": 1}
    start(widget, short, short | {"order": "double"}, games=3)
    while not frame(widget)["results"]:
        request(widget, "work", tick=progress(widget)["tick"])
    request(widget, "stop")
    assert progress(widget) is None
    assert len(widget.tables[1]) == 1
    played.clear()
    start(widget, short, short | {"order": "double"}, games=3)
    finish(widget)
    assert played == [1, 1, 2, 2]


def test_a_second_view_does_not_double_the_work():
    widget = tk.WhatIf(RING)
    start(widget)
    tick = progress(widget)["tick"]
    answer = request(widget, "work", tick=tick)
    assert request(widget, "work", tick=tick) == answer


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"values": {"salt": "ten"}}, r"salt[0]"),
        ({"values": {"gems_per_point": "0"}}, "gems_per_point"),
        ({"after": {"players": 3, "hand": 8}}, "only with two players"),
        ({"games": None}, "games: expected a whole number"),
    ],
)
def test_a_refused_change_leaves_the_results(settings, complaint):
    widget = tk.WhatIf("khiva")
    start(widget, games=2)
    results = finish(widget)
    answer = start(widget, **settings)
    assert complaint in answer["notice"]["text"]
    assert answer["results"] == results


@pytest.mark.parametrize("name", games_with("components"))
def test_values_as_they_are_shown_give_the_same_game(name):
    game = tk.load(name)
    assert with_values(game, game.options, component_values(game)) == game


def test_values_may_be_typed_in_any_digits():
    game = with_values(tk.load("khiva"), {}, {"salt": " \uff19\u3001\u06f8\u060c 7,"})
    assert game.components.salt == [9, 8, 7]


def test_a_failing_bot_is_shown_and_stops_the_work():
    class Broken:
        def choose(self, view):
            raise KeyError("oops")

    widget = tk.WhatIf(RING, bots=[Broken(), "random"])
    start(widget, bots="given")
    tick = progress(widget)["tick"]
    answer = request(widget, "work", tick=tick, may_fail=True)
    assert "P1's bot (Broken) failed: KeyError('oops')" in answer["notice"]["text"]
    assert progress(widget) is None


def test_the_csv_has_both_versions():
    widget = tk.WhatIf(RING)
    files = downloads_of(widget)
    start(widget, after={"players": 3}, games=2)
    finish(widget)
    request(widget, "csv")
    table = pd.read_csv(io.BytesIO(files[f"{RING}-what-if.csv"]))
    assert list(table["version"]) == ["before", "before", "after", "after"]
    assert list(table["p3_bot"].notna()) == [False, False, True, True]


def test_the_two_must_be_one_game():
    with pytest.raises(tk.InvalidInput, match="expected a version of khiva"):
        tk.WhatIf("khiva", tk.load(RING))
