"""OpenSpiel's games play here as they do there, and have their known values."""

import pickle
from fractions import Fraction
from pathlib import Path
from random import Random

import cloudpickle
import pyspiel
import pytest

import toolkit as tk
from tests.adapters.openspiel.play import after, random_record, states_of
from tests.screens.page import ask, frame, request, settle
from tests.test_package import python
from toolkit.adapters.openspiel.snapshots import FOLDER
from toolkit.coach.advice import advise
from toolkit.files.reading import read_data
from toolkit.search.work import finish

GAMES = [
    "tic_tac_toe",
    "python_tic_tac_toe",
    "connect_four",
    "breakthrough",
    "othello",
    "nim",
    "mancala",
    "pig(winscore=10)",
    "pig(players=3,winscore=10)",
    "backgammon",
    "chess",
    "catch",
    "2048",
    "kuhn_poker",
    "kuhn_poker(players=3)",
    "leduc_poker",
    "liars_dice",
    "phantom_ttt",
    "dark_hex",
    "misere(game=nim())",
    "turn_based_simultaneous_game(game=goofspiel(num_cards=3))",
]


@pytest.mark.parametrize("name", GAMES)
def test_a_random_game_goes_as_in_openspiel(name):
    game = tk.from_openspiel(name)
    theirs = pyspiel.load_game(name).new_initial_state()
    state, rng = game.new(), Random(0)
    while not theirs.is_terminal() and len(theirs.history()) < 60:
        actions = theirs.legal_actions()
        assert (state.to_move, len(state.moves())) == (theirs.current_player(), len(actions))
        if theirs.is_chance_node():
            assert sum(state.odds().values()) == 1
            shares = [share for _, share in theirs.chance_outcomes()]
            assert list(state.odds().values()) == pytest.approx(shares)
        at = rng.randrange(len(actions))
        state = state.play(state.moves()[at])
        theirs.apply_action(actions[at])
    assert state == game.position({"history": theirs.history()})
    assert (state.to_move is None) == theirs.is_terminal()
    if theirs.is_terminal():
        returns = theirs.returns()
        assert state.winners() == [at for at, each in enumerate(returns) if each == max(returns)]


@pytest.mark.parametrize("name", GAMES)
def test_it_is_saved_shown_and_played_by_bots(name):
    record = random_record(tk.from_openspiel(name), most=12)
    record.save("game.json")
    assert tk.Record.load("game.json").state == record.state
    state = [each for each in states_of(record) if each.to_move not in (tk.CHANCE, None)][-1]
    view = state.view(state.to_move)
    assert pickle.loads(pickle.dumps((state, view))) == (state, view)
    for bot in (tk.bot("greedy", seed=1), tk.bot("mcts", seed=1, simulations=2)):
        assert bot.choose(view) in state.moves()
    assert list(frame(tk.Board(state, see_all=True))["previews"]) == state.moves()


@pytest.mark.parametrize("name", ["tic_tac_toe", "kuhn_poker", "catch", "phantom_ttt"])
def test_a_small_game_keeps_every_promise(name):
    tk.check_game(f"openspiel-{name}", games=2)


def test_noughts_and_crosses_has_its_published_count_and_is_a_draw():
    start = tk.from_openspiel("tic_tac_toe").new()
    assert len(tk.move_tree(start, depth=None)) == 5478
    solution = tk.solve(start)
    assert (solution.value, solution.exact) == (0, True)


@pytest.mark.parametrize(("piles", "value"), [("1;2;3", -1), ("1;2;4", 1)])
def test_nim_is_won_by_the_nim_sum_and_the_margin_is_openspiels_return(piles, value):
    game = tk.from_openspiel("nim", pile_sizes=piles, is_misere=False)
    assert tk.solve(game.new()).value == value


def test_odds_are_exact():
    assert set(after("pig", "roll").odds().values()) == {Fraction(1, 6)}
    assert sorted(set(after("2048").odds().values())) == [Fraction(1, 160), Fraction(9, 160)]


def test_returns_keep_their_fractions_and_can_be_scaled():
    """Of three players, the winner gets 1 and the others -1/2 each."""
    name, half = "pig(players=3,winscore=4)", Fraction(1, 2)
    assert sorted(random_record(tk.from_openspiel(name)).state.scores()) == [-half, -half, 1]
    assert sorted(random_record(tk.from_openspiel(name, scale=2)).state.scores()) == [-1, -1, 2]


def test_a_move_changes_nothing_and_a_repetition_in_chess_is_another_state():
    start = after("chess")
    back = after("chess", "Nf3", "Nf6", "Ng1", "Ng8")
    start.play("e4")
    assert start == after("chess") != back
    assert start.moves() == back.moves()
    assert "8  r n b q k b n r" in repr(start)


SMALLER = {
    "breakthrough": {"rows": 4, "columns": 3},
    "clobber": {"rows": 3, "columns": 3},
    "connect_four": {"rows": 4, "columns": 4},
    "mnk": {"m": 3, "n": 3, "k": 3},
}


@pytest.mark.parametrize("name", read_data(FOLDER / "games.toml")["text_tells_all"])
def test_states_that_meet_have_the_same_future(name):
    game = tk.from_openspiel(name, **SMALLER.get(name, {}))
    first, waiting, meetings = {}, [game.new()], []
    for state in waiting:
        for following in map(state.play, state.moves()):
            if first.setdefault(following, following) is following:
                waiting.append(following)
            else:
                meetings.append((first[following], following))
        if len(meetings) >= 3:
            break
    assert meetings
    rng = Random(0)
    for one, other in meetings:
        assert one.to_position() != other.to_position()
        while one.moves():
            assert (one.to_move, one.moves()) == (other.to_move, other.moves())
            move = rng.choice(one.moves())
            one, other = one.play(move), other.play(move)
        assert (other.to_move, other.scores()) == (None, one.scores())


def test_a_record_and_a_pickle_open_in_a_new_process():
    record = random_record(tk.from_openspiel("python_kuhn_poker"))
    record.save("game.json")
    pig = after("pig(players=3,winscore=7)", "roll")
    Path("states.pickle").write_bytes(cloudpickle.dumps((record.state, pig)))
    assert python(
        "import pickle, toolkit as tk\n"
        "poker, pig = pickle.load(open('states.pickle', 'rb'))\n"
        "print(tk.Record.load('game.json').state == poker, *poker.scores())\n"
        "print(pig.game.options['winscore'], len(pig.odds()))"
    ) == ["True", *map(str, record.state.scores()), "7", "6"]


def test_a_board_reviews_and_keeps_the_parameters_for_a_new_game():
    game = tk.from_openspiel("nim", pile_sizes="1;2", is_misere=False)
    board = tk.Board(game.new(), bots={1: "mcts"}, seed=1)
    request(board, "move", move="pile:1, take:1;")
    settle(board)
    assert board.state.winners() == [1]
    assert ask(board, "review")["notice"] is None
    (mistake,) = board.screen.coach.findings.mistakes
    assert mistake.ratings.ranked[0] == "pile:2, take:1;"  # which leaves two equal piles
    request(board, "leave_review")
    request(board, "open_new")
    request(board, "new", options={"players": 2}, seats=["person", "person"], seed=1)
    assert board.state == game.new()


def test_the_explorer_proves_a_small_game():
    explorer = tk.Explorer(after("tic_tac_toe", "x(0,0)", "o(0,1)"))
    settle(explorer)
    root = explorer.graph.nodes[explorer.graph.graph["root"]]
    assert (root["basis"], list(root["values"])) == ("proved", [1, -1])


def test_a_hint_plays_games_out_where_no_point_is_in_sight(monkeypatch):
    monkeypatch.setattr("toolkit.search.ratings.NODES", 100)
    monkeypatch.setattr("toolkit.search.ratings.SIMULATIONS", 200)
    advice = finish(advise(after("connect_four").view(0)))
    assert advice.gap.basis == "estimated"


@pytest.mark.parametrize("lang", ["en", "ja", "fa"])
def test_the_rules_say_that_openspiel_has_no_texts(lang):
    game = tk.from_openspiel("leduc_poker")
    assert list(game.rules)[:4] == ["play", "draw", "secrets", "score.returns"]
    assert all("OpenSpiel" in game.rules[rule].text(lang) for rule in list(game.rules)[:4])
    with pytest.raises(tk.IllegalMove) as refusal:
        game.new().play("fold")
    assert refusal.value.rule == "play" and "OpenSpiel" in refusal.value.text(lang)
