import json
from functools import cache
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import (
    CELLS,
    GOODS,
    TILES,
    WORTH,
    field,
    golds,
    grid,
    order,
    seat,
)
from toolkit.conformance import promises

BASE = {"meeples": grid("a1 g, a2 g"), "tiles": TILES}
DROP = {"stage": "drop", "path": ["b1"], "hand": "g"}
KILL = {"stage": "kill", "step": "tile", "path": ["b2", "b1"], "hand": "rr"}
POWERS = "anun-nak bouraq echidna enki hagis iblis kandicha kumarbi lamia leta sibittis sloar utug"


def mine(*args, **fields):
    return {"players": [seat(*args, **fields), {}]}


def track(*bids):
    return {"track": [{"seat": number % 2, "bid": bid} for number, bid in enumerate(bids)]}


@pytest.mark.parametrize(("players", "markers"), [(2, 4), (3, 3), (4, 4)])
def test_meeples_alone_are_a_first_round_with_the_first_player_about_to_take(players, markers):
    game, given = tk.load("five-tribes", players=players), {"meeples": BASE["meeples"]}
    state = game.position(given)
    assert (state.to_move, state.moves()) == (0, ["take a1", "take a2"])
    assert (golds(state), state.scores()) == ([50] * players, [50] * players)
    assert (len(order(state)), field(state, "queue")) == (markers, [])
    assert (len(field(state, "row")), len(field(state, "djinns"))) == (9, 3)
    assert state == game.position(given) == game.position(state.to_position())


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"meeples": "g,g"}, "meeples: expected 5 rows of 6"),
        ({"meeples": grid("a1 gx")}, "meeples: 'x' is not a meeple; use the letters b, g, r, w, y"),
        ({"meeples": None}, "meeples: .*string"),
        ({"meeples": grid(f"a1 {'y' * 17}")}, "meeples: 17 of 'yellow'.* has 16"),
        (mine(elders=21), "meeples: 21 of 'white'"),
        ({"tiles": TILES.replace("s15", "x15")}, "tiles: expected one of"),
        ({"tiles": TILES.replace("s12", "s15")}, "tiles: 1 too many of sacred 15"),
        ({"camel": {}}, "unknown field 'camel'; did you mean 'camels'"),
        ({"camels": {"g1": 0}}, "camels: .*a1 to f5, found 'g1'"),
        ({"camels": {"a1": 2}}, "camels: expected 0 to 1"),
        ({"palms": {"c1": 13}}, "palms: the box has only 12"),
        ({"palaces": {"d1": 6, "d2": 5}}, "palaces: the box has only 10"),
        ({"players": [{}]}, "players: 1 are listed"),
        (mine(gold=-1), r"players\[0\].gold: .*greater"),
        (mine(gold=True), r"players\[0\].gold: .*integer"),
        (mine(cards="slave"), r"players\[0\].cards\[0\]"),
        (mine(cards="gold gold", drawn=["gold"]), "cards: 3 of 'gold'"),
        (mine("boaz") | {"djinns": ["boaz"]}, "djinns: 2 of 'boaz'"),
        ({"row": ["fakir"] * 10}, "row: .*at most 9"),
        ({"queue": [0, 1]}, "track and queue: together"),
        (track(5, 5), "track: expected bids from"),
        (track(3, 5), "track: expected bids from"),
        (track(4), "track: expected bids from"),
        (track(0, 0, 0, 0), "track: expected bids from"),
        (track() | {"ending": True}, "stage: the last round has been played"),
        (track() | {"stage": "over"}, "stage: .*a move and a camel are left"),
        (track() | {"stage": "take"}, "stage: .*no marker is on the track"),
        (track() | {"stage": "refill"}, "stage: .*no row can be refilled"),
        ({"stage": "bid"}, "stage: .*no marker is in the queue"),
        ({"stage": "flow"}, "stage: .*never waits"),
        ({"hand": "g"}, "stage: .*no 'hand'"),
        ({"used": ["enki"]}, "stage: .*the player's djinns"),
        (mine("boaz") | {"used": ["boaz"]}, "stage: .*`used`"),
        (mine("enki") | {"used": ["enki", "enki"]}, "stage: .*`used`"),
        (DROP | {"path": []}, "stage: .*needs a `path`"),
        (DROP | {"hand": ""}, "stage: .*needs a `hand`"),
        (DROP | {"hand": "r"}, "stage: .*no move would be legal"),
        (DROP | {"path": ["f5", "b1"]}, "stage: .*not adjacent"),
        (DROP | {"path": ["b1", "c1", "b1"]}, "stage: .*straight back"),
        (KILL | {"hand": "bb"}, "stage: .*collected meeples"),
        (KILL | {"target": "a1"}, "stage: .*do not fit"),
        (KILL | {"due": 1}, "stage: .*do not fit"),
        ({"stage": "invoke", "step": "sell", "path": ["a1"]}, "stage: .*do not fit"),
        ({"stage": "keep", "shown": ["leta", "utug", "enki", "boaz"]}, "stage: .*do not fit"),
    ],
)
def test_a_bad_position_is_refused_with_field_and_cause(change, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.load("five-tribes").position(BASE | change)


@cache
def rich_game(players, seed):
    """Random play that likes powers, from a start where every player has some and can pay."""
    game, rng = tk.load("five-tribes", players=players), Random(seed)
    djinns = rng.sample([*POWERS.split(), "baal", "marid", "monkir", "nekir"], 17)
    start = game.new(seed).to_position() | {"row": None, "djinns": None}
    rows = start["meeples"].replace("w", "").split("/")
    start["meeples"] = "/".join([*rows[:3], *["-,-,-,-,-,-"] * 2])
    start["players"] = [
        seat(" ".join(djinns[each::players]), fakirs=16 // players, elders=20 // players)
        for each in range(players)
    ]
    record = tk.Record(game.position(start))
    while record.state.to_move is not None:
        moves = record.state.moves()
        powers = [move for move in moves if move.startswith("use ")]
        record.play(rng.choice(powers if powers and rng.random() < 0.3 else moves))
    return record.node.path()


@pytest.mark.slow
@pytest.mark.parametrize(("players", "seed"), [(2, 0), (3, 1), (4, 2)])
def test_games_with_many_djinns_conform(players, seed):
    path = rich_game(players, seed)
    game = path[0].state.game
    assert sum(node.move.startswith("use ") for node in path[1:]) >= 8
    for node in path:
        assert game.census(node.state.facts) == game.census(path[0].state.facts)
        for check in promises.STATE_CHECKS:
            check(node.state)
        if node.depth % 3 == 0 or node is path[-1]:
            promises.check_refusals(node.state, node.depth // 3)
            promises.check_record(node)


def mutated(position, donor, rng):
    values = {
        "step": ["move", "tribe", "tile", "sell"],
        "path": [[], [rng.choice(CELLS)], ["a1", "b1"]],
        "hand": ["", "r", "rr", "bb", "ww", "gg", "bg"],
        "used": [[], *([djinn] for djinn in WORTH)],
        "active": [[], position.get("used", []), position.get("active", [])[::-1] * 2],
        "due": [0, 1, 2, 3],
        "target": ["", "P1", "P2", "P9", "nowhere", rng.choice(CELLS)],
        "shown": [[], ["fakir"], [rng.choice(GOODS)], [rng.choice(list(WORTH))]],
        "meeples": [grid("")],
        "row": [[]],
        "djinns": [[]],
        "ending": [True],
    }
    name = rng.choice(sorted({*values, *position, *donor}))
    if name in values and rng.random() < 0.6:
        return position | {name: rng.choice(values[name])}
    rest = {key: value for key, value in position.items() if key != name}
    return rest | {name: donor[name]} if name in donor else rest


def play_on_from_mutants(seed, count):
    rng, accepted = Random(seed), 0
    by_stage = {}
    for node in (node for each in range(6) for node in rich_game(2, each)):
        position = node.state.to_position()
        by_stage.setdefault(position["stage"], []).append(position)
    game, groups = tk.load("five-tribes"), list(by_stage.values())
    every_move = list(game.all_moves())
    for _ in range(count):
        position = rng.choice(rng.choice(groups))
        for _ in range(rng.randint(1, 2)):
            position = mutated(position, rng.choice(rng.choice(groups)), rng)
        try:
            state = game.position(position)
        except tk.InvalidInput:
            continue
        accepted += 1
        try:
            for _ in range(5):
                promises.check_mover(state)
                assert game.position(state.to_position()) == state
                if (move := rng.choice(every_move)) not in state.moves():
                    assert promises.refusal_of(state, move).text()
                if state.to_move is not None:
                    move = rng.choice(state.moves())
                    assert all(event.text() for event in state.explain(move))
                    state = state.play(move)
        except Exception as failure:
            failure.add_note(json.dumps(position))
            raise
    return accepted


@pytest.mark.slow
def test_a_mutated_position_is_refused_or_can_be_played_on():
    assert 100 < play_on_from_mutants(seed=0, count=800) < 700
