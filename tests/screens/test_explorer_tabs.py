import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, example, ring
from tests.catalog.khiva.positions import example as khiva_example
from tests.screens.page import ask, click_node, drawn, frame, request
from tests.search.toy_games import TEXTBOOK, Nested
from toolkit.catalog.features import games_with

pytestmark = pytest.mark.usefixtures("sealed_bids")


def watching(state):
    explorer = tk.Explorer(state)
    ask(explorer, "tab", name="watch")
    return explorer


def test_a_cut_is_greyed_out_and_explained():
    explorer = watching(Nested(TEXTBOOK).new())
    assert drawn(explorer, "cut labels")["text"] == []
    shown = ask(explorer, "step", to=frame(explorer)["steps"]["nextCut"])
    assert shown["about"] == [
        "Cut: here P2 can make P1's margin +2. But P1 has already found a way to +3, "
        "so gains nothing by coming here. No need to try pick 1 and pick 2."
    ]
    assert drawn(explorer, "cut labels")["text"] == ["pick 1", "pick 2"]
    assert explorer.state == Nested(TEXTBOOK).new().play("pick 1")


def test_bounds_turn_round_for_the_other_seat():
    explorer = watching(Nested(TEXTBOOK).new())
    ask(explorer, "step", to=99)
    assert "≤ +2" in drawn(explorer, "notes")["text"]
    ask(explorer, "seat", seat=1)
    ask(explorer, "step", to=99)
    assert "≥ \N{MINUS SIGN}2" in drawn(explorer, "notes")["text"]


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize("algorithm", ["minimax", "alpha-beta", "mcts"])
@pytest.mark.parametrize("name", games_with("size"))
def test_stepping_back_shows_what_stepping_on_showed(name, algorithm):
    def seen(shown):
        return shown["about"], shown["picture"], shown["tree"]["figure"]["data"][-3]["text"]

    explorer = watching(tk.load(name).new(seed=3))
    first = ask(explorer, "search", algorithm=algorithm)
    onward = [seen(first)] + [seen(ask(explorer, "step", by=1)) for _ in range(12)]
    assert [seen(ask(explorer, "step", by=-1)) for _ in range(12)] == onward[-2::-1]
    assert "Done" in ask(explorer, "step", to=10**6)["about"][0]


def test_play_runs_to_the_last_step_and_the_board_takes_no_move_meanwhile():
    explorer = watching(Nested(TEXTBOOK).new())
    assert request(explorer, "move", move="pick 0")["notice"]["kind"] == "info"
    steps = ask(explorer, "step", plays=True)["steps"]
    assert (steps["at"], steps["isPlaying"]) == (steps["last"], False)


def test_too_deep_a_search_is_refused_and_the_last_one_stays():
    explorer = watching(tk.load("five-tribes-ring").new(seed=7))
    before = frame(explorer)["search"]
    shown = ask(explorer, "search", algorithm="minimax", size=16)
    assert (shown["notice"]["kind"], shown["search"]) == ("problem", before)


def test_the_effort_chart_adds_up_to_the_budget():
    explorer = tk.Explorer(example())
    ask(explorer, "tab", name="effort")
    ask(explorer, "search", algorithm="mcts", size=100)
    (chart,) = ask(explorer, "shape", shape="sunburst")["chart"]["data"]
    parts = dict(
        zip(chart["ids"], zip(chart["parents"], chart["values"], strict=True), strict=True)
    )
    assert (chart["type"], parts["0"][1]) == ("sunburst", 100)
    assert sum(value for parent, value in parts.values() if parent == "0") == 100


def test_two_moves_are_compared_rule_by_rule_at_the_end_of_the_turn():
    state = ring("by,,bb,,g", p2={"proviso": False}, market=[], turn=39)
    explorer = tk.Explorer(state)
    click_node(explorer, "take E")
    comparison = ask(explorer, "tab", name="compare")["comparison"]
    assert [comparison["options"][at] for at in comparison["chosen"]] == ["take A", "take E"]
    # Three blues match on C. The green matches nothing on A, so all three there are loot.
    assert {row["rule"]: row["points"][1] for row in comparison["rows"]} == {
        "score.blue": [3, 0],
        "score.loot": [0, -1],
        "score.turn-card": [0, 0],
    }
    end = after(state, "take E, drop green")
    assert comparison["sides"][1]["picture"] == end.svg()
    assert ask(explorer, "compare", chosen=[0, 1], plays_on=False)["comparison"]["totals"][1] == [
        0,
        0,
    ]


def test_comparing_gives_no_hidden_value_away():
    explorer = tk.Explorer(Nested([1, 2, 9]).new(), hide_values=True)
    comparison = ask(explorer, "tab", name="compare")["comparison"]
    assert comparison["options"] == ["pick 0", "pick 1", "pick 2"]
    assert [side["value"] for side in comparison["sides"]] == ["", ""]


def test_payoffs_are_offered_only_before_a_simultaneous_choice():
    assert "payoffs" not in frame(tk.Explorer(example()))["tabs"]
    explorer = tk.Explorer(khiva_example())
    (chart,) = ask(explorer, "tab", name="payoffs")["chart"]["data"]
    assert chart["z"] == [list(map(float, row)) for row in tk.payoffs(khiva_example()).table]
    explorer.play("play white 2")
    assert ask(explorer, "move", move="pass green 1")["tabs"]["payoffs"] is False


def test_hidden_values_leave_the_payoff_table_to_be_solved():
    explorer = tk.Explorer(tk.Lesson("khiva", progress=False).steps[0].state)
    solved = ask(explorer, "tab", name="payoffs")
    bare = ask(explorer, "switch", name="hide", is_on=True)
    assert bare["chart"]["data"][0]["z"] == solved["chart"]["data"][0]["z"]
    assert solved["chart"]["layout"]["shapes"] and not bare["chart"]["layout"]["shapes"]
    assert "In equilibrium" not in " ".join(bare["about"])
