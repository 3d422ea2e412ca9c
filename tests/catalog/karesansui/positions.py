"""Short ways to set up Karesansui, shared by many tests."""

import toolkit as tk

# The position from which the rules' worked examples start.
EXAMPLE = {
    "to_move": 0,
    "discards": [],
    "players": [
        {
            "garden": ["ssws sssw - - -", "swss wsss - - -", "- - - - -"],
            "monk": "a1",
            "virtue": 2,
            "stones": {"a1": "flat"},
            "held": "mmss",
            "gardener": "abbot",
        },
        {},
    ],
}

FULL = "mmss mmss mmss mmss mmss/wsss wsss wsss wsss wsss/swss swss swss swss swss"
ALL_BUT_ONE = "ssss ssss ssss ssss ssss/ssss ssss ssss ssss ssss/msss msss smss smss"


def garden(rows, **fields):
    """`rows` is like "ssss wsss/mmss". Short rows are filled with free cells."""
    padded = [(row.split() + ["-"] * 5)[:5] for row in [*rows.split("/"), "", ""][:3]]
    return {"garden": [" ".join(row) for row in padded], **fields}


def karesansui(*players, **fields):
    return tk.load("karesansui", players=len(players)).position(
        {"players": list(players), **fields}
    )


def acting(*players, **fields):
    """At step 2 of P1's turn. A lone player gets an empty rival."""
    return karesansui(*players, *[{}] * (len(players) == 1), stage="act", **fields)


def free_sheet(player):
    """The score of any garden at all, legal or not."""
    bench = tk.load("karesansui").workshop()
    return bench.position({"players": [player]}).score_sheet(0)


def stones_sheet(cells, kind="flat"):
    return free_sheet({"stones": dict.fromkeys(cells, kind)})
