"""Trees as `.efg` and GraphML, read back by OpenSpiel and networkx."""

import json
import re
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NamedTuple

import networkx as nx
import pyspiel
import pytest

import toolkit as tk
from tests.screens.page import settle
from toolkit.catalog.features import games_with
from toolkit.commands.main import main

AWKWARD = ['say "hi"', "back\\", "<b>&amp;", "石 سنگ", "{ 1, 2 }"]


def whole(game, **more):
    return tk.move_tree(game.new(), depth=None, by="move", **more)


def efg_of(graph):
    tk.save_tree(graph, "tree.efg")
    return pyspiel.load_efg_game(Path("tree.efg").read_text(encoding="utf-8"))


def walk(state):
    yield state
    for action in state.legal_actions():
        yield from walk(state.child(action))


def information_sets(game):
    """The histories in each."""
    sets = {}
    for state in walk(game.new_initial_state()):
        if state.current_player() >= 0:
            key = state.current_player(), state.information_state_string()
            sets.setdefault(key, []).append(state.history())
    return list(sets.values())


def names(state):
    return [state.action_to_string(action) for action in state.legal_actions()]


@pytest.mark.parametrize("merge", [True, False])
def test_openspiel_finds_the_value_of_our_kuhn_poker(merge):
    game = efg_of(whole(tk.load("kuhn-poker"), merge=merge))
    assert [len(each) for each in information_sets(game)] == [2] * 12
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(500):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    value = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)[0]
    assert value == pytest.approx(-1 / 18, abs=1e-4)
    assert '"deal J" 1/3' in Path("tree.efg").read_text()


@pytest.mark.parametrize("name", ["kuhn_poker(players=3)", "dark_hex(board_size=2)"])
def test_the_sets_of_an_openspiel_game_are_openspiels_own(name):
    ours = information_sets(efg_of(whole(tk.from_openspiel(name))))
    theirs = information_sets(pyspiel.load_game(name))
    assert list(map(len, ours)) == list(map(len, theirs))


class Round(NamedTuple):
    coin: str = ""
    step: int = 0


class Forgetful(tk.SimpleGame):
    """P1 sees a coin, which is then covered. Each player waits or dozes, and P1 names the coin."""

    name = "forgetful"
    rules = {"play": "Name the coin.", "score.right": "The right name scores 1."}
    all_moves = ["heads", "tails", "wait", "doze"]
    start = Round()

    def to_move(self, now):
        return [tk.CHANCE, 0, 1, 0, None][now.step]

    def odds(self, now):
        return {"heads": 1, "tails": 2}

    def moves(self, now):
        return self.all_moves[:2] if now.step == 3 else self.all_moves[2:]

    def play(self, now, move):
        if now.step == 3:
            return Round("right" if move == now.coin else "wrong", 4)
        return Round(now.coin or move, now.step + 1)

    def scores(self, now):
        return [int(now.coin == "right"), 0]

    def view(self, now, seat):
        return now if now.step in (0, 4) or (now.step, seat) == (1, 0) else Round("?", now.step)

    def sample(self, view, seat, rng):
        return view._replace(coin=rng.choice(["heads", "tails"])) if view.coin == "?" else view

    def seen_by(self, now):
        return [[0], [0], [1], None][now.step]


def test_a_player_recalls_what_the_view_has_dropped(own_games):
    graph = whole(tk.load(tk.register(Forgetful).name))
    assert len(graph) == 9  # waiting and dozing come to the same state
    sizes = sorted(map(len, information_sets(efg_of(graph))))
    # P1 knows the coin, and later its own choice but not P2's. P2 knows neither coin nor choice.
    assert sizes == [1, 1, 2, 2, 2, 2, 4]
    assert '{ "heads" 1/3 "tails" 2/3 }' in Path("tree.efg").read_text()


def test_a_simultaneous_choice_is_one_set_for_the_second_chooser():
    start = tk.load("khiva").new(seed=7)
    graph = tk.move_tree(start, depth=3, by="move", merge=False)
    picks = sum(len(start.play(move).moves()) for move in start.moves())
    assert max(map(len, information_sets(efg_of(graph)))) == picks
    assert "secret from before the root" in Path("tree.efg").read_text()


@pytest.mark.parametrize("name", games_with())
def test_each_of_our_games_is_read_back(name):
    start = tk.load(name).new(seed=7)
    graph = tk.move_tree(start, depth=2, by="move", merge=False)
    root = efg_of(graph).new_initial_state()
    assert sorted(names(root)) == sorted(start.moves())
    assert len(list(walk(root))) == len(graph)
    text = Path("tree.efg").read_text()
    cut_off = re.findall(r'^t "(cut off.*?)"', text, re.MULTILINE)
    assert len(set(cut_off)) == len(cut_off) > 0 and "only a part of the game" in text

    tk.save_tree(graph, Path("tree.GraphML"))
    back = nx.read_graphml("tree.GraphML", node_type=int)
    assert back.graph["game"] == name and set(back.edges) == set(graph.edges)
    for node in Random(0).sample(sorted(graph), 5):
        position = json.loads(back.nodes[node]["position"])
        assert start.game.position(position) == graph.nodes[node]["state"]


def test_graphml_keeps_odds_sets_and_the_trees_of_views():
    poker = tk.load("kuhn-poker")
    tk.save_tree(whole(poker), "tree.graphml")
    back = nx.read_graphml("tree.graphml")
    assert [Fraction(edge["odds"]) for edge in back["0"].values()] == [Fraction(1, 3)] * 3
    assert len(set(nx.get_node_attributes(back, "information_set").values())) == 12

    for card in "JK":
        view = poker.new().play("deal Q").play(f"deal {card}").view(0)
        tk.save_tree(tk.move_tree(view, depth=None), f"{card}.graphml")
    assert Path("J.graphml").read_bytes() == Path("K.graphml").read_bytes()
    assert nx.read_graphml("J.graphml").graph["viewer"] == "P1"


def test_a_node_that_the_budget_cut_short_is_a_leaf():
    graph = tk.move_tree(tk.load("tic-tac-toe").new(), by="move", max_nodes=14)
    assert len(list(walk(efg_of(graph).new_initial_state()))) == 10


class Awkward(tk.SimpleGame):
    name = "awkward"
    title = 'A "game" \\'
    rules = {"play": "Say something.", "score.none": "Nobody scores."}
    all_moves = AWKWARD
    start = ""

    def to_move(self, said):
        return None if said else 0

    def moves(self, said):
        return AWKWARD

    def play(self, said, move):
        return move

    def scores(self, said):
        return [0, 0]

    def text(self, said):
        return f"{said}\x07"


def test_labels_stay_text(own_games):
    game = tk.load(tk.register(Awkward).name)
    labels = names(efg_of(whole(game)).new_initial_state())
    assert labels[2:] == AWKWARD[2:]
    assert [game.new().checked(label) for label in labels] == AWKWARD
    tk.save_tree(whole(game), "tree.graphml")
    edges = nx.read_graphml("tree.graphml").edges(data="moves")
    assert [json.loads(moves)[0] for *_, moves in edges] == AWKWARD


class Loop(Awkward):
    name = "loop"

    def play(self, said, move):
        return move if move != AWKWARD[0] else ""


def poker_tree(**more):
    return whole(tk.load("kuhn-poker"), **more)


@pytest.mark.parametrize(
    ("make", "path", "cause"),
    [
        (poker_tree, "kept.txt", "ends in .efg or .graphml"),
        (poker_tree, None, "ends in .efg or .graphml"),
        (lambda: tk.load("kuhn-poker").new(), "kept.efg", "expected a tree from tk.move_tree"),
        (nx.DiGraph, "kept.efg", "expected a tree from tk.move_tree"),
        (lambda: tk.move_tree(tk.load("kuhn-poker").new()), "kept.efg", 'by="move"'),
        (lambda: tk.move_tree(tk.load("kuhn-poker").new().view(0)), "kept.efg", "from a state"),
        (lambda: poker_tree().subgraph([1, 4]), "kept.efg", "root"),
        (lambda: poker_tree().subgraph([0, 1]), "kept.efg", "lacks the move 'deal Q'"),
        (lambda: whole(tk.load(tk.register(Loop).name)), "kept.efg", "merge=False and a depth"),
    ],
)
def test_what_cannot_be_written_is_refused_and_the_old_file_stays(make, path, cause, own_games):
    Path("kept.efg").write_text("mine")
    with pytest.raises(tk.InvalidInput, match=re.escape(cause)):
        tk.save_tree(make(), path)
    assert [(each.name, each.read_text()) for each in Path().iterdir()] == [("kept.efg", "mine")]


def test_a_tree_that_would_unfold_too_far_is_refused(monkeypatch):
    monkeypatch.setattr("toolkit.trees.efg.MOST_NODES", 100_000)
    with pytest.raises(tk.InvalidInput, match="549,946 nodes"):  # the published count
        tk.save_tree(whole(tk.load("tic-tac-toe")), "tree.efg")


def test_the_command(capsys, monkeypatch):
    assert main(["export", "efg", "kuhn-poker"]) == 0
    game = pyspiel.load_efg_game(Path("kuhn-poker.efg").read_text())
    assert len(information_sets(game)) == 12
    assert main(["export", "graphml", "openspiel-connect_four", "--depth", "2"]) == 0
    assert len(nx.read_graphml("openspiel-connect_four.graphml")) == 1 + 7 + 49
    monkeypatch.setattr("toolkit.hosts.export.trees.MOST_IN_A_FILE", 100)
    assert main(["export", "efg", "tic-tac-toe"]) == 1
    assert "give --depth 2 or less" in capsys.readouterr().err
    assert main(["export", "efg", "tic-tac-toe", "--depth", "2"]) == 0


def graphml_of(graph):
    tk.save_tree(graph, "seen.graphml")
    return nx.read_graphml("seen.graphml")


@pytest.mark.parametrize("by", ["move", "turn"])
def test_an_explorers_tree_is_saved_with_its_values_and_says_what_is_folded(by):
    explorer = tk.Explorer(tk.load("tic-tac-toe").new(), by=by)
    settle(explorer)
    read = graphml_of(explorer.graph)
    assert read.graph["by"] == by
    assert dict(read.nodes(data="depth")) == {"0": 0} | dict.fromkeys("123456", 1)
    assert [node for node, cut in read.nodes(data="cut") if cut] == ["0"]  # six of nine moves
    with pytest.raises(tk.InvalidInput, match=r"needs (all of a node's moves|each choice)"):
        efg_of(explorer.graph)


def test_an_explorers_tree_keeps_fractions_and_secrets_in_both_formats():
    caller = ("B", "blind", {"call": (Fraction(1, 4), 0), "fold": (1, -1)})
    explorer = tk.Explorer(tk.tree_game(("A", {"high": caller, "low": caller})).new())
    start = explorer.state
    for move in ("high", "low"):
        explorer.state = start.play(move)
        settle(explorer)
    read = graphml_of(explorer.graph)
    assert json.loads(read.nodes["0"]["values"]) == [0.25, 0]  # B prefers 0 to -1
    assert [each["label"] for each in read.nodes.values() if "information_set" in each] == [
        "P2"
    ] * 2
    ends = [each for each in walk(efg_of(explorer.graph).new_initial_state()) if each.is_terminal()]
    assert sorted(each.returns() for each in ends) == [[0.25, 0]] * 2 + [[1, -1]] * 2
