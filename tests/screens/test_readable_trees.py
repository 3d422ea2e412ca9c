"""The explorer's tree must tell a student which move is best, and why."""

import re

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import ring
from tests.screens.page import ask, click_node, drawn, frame, labels, request
from tests.search.toy_games import TEXTBOOK, Nested
from tests.teaching.lessons import TWO_TURNS
from toolkit.catalog.features import games_with

pytestmark = pytest.mark.usefixtures("sealed_bids")


def rows(explorer):
    """Each edge's label and note."""
    both = zip(labels(explorer), drawn(explorer, "notes")["text"], strict=True)
    return [(label, note) for label, note in both if note]


def value_in(note):
    return float(re.search(r"[+\N{MINUS SIGN}]?[\d.]+", note)[0].replace("\N{MINUS SIGN}", "-"))


def why(explorer):
    return " ".join(frame(explorer)["why"]["sentences"])


@pytest.fixture(scope="module")
def khiva_turns():
    return tk.Explorer(tk.load("khiva").new(seed=7), by="turn")


@pytest.mark.slow
@pytest.mark.parametrize("by", ["move", "turn"])
@pytest.mark.parametrize("name", games_with("signs"))
def test_the_star_is_on_the_best_number_shown(name, by):
    state = tk.load(name).new(seed=7)
    while state.odds():
        state = state.play(state.moves()[0])
    shown = rows(tk.Explorer(state, by=by))
    starred = {value_in(note) for label, note in shown if label.startswith("★")}
    assert starred == {max(value_in(note) for _, note in shown)}
    assert all(re.fullmatch(r"≈ \S+ · wins \d+%", note) for _, note in shown)


@pytest.mark.slow
def test_a_whole_turn_is_the_movers_own_choices(khiva_turns):
    # Of five different cards, one is played and another is passed.
    shown = [label for label, _ in rows(khiva_turns)]
    assert all(re.match(r"(★ )?play \w+ \d, pass \w+ \d$", label) for label in shown)
    assert labels(khiva_turns)[-1] == f"{5 * 4 - len(shown)} more…"


@pytest.mark.slow
def test_move_by_move_a_wide_turn_is_worth_as_much_as_its_best_whole_turn():
    state = tk.load("five-tribes").new(seed=3)
    for bid in ("bid 1", "bid 0", "bid 0", "bid 0"):
        state = state.play(bid)
    by_move, by_turn = (rows(tk.Explorer(state, by=by))[0][1] for by in ("move", "turn"))
    assert value_in(by_move) == pytest.approx(value_in(by_turn), abs=0.5)


@pytest.mark.slow
def test_compare_accounts_for_a_difference_that_lies_in_the_future():
    explorer = tk.Explorer(tk.load("khiva").new(seed=7))
    (_, best), *_, (_, worst) = shown = rows(explorer)
    ask(explorer, "tab", name="compare")
    parts = ask(explorer, "compare", chosen=[0, len(shown) - 1])["comparison"]["parts"]
    assert value_in(parts["total"]) == pytest.approx(value_in(best) - value_in(worst), abs=0.11)
    assert any("(forecast)" in row["title"] for row in parts["rows"])


def test_a_move_is_set_beside_the_best_and_the_best_beside_the_next():
    explorer = tk.Explorer(TWO_TURNS)
    assert re.search("“take A.*“take B.*better by 2", why(explorer))
    click_node(explorer, "take D")
    assert re.search("“take A.*“take D.*better by 4", why(explorer))


def test_it_says_when_the_values_are_not_the_choosers():
    explorer = tk.Explorer(TWO_TURNS)
    assert "makes this choice" not in why(explorer)
    ask(explorer, "seat", seat=1)
    assert why(explorer).endswith("The tree shows P2's values, but P1 makes this choice.")


def test_hidden_values_hide_the_reason_too():
    explorer = tk.Explorer(TWO_TURNS, hide_values=True)
    assert click_node(explorer, "take D")["why"] is None
    assert ask(explorer, "tab", name="compare")["comparison"]["sentences"] == []


def test_pointing_at_a_node_sends_its_board_and_selects_nothing():
    explorer, sent = tk.Explorer(TWO_TURNS), []
    explorer.send = lambda message, _: sent.append(message)
    target = next(each for each in frame(explorer)["tree"]["targets"] if each["label"] == "take D")
    request(explorer, "glance", id=target["request"]["id"])
    assert sent[0]["picture"] == TWO_TURNS.play("take D").view(0).svg()
    assert explorer.state == TWO_TURNS


def test_moves_that_make_no_difference_are_grouped():
    # The last turn, in which any of the colours may be dropped first, and nothing can match.
    last = ring("bgrwy,,,,", p2={"proviso": False}, market=[], turn=3, rounds=1)
    explorer = tk.Explorer(last, by="turn")
    assert any("just as good" in label for label, _ in rows(explorer))
    before = len(rows(explorer))
    ask(explorer, "more")
    assert len(rows(explorer)) > before


@pytest.mark.slow
def test_solve_keeps_the_view_and_says_what_it_has_learnt():
    explorer = tk.Explorer(tk.load("five-tribes-ring").new(seed=7))
    click_node(explorer, "take B", "toggle")
    ask(explorer, "go", to="parent")
    before = sorted(label.removeprefix("★ ") for label, _ in rows(explorer))
    news = ask(explorer, "solve")["notice"]["text"]
    assert sorted(label.removeprefix("★ ") for label, _ in rows(explorer)) == before
    assert "looked 2 turns ahead" in news and "The value was" in news
    assert "no value has changed" in ask(explorer, "solve")["notice"]["text"]


def test_solve_says_so_when_all_was_known():
    news = ask(tk.Explorer(Nested(TEXTBOOK).new()), "solve")["notice"]["text"]
    assert news.startswith("There was nothing more to learn.")
