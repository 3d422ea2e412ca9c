"""Short ways to set up the ring game, shared by many tests."""

import toolkit as tk

NAME = "five-tribes-ring"
MARKET = ["lamp", "purse", "crown"]

# The position from which the rules' worked examples start.
EXAMPLE = {
    "regions": ["bry", "", "bw", "gg", "y"],
    "turn": 0,
    "market": MARKET,
    "players": [
        {
            "coins": 1,
            "points": 0,
            "killed": 0,
            "loot": 0,
            "goods": ["silk"],
            "cards": [2],
            "djinns": [],
            "proviso": False,
        },
        {},
    ],
}


def example(**options):
    return tk.load(NAME, **options).position(EXAMPLE)


def ring(regions, p1=None, p2=None, market=MARKET, turn=0, **options):
    """A two-player position. `regions` is like "bry,,bw,gg,y"."""
    position = {"regions": regions.split(","), "market": market, "turn": turn}
    return tk.load(NAME, **options).position(position | {"players": [p1 or {}, p2 or {}]})


def after(state, moves):
    """`moves` is like "take A, drop red"."""
    for move in moves.split(", "):
        state = state.play(move)
    return state


def player(state, seat=0):
    return state.to_position()["players"][seat]


def regions(state):
    return ",".join(state.to_position()["regions"])
