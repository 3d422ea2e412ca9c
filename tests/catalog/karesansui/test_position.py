import pytest

import toolkit as tk
from tests.catalog.karesansui.positions import EXAMPLE, garden

GAME = tk.load("karesansui")


def test_a_position_is_written_with_every_field():
    position = GAME.position(EXAMPLE).to_position()
    assert position["players"][0] == EXAMPLE["players"][0] | {"card": None, "gardener_used": False}
    assert (position["to_move"], position["discards"]) == (0, [])


@pytest.mark.parametrize(
    ("p1", "complaint"),
    [
        ({"garden": ["ssss", "", ""]}, r"garden\[0\]: a row is five tiles"),
        (garden("sssx"), "a row is five tiles"),
        (garden("- ssss"), "connected, and include a1 or a3"),
        (garden("ssss//ssss"), "connected"),
        (garden("wwww"), "tiles: 1 of 'wwww'"),
        (garden("wwss ssww", held="wwss"), "tiles: 3 of 'wwss'"),
        (garden("ssss", monk="b1"), "monk: there is no tile on b1"),
        (garden("ssss", stones={"b1": "flat"}), "stones: there is no tile on b1"),
        (garden("ssss msss", stones={"a1": "flat", "b1": "flat"}), "a1 and b1 share an edge"),
        (garden("msss msss", stones={"a1": "boat", "b1": "boat"}), "only one boat"),
        (
            garden("msss msss msss", stones=dict.fromkeys(["a1", "b1", "c1"], "lying")),
            "1 more lying",
        ),
        ({"virtue": 7}, "virtue"),
        ({"card": "fox-pth"}, "did you mean 'fox-path'"),
        ({"gardener": "abbot"}, "gardener: two players have the same one"),
    ],
)
def test_a_bad_garden_is_refused_with_field_and_cause(p1, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        GAME.position({"players": [p1, {"gardener": "abbot"}]})


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"to_move": 2}, "to_move: expected 0 to 1"),
        ({"stage": "choose"}, "drawn: this field is required"),
        ({"drawn": "ssss"}, "drawn: this field has no place"),
        ({"stage": "steal", "placing": "ssss", "asked": 1}, "cannot steal"),
        ({"stage": "gardener"}, "shown no gardener"),
        ({"stage": "over"}, "not full"),
    ],
)
def test_an_impossible_stage_is_refused(position, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        GAME.position(position)
