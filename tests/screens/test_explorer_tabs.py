from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, example, ring
from tests.catalog.khiva.positions import example as khiva_example
from tests.screens.page import ask, click_node, drawn, frame, progress, request
from tests.search.toy_games import TEXTBOOK, Nested
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game
from toolkit.screens.task import LONGEST_SLICE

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
    assert "≥ \N{MINUS SIGN}2" in drawn(explorer, "notes")["text"]


@pytest.mark.parametrize(
    ("name", "algorithm", "size"),
    [("tic-tac-toe", "minimax", 3), ("tic-tac-toe", "mcts", 10), ("kuhn-poker", "cfr", 30)],
)
def test_watch_keeps_its_search_and_its_step_for_the_other_seat(name, algorithm, size):
    explorer = watching(tk.load(name).new(seed=7))
    ask(explorer, "search", algorithm=algorithm, size=size)
    before, after = ask(explorer, "step", to=5), ask(explorer, "seat", seat=1)
    assert (after["seat"], after["search"]["size"], after["steps"]["at"]) == (1, size, 5)
    assert (after["search"], after["steps"]) == (before["search"], before["steps"])


def test_effort_keeps_its_search_and_its_shape_for_the_other_seat():
    explorer = tk.Explorer(Nested(TEXTBOOK).new())
    ask(explorer, "tab", name="effort")
    ask(explorer, "search", algorithm="mcts", size=100)
    (first,) = ask(explorer, "shape", shape="sunburst")["chart"]["data"]
    (second,) = ask(explorer, "seat", seat=1)["chart"]["data"]
    assert (second["type"], second["values"]) == ("sunburst", first["values"])
    assert second["marker"]["colors"] == [-value for value in first["marker"]["colors"]]


def opening(state, tab):
    explorer = tk.Explorer(state)
    ask(explorer, "tab", name=tab)
    return explorer, explorer.screen._tab.trace


def values_in(trace):
    return {each.values for found in trace.findings.values() for each in found} - {()}


@pytest.mark.slow(unless="tic-tac-toe")
@pytest.mark.parametrize("tab", ["watch", "effort"])
@pytest.mark.parametrize("name", [*games_with("size"), "tic-tac-toe"])
def test_a_search_opens_with_something_to_show(name, tab):
    path = random_game(tk.load(name), seed=2).node.path()
    choices = [node.state for node in path[:-4] if not node.state.odds()]
    for state in [tk.load(name).new(seed=7), *Random(1).sample(choices, 3)]:
        explorer, trace = opening(state, tab)
        assert len(values_in(trace)) > 1
        if trace.algorithm == "alpha-beta" and len(state.moves()) > 1:
            assert any(step.what == "cut" for step in trace.steps)
            plain = ask(explorer, "search", algorithm="minimax")["search"]
            assert (plain["algorithm"], plain["size"]) == ("minimax", trace.size)


def test_watch_goes_past_cuts_among_equal_values():
    # Alpha-beta cuts from three moves deep in Khiva, but nothing scores before the fourth.
    search = frame(watching(tk.load("khiva").new(seed=7)))["search"]
    assert (search["algorithm"], search["size"]) == ("alpha-beta", 4)


def test_monte_carlo_stands_in_where_nothing_can_be_cut_unless_the_user_chose():
    explorer, trace = opening(tk.load("khiva", players=3).new(seed=7), "watch")
    assert (trace.algorithm, len(values_in(trace)) > 1) == ("mcts", True)
    ask(explorer, "search", algorithm="alpha-beta")
    ask(explorer, "tab", name="tree")
    assert ask(explorer, "tab", name="watch")["search"]["algorithm"] == "alpha-beta"


def test_a_search_that_sees_the_end_of_the_game_needs_no_cut():
    shown = frame(watching(Nested([1, 2, 9]).new()))
    assert (shown["search"]["algorithm"], shown["steps"]["nextCut"]) == ("alpha-beta", None)


@pytest.mark.slow
def test_watch_looks_past_the_turn_if_every_simulation_ends_alike():
    path = random_game(tk.load("five-tribes"), seed=2).node.path()
    state = next(node.state for node in path if list(node.state.moves()) == ["bid 0"])
    _, trace = opening(state, "watch")
    assert (trace.algorithm, len(values_in(trace)) > 1) == ("alpha-beta", True)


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
    parts = comparison["parts"]
    assert [(row["rule"], row["points"]) for row in parts["rows"]] == [
        ("score.blue", "+3"),
        ("score.loot", "+1"),
    ]
    assert parts["total"] == "+4"
    end = after(state, "take E, drop green")
    assert comparison["sides"][1]["steps"][-1]["picture"] == end.svg()
    swapped = ask(explorer, "compare", chosen=comparison["chosen"][::-1])["comparison"]
    assert swapped["sides"] == comparison["sides"][::-1]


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


@pytest.mark.parametrize(
    "click", [{"action": "switch", "name": "hide", "is_on": True}, {"action": "seat", "seat": 1}]
)
def test_payoffs_go_on_loading_when_values_are_hidden_or_the_seat_changes(click):
    explorer = tk.Explorer(tk.Lesson("khiva", progress=False).steps[0].state)
    usual = LONGEST_SLICE.set(0)
    try:
        assert request(explorer, "tab", name="payoffs")["tab"] == "tree" and progress(explorer)
    finally:
        LONGEST_SLICE.reset(usual)
    shown = ask(explorer, **click)
    assert shown["tab"] == "payoffs"
    assert ("In equilibrium" in " ".join(shown["about"])) != explorer.hide_values
