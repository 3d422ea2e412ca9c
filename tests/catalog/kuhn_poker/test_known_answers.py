"""The information sets, equilibria and value are the published ones, not our own output."""

from fractions import Fraction
from itertools import product

import pytest

import toolkit as tk
from tests.screens.page import frame, settle
from toolkit.coach.advice import advise
from toolkit.search.work import finish

GAME = tk.load("kuhn-poker")
THIRD = Fraction(1, 3)


def after(cards, bets=""):
    return GAME.position({"cards": cards, "bets": bets.split()})


def equilibrium(alpha):
    """How often to put a chip in, by the moves so far and then by card. Alpha is 0 to 1/3."""
    return {
        "": {"J": alpha, "Q": 0, "K": 3 * alpha},
        "check bet": {"J": 0, "Q": alpha + THIRD, "K": 1},
        "check": {"J": THIRD, "Q": 0, "K": 1},
        "bet": {"J": 0, "Q": THIRD, "K": 1},
    }


def worth(state, strategy):
    """P1's expected margin."""
    if state.to_move is None:
        return state.scores()[0] - state.scores()[1]
    odds = state.odds()
    if not odds:
        known = state.to_position()
        pays = strategy[" ".join(known["bets"])][known["cards"][state.to_move]]
        odds = {move: pays if move in ("bet", "call") else 1 - pays for move in state.moves()}
    return sum(share * worth(state.play(move), strategy) for move, share in odds.items())


def test_there_are_12_information_sets_and_30_endings():
    graph = tk.move_tree(GAME.new(), depth=None, by="move")
    states = [state for _, state in graph.nodes(data="state")]
    views = {state.view(state.to_move) for state in states if state.to_move in (0, 1)}
    assert sorted(view.seat for view in views) == [0] * 6 + [1] * 6
    assert [len(nodes) for nodes in graph.graph["information_sets"]] == [2] * 12
    assert sum(state.to_move is None for state in states) == 30


def test_the_deal_is_chances_whatever_the_seed():
    assert GAME.new(1) == GAME.new(2)
    assert GAME.new().odds() == {"deal J": THIRD, "deal Q": THIRD, "deal K": THIRD}


@pytest.mark.parametrize("alpha", [0, Fraction(1, 6), THIRD])
def test_an_equilibrium_is_worth_minus_one_eighteenth_and_nobody_can_do_better(alpha):
    strategy = equilibrium(alpha)
    assert worth(GAME.new(), strategy) == Fraction(-1, 18)
    for best, turns in ((max, ("", "check bet")), (min, ("check", "bet"))):
        plans = [dict(zip("JQK", pays, strict=True)) for pays in product((0, 1), repeat=3)]
        changes = [dict(zip(turns, pair, strict=True)) for pair in product(plans, repeat=2)]
        assert best(worth(GAME.new(), strategy | each) for each in changes) == Fraction(-1, 18)


@pytest.mark.parametrize(
    ("state", "move", "rule"),
    [
        (GAME.new(), "bet", "deal"),
        (after("K"), "deal K", "deal"),
        (after("KJ"), "deal Q", "deal"),
        (after("KJ"), "fold", "open"),
        (after("KJ", "bet"), "bet", "answer"),
    ],
)
def test_a_refusal_names_its_rule(state, move, rule):
    with pytest.raises(tk.IllegalMove) as refused:
        state.play(move)
    assert refused.value.rule == rule


def test_a_card_is_shown_only_at_a_showdown_and_a_preview_does_not_guess_at_it():
    assert "P2: ?" in repr(after("KJ", "bet fold").view(0))
    assert "P2: J" in repr(after("KJ", "bet call").view(0))
    board = tk.Board(after("JQ", "bet"), bots={0: "random"})
    assert frame(board)["previews"]["call"]["text"] == "P2 calls with 1 chip."


def test_the_log_hides_the_rivals_card():
    own, rivals = settle(tk.Board(GAME.new(), bots={1: "random"}, seed=1))["log"]["entries"]
    assert [event["text"] for event in own["events"]] == [f"P1 is dealt the {own['move'][-1]}."]
    assert rivals["move"] is None
    assert [event["text"] for event in rivals["events"]] == ["A card is dealt face down."]


def test_mcts_calls_with_the_king_and_folds_the_jack():
    for cards, move in (("QK", "call"), ("QJ", "fold")):
        assert tk.bot("mcts", seed=1).choose(after(cards, "bet").view(1)) == move


def test_the_coach_looks_past_this_move_and_does_not_bet_the_queen():
    advice = finish(advise(after("KQ", "check").view(1)))
    assert (advice.plan.moves, advice.as_good) == (["check"], [])
    assert "never played in it: “bet”." in advice.text()
