import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import EXAMPLE, NAME, example

GAME = tk.load(NAME)


def test_a_position_is_written_with_every_field():
    second = {
        "coins": 1,
        "points": 0,
        "killed": 0,
        "loot": 0,
        "goods": [],
        "cards": [],
        "djinns": [],
        "proviso": True,
    }
    assert example().to_position() == EXAMPLE | {"players": [EXAMPLE["players"][0], second]}


def test_the_order_of_meeples_and_cards_does_not_matter():
    shuffled = {"regions": ["yrb", "", "wb", "gg", "y"], "market": ["crown", "lamp", "purse"]}
    assert GAME.position(EXAMPLE | shuffled) == example()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"regions": ["b"] * 4}, "regions: .*at least 5"),
        ({"regions": ["b", "x", "", "", ""]}, r"regions\[1\]: 'x' is not a meeple"),
        ({"regions": ["b" * 12, "", "", "", ""]}, "regions: 12 blue meeples"),
        ({"market": ["lamp"] * 4}, "market: .*at most 3"),
        ({"market": ["lmap"]}, r"market\[0\]"),
        ({"markett": []}, "unknown field 'markett'; did you mean 'market'"),
        ({"turn": -1}, "turn"),
        ({"turn": True}, "turn"),
        ({"turn": 41}, "turn: 10 rounds allow 0 to 40"),
        ({"players": [{}]}, "players: 1 are listed"),
        ({"players": [{"coins": 1.5}, {}]}, r"players\[0\].coins"),
        ({"players": [{"proviso": True}, {}]}, r"players\[0\].proviso"),
        ({"players": [{"goods": ["silk"] * 7}, {}]}, "goods: 7 of 'silk'"),
        ({"players": [{"cards": [4]}, {}]}, "cards: 1 of 4"),
        ({"players": [{"djinns": ["lamp"] * 3}, {}]}, "djinns: 4 of 'lamp'"),
        ({"players": [{"killed": 11}, {}]}, "killed: that makes 12 whites"),
        ({"players": [{"loot": 48}, {}]}, "loot: that makes 56 meeples"),
        ({"stage": "drop"}, "hand: this field is required"),
        ({"stage": "over"}, "stage: .*meeples and turns left"),
        ({"stage": "buy", "at": "A", "matched": "blue"}, "stage: .*two blue"),
        ({"extra": True}, "extra"),
    ],
)
def test_a_bad_position_is_refused_with_field_and_cause(change, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        GAME.position(EXAMPLE | change)


@pytest.mark.parametrize("field", ["regions", "market"])
def test_regions_and_market_are_required(field):
    with pytest.raises(tk.InvalidInput, match=f"{field}: this field is required"):
        GAME.position({name: value for name, value in EXAMPLE.items() if name != field})
