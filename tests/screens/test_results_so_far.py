"""Long work shows what it has early, and ends just as it would have without."""

from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example
from tests.catalog.khiva.positions import example as khiva_example
from tests.screens.page import ask, drawn, frame, labels, progress, request, settle
from tests.search.test_bots import finished
from toolkit.records.node import Node
from toolkit.screens.board import coach
from toolkit.screens.explorer.screen import ExplorerScreen
from toolkit.screens.task import LONGEST_SLICE
from toolkit.search.work import finish


@pytest.fixture
def shorten_slices():
    """After a call, each slice is one step of the work, whatever the machine's speed."""
    token = LONGEST_SLICE.set(LONGEST_SLICE.get())
    yield lambda: LONGEST_SLICE.set(-1)
    LONGEST_SLICE.reset(token)


def work_until(widget, is_there):
    while not is_there(frame(widget)):
        request(widget, "work", tick=progress(widget)["tick"])
    return frame(widget)


def test_a_hint_gives_a_first_move_early_and_ends_as_python_s_does(shorten_slices):
    state = khiva_example()
    board, advice = tk.Board(state, see_all=True), tk.hint(state.view(state.to_move))
    shorten_slices()
    request(board, "hint")
    first = work_until(board, lambda shown: shown.get("hint"))
    assert progress(board) and first["suggested"] in state.moves()
    assert "only a first look" in first["hint"]["notes"][0]
    last = settle(board)["hint"]
    assert last["moves"] == ", ".join(advice.moves)
    assert advice.text().endswith(" ".join(last["notes"]))


@pytest.fixture
def half_reviewed(shorten_slices, monkeypatch):
    """A board with a review that has found something, and the same review made in one go."""
    monkeypatch.setattr(coach, "SECONDS_BETWEEN_FINDINGS", -1)
    game, bots = tk.load("tic-tac-toe"), {0: "random", 1: "random"}
    whole = settle(tk.Review(finished(game, bots, 3)))["review"]
    shorten_slices()
    board = tk.Review(finished(game, bots, 3))
    so_far = work_until(board, lambda shown: shown.get("review", {}).get("points"))["review"]
    assert not so_far["isComplete"] and so_far["lead"].startswith("Gone over so far")
    return board, whole


def test_a_review_ends_as_one_that_was_made_in_one_go(half_reviewed):
    board, whole = half_reviewed
    assert settle(board)["review"] == whole


def test_a_review_goes_on_while_it_is_looked_through(half_reviewed):
    board, whole = half_reviewed
    request(board, "jump", number=1)
    last = settle(board)
    assert (last["review"]["accounts"], last["place"]["at"]) == (whole["accounts"], 1)


@pytest.mark.parametrize("action", ["stop", "leave_review"])
def test_a_review_that_was_broken_off_goes_on_where_it_was(half_reviewed, action):
    board, whole = half_reviewed
    findings = board.screen.coach.findings
    request(board, action)
    assert progress(board) is None
    assert ask(board, "review")["review"] == whole
    assert board.screen.coach.findings is findings


def test_a_stopped_review_says_how_to_go_on(half_reviewed):
    board, _ = half_reviewed
    assert not frame(board)["review"]["isStopped"]
    stopped = request(board, "stop")["review"]
    assert stopped["isStopped"] and stopped["lead"].endswith("Press “Review” to go on.")


def notes(explorer):
    return [text for text in drawn(explorer, "notes")["text"] if text]


def handle_of_a_child(explorer):
    targets = frame(explorer)["tree"]["targets"]
    return [each["request"] for each in targets if each["request"]["action"] == "toggle"][1]


@pytest.mark.parametrize("start", [example, khiva_example])
def test_a_node_is_drawn_open_before_its_values_are_known(start, shorten_slices):
    at_once, sliced = tk.Explorer(start()), tk.Explorer(start())
    ask(at_once, **handle_of_a_child(at_once))
    shorten_slices()
    assert request(sliced, **handle_of_a_child(sliced))["isOpen"]
    assert progress(sliced) and "…" in notes(sliced)
    settle(sliced)
    assert (labels(sliced), notes(sliced)) == (labels(at_once), notes(at_once))


def test_the_board_follows_a_node_that_is_opening_in_the_very_next_frame(shorten_slices):
    at_once, sliced = tk.Explorer(khiva_example()), tk.Explorer(khiva_example())
    wanted = ask(at_once, **handle_of_a_child(at_once))
    shorten_slices()
    assert request(sliced, **handle_of_a_child(sliced))["crumbs"] != wanted["crumbs"]
    second = request(sliced, "work", tick=progress(sliced)["tick"])
    assert progress(sliced)
    assert (second["picture"], second["crumbs"]) == (wanted["picture"], wanted["crumbs"])


@pytest.mark.slow
def test_a_best_turn_stays_in_sight_when_a_look_below_another_changes_its_value():
    state = tk.load("five-tribes").new(seed=7)
    for bid in (3, 0, 1, 0):
        state = state.play(f"bid {bid}")
    explorer = tk.Explorer(state, by="turn")
    assert "1 more just as good" in labels(explorer)[1]
    targets = ask(explorer, **handle_of_a_child(explorer))["tree"]["targets"]
    first = [each["label"] for each in targets if each["left"] == targets[2]["left"]]
    assert any(label.startswith("★") for label in first) and "just as good" not in first[0]

    tree, root = explorer.screen._selection.tree, explorer.screen._selection.root
    start = tree.node(root.state)
    finish(tree.expand_turn(tree.edges(start, "turn")[3].end))
    finish(tree.expand_turn(tree.best_edge(start, "turn").end))
    assert tree.verdict(start).values == tree.values_of(start, tree.best_edge(start, "turn"))


@pytest.mark.parametrize("by", ["move", "turn"])
def test_what_the_tree_keeps_between_frames_is_what_it_would_work_out_anew(by):
    explorer, rng = tk.Explorer(tk.load("five-tribes-ring").new(seed=1), by=by), Random(0)
    for _ in range(40):
        shown = frame(explorer)
        moves = [{"action": "move", "move": move} for move in shown["previews"]]
        switch = {"action": "switch", "name": "merge", "is_on": not explorer.merge}
        others = [switch, {"action": "more"}, {"action": "go", "to": "parent"}, *moves[:2]]
        clicks = [each["request"] for each in shown["tree"]["targets"]]
        kept = ask(explorer, **rng.choice(rng.choice([clicks, others])))["tree"]
        explorer.screen._selection.unfolding._children_at.clear()
        assert request(explorer, "resize", is_narrow=False)["tree"] == kept


@pytest.mark.parametrize("action", ["stop", "toggle"])
def test_a_node_closes_again_if_its_search_is_broken_off(action, shorten_slices):
    explorer = tk.Explorer(example())
    closed = labels(explorer)
    shorten_slices()
    request(explorer, **handle_of_a_child(explorer))
    assert labels(explorer) != closed
    request(explorer, action)
    assert (progress(explorer), labels(explorer)) == (None, closed)


def test_going_to_a_node_that_has_no_value_yet_does_not_stop_the_search(shorten_slices):
    explorer = tk.Explorer(khiva_example())
    shorten_slices()
    request(explorer, **handle_of_a_child(explorer))
    assert request(explorer, "go", to="child")["about"] == ["Searching…"]
    assert progress(explorer)
    assert len(settle(explorer)["crumbs"]) == 3 and "…" not in notes(explorer)


def test_an_explorer_opens_in_slices_where_others_would_have_to_wait(shorten_slices):
    at_once = ExplorerScreen(Node(example()), "en")
    assert not at_once.task
    shorten_slices()
    sliced = ExplorerScreen(Node(example()), "en")
    assert sliced.task
    sliced.draw()
    while sliced.task:
        sliced.work_on()
    assert sliced.compose()["tree"]["figure"] == at_once.compose()["tree"]["figure"]


def test_greedy_thinks_in_slices_and_makes_the_same_move(shorten_slices):
    state = example()
    board = tk.Board(state, bots={0: tk.bot("greedy", seed=1)})
    shorten_slices()
    request(board, "advance")
    assert progress(board) and not board.record.moves
    work_until(board, lambda _: board.record.moves)
    assert board.record.moves == [tk.bot("greedy", seed=1).choose(state.view(0))]


def test_greedy_moves_at_once_when_it_is_told_to(shorten_slices):
    board = tk.Board(example(), bots={0: "greedy"})
    shorten_slices()
    request(board, "advance")
    request(board, "stop")
    assert (progress(board), len(board.record.moves)) == (None, 1)
