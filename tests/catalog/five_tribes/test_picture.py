"""The picture: every move can be clicked, the ends are shown, and no secret is."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

import toolkit as tk
from toolkit.catalog.five_tribes.components import CELLS
from toolkit.catalog.five_tribes.guidance import STAGES
from toolkit.catalog.five_tribes.rules.payments import COSTS
from toolkit.model.secrets import clickable_picture

SCRIPTS = {"en": "[a-z]", "ja": "[\u3040-\u9fff]", "fa": "[\u0620-\u06d3]"}
GAME = tk.load("five-tribes")
POWERS = [*COSTS, "kumarbi"]


def position(meeples, **fields):
    """On the default tiles, of which c1 is an oasis worth 8."""
    rows = [[meeples.get(cell, "-") for cell in CELLS[at : at + 6]] for at in range(0, 30, 6)]
    return GAME.position({"meeples": "/".join(map(",".join, rows)), **fields})


def picture(state, lang="en", seat=0, remembers=False):
    markup = clickable_picture(state.view(seat), lang, state.moves(), remembers)
    return ElementTree.fromstring(markup)


def words_of(root, part):
    """Its text, with that of the art that it reuses."""
    shared = [root.find(f".//*[@id='{use.get('href')[1:]}']") for use in part.findall(".//{*}use")]
    return [text.text for each in (part, *shared) for text in each.findall(".//{*}text")]


def ends(root):
    return {end.get("data-end"): words_of(root, end) for end in root.findall(".//*[@data-end]")}


@pytest.fixture(scope="module")
def samples():
    """For each stage and set of verbs, a state from games in which P1 has every power."""
    rich = {"elders": 8, "cards": ["fakir"] * 8 + ["fish", "silk"], "djinns": POWERS}
    found = {}
    for seed in range(6):
        rng, start = Random(seed), GAME.new(seed).to_position()
        rows = start["meeples"].replace("w", "").replace("y", "", 4).replace(",", "-,")
        players = [rich, {"viziers": 2, "elders": 2}]
        state = GAME.position(
            {"meeples": rows.replace("/", "-/") + "-", "queue": [0, 1, 0, 1], "players": players}
        )
        while state.to_move is not None:
            if state.to_move != tk.CHANCE:
                verbs = frozenset(move.split()[0] for move in state.moves())
                found.setdefault((state.to_position()["stage"], verbs), state)
            state = state.play(rng.choice(state.moves()))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("lang", SCRIPTS)
def test_every_move_of_every_stage_is_a_named_control(samples, lang):
    assert {stage for stage, _ in samples} == STAGES.keys() - {"pour", "draw", "summon", "refill"}
    for state in samples.values():
        root = picture(state, lang, state.to_move)
        controls = root.findall(".//*[@data-move]")
        assert sorted(each.get("data-move") for each in controls) == sorted(state.moves())
        for control in controls:
            assert re.search(SCRIPTS[lang], control.get("aria-label"))
            assert control.find(".//*[@class='bl-halo']") is not None
        clickable = ("data-move", "data-try", "data-rule", "data-pick")
        for outer in (part for name in clickable for part in root.findall(f".//*[@{name}]")):
            assert not any(outer.findall(f".//*[@{name}]") for name in clickable)
        picks = {each.get("data-pick") for each in root.findall(".//*[@data-pick]")}
        assert {each.get("data-when") for each in root.findall(".//*[@data-when]")} == picks
        tries = {each.get("data-try") for each in root.findall(".//*[@data-try]")}
        assert tries <= set(GAME.all_moves())


def test_the_places_that_lessons_point_at_always_exist(samples):
    wanted = {"tile:c3", "row", "djinn-row", "track", "hand", "choices", "player:0", "camels:0"}
    for state in samples.values():
        assert wanted <= {part.get("data-place") for part in picture(state).iter()}


def test_a_take_shows_each_end_with_its_meeples_camel_and_points():
    state = position({"a1": "wy", "c1": "ww", "b2": "yr"})
    root = picture(state.play("take a1"))
    # Three elders, the oasis and its palm tree; or two viziers, and more than the rival has.
    assert ends(root) == {"c1": ["3", "+17"], "b2": ["2", "+12"]}
    before = picture(state)
    assert words_of(before, before.find(".//*[@data-ghost='take a1']")) == ["3", "+17", "2", "+12"]


def test_a_colour_with_a_legal_drop_is_picked_and_wrong_tiles_can_be_tried():
    root = picture(position({"a1": "by", "c1": "b"}).play("take a1"))
    assert root.get("data-picked") == "yellow"
    assert len(root.findall(".//*[@data-when='blue']/*[@data-try]")) == len(CELLS)


def test_face_down_gold_and_cards_make_no_difference_to_others():
    def seen(player, **view):
        state = position({"a1": "g", "b1": "g"}, players=[player, {}], row=["silk", "spice"])
        states = state, state.play("take a1")
        return [ElementTree.tostring(picture(each, **view)) for each in states]

    one, other = {"gold": 7, "cards": ["fish"]}, {"gold": 31, "cards": ["silk"]}
    assert seen(one, seat=1) == seen(other, seat=1)
    assert seen(one, seat=None) == seen(other, seat=None)
    assert seen(one, seat=0) != seen(other, seat=0)
    assert seen(one, seat=1, remembers=True) != seen(other, seat=1, remembers=True)


def test_merchants_show_their_least_while_the_hand_is_face_down():
    players = [{"cards": ["fish"]}, {}]
    state = position({"a1": "g", "b1": "gr"}, players=players, row=["silk", "spice"])
    assert ends(picture(state.play("take a1"), seat=None)) == {"b1": ["2", "≥3"]}
    assert ends(picture(state.play("take a1"), seat=0)) == {"b1": ["2", "+6"]}


def test_a_crowd_keeps_all_its_pieces_and_a_frame_stays_small():
    state = position({"c3": "bbbggrrwwyyyy", "a1": "bgrwy"})
    assert len(picture(state).findall(".//*[@data-home='tile:c3']")) == 13
    start = GAME.position({"meeples": GAME.new(seed=1).to_position()["meeples"]})
    assert len(clickable_picture(start.view(0), "en", start.moves()).encode()) < 150_000


def test_the_plain_text_names_each_cell():
    text = repr(position({"c1": "bw"}, camels={"c1": 1}, palms={"c1": 2}))
    assert "c1 (oasis 8): blue, white; P2's camel; palm trees: 2" in text
    assert [line[:2] for line in text.splitlines()[:30]] == list(CELLS)
