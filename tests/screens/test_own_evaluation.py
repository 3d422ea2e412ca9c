"""The explorer with a user's own evaluation and order of moves."""

from functools import reduce

import pytest

import toolkit as tk
from tests.screens.page import ask, click_node, frame, labels, request
from tests.search.toy_games import TEXTBOOK, Nested
from toolkit.catalog.registry import OURS
from toolkit.model.game import State

pytestmark = pytest.mark.usefixtures("sealed_bids")
TTT = tk.load("tic-tac-toe")
WORTH = [3, 2, 3, 2, 4, 2, 3, 2, 3]  # the lines through each square


def lines(state, seat):
    marks = zip(state.to_position()["position"], WORTH, strict=True)
    return sum(worth if mark == "XO"[seat] else -worth for mark, worth in marks if mark != ".")


def margin(state, seat):
    return state.scores()[seat] - state.scores()[1 - seat]


def by_move(explorer):
    graph = explorer.graph
    return {
        moves[0]: graph.nodes[end]["values"][0] for _, end, moves in graph.out_edges(0, "moves")
    }


def test_a_node_shows_the_evaluation_until_it_is_opened():
    explorer = tk.Explorer(TTT.new(), evaluate=lines)
    assert (by_move(explorer)["b2"], by_move(explorer)["a1"]) == (4, 3)
    assert labels(explorer)[1].startswith("★")
    shown = click_node(explorer, labels(explorer)[1].removeprefix("★ "), "toggle")
    assert by_move(explorer)["b2"] == 4 - 3
    assert shown["about"] == [
        "By your evaluation, this is worth +1 to P1. The search looked 1 turn ahead."
    ]
    assert "from your own evaluation" in shown["why"]["sentences"][0]
    assert not shown["can"]["estimate"]


def test_the_rivals_figure_is_said_to_be_the_opposite():
    explorer = tk.Explorer(TTT.new(), evaluate=lines)
    assert "opposite" not in str(frame(explorer)["why"])
    assert "asked only for P1" in ask(explorer, "seat", seat=1)["why"]["sentences"][1]
    ask(explorer, "tab", name="watch")
    ask(explorer, "search", algorithm="alpha-beta", size=1)
    assert "P2's figure is the opposite" in ask(explorer, "step", to=1)["about"][0]


def test_watch_asks_for_the_same_seat_as_the_tree():
    seats = set()
    explorer = tk.Explorer(TTT.new(), evaluate=lambda state, seat: seats.add(seat) or 1)
    explorer.play("b2")
    ask(explorer, "tab", name="watch")
    ask(explorer, "search", algorithm="alpha-beta", size=2)
    assert seats == {0}


def test_a_whole_turn_is_valued_after_its_draw():
    def finished(state):
        if state.at_turn_start:
            return margin(state, 0)
        values = {move: finished(state.play(move)) for move in state.moves()}
        mean = sum(odds * values[move] for move, odds in state.odds().items())
        return mean if state.odds() else (min if state.to_move else max)(values.values())

    start = tk.load("five-tribes-ring").new(seed=7)
    graph = tk.Explorer(start, by="turn", evaluate=margin).graph
    ends = {end: reduce(State.play, line, start) for _, end, line in graph.out_edges(0, "moves")}
    assert any(finished(state) != margin(state, 0) for state in ends.values())
    assert all(graph.nodes[end]["values"][0] == finished(state) for end, state in ends.items())


def test_solve_does_not_overturn_a_best_move_that_was_only_tied():
    explorer = tk.Explorer(Nested(TEXTBOOK[::-1]).new(), evaluate=margin)
    assert ask(explorer, "solve")["notice"]["text"].startswith("“pick 2” is best.")


def test_solve_searches_with_it():
    explorer = tk.Explorer(Nested(TEXTBOOK).new(), evaluate=lambda s, seat: -10 * margin(s, seat))
    assert set(by_move(explorer).values()) == {0}
    shown = ask(explorer, "solve")
    assert by_move(explorer) == {"pick 0": -120, "pick 1": -60, "pick 2": -140}
    assert "By your evaluation of the finished game" in shown["about"][0]


def test_it_can_be_set_and_taken_away():
    explorer = tk.Explorer(TTT.new())
    explorer.evaluate = lines
    assert by_move(explorer)["b2"] == 4
    with pytest.raises(tk.InvalidInput, match="evaluate: expected a finite number"):
        explorer.evaluate = lambda state, seat: "good"
    assert explorer.evaluate is lines
    explorer.state = TTT.position({"position": "XO......."})
    assert by_move(explorer)["b2"] == 3 - 2 + 4
    explorer.evaluate = None
    assert by_move(explorer)["b2"] == 1


@pytest.mark.parametrize("lang", ["en", "ja", "fa"])
def test_watch_asks_the_evaluation(lang):
    explorer = tk.Explorer(TTT.new(), evaluate=lines, lang=lang)
    ask(explorer, "tab", name="watch")
    ask(explorer, "search", algorithm="alpha-beta", size=1)
    assert "+3" in ask(explorer, "step", to=1)["about"][0]
    assert "+4" in ask(explorer, "step", to=999)["about"][0]
    ask(explorer, "search", algorithm="mcts", size=10)
    assert any(f"+{worth}" in ask(explorer, "step", to=1)["about"][0] for worth in WORTH)


@pytest.mark.parametrize(
    ("lang", "word"), [("en", "margin"), ("ja", "点差"), ("fa", "اختلاف امتیاز")]
)
def test_watch_does_not_call_its_figures_a_margin(lang, word):
    def narration(evaluate):
        start = TTT.position({"position": "XOXXO.O.."})
        explorer = tk.Explorer(start, evaluate=evaluate, lang=lang)
        ask(explorer, "tab", name="watch")
        ask(explorer, "search", algorithm="alpha-beta", size=2)
        return " ".join(ask(explorer, "step", to=at)["about"][0] for at in range(20))

    assert word in narration(None)
    assert word not in narration(lines)


def test_watch_says_what_the_order_has_changed():
    explorer = tk.Explorer(Nested(TEXTBOOK).new(), order=lambda state: state.moves()[::-1])
    ask(explorer, "tab", name="watch")
    said = ask(explorer, "step", to=999)["about"][0]
    assert "Done: 13 positions visited. Without your order, it visits 11" in said
    assert "it visits 11" in ask(explorer, "tab", name="effort")["about"][1]


def test_an_error_in_it_is_shown_and_the_explorer_goes_on():
    def brittle(state, seat):
        return 1 // (state.to_position()["position"].count(".") - 7)

    explorer = tk.Explorer(TTT.new(), evaluate=brittle)
    shown = request(explorer, "move", move="b2", may_fail=True)
    assert "ZeroDivisionError" in shown["notice"]["text"]
    assert ask(explorer, "go", to="parent")["notice"] is None


@pytest.mark.slow(unless="kuhn")
@pytest.mark.parametrize("by", ["move", "turn"])
@pytest.mark.parametrize("name", sorted(OURS))
def test_every_tab_works_with_it_in_every_game(name, by, monkeypatch):
    monkeypatch.setattr("toolkit.trees.evaluated_analysis.SOLVING_NODES", 500)
    explorer = tk.Explorer(tk.load(name).new(seed=7), by=by, evaluate=margin, order=sorted_moves)
    for _ in range(4):
        explorer.play(explorer.state.moves()[0])
    ask(explorer, "go", to="parent")
    assert "By your evaluation" in ask(explorer, "solve")["about"][0]
    assert ("with every secret" in frame(explorer)["secretsNote"]) or not frame(explorer)[
        "hasSecrets"
    ]
    for tab in [name for name, is_offered in frame(explorer)["tabs"].items() if is_offered]:
        assert ask(explorer, "tab", name=tab)["tab"] == tab


def sorted_moves(state):
    return sorted(state.moves())


def test_compare_says_that_its_table_is_of_the_score_and_not_of_the_evaluation():
    def caption(**own):
        explorer = tk.Explorer(TTT.new(), **own)
        return ask(explorer, "tab", name="compare")["comparison"]["caption"]

    assert caption(evaluate=lines).startswith("By the score alone")
    assert caption().startswith("In favour of")
