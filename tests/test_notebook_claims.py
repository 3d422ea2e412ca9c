"""The figures and best moves that the notebooks' prose states, from the notebooks' own cells."""

import ast
from fractions import Fraction
from random import Random
from statistics import fmean

import nbformat
import networkx as nx
import pytest

import toolkit as tk
from tests.screens.page import ask, drawn, frame, labels, settle
from toolkit.files.bundled import NOTEBOOKS
from toolkit.search.forecast import forecast


class Notebook(dict):
    """A notebook's variables. Each of `edits` is a reader's change, as `(old, new)`."""

    def __init__(self, name, *edits):
        cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells
        self.sources = [cell.source for cell in cells if cell.cell_type == "code"]
        for old, new in edits:
            assert any(old in source for source in self.sources), old
            self.sources = [source.replace(old, new) for source in self.sources]
        self.run("import toolkit")

    def run(self, words):
        """Run the first cell that has these words, and give what it would show."""
        cell = ast.parse(next(source for source in self.sources if words in source))
        last = cell.body.pop() if isinstance(cell.body[-1], ast.Expr) else None
        exec(compile(cell, words, "exec"), self)
        return last and eval(compile(ast.Expression(last.value), words, "eval"), self)


def after(state, moves):
    for move in moves.split(", "):
        state = state.play(move)
    return state


def gain(state, moves):
    return after(state, moves).scores()[0] - state.scores()[0]


def margins(explorer):
    """P1's, by first move."""
    graph = explorer.graph
    edges = graph.out_edges(graph.graph["root"], data="moves")
    return {moves[0]: graph.nodes[node]["values"][0] for _, node, moves in edges}


def last_step(explorer):
    return ask(explorer, "step", to=frame(explorer)["steps"]["last"])["about"][0]


def at_the_turns_end(state):
    """P1's forecast margin, by plain expectimax."""
    if state.at_turn_start:
        return forecast(state.game, state.facts)[0]
    values = {move: at_the_turns_end(state.play(move)) for move in state.moves()}
    if state.to_move == tk.CHANCE:
        return sum(odds * values[move] for move, odds in state.odds().items())
    return (min if state.to_move else max)(values.values())


def against_random_picks(state, move):
    rng, found = Random(1), []
    for _ in range(400):
        deal = state.view(0).sample(rng).play(move)
        for _ in ("P1 passes", "P2 plays", "P2 passes"):
            deal = deal.play(rng.choice(deal.moves()))
        found.append(at_the_turns_end(deal))
    return fmean(found)


def test_open_hands_turn_khivas_best_card_from_the_5_to_the_2():
    notebook = Notebook("khiva/3-trees")
    explorer = notebook.run("tk.Explorer")
    guessed = margins(explorer)
    assert "★ play white 5" in labels(explorer)
    for move, stated in {"play white 5": 12, "play white 2": 10}.items():
        assert guessed[move] == pytest.approx(stated, abs=1)
        assert round(against_random_picks(notebook["state"], move)) == stated

    explorer.open_hand = True
    known, payoffs = margins(explorer), tk.payoffs(notebook["state"])
    assert "★ play white 2" in labels(explorer)
    assert (known["play white 2"], known["play white 5"]) == (2, -3)
    assert known == {card: min(row) for card, row in zip(payoffs.rows, payoffs.table, strict=True)}


def test_a_passed_card_changes_khivas_guesses_and_not_its_table():
    edit = ('"gems": 3,', '"gems": 3, "passed": "white 4",')
    usual, state = Notebook("khiva/3-trees")["state"], Notebook("khiva/3-trees", edit)["state"]
    assert tk.payoffs(state).table == tk.payoffs(usual).table
    view = state.view(0)
    for seed in range(5):
        assert "white 4" in view.sample(Random(seed)).to_position()["players"][1]["hand"]


def test_the_ending_fools_a_search_of_one_turn():
    ending = Notebook("theory/1-search")["ending"]
    assert tk.solve(ending, depth=1, by="turn").best == ["take B"]
    assert (tk.solve(ending).best, tk.solve(ending).value) == (["take A"], 1)


def test_watch_starts_on_alpha_beta_and_turning_the_ending_changes_only_its_work():
    turned = ('["bb", "bb", "", "b", "y"]', '["y", "bb", "bb", "", "b"]')
    endings = []
    for edits in ([], [turned]):
        explorer = Notebook("theory/1-search", *edits).run("tk.Explorer(ending)")
        assert ask(explorer, "tab", name="watch")["search"]["algorithm"] == "alpha-beta"
        endings.append(last_step(explorer))
    assert all("worth +1" in each and "cut" in each for each in endings)
    assert endings[0] != endings[1]


def test_the_review_opens_at_p2s_mistake_and_explains_it():
    review = settle(Notebook("theory/1-search").run("tk.Review"))["review"]
    worst, other = review["points"]
    assert (worst["seat"], worst["isOpen"], other["seat"]) == (1, True, 0)
    assert "lost 4 points" in worst["text"]
    assert "lost 1 point" in other["text"]
    assert "match 3 blue" in review["why"]["sentences"][0]


def test_kuhn_pokers_figures():
    notebook = Notebook("theory/2-chance-and-secrets")
    for words in ("class Honest", "def hand", "found = ", "def mean_result"):
        notebook.run(words)
    hand, found, result = notebook["hand"], notebook["found"], notebook["mean_result"]
    assert notebook["beaten"].policy(hand("JQ"))["bet"] == 1
    assert "\N{MINUS SIGN}1/18" in found.text()
    assert found.beliefs(hand("KQ", "bet"))[hand("KQ", "bet")] == Fraction(3, 4)
    assert result(Fraction(1, 3), "call") == result(Fraction(1, 3), "fold")

    explorer = notebook.run("explorer = ")
    notes = dict(zip(labels(explorer), drawn(explorer, "notes")["text"], strict=True))
    assert notes["★ check"].startswith("\N{MINUS SIGN}1 ")


@pytest.mark.parametrize(
    ("edits", "has_cycle"),
    [
        ([], True),
        ([('["rr", "", "r", "", "r"]', '["r", "", "r", "", "r"]')], False),
        ([('["rr", "", "r", "", "r"]', '["rr", "", "", "", "r"]')], False),
        ([("rounds=None)", 'rounds=None, matched="leave")')], False),
    ],
)
def test_the_rings_cycle_needs_four_reds_that_stay(edits, has_cycle):
    notebook = Notebook("five-tribes-ring/3-trees", *edits)
    notebook.run("endless = ")
    assert notebook["whole"].graph["cut_off"] is None
    assert nx.is_directed_acyclic_graph(notebook["whole"]) != has_cycle


def test_five_tribes_paths():
    notebook = Notebook("five-tribes/3-trees")
    notebook.run("opening = ")
    notebook.run("def paths")
    endings = sorted(path[-1] for path in notebook["paths"](notebook["small"], 3))
    assert endings == ["drop b2 blue", "drop b2 blue", "drop c1 yellow"]
    assert len(notebook["first_moves"]) > 1000


def test_another_path_leaves_p2_less_than_20():
    notebook = Notebook("five-tribes/3-trees")
    notebook.run("opening = ")
    state = notebook["opening"]
    state = after(state, ", ".join(tk.best_turns(state, count=1)[0].moves))
    ranked = after(state, ", ".join(tk.best_turns(state, count=1)[0].moves))
    other = after(state, "take a5, drop a4 red, drop a3 yellow, drop b3 blue")
    assert other.scores() == ranked.scores()
    assert tk.best_turns(other, count=1)[0].margin < tk.best_turns(ranked, count=1)[0].margin == 20


def fates(*edits):
    """The margin and the best line after each of P1's choices for the tile."""
    notebook = Notebook("karesansui/3-trees", *edits)
    notebook.run("def best_line")
    state = notebook["state"]
    return {move: notebook["best_line"](state.play(move), 1.5) for move in state.moves()}


def test_placing_the_whirl_is_as_bad_as_giving_it_and_storing_is_best():
    usual, full = fates(), fates(('"virtue": 1}', '"virtue": 6}'))
    assert usual["place"][0] == usual["give P2"][0]
    assert max(usual, key=usual.get) == "store"
    assert full["place"][0] > full["give P2"][0]


def test_a_held_tile_is_bait():
    held = fates(('"virtue": 1}', '"virtue": 1, "held": "mmss"}'))
    assert "store" not in held
    assert max(held, key=held.get) == "place held"
    assert held["place held"][1][0] == "steal"


def test_only_a_tile_that_closes_the_circle_beats_a_good_stone():
    notebook = Notebook("karesansui/3-trees")
    for words in ("def best_line", "swings = ", "def best_stone"):
        notebook.run(words)
    cost = notebook["best_stone"]({"a1": "flat"})
    for draw, swing in notebook["swings"].items():
        face = draw.split()[1]
        assert (swing > cost) == ("w" in face[0] + face[2]), face  # top left, or turned to be


def test_the_rings_rules_exercises():
    notebook = Notebook("five-tribes-ring/1-rules")
    state = notebook.run('board(["by", ').state
    assert gain(state, "take A, drop yellow, drop blue") == 3
    assert gain(state, "take A, drop blue, drop yellow") == -1
    state = notebook.run("bbyyyy").state
    assert gain(state, "take A, drop blue, " + "drop yellow, " * 4 + "drop blue") == 2
    state = notebook.run("turn=39").state
    assert state.scores()[0] - state.scores()[1] == 3
    assert tk.solve(state).value > 0


def test_five_tribes_rules_exercises():
    notebook = Notebook("five-tribes/1-rules")
    state = notebook.run('"viziers": 3').state
    wins = after(state, "take d4, drop e4 yellow"), after(state, "take e4, drop d4 yellow")
    assert [each.winners() for each in wins] == [[0], [0, 1]]
    assert notebook["position"]({"d4": "gryy"}).moves() == ["pass"]


def test_karesansuis_rules_exercises():
    notebook = Notebook("karesansui/1-rules")
    assert gain(notebook.run('{}, drawn="wsss"').state, "place, lay b2 wsss") == 10
    assert notebook.run("showpiece").state.scores()[0] == 100  # so the workshop can reach it


def khiva_turn(state, *cards):
    for card in cards:
        state = state.play(f"play {card}")
        state = state.play(state.moves()[0])
    while state.to_move == tk.CHANCE:
        state = state.play(state.moves()[0])
    return state


def test_khivas_rules_exercises():
    notebook = Notebook("khiva/1-rules")
    state = notebook.run('"green 1"], "gems": 3').state
    for card, space in [("black 5", 4), ("blue 4", 3)]:
        boosted = khiva_turn(state, "green 1", card).play("boost 2")
        assert boosted.to_position()["camels"]["green"]["space"] == space

    state = notebook.run('"unscored"').state
    ends = [khiva_turn(state, card, "black 1") for card in ("pink 5", "blue 4", "green 5")]
    ends[1] = ends[1].play("salt")
    sheets = [end.score_sheet(0) for end in ends]
    assert [sum(sheet.values()) - sheet["score.gems"] for sheet in sheets] == [7, 10, 11]


def test_noughts_is_a_draw_that_only_the_centre_holds(own_games):
    notebook = Notebook("your-own-game")
    notebook.run("game = ")
    assert notebook.run(".value") == 0
    assert notebook.run(".best") == ["b2"]
    assert notebook.run("tk.move_tree") == 5478
