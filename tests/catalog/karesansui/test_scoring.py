from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import player
from tests.catalog.karesansui.positions import free_sheet, garden, karesansui, stones_sheet
from toolkit.catalog.karesansui.components import CELLS, FACES, STONES

BOX = tk.load("karesansui").components
SAND = "/".join(["ssss ssss ssss ssss ssss"] * 3)


@pytest.mark.parametrize(
    ("rule", "points", "built"),
    [
        ("sand", 4, garden("ssss ssss ssss/wsss ssss msss/- ssss")),
        ("moss", 4, garden("msss mmmm ssss")),
        ("symmetry", 5, garden("wsms ssss mmss ssss swsm/wsss ssss ssss ssss wsss")),
        ("symmetry", 0, garden("ssss ssss wsss ssss ssss")),
        ("circles", 2, garden("swss wsss")),
        ("circles", 0, garden("wsss ssws sssw")),
        ("circles", 2 + 2 + 8, garden("swww wssw/wwss wsss")),
        ("breaks", -4, garden("smss ssss/mmss")),
        ("breaks", 7, garden(SAND)),
        ("kinds", 4, {"stones": {"a1": "flat", "c1": "flat", "e1": "boat"}}),
        ("triad", 15, {"stones": {"c1": "large", "d1": "large", "e1": "small", "b1": "small"}}),
        ("triad", 0, {"stones": {"a1": "small", "b1": "large", "c1": "lying"}}),
        ("triad", 0, {"stones": {"a2": "small", "b2": "large", "c2": "small"}}),
        ("horai", 4, garden("msss - - - msss", stones={"a1": "large", "e1": "large"})),
        ("horai", 0, garden("ssss msss", stones={"a1": "large", "b1": "large"})),
        ("boat", 8, garden("wsss", stones={"a1": "boat"})),
        ("boat", 0, garden("msss", stones={"a1": "boat"})),
        (
            "garden",
            9,
            {
                "card": "morning-ripples",
                "stones": {"a2": "flat", "c1": "boat", "c3": "flat", "e1": "flat"},
            },
        ),
        (
            "garden",
            0,
            {"card": "morning-ripples", "stones": {"a2": "small", "c1": "boat", "c3": "flat"}},
        ),
    ],
)
def test_each_line_of_the_score(rule, points, built):
    assert free_sheet(built)[f"score.{rule}"] == points


def test_a_tie_goes_to_virtue_and_then_is_shared():
    rows = "msss mssm mssm mssm smss/ssss ssss ssss ssss ssss/wsss wsss swss swss mmss"

    def winners(*virtues):
        return karesansui(*(garden(rows, virtue=virtue) for virtue in virtues)).winners()

    assert (winners(1, 2), winners(3, 3)) == ([1], [0, 1])


tiles = st.lists(
    st.sampled_from(["-", "ssss", "wwww", "wwss", "ssww", *FACES]), min_size=15, max_size=15
)
stones = st.dictionaries(st.sampled_from(CELLS), st.sampled_from(STONES))


def sheet_without_card(faces, placed):
    rows = [" ".join(faces[left : left + 5]) for left in (0, 5, 10)]
    return free_sheet({"garden": rows, "stones": placed})


@given(tiles, stones)
def test_a_mirrored_garden_keeps_all_but_its_cards_points(faces, placed):
    def flip(face):
        return face if face == "-" else face[1] + face[0] + face[3] + face[2]

    flipped = [flip(faces[left + 4 - column]) for left in (0, 5, 10) for column in range(5)]
    moved = {"edcba"["abcde".index(cell[0])] + cell[1]: kind for cell, kind in placed.items()}
    assert sheet_without_card(flipped, moved) == sheet_without_card(faces, placed)


def most_by_brute_force(groups):
    sizes = range(len(groups) + 1)
    picks = (pick for size in sizes for pick in combinations(groups, size))
    return max(len(pick) for pick in picks if len({*sum(pick, ())}) == len(sum(pick, ())))


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 2)), min_size=3, max_size=10))
def test_the_best_pairs_and_diagonals_agree_with_brute_force(points):
    def is_pair(a, b):
        xs, ys = sorted((a[0], b[0])), sorted((a[1], b[1]))
        inside = [p for p in points if xs[0] <= p[0] <= xs[1] and ys[0] <= p[1] <= ys[1]]
        return (xs[1] - xs[0]) * (ys[1] - ys[0]) == 2 and len(inside) == 2

    def is_diagonal(a, b, c):
        steps = {(b[0] - a[0], b[1] - a[1]), (c[0] - b[0], c[1] - b[1])}
        return steps in ({(1, 1)}, {(1, -1)})

    pairs = [pair for pair in combinations(sorted(points), 2) if is_pair(*pair)]
    lines = [line for line in combinations(sorted(points), 3) if is_diagonal(*line)]
    sheet = stones_sheet([f"{'abcde'[x]}{y + 1}" for x, y in points])
    assert sheet["score.knight"] == 5 * most_by_brute_force(pairs)
    assert sheet["score.diagonal"] == 7 * most_by_brute_force(lines)


def test_there_are_fourteen_cards_within_the_agreed_sizes():
    assert len(BOX.cards) == 14
    assert all(3 <= len(card.stones) <= 5 and 8 <= card.points <= 20 for card in BOX.cards.values())


@pytest.mark.parametrize("name", BOX.cards)
def test_each_card_can_be_built_by_legal_moves_from_an_empty_garden(name):
    """P1 lays moss and works through the card. P2 plays for time by discarding."""
    wanted = sorted(
        (cell, "flat" if kind == "any" else kind)
        for kind, cell in map(str.split, BOX.cards[name].stones)
    )
    state = karesansui({"card": name}, {})
    while wanted:
        assert state.to_move is not None, f"the game ended with {wanted} still to set"
        preferred = ["allow", "discard", "store", "meditate"]
        if state.to_move == tk.CHANCE:
            is_p1 = state.to_position()["to_move"] == 0
            preferred = [move for move in state.moves() if ("m" in move) == is_p1]
        elif state.to_move == 0:
            (cell, kind), monk = wanted[0], player(state)["monk"] or "a1"
            onward = f"walk {chr(ord(monk[0]) + 1)}{monk[1]}" if monk[0] < cell[0] else "stay"
            preferred = ["allow", "place", f"stone {kind} {cell}", onward, "meditate"]
        move = next(move for move in [*preferred, *state.moves()] if move in state.moves())
        state = state.play(move)
        wanted = wanted[move.startswith("stone") :]
    assert state.score_sheet(0)["score.garden"] == BOX.cards[name].points
