from random import Random

import networkx as nx
import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example
from tests.search.test_solver import BruteForce
from tests.search.toy_games import TEXTBOOK, Nested
from toolkit.catalog.features import games_with
from toolkit.charts.effort import efforts
from toolkit.conformance.suite import random_game
from toolkit.search.mcts import MonteCarlo
from toolkit.search.work import finish
from toolkit.trees.game_tree import ROOT
from toolkit.trees.traces import trace

pytestmark = pytest.mark.usefixtures("sealed_bids")


def lines(found, kind):
    paths = nx.shortest_path(found.graph, ROOT)
    return [
        [found.edge_to[each].moves[0] for each in paths[node][1:]]
        for node in found.in_order()
        if found.findings[node][-1].kind == kind
    ]


def test_minimax_visits_everything_and_alpha_beta_cuts_what_the_textbooks_say():
    state = Nested(TEXTBOOK).new()
    minimax, pruned = (finish(trace(state, name, 2)) for name in ("minimax", "alpha-beta"))
    assert (efforts(minimax)[ROOT], efforts(pruned)[ROOT]) == (13, 11)
    assert lines(minimax, "cut") == []
    assert lines(pruned, "cut") == [["pick 1", "pick 1"], ["pick 1", "pick 2"]]
    assert lines(pruned, "at most") == [["pick 1"], ["pick 2"]]
    assert minimax.findings[ROOT][-1].values == pruned.findings[ROOT][-1].values == (3, -3)


@pytest.mark.parametrize("algorithm", ["minimax", "alpha-beta"])
@pytest.mark.parametrize("name", games_with())
def test_a_trace_ends_at_the_true_value_in_every_game(name, algorithm):
    for node in Random(2).sample(random_game(tk.load(name), seed=2).node.path()[:-1], 4):
        found = finish(trace(node.state, algorithm, 2))
        assert list(found.findings[ROOT][-1].values) == BruteForce().values(node.state, 2)


def test_the_monte_carlo_trace_is_the_real_search():
    found, search = finish(trace(example(), "mcts", 40)), MonteCarlo(example().view(0), Random(0))
    for _ in range(40):
        search.simulate()
    assert {
        move: found.findings[edge.end][-1].visits for move, edge in found.moves(ROOT).items()
    } == {move: tally.visits for move, tally in search.root.children.items()}
    assert found.steps[-1].node.move == search.best_move()
    phases = [step.what for step in found.steps]
    assert phases[:3] == ["expand", "play-out", "back-up"]
    assert (phases.count("back-up"), "select" in phases) == (40, True)


def test_too_deep_a_trace_is_refused():
    with pytest.raises(tk.InvalidInput, match="depth 12: minimax would visit more than 5,000"):
        finish(trace(tk.load("five-tribes-ring").new(seed=7), "minimax", 12))
