"""What cannot be opened or read says why."""

import json
import sys
from pathlib import Path

import pytest

import toolkit as tk
from tests.adapters.openspiel.play import after
from toolkit.adapters.openspiel import trials


@pytest.mark.parametrize(
    ("name", "parameters", "cause"),
    [
        ("conect_four", {}, "did you mean 'connect_four'"),
        ("kuhn-poker", {}, "did you mean 'kuhn_poker'"),
        ("kuhn", {}, "did you mean 'kuhn_poker'"),
        ("zzz", {}, "registered_names"),
        (7, {}, "expected the name of a game"),
        ("pig", {"winscor": 5}, "unknown parameter 'winscor'; did you mean 'winscore'"),
        ("pig(winscor=5)", {}, "did you mean 'winscore'"),
        ("pig(winscore=5", {}, "expected a name and parameters"),
        ("pig(winscore)", {}, "expected a name and parameters"),
        ("pig(winscore=5)", {"winscore": 6}, "winscore: it is given both"),
        ("pig", {"winscore": 2.5}, "winscore: expected a whole number, found 2.5"),
        ("pig", {"winscore": 10**12}, "winscore: expected a whole number"),
        ("pig", {"scale": 0}, "scale: expected a whole number from 1"),
        ("othello", {"rows": 4}, "this game has none"),
        ("othello", {"players": 3}, "players: it has 2"),
        ("kuhn_poker", {"players": 1}, "OpenSpiel could not load it"),
        ("kuhn_poker", {"players": 6}, "6 players, and Boardlab seats 1 to 5"),
        ("goofspiel", {}, r"same time.*turn_based_simultaneous_game\(game=goofspiel\(\)\)"),
        ("mfg_garnet", {}, "mean-field"),
        ("negotiation", {}, "lists no odds"),
        ("misere", {}, "without parameters; it has: game"),
        ("misere", {"game": "nin"}, "game: OpenSpiel has no game 'nin'; did you mean 'nim'"),
        ("misere(game=morpion_solitaire())", {}, "crashes"),
        ("crossword", {}, "failed in a trial game"),
    ],
)
def test_a_game_that_cannot_be_opened(name, parameters, cause, capfd):
    with pytest.raises(tk.InvalidInput, match=cause):
        tk.from_openspiel(name, **parameters)
    assert capfd.readouterr().err == ""


def test_parameters_mean_the_same_however_they_are_given():
    game = tk.from_openspiel("pig", winscore=20)
    assert game == tk.from_openspiel("pig( winscore = 20, players=2 )")
    assert game == tk.load("openspiel-pig", winscore=20) != tk.from_openspiel("pig")
    assert game.name not in tk.games()


def test_a_missing_openspiel_is_named_with_its_remedy(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    with pytest.raises(tk.InvalidInput, match="%pip install open_spiel"):
        tk.from_openspiel("nim")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"board": "..."}, 'one field, "history"'),
        ({"history": [], "turn": 1}, 'one field, "history"'),
        ({"history": "x3"}, 'one field, "history"'),
        ({"history": ["x3", "x3"]}, "move 2 cannot be 'x3'; the legal moves are .'o0'"),
        ({"history": [7]}, "move 1 cannot be 7"),
        ({"history": [True]}, "move 1 cannot be True"),
        ({"history": [0, 1, 0, 1, 0, 1, 0, 1]}, "move 8 cannot be 1; the game is over"),
    ],
)
def test_a_position_is_a_legal_history(position, cause):
    with pytest.raises(tk.InvalidInput, match=cause):
        tk.from_openspiel("connect_four").position(position)


def test_a_move_is_read_whatever_its_case_and_an_unknown_one_is_refused():
    assert after("kuhn_poker", 0, 1).play(" BET ") == after("kuhn_poker", 0, 1, "Bet")
    with pytest.raises(tk.IllegalMove, match="is not among the legal moves"):
        after("chess").play("Qxz9")


def test_a_record_cannot_make_openspiel_read_a_file():
    Path("table.nfg").write_text('NFG 1 R "" { "A" "B" } { 2 2 }\n\n1 0 0 1 0 1 1 0\n')
    game = tk.from_openspiel("turn_based_simultaneous_game(game=nfg_game(filename=table.nfg))")
    tk.Record(game.new()).save("game.json")
    assert json.loads(Path("game.json").read_text())["options"]["game"]["filename"] == "table.nfg"
    with pytest.raises(tk.InvalidInput, match=r"only tk\.from_openspiel opens a game that reads"):
        tk.Record.load("game.json")


def test_a_records_absurd_parameters_are_refused_and_the_kernel_lives():
    options = {"rows": 2_000_000_000, "columns": 1}
    tk.Record(tk.from_openspiel("connect_four").new()).save("game.json")
    record = json.loads(Path("game.json").read_text())
    Path("game.json").write_text(json.dumps(record | {"options": options}))
    with pytest.raises(tk.InvalidInput, match="crashed, or needed more than 4 GB"):
        tk.Record.load("game.json")


def test_parameters_that_take_too_long_are_refused(monkeypatch):
    monkeypatch.setattr(trials, "MOST_SECONDS", 0.01)
    with pytest.raises(tk.InvalidInput, match=r"winscore.*took more than 0\.01 seconds"):
        tk.from_openspiel("pig", winscore=12345)


def test_parameters_and_positions_are_read_whatever_their_case():
    assert tk.load("openspiel-pig", WinScore=20, Scale=1) == tk.from_openspiel("pig", winscore=20)
    game = tk.from_openspiel("connect_four")
    assert game.position({"History": [" X3"]}) == game.new().play("x3")
