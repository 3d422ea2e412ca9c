import pickle
from fractions import Fraction
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

import toolkit as tk
from tests.adapters.textbook.test_files import FILES, leaves
from tests.screens.page import click, frame, request, settle
from tests.search.equilibria.random_trees import is_leaf, random_tree
from tests.small_games import FOLDER, after, small
from toolkit.commands.main import main

CALLER = "Caller", "sees a raise"


def words_in(picture):
    return [
        "".join(each.itertext()) for each in ElementTree.fromstring(picture).iterfind(".//{*}text")
    ]


@pytest.mark.parametrize("name", FILES)
def test_it_keeps_the_promises_of_any_game(name):
    tk.check_game(small(name))


def test_a_typed_tree_is_the_game_of_the_file():
    def holds(card, paid):
        call = (*CALLER, {"fold": (1, -1), "call": (paid, -paid)})
        return 0.5, ("Raiser", {"raise": call, "give up": (-1, 1)})

    game = tk.tree_game((tk.CHANCE, {"high": holds("high", 3), "low": holds("low", -3)}))
    assert leaves(game.new()) == leaves(small("bluff.efg").new())
    assert tk.solve(game.new()).value == Fraction(1, 2)


def test_a_typed_table_is_the_game_of_the_file():
    cells = [[(3, 3), (0, 5)], [(5, 0), (1, 1)]]
    for given in (cells, np.array(cells)):
        assert leaves(tk.table_game(given, ["quiet", "tell"]).new()) == leaves(
            small("dilemma.nfg").new()
        )
    assert leaves(tk.table_game([[1 / 3, "2/7"]]).new()) == {
        "1": {"1": [Fraction(1, 3), Fraction(-1, 3)], "2": [Fraction(2, 7), Fraction(-2, 7)]}
    }


def test_payoffs_are_in_the_order_of_the_players():
    tree = "B", {"one": (1, 2), "other": (2, 1)}
    assert tk.solve(tk.tree_game(tree).new()).best == ["other"]
    assert tk.solve(tk.tree_game(tree, players=["A", "B"]).new()).best == ["one"]


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: tk.tree_game({"a": 1}), r'the first node: expected \("Player"'),
        (lambda: tk.tree_game(("A", {"a": (1, 2), "b": 1})), "after b: .*so 2, but found 1"),
        (lambda: tk.tree_game(("A", {"a": "much"})), "after a: expected a number, found 'much'"),
        (lambda: tk.tree_game(("A", {"a": float("nan")})), "after a: expected a number"),
        (lambda: tk.tree_game(("A", {"a": 1}), ["B"]), "unknown player 'A'"),
        (lambda: tk.tree_game((tk.CHANCE, {"a": 1})), r"expected \(odds, what follows\)"),
        (lambda: tk.tree_game((tk.CHANCE, {"a": (0.5, 1)})), "the probabilities sum to 0.5"),
        (lambda: tk.tree_game(("A", "x", {"a": ("A", "x", {"b": 1})})), "after a: .*other moves"),
        (lambda: tk.table_game([[1, 2], [3]]), "payoffs: expected rows that are all equally long"),
        (lambda: tk.table_game([[(1, 2, 3)]]), r"payoffs\[0\]\[0\]: expected a number or a pair"),
        (lambda: tk.table_game([[1, 2]], ["a", "b"]), "rows: expected 1 names, found 2"),
    ],
)
def test_a_mistake_in_what_is_typed_is_named_with_its_place(make, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        make()


def test_a_tree_that_holds_itself_is_refused():
    moves = {}
    moves["again"] = "A", moves
    with pytest.raises(tk.InvalidInput, match="more than 200 moves in a line"):
        tk.tree_game(("A", moves))


def test_a_movers_view_and_all_that_it_was_told_are_the_same_just_within_an_information_set():
    def walk(node, state, told, found):
        if is_leaf(node):
            return
        if (seat := state.to_move) != tk.CHANCE:
            view = state.view(seat)
            assert found.setdefault(node[:2], (view, told[seat])) == (view, told[seat])
            assert view.sample(Random(1)).view(seat) == view
        for move, below in node[-1].items():
            events = state.explain(move)
            heard = [[*told[s], *(e.text() for e in events if e.is_known_to(s))] for s in range(3)]
            walk(below[1] if seat == tk.CHANCE else below, state.play(move), heard, found)

    for seed in range(30):
        (tree, names), found = random_tree(seed, players=3), {}
        walk(tree, tk.tree_game(tree, names).new(), [[], [], []], found)
        assert len({view for view, _ in found.values()}) == len(found)


def test_the_caller_sees_the_raise_but_not_the_card():
    def shown(card):
        board = tk.Board(tk.Record(small("bluff.efg").new()), {0: "random"}, keep=False)
        board.record.play(card)
        board.record.play("raise")
        return frame(board)

    assert shown("high") == shown("low")
    assert [entry["move"] for entry in shown("high")["log"]["entries"]] == [None, "raise"]


def test_a_game_on_a_board_ends_with_its_payoffs_and_is_saved_whole():
    Path("mine.efg").write_bytes((FOLDER / "umbrella.efg").read_bytes())
    board = tk.Board(tk.load(Path("mine.efg")).new(), seed=1)
    click(board, "take it")
    settle(board)
    assert frame(board)["scores"]["totals"] in ([2.5], [3.5])
    assert frame(board)["status"].startswith("Game over. The payoffs are P1 ")
    board.record.save("game.json")
    Path("mine.efg").unlink()
    assert (
        tk.Record.load("game.json").state == board.state == pickle.loads(pickle.dumps(board.state))
    )


def test_the_drawing_has_the_payoffs_the_odds_and_dashes_for_an_information_set():
    picture = small("bluff.efg").new().svg()
    assert {"3, \N{MINUS SIGN}3", "high (1/2)", "Raiser", "give up"} <= set(words_in(picture))
    assert picture.count("stroke-dasharray") == 1
    assert {"quiet", "0, 5", "5, 0"} <= set(words_in(small("dilemma.nfg").new().svg()))


def test_a_large_tree_is_drawn_from_where_play_is():
    def fork(depth):
        return (
            ("A", {f"left {depth}": fork(depth + 1), "right": fork(depth + 1)}) if depth < 9 else 1
        )

    words = words_in(after(tk.tree_game(fork(0)), "right, right").svg())
    assert "left 2" in words and "left 1" not in words and len(words) < 100


def test_labels_stay_text():
    label = '<script>"&\\'
    game = tk.tree_game((label, {label: 1}), title=label)
    assert words_in(game.new().svg()).count(label) == 3
    assert game.new().moves() == [label]


def test_bots_play_many_games():
    for games in (10, 20):
        table = tk.simulate(FOLDER / "umbrella.efg", "equilibrium", games, 1, resume="games.jsonl")
    assert set(table["p1_score"]) == {2.5, 3.5}


@pytest.mark.parametrize("command", ["export tree", "export graphml", "simulate"])
def test_the_commands_take_a_file(command):
    assert main([*command.split(), str(FOLDER / "bluff.efg"), "-o", "out"]) == 0
    assert ("p1_score" if command == "simulate" else "give up") in Path("out").read_text()


def test_all_of_a_tables_equilibria_are_listed():
    table = tk.payoffs(
        tk.table_game([[(2, 1), (0, 0)], [(0, 0), (1, 2)]], ["opera", "match"]).new()
    )
    assert [each.row_mix["opera"] for each in table.equilibria] == pytest.approx([1, 0, 2 / 3])
    assert table.text().startswith("There are 3 equilibria")
    assert tk.plot_payoffs(table).data[0].text[0][0] == "2, 1"


def test_a_kept_game_of_another_tree_is_not_taken_for_this_one():
    first, edited = (tk.table_game([[1, 0], [0, paid]], ["a", "b"]) for paid in (1, 2))
    request(tk.Board(first.new(), bots={1: "random"}), "move", move="a")
    same, other = tk.Board(first.new()), tk.Board(edited.new())
    assert "not the same" not in frame(same)["offers"][0]["text"]
    assert "not the same tree" in frame(other)["offers"][0]["text"]  # the same cell, edited
    [row] = request(other, "open_load")["dialog"]["kept"]
    assert "not the same tree" in row["text"]


def test_slips_that_would_make_another_game_are_refused():
    with pytest.raises(tk.InvalidInput, match=r"payoffs\[0\]\[1\].*comma"):
        tk.table_game([[(3, 2), (1.1)], [(0, 0), (2, 3)]])
    with pytest.raises(tk.InvalidInput, match="CHANCE have odds"):
        tk.tree_game(("Nature", {"rain": (0.5, (1, 1)), "sun": (0.5, (0, 0))}))
    with pytest.raises(tk.InvalidInput, match="The players are Ann, Bob, ann"):
        tk.tree_game(("Ann", {"out": (0, 0), "in": ("Bob", {"on": ("ann", {"end": (1, 1)})})}))
    text = (Path(__file__).parents[2] / "small_games/bluff.efg").read_text()
    Path("slip.efg").write_text(text.replace('1 2 "holds low"', '1 1 "holds low"'))
    with pytest.raises(tk.InvalidInput, match=r"line 9.*another name before: holds high"):
        tk.load("slip.efg")
