"""A view of an OpenSpiel game holds what its seat knows, and nothing else."""

import pickle
from collections import Counter
from random import Random

import pytest

import toolkit as tk
from tests.adapters.openspiel.play import after, random_record, states_of
from tests.screens.page import ask, frame, request
from toolkit.adapters.openspiel.snapshots import FOLDER
from toolkit.files.reading import read_data

KNOWN = read_data(FOLDER / "games.toml")

# Two histories, by OpenSpiel's action numbers, that differ only in what P1 cannot see.
ALIKE = [
    ("kuhn_poker", [0, 1, 0, 1], [0, 2, 0, 1]),
    ("leduc_poker", [0, 2, 1, 1, 4], [0, 5, 1, 1, 4]),
    ("liars_dice", [3, 0, 0, 1], [3, 5, 0, 1]),
    ("phantom_ttt", [4, 0], [4, 8]),
    ("dark_chess", None, None),
]


def alike(name, one, other):
    if one is None:  # P1 has the black pieces
        return after(name, "a3"), after(name, "h3")
    return after(name, *one), after(name, *other)


def board_after(state):
    record = tk.Record(state.game.new())
    for move in state.to_position()["history"]:
        record.play(move)
    return tk.Board(record, bots={1: "random"})


@pytest.mark.parametrize(("name", "one", "other"), ALIKE)
def test_a_rivals_secret_changes_nothing_that_a_seat_gets(name, one, other):
    states = alike(name, one, other)
    assert states[0] != states[1]
    assert states[0].view(1) != states[1].view(1)
    for seat in (0, None):
        first, second = (state.view(seat) for state in states)
        assert (first, hash(first), first.svg()) == (second, hash(second), second.svg())
        assert repr(first.facts) == repr(second.facts)
        assert first.sample(Random(3)) == second.sample(Random(3))
        assert b"Snapshot" not in pickle.dumps(first) and b"replay" not in pickle.dumps(first)
    first, second = map(board_after, states)
    assert frame(first)["takesMoves"]
    assert first._frame == second._frame


def test_views_are_equal_just_where_openspiels_information_states_are():
    tree = tk.move_tree(tk.from_openspiel("kuhn_poker").new(), None, by="move")
    states = [state for _, state in tree.nodes(data="state") if state.to_move in (0, 1)]
    pairs = {
        (state.view(state.to_move), state.facts.state.information_state_string())
        for state in states
    }
    assert len(pairs) == len(dict(pairs)) == len({text for _, text in pairs}) == 12


def test_a_view_does_not_count_a_rivals_failed_tries():
    assert after("phantom_ttt", 4, 4, 0).view(0) == after("phantom_ttt", 4, 0).view(0)


def test_a_preview_does_not_tell_what_a_move_would_uncover():
    view = after("kuhn_poker", 1, 0, "Pass", "Bet").view(0)
    assert [event.text() for event in view.preview("Bet")] == ["P1 plays “Bet”."]
    view = after("phantom_ttt", 4, 0).view(0)
    assert [event.text() for event in view.preview("x(0,0)")] == ["P1 plays “x(0,0)”."]


def test_samples_go_by_the_odds():
    view, rng = after("kuhn_poker", 1, 0).view(0), Random(0)
    dealt = Counter(view.sample(rng).to_position()["history"][1] for _ in range(400))
    assert dealt.keys() == {"Deal:0", "Deal:2"}
    assert 160 < dealt["Deal:0"] < 240  # four standard deviations


@pytest.mark.parametrize("name", ["leduc_poker", "liars_dice", "phantom_ttt", "dark_hex"])
def test_a_sample_fits_its_view_at_every_step(name):
    for state in states_of(random_record(tk.from_openspiel(name), seed=2)):
        for seat in (0, 1, None):
            view = state.view(seat)
            assert view.sample(Random(0)).to_position() is not None
            assert view.sample(Random(0)).view(seat) == view


@pytest.mark.parametrize("name", KNOWN["deals_again"])
def test_openspiels_own_deal_keeps_nothing_of_the_true_one(name):
    states = states_of(random_record(tk.from_openspiel(name), seed=2, most=70))
    choices = [state for state in states if state.to_move not in (tk.CHANCE, None)]
    for state in choices[:8:2]:
        view = state.view(state.to_move)
        other = view.sample(Random(0))
        assert other != state
        assert other.view(state.to_move) == view  # with the same stand-in
        assert state.game.position(other.to_position()) == other


@pytest.mark.parametrize("name", KNOWN["open_choices"])
@pytest.mark.filterwarnings("ignore:.*cooperative")
def test_a_choice_that_is_shown_to_all_is_one_that_openspiel_tells_all(name):
    game = tk.from_openspiel(name)
    for state in states_of(random_record(game, seed=1)):
        for seat in range(game.players) if state.to_move not in (tk.CHANCE, None) else ():
            ends = [state.play(move) for move in state.moves()]
            going_on = [end.facts.state for end in ends if end.to_move is not None]
            assert len({each.information_state_string(seat) for each in going_on}) == len(going_on)


def test_where_no_state_can_be_guessed_people_still_play_and_searches_say_why():
    states = states_of(random_record(tk.from_openspiel("skat"), most=34))
    state = next(state for state in states if state.to_move == 0)
    for bot in ("greedy", "mcts"):
        with pytest.raises(tk.InvalidInput, match="skat: too much is hidden"):
            tk.bot(bot).choose(state.view(0))
    board = tk.Board(state, bots={1: "random", 2: "random"})
    assert "too much is hidden" in ask(board, "hint")["notice"]["text"]
    move = state.moves()[0]
    assert move in frame(board)["previews"]
    request(board, "move", move=move)
    assert board.state == state.play(move)


def test_a_review_finds_no_luck_in_a_move_that_uncovers_nothing_of_worth(monkeypatch):
    monkeypatch.setattr("toolkit.search.ratings.SIMULATIONS", 100)
    board = board_after(after("phantom_ttt", 0, 3, 1, 4, 2))
    assert ask(board, "review")["notice"] is None
    assert [luck.node.depth for luck in board.screen.coach.findings.luck] == [5]
