import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example, ring
from toolkit.catalog.features import games_with


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 5}, "players: 5 is not one of 2, 3, 4"),
        ({"players": 2.0}, "players"),
        ({"rounds": 0}, "rounds: expected a whole number"),
        ({"rounds": True}, "rounds"),
        ({"setup": "four"}, "setup: 'four'"),
        ({"round": 3}, "unknown option 'round'; did you mean 'rounds'"),
        ({"components": {"goods": {"silk": -1}}}, "components: goods.silk"),
        ({"components": {"djinns": {"lamp": {"point": 1}}}}, "did you mean 'points'"),
        ({"components": 3}, "components: expected a file's path"),
    ],
)
def test_a_bad_option_is_refused(options, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.load(NAME, **options)


def test_a_components_file_holds_only_what_differs():
    Path("box.toml").write_text("goods_sets = [2, 3, 6, 10, 15]\n[djinns.lamp]\npoints = 5\n")
    state = ring(
        "b,,,,", p1={"djinns": ["lamp", "purse"], "goods": ["silk", "spice"]}, components="box.toml"
    )
    assert state.score_sheet(0)["score.djinns"] == 5 + 1
    assert state.score_sheet(0)["score.goods"] == 2 + 2
    assert "Lamp: 5." in state.game.rules["score.djinns"].text()


def test_states_of_different_games_differ():
    assert example() == example()
    assert example() != example(matched="leave")


@pytest.mark.parametrize("seat", [2, -1, "0", 1.0])
def test_a_seat_that_does_not_exist_is_refused(seat):
    for ask in (example().view, example().score_sheet):
        with pytest.raises(tk.InvalidInput, match="seat: expected 0 to 1"):
            ask(seat)


def test_an_unknown_language_is_refused():
    with pytest.raises(tk.InvalidInput, match="unknown language 'xx'"):
        tk.load(NAME).rules["move.take"].text(lang="xx")


def test_a_misspelt_move_is_refused_with_the_nearest_one():
    with pytest.raises(tk.IllegalMove, match="Did you mean “take A”"):
        example().play("tkae A")


@pytest.mark.parametrize("name", games_with("components"))
def test_every_game_takes_a_components_file_and_a_record_remembers_it(name):
    ours = tk.load(name).components.model_dump(mode="json")
    field = next(field for field, value in ours.items() if type(value) is int)
    Path("box.json").write_text(json.dumps({field: ours[field] + 1}))
    tk.Record(tk.load(name, components="box.json").new(seed=1)).save("game.json")
    Path("box.json").unlink()
    remembered = tk.Record.load("game.json").state.game.components.model_dump(mode="json")
    assert remembered == ours | {field: ours[field] + 1}


@pytest.mark.parametrize("name", ["five-tribes", "karesansui", "khiva"])
def test_a_big_board_is_scaled_down_for_a_notebooks_cell(name):
    state = tk.load(name).new(0)
    whole, in_a_cell = map(ElementTree.fromstring, (state.svg(), state._repr_svg_()))
    assert float(in_a_cell.get("width")) <= 680 < float(whole.get("width"))
    assert in_a_cell.get("viewBox") == whole.get("viewBox")
