"""Short ways to set up Khiva, shared by many tests."""

import toolkit as tk

TEA = {"white": 5, "blue": 3, "green": 2, "pink": 7, "black": 4}

# The position from which the rules' worked examples start.
EXAMPLE = {
    "camels": {
        "white": {"road": 1, "space": 2, "tea": 5},
        "blue": {"road": 0, "space": 1, "tea": 3},
        "green": {"tea": 2},
        "pink": {"tea": 7},
        "black": {"tea": 4},
    },
    "players": [
        {
            "hand": ["white 2", "white 5", "green 1"],
            "gems": 3,
            "unscored": ["white 4", "pink 3"],
            "tea": [],
            "carpets": [],
            "salt": [],
        },
        {"hand": ["white 3", "blue 4", "black 5"]},
    ],
}


def example():
    return tk.load("khiva").position(EXAMPLE)


def seat(hand, **fields):
    return {"hand": hand.split(", "), **fields}


def khiva(*players, options=None, **spots):
    """Each of `spots` puts a camel on a (road, space)."""
    camels = {colour: {"tea": tea} for colour, tea in TEA.items()}
    for colour, (road, space) in spots.items():
        camels[colour] |= {"road": road, "space": space}
    game = tk.load("khiva", players=len(players), **options or {})
    return game.position({"camels": camels, "players": list(players)})


def reveal(state, *cards):
    """Each seat plays its card, and passes the first of its others."""
    for card in cards:
        state = state.play(f"play {card}")
        state = state.play(state.moves()[0])
    return state


def spot(state, colour):
    camel = state.to_position()["camels"][colour]
    return camel.get("road"), camel.get("space")
