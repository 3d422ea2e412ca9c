import json
from fractions import Fraction
from random import Random

import networkx as nx
import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, example, ring
from tests.catalog.khiva.positions import example as khiva_example
from tests.screens.page import ask, click_node, drawn, frame, progress, request
from tests.search.toy_games import TEXTBOOK, Nested, Shuttle
from toolkit.catalog.features import games_with

NO_PROVISO = {"proviso": False}

pytestmark = pytest.mark.usefixtures("sealed_bids")


def labels(explorer):
    return [text for text in drawn(explorer, "labels")["text"] if text]


def notes(explorer):
    return [text for text in drawn(explorer, "notes")["text"] if text]


def crumbs(explorer):
    return [crumb["label"] for crumb in frame(explorer)["crumbs"]]


def test_the_board_follows_the_tree_and_the_tree_follows_the_board():
    explorer = tk.Explorer(example())
    click_node(explorer, "take C")
    assert explorer.state == example().play("take C")
    ask(explorer, "move", move="drop white")
    assert crumbs(explorer) == ["start", "take C", "drop white on D"]
    path = nx.shortest_path(
        explorer.graph, 0, max(explorer.graph, key=nx.shortest_path_length(explorer.graph, 0).get)
    )
    assert explorer.graph.nodes[path[-1]]["state"] == after(
        example(), "take C, drop white, drop blue"
    )


def test_a_move_on_the_board_is_judged_though_the_node_before_it_was_closed():
    start = tk.load("khiva").new(seed=7)
    by_board, by_tree = tk.Explorer(start), tk.Explorer(start)
    ask(by_board, "move", move="play pink 5")
    click_node(by_tree, "play pink 5")
    one, other = (ask(each, "move", move="pass white 3") for each in (by_board, by_tree))
    assert (other["about"], other["why"]) == (one["about"], one["why"])
    assert sorted(notes(by_tree)) == sorted(notes(by_board))


def test_a_wrong_move_is_refused_and_changes_nothing():
    explorer = tk.Explorer(example())
    assert request(explorer, "move", move="take B")["notice"]["kind"] == "refusal"
    with pytest.raises(tk.IllegalMove):
        explorer.play("take B")
    assert explorer.state == example()


def test_expanding_collapsing_a_new_root_and_the_way_back():
    explorer = tk.Explorer(Nested(TEXTBOOK).new())
    click_node(explorer, "pick 1", "toggle")
    assert len(explorer.graph) == 7
    ask(explorer, "root")
    assert notes(explorer) == ["+2 proved", "+4 proved", "+6 proved"]
    ask(explorer, "select", id=frame(explorer)["crumbs"][0]["id"])
    assert (len(explorer.graph), crumbs(explorer)) == (7, ["start"])
    click_node(explorer, "pick 1", "toggle")
    assert len(explorer.graph) == 4


def test_the_arrows_reach_what_clicks_reach():
    explorer = tk.Explorer(Nested(TEXTBOOK).new())
    for to in ("child", "next", "next", "previous", "child", "child", "next"):
        ask(explorer, "go", to=to)
    assert crumbs(explorer) == ["start", "pick 1", "pick 1"]
    ask(explorer, "go", to="parent")
    assert crumbs(explorer) == ["start", "pick 1"]


def test_a_thousand_moves_show_the_best_few_and_a_fold_that_opens():
    values = Random(1).sample(range(1000), 1000)
    explorer = tk.Explorer(Nested(values).new())
    assert notes(explorer) == [f"+{value} proved" for value in range(999, 993, -1)]
    assert labels(explorer)[::6] == [f"★ pick {values.index(999)}", "994 more…"]
    click_node(explorer, "994 more…")
    assert len(explorer.graph) == 1 + 30
    while frame(explorer)["can"]["more"]:
        ask(explorer, "more")
    assert (len(explorer.graph), len(labels(explorer)) < 50) == (1001, True)
    ask(explorer, "scroll", row=999)
    assert "0 proved" in notes(explorer)


def test_a_tall_pane_gets_rows_to_spare_on_both_sides():
    explorer = tk.Explorer(Nested(list(range(300))).new())
    while frame(explorer)["can"]["more"]:
        ask(explorer, "more")
    first, stop = ask(explorer, "scroll", row=150, in_sight=60)["tree"]["band"]
    assert first < 120 - 4 and stop > 180 + 4  # or the page would ask again, for ever


def test_the_range_of_values_is_hidden_with_them_even_while_the_tree_opens(monkeypatch):
    explorer = tk.Explorer(tk.load("five-tribes-ring").new(seed=7))
    assert frame(explorer)["tree"]["scale"]
    monkeypatch.setattr("toolkit.screens.explorer.screen.FIRST_SLICE", 0)
    request(explorer, "switch", name="turns", is_on=True)
    hidden = request(explorer, "switch", name="hide", is_on=True)
    assert progress(explorer) and hidden["tree"]["scale"] is None


def test_a_move_on_the_board_comes_out_of_the_fold():
    explorer = tk.Explorer(Nested(list(range(20))).new())
    explorer.play("pick 0")
    assert labels(explorer)[-2:] == ["pick 0", "13 more…"]


def test_the_best_line_stands_out_and_colour_follows_value():
    explorer = tk.Explorer(Nested(TEXTBOOK).new())
    click_node(explorer, "pick 0", "toggle")
    click_node(explorer, "pick 2", "toggle")
    assert labels(explorer).count("★ pick 2") == 1  # P2's best reply, off the best line
    assert drawn(explorer, "best")["x"].count(None) == 2
    assert drawn(explorer, "nodes")["marker"]["color"] == [3, 3, 3, 8, 12, 2, 2, 2, 5, 14]
    ask(explorer, "seat", seat=1)
    assert drawn(explorer, "nodes")["marker"]["color"][0] == -3


def test_draws_and_hidden_moves_look_different_from_open_choices():
    lottery = tk.Explorer(Nested([3, (10, 0)]).new())
    assert drawn(lottery, "nodes")["marker"]["symbol"] == ["circle", "hexagon", "x"]
    assert drawn(lottery, "secrets")["x"] == []
    assert len(drawn(tk.Explorer(khiva_example()), "secrets")["x"]) == 4


def test_it_says_which_nodes_the_mover_cannot_tell_apart():
    explorer = tk.Explorer(khiva_example())
    explorer.play("play white 2")
    explorer.play("pass green 1")
    assert frame(explorer)["about"][-1] == "P2 cannot tell it from the one lit in pink."


@pytest.mark.slow
def test_every_value_says_what_it_rests_on():
    explorer = tk.Explorer(tk.load("five-tribes-ring").new(seed=7))
    assert all(note.startswith("≈ ") for note in notes(explorer))
    assert "looked 1 turn ahead" in frame(explorer)["about"][0]
    assert "from simulated play" in ask(explorer, "estimate")["about"][0]
    lottery = tk.Explorer(ring("g,g,,,", p2=NO_PROVISO, market=[], turn=39))
    assert lottery.graph.nodes[0]["values"][1] == Fraction(8, 11)
    # Of the 22 score cards, 12 win and 10 tie.
    assert frame(lottery)["about"] == [
        "P2's final margin is +8/11 (0.7273) with best play. This is proved. "
        "The chance of winning is 77%."
    ]


@pytest.mark.slow
@pytest.mark.parametrize("by", ["move", "turn"])
def test_solving_proves_what_a_quick_look_cannot_and_what_lies_below_agrees(by):
    state = ring("bb,br,b,rb,b", p2=NO_PROVISO, market=[], turn=34)
    explorer = tk.Explorer(state, by=by)
    assert explorer.graph.nodes[0]["basis"] == "cut-off"
    ask(explorer, "solve")
    for _ in range(4):
        ask(explorer, "go", to="child")
    for _, node in list(explorer.graph.nodes(data=True))[:5]:
        assert (node["basis"], node["values"]) == ("proved", tk.solve(node["state"]).values)


def test_a_long_search_can_be_stopped_and_leaves_the_tree_as_it_was():
    explorer = tk.Explorer(tk.load("five-tribes-ring").new(seed=7))
    before = notes(explorer)
    request(explorer, "solve")
    assert progress(explorer)["stop"] == "Stop"
    request(explorer, "stop")
    assert (progress(explorer), notes(explorer)) == (None, before)


def test_whole_turns_end_where_the_movers_choices_do():
    state = ring("bg,,g,b,", market=[])
    explorer = tk.Explorer(state)
    ask(explorer, "switch", name="turns", is_on=True)
    ends = [explorer.graph.nodes[end]["state"] for end in explorer.graph[0]]
    assert after(state, "take A, drop blue, drop green") in ends  # a score card is yet to be drawn
    assert all(end.at_turn_start or end.odds() for end in ends)
    ask(explorer, "move", move="take A")
    assert "take A" in [label.removeprefix("★ ") for label in labels(explorer)]
    ask(explorer, "move", move="drop green")
    ask(explorer, "move", move="drop blue")
    assert crumbs(explorer) == ["start", "take A, loot 2 on C with blue"]


def test_merging_draws_a_position_once_and_shows_cycles():
    explorer = tk.Explorer(Shuttle({}).new())
    for _ in range(3):
        explorer.play("pass")
    ask(explorer, "select", id=frame(explorer)["crumbs"][0]["id"])
    assert nx.is_tree(explorer.graph)
    ask(explorer, "switch", name="merge", is_on=True)
    assert len(explorer.graph) == 4
    assert [len(cycle) for cycle in nx.simple_cycles(explorer.graph)] == [2]


def test_hidden_values_are_not_in_the_page_until_the_guess():
    explorer = tk.Explorer(Nested([11, 77, 33, *[0] * 10, 99]).new(), hide_values=True)
    assert labels(explorer) == [*(f"pick {index}" for index in range(6)), "8 more…"]
    assert set(notes(explorer)) == {"?"}
    click_node(explorer, "pick 2")
    shown = json.dumps([drawn(explorer, name) for name in ("nodes", "best")])
    assert "77" not in shown + " ".join(frame(explorer)["about"])
    assert frame(explorer)["tree"]["scale"] is None
    assert ask(explorer, "guess")["notice"]["text"] == "“pick 13” is better, by 66."
    assert "★ pick 13" in labels(explorer)


def test_any_best_move_is_a_right_guess():
    explorer = tk.Explorer(Nested([5, 2, 5]).new(), hide_values=True)
    click_node(explorer, "pick 2")
    assert ask(explorer, "guess")["notice"]["text"] == "Right: no move is better."


def test_a_record_is_explored_from_its_place_and_is_not_changed():
    record = tk.Record(example())
    record.play("take C")
    explorer = tk.Explorer(record)
    explorer.play("drop blue")
    assert crumbs(explorer) == ["start", "take C", "drop blue on D"]
    assert list(record.lines()) == [["take C"]]


def test_the_figure_holds_the_whole_tree():
    figure = tk.Explorer(Nested(TEXTBOOK).new()).figure
    assert len(next(figure.select_traces({"name": "nodes"})).x) == 4


def test_closing_leaves_no_widget_behind():
    before = len(live_widgets)
    tk.Explorer(example()).close()
    assert len(live_widgets) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((example().view(0), "move"), "view.sample"), ((example(), "round"), "by")],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(tk.InvalidInput, match=cause):
        tk.Explorer(arguments[0], by=arguments[1])


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize(
    ("name", "players"), [(name, 2 + len(name) % 2) for name in games_with("size")]
)
def test_no_run_of_clicks_breaks_it(name, players):
    explorer, rng = tk.Explorer(tk.load(name, players=players).new(seed=1)), Random(1)
    for _ in range(70):
        shown = frame(explorer)
        choices = [
            rng.choice(shown["tree"]["targets"])["request"],
            {"action": "move", "move": rng.choice(explorer.state.moves())},
            {"action": "go", "to": rng.choice(["parent", "child", "next", "previous"])},
            {"action": "select", "id": rng.choice(shown["crumbs"])["id"]},
            {"action": rng.choice(["root", "more", "toggle", "guess"])},
            {
                "action": "switch",
                "name": rng.choice(["turns", "merge", "hide"]),
                "is_on": rng.random() < 0.4,
            },
        ]
        request(explorer, **rng.choices(choices, weights=[4, 5, 3, 1, 2, 2])[0])
        assert explorer.state in [state for _, state in explorer.graph.nodes(data="state")]
