"""Short ways to set up Five Tribes, shared by many tests."""

import pytest

import toolkit as tk

CELLS = [f"{column}{row}" for row in "12345" for column in "abcdef"]
LETTERS = {"blue": "b", "green": "g", "red": "r", "white": "w", "yellow": "y"}
GOODS = ["fish", "wheat", "pottery", "papyrus", "silk", "spice", "ivory", "jewels", "gold"]
ROW = ["fish", "fakir", "silk", "wheat", "ivory", "spice", "pottery", "papyrus", "jewels"]

# The top row has each kind of tile. The blue tiles are columns d and e, with c5 and f5.
TILES = (
    "m6,m6,o8,v5,s6,l4/m6,m6,o8,v5,s6,l4/m6,m6,o8,v5,s6,l4/m6,o8,o8,v5,s6,l4/m6,o8,s10,v5,s12,s15"
)
MARKET, OASIS, VILLAGE, SACRED, LARGE_MARKET = "a1", "c1", "d1", "e1", "f1"

POINTS = {
    4: "echidna leta sibittis utug",
    5: "al-amin",
    6: "baal boaz bouraq jafaar kandicha kumarbi marid monkir nekir shamhat",
    8: "anun-nak enki haurvatat iblis sloar",
    10: "hagis lamia",
}
WORTH = {djinn: points for points, djinns in POINTS.items() for djinn in djinns.split()}

# P1 is about to play the last turn of a two-player round.
LAST_TURN = {"track": [{"seat": 0, "bid": 0}], "queue": [1, 0, 1]}


def grid(heaps):
    """From, for instance, "a1 bg, c3 w"."""
    found = dict(each.split() for each in heaps.split(", ") if each)
    cells = [found.get(cell, "-") for cell in CELLS]
    return "/".join(",".join(cells[start : start + 6]) for start in range(0, 30, 6))


def seat(djinns="", cards="", fakirs=0, **fields):
    return {"djinns": djinns.split(), "cards": cards.split() + ["fakir"] * fakirs, **fields}


def table(heaps="", *players, box=None, **fields):
    """Unless `fields` say otherwise, P1 is about to take. There are at least two players."""
    players = [*players, *[{}] * (2 - len(players))]
    game = tk.load("five-tribes", players=len(players), components=box)
    given = {"meeples": grid(heaps), "tiles": TILES, "row": ROW, "players": players}
    return game.position(given | fields)


def arrive(cell, count, colour, *players, others="", **fields):
    """P1 has just ended a move on a tile of the top row, and collected `count` meeples."""
    letter, below = LETTERS[colour], f"{cell[0]}2"
    heaps = f"{cell} {letter * (count - 1)}, {below} {letter}, {others}"
    return after(table(heaps, *players, **fields), f"take {below}, drop {cell} {colour}")


def only_cards(**counts):
    """Component values for a box that has no other resource cards."""
    return {"cards": dict.fromkeys(["fakir", *GOODS], 0) | counts}


def after(state, moves):
    for move in moves.split(", "):
        state = state.play(move)
    return state


def field(state, name):
    return state.to_position()[name]


def player(state, number=0):
    return field(state, "players")[number]


def golds(state):
    return [each["gold"] for each in field(state, "players")]


def board(state):
    heaps = field(state, "meeples").replace("/", ",").split(",")
    return {cell: heap for cell, heap in zip(CELLS, heaps, strict=True) if heap != "-"}


def order(state):
    return [marker["seat"] for marker in field(state, "track")]


def offered(state, verb):
    """What may follow a verb."""
    return {move.partition(" ")[2] for move in state.moves() if move.split()[0] == verb}


def refusal(state, move):
    with pytest.raises(tk.IllegalMove) as refused:
        state.play(move)
    assert refused.value.text()
    return refused.value.rule


def told(state, move):
    return {rule for event in state.explain(move) for rule in (event.rule, *event.see)}


def whole_moves(state):
    """For each way to finish the move, by really playing it: the last drop and what follows."""
    for move in state.moves():
        is_last = len(state.facts.hand) == 1
        following = state.play(move)
        if is_last:
            yield move, following
        else:
            assert following.moves(), f"{move} leads to a dead end"
            yield from whole_moves(following)
