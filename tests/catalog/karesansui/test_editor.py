import re

import pytest

import toolkit as tk
from tests.catalog.clicking import clicked, real, reason
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.karesansui.positions import EXAMPLE

NAME = "karesansui"


def free_cells(state):
    return [" ".join(each["garden"]).count("-") for each in state.to_position()["players"]]


def test_the_rules_example_can_be_built():
    draft = clicked(
        NAME,
        "tool wsss, tool ssws, use a1, tool swss, use a2, tool sssw, use b1, tool wsss, use b2, "
        "tool flat, use a1, tool mmss, hold, virtue +1, virtue +1, page card, card none, "
        "seat P2, card none, page gardener, gardener none, seat P1, gardener none, gardener abbot",
    )
    assert real(draft) == tk.load(NAME).position(EXAMPLE)
    assert draft.scores() == [14, 0]


def test_the_mover_the_discards_and_a_used_gardener_can_be_set():
    draft = clicked(
        NAME, "seat P3, page gardener, used, page table, mover P3, discards mmss +1", players=3
    )
    position = real(draft).to_position()
    assert (position["to_move"], position["discards"]) == (2, ["mmss"])
    assert player(draft, 2)["gardener_used"] is True
    assert "It is P3's turn." in repr(draft)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_garden_can_be_nearly_filled_even_from_the_discards(players):
    draft = clicked(NAME, "use a3, page table, last tile, nearly fill all", players=players)
    assert free_cells(real(draft)) == [1] * players


def test_a_full_garden_draws_no_tile():
    state = real(clicked(NAME, "fill, seat P2, nearly fill"))
    assert free_cells(state) == [0, 1]
    assert "meditate" in state.moves()


def test_one_tile_can_be_left_in_the_pile():
    draft = clicked(NAME, "page table, last tile")
    assert list(real(draft).odds().values()) == [1]
    assert len(draft.to_position()["discards"]) == 79
    assert real(after(draft, "clear discards")) == tk.load(NAME).new(seed=1)


@pytest.mark.parametrize(
    ("clicks", "sentence"),
    [
        ("use c2", "P1's garden needs a tile on a1 or a3"),
        ("seat P2, use a1, use c1", "In P2's garden, the tile on c1 is not joined"),
        ("use a1, tool monk, use b1", "P1's monk is on b1, where there is no tile."),
        ("tool flat, use b1", "P1 has a stone on b1, where there is no tile."),
        ("use a1, use b1, tool flat, use a1, use b1", "on a1 and b1 are side by side"),
        ("use a1, use b1, use c1, tool boat, use a1, use c1", "only one boat"),
        (
            "use a1, seat P2, use a1, tool boat, use a1, seat P1, use a1",
            "supply has 1, .* needs 2.",
        ),
        ("tool wwss, use a1, use b1, hold", "wwss tiles: the box has 2, .* needs 3."),
        (
            "page card, card none, card fox-path, seat P2, card none, card fox-path",
            "P1 and P2 hold the same card, Fox Path",
        ),
    ],
)
def test_an_impossible_draft_is_refused_with_the_reason(clicks, sentence):
    assert re.search(sentence, reason(clicked(NAME, clicks)))
