import pytest

import toolkit as tk
from tests.catalog.khiva.positions import EXAMPLE, example, seat

CAMELS, (P1, P2) = EXAMPLE["camels"], EXAMPLE["players"]


def test_a_position_is_written_with_every_field():
    position = example().to_position()
    assert position["camels"] == CAMELS
    assert position["players"][0] == P1 | {"passed": None}
    assert position["played"] == []


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"camels": {"white": {"tea": 2}}}, "camels.blue: this field is required"),
        ({"camels": CAMELS | {"green": {"road": 0, "tea": 2}}}, "both road and space"),
        (
            {"camels": CAMELS | {"green": {"road": 2, "space": 1, "tea": 2}}},
            "road: expected 0 to 1",
        ),
        ({"camels": CAMELS | {"green": {"road": 0, "space": 5, "tea": 2}}}, "camels.green.space"),
        ({"camels": CAMELS | {"green": {"road": 0, "space": 1, "tea": 2}}}, "same space"),
        ({"camels": CAMELS | {"green": {"tea": None}}}, "null only when the game is over"),
        ({"camels": CAMELS | {"green": {"tea": 8}}}, "tea: 1 of 8"),
        ({"players": [P1]}, "players: 1 are listed"),
        ({"players": [P1, seat("white 3, blue 4")]}, "equal in size"),
        ({"players": [seat("white 1"), seat("white 2")]}, "2 to 5 cards"),
        ({"players": [P1, seat("white 2, blue 4, black 5")]}, "2 of 'white 2'"),
        ({"players": [P1, seat("white 6, blue 4, black 5")]}, "1 of 'white 6'"),
        ({"players": [P1, seat("red 1, blue 4, black 5")]}, r"players\[1\].hand\[0\]"),
        ({"players": [P1, P2 | {"carpets": ["white 4", "white 4"]}]}, "carpets: 3 of 'white 4'"),
        ({"players": [P1, P2 | {"salt": [10, 10]}]}, "salt: 2 of 10"),
        ({"players": [P1 | {"passed": "pink 1"}, P2]}, "next seat does not hold"),
        ({"players": [P1, P2 | {"playing": "blue 4"}]}, "seats pick in turn"),
        ({"players": [P1 | {"playing": "blue 4"}, P2]}, "cards of its hand"),
        ({"played": ["white 2"]}, "2 of 'white 2'"),
        ({"stage": "boost"}, "camel: this field is required"),
        ({"stage": "over"}, "no pile is empty"),
    ],
)
def test_a_bad_position_is_refused_with_field_and_cause(change, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.load("khiva").position(EXAMPLE | change)
