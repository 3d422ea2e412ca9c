"""What is particular to Five Tribes' editor. tests/catalog/test_editors.py has the rest."""

import pytest

import toolkit as tk
from toolkit.model.errors import ImpossiblePosition

GAME = tk.load("five-tribes", players=3)


def clicked(clicks, draft=None):
    draft = draft or GAME.editor().new(seed=1)
    for move in clicks.split(", "):
        draft = draft.play(move)
    return draft


def test_a_last_turn_can_be_set_up_and_played_out():
    draft = clicked(
        "clear board, tool white, put a1, put b1, page order, last turn, mover P2",
        GAME.editor().position({"meeples": "/".join(["b,b,-,-,-,-"] + ["-,-,-,-,-,-"] * 4)}),
    )
    state = GAME.position(draft.to_position())
    assert (state.to_move, state.moves()) == (1, ["take a1", "take b1"])
    assert state.play("take b1").play("drop a1 white").to_move is None


def test_camels_palm_trees_and_palaces_come_and_go():
    draft = clicked("tool camel P3, put a1, put b1, put b1, tool palm, put a1, put a1")
    position = clicked("tool palace, put a1", draft).to_position()
    assert [position[name] for name in ("camels", "palms", "palaces")] == [
        {"a1": 2}, {"a1": 2}, {"a1": 1},
    ]  # fmt: skip
    assert clicked("tool bare, put a1", draft).to_position() == GAME.new(seed=1).to_position()


def test_any_board_can_be_laid_from_a1_onwards():
    wanted = GAME.new(seed=2)
    draft = clicked("page tiles")
    cells = [f"{column}{row}" for row in "12345" for column in "abcdef"]
    for cell, tile in zip(cells, wanted.facts.tiles, strict=True):
        draft = draft.play(f"tool {tile.kind} {tile.value}")
        draft = draft.play(f"put {cell}") if f"put {cell}" in draft.moves() else draft
    assert draft.to_position()["tiles"] == wanted.to_position()["tiles"]


def test_the_row_keeps_its_order():
    clicks = "page cards, clear row, row silk, row fakir, row fish, remove card 2, discards gold +1"
    position = clicked(clicks).to_position()
    assert (position["row"], position["discards"]) == (["silk", "fish"], ["gold"])


def test_a_djinn_is_in_one_place_at_a_time():
    first, second, third = GAME.new(seed=1).to_position()["djinns"]
    draft = clicked(f"page djinns, djinn {first}, tool discards, djinn {second}, tool P2")
    position = clicked(f"djinn {second}, djinn {third}", draft).to_position()
    assert position["djinns"] == position["djinn_discards"] == []
    assert position["players"][1]["djinns"] == sorted([second, third])


def test_a_marker_pushes_another_off_its_spot():
    draft = clicked("page order, marker 1 5, marker 2 0, marker 3 5")
    position = draft.to_position()
    assert position["track"] == [{"seat": 2, "bid": 5}, {"seat": 1, "bid": 0}]
    assert (position["queue"], GAME.position(position).to_move) == ([0], 0)
    assert GAME.position(draft.play("bidding").to_position()).to_move == 2


def test_a_players_holdings_are_set_and_too_many_are_explained():
    draft = clicked("seat P2, gold -5, drawn ivory +1, cards fakir +1, viziers +1")
    assert draft.to_position()["players"][1] == {
        "gold": 45, "viziers": 1, "elders": 0, "cards": ["fakir"], "drawn": ["ivory"], "djinns": [],
    }  # fmt: skip
    with pytest.raises(ImpossiblePosition, match="yellow"):
        GAME.position(draft.to_position())


def test_a_change_ends_a_clean_up():
    start = GAME.new(seed=1).to_position() | {"row": [], "stage": "refill"}
    draft = clicked("page cards, row fish", GAME.editor().position(start))
    assert GAME.position(draft.to_position()).to_position()["stage"] == "bid"


def test_a_turn_with_no_marker_is_refused():
    with pytest.raises(tk.InvalidInput, match="no marker"):
        GAME.editor().position(GAME.new(seed=1).to_position() | {"stage": "take"})
