from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example
from tests.screens.page import ask, click, click_node, frame, request
from tests.teaching.lessons import TWO_TURNS

BOXED = tk.load("five-tribes")
EMPTY = "-,-,-,-,-,-"
# From the project's move counts: 1,186 moves.
OPENING = (
    "brw,bgy,bbb,bgg,gww,ryy/byy,bwy,rwy,rww,wyy,ggr/rwy,ggy,grw,wyy,grr,bbg/"
    "bgr,bry,gww,brw,grr,rwy/bbr,bgw,grw,grw,bww,bgy"
)


def margin(state, seat):
    scores = state.scores()
    return scores[seat] - scores[1 - seat]


def brute_force(state, seat):
    ends = (state.play(move) for move in state.moves())
    return max(
        margin(end, seat) if end.at_turn_start or end.to_move != seat else brute_force(end, seat)
        for end in ends
    )


def test_without_groups_each_first_move_has_its_best_turn():
    best, *others = tk.best_turns(TWO_TURNS)
    assert best == (["take A", "drop blue"], 2, {"score.blue": 2})
    assert sorted((turn.moves[0], turn.margin) for turn in others) == [("take B", 0), ("take D", 0)]
    assert len(tk.best_turns(example(), count=2)) == 2


@pytest.mark.parametrize("seed", range(12))
def test_the_best_turn_of_a_small_board_is_that_of_brute_force(seed):
    rng = Random(seed)
    heaps = ["".join(rng.choices("bgrwy", k=rng.choice([0, 1, 2, 2]))) or "-" for _ in range(9)]
    rows = [",".join([*heaps[at : at + 3], "-", "-", "-"]) for at in (0, 3, 6)]
    state = BOXED.position({"meeples": "/".join([*rows, EMPTY, EMPTY]), "row": ["fish", "silk"]})
    turns = tk.best_turns(state, count=None)
    assert turns[0].margin == brute_force(state, 0) - margin(state, 0)
    for turn in turns:
        end = state
        for move in turn.moves:
            end = end.play(move)
        assert margin(end, 0) - margin(state, 0) == turn.margin
        assert end.at_turn_start


def test_a_loop_can_drop_a_third_meeple_to_collect():
    # Nine elders from a1 can pass over one tile twice and end on it: three elders and a camel.
    meeples = "/".join(["wwwwwwwww,-,-,-,-,-", *[EMPTY] * 4])
    turns = tk.best_turns(BOXED.position({"meeples": meeples, "djinns": []}), count=None)
    assert max(turn.gains["score.elders"] for turn in turns) == 3 * 2


def test_it_needs_a_player_to_move():
    with pytest.raises(tk.InvalidInput, match="no player is to move"):
        tk.best_turns(tk.load("karesansui").new(1))


def test_the_explorer_groups_an_opening_by_last_tile_and_colour():
    explorer = tk.Explorer(BOXED.position({"meeples": OPENING}), by="turn")
    while frame(explorer)["can"]["more"]:
        ask(explorer, "more")
    edges = [data for *_, data in explorer.graph.edges(data=True)]
    last_drops = [[move for move in edge["moves"] if "drop" in move][-1] for edge in edges]
    assert len(set(last_drops)) == len(edges) < 100
    assert sum(edge["lines"] for edge in edges) == 1186

    label = frame(explorer)["tree"]["targets"][2]["label"]
    assert last_drops[0] == "drop c1 blue" and "to c1: 4 builders" in label.replace("\n", " ")
    click_node(explorer, label.removeprefix("★ ").replace("\n", " "))
    assert explorer.state.to_move == 1


def test_a_board_lists_the_best_turns_and_leads_through_the_chosen_one():
    state = BOXED.position({"meeples": OPENING})
    board, turns = tk.Board(state, bots={1: "random"}), tk.best_turns(state)
    rows = ask(board, "find")["turns"]["rows"]
    assert [row["margin"] for row in rows] == [f"+{turn.margin}" for turn in turns]
    page = request(board, "follow", index=3)
    for move in turns[3].moves:
        assert page["suggested"] == move
        page = click(board, move)
    assert "turns" not in page
