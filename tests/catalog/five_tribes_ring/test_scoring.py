from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalog.five_tribes_ring.positions import ring
from toolkit.catalog.five_tribes_ring.scoring import best_split

RICH = {
    "coins": 7,
    "points": 14,
    "killed": 3,
    "loot": 9,
    "goods": ["silk", "silk", "silk", "spice", "dates"],
    "cards": [1, 1, 3],
}


def test_every_line_of_the_score_sheet():
    state = ring("b,,,,", p1=RICH | {"djinns": ["lamp"]})
    assert state.score_sheet(0) == {
        "score.blue": 14,
        "score.kills": 1,
        "score.loot": -4,
        "score.turn-card": 1,
        "score.proviso": 0,
        "score.cards": 5,
        "score.goods": 6 + 1 + 1,
        "score.djinns": 3,
    }


@pytest.mark.parametrize(
    ("djinns", "points"),
    [
        (["lamp"], 3),
        (["purse"], 1 + 2),
        (["bazaar"], 1 + 3),
        (["caravan"], 1 + 2),
        (["scroll"], 1 + 1),
        (["dagger"], 1 + 3),
        (["broom"], 1 + 2),
        (["river"], 1 + 2),
        (["crowd"], 1),
        (["crown"], 2 + 2),
        (["dagger", "dagger"], 4 + 4),
        (["crowd", "crowd", "lamp"], 2 + 2 + 3),
    ],
)
def test_djinns(djinns, points):
    assert ring("b,,,,", p1=RICH | {"djinns": djinns}).score_sheet(0)["score.djinns"] == points


def test_the_crown_gives_no_bonus_for_a_tie_in_coins():
    assert ring("b,,,,", p1={"djinns": ["crown"]}).score_sheet(0)["score.djinns"] == 2


@pytest.mark.parametrize(
    ("p1", "p2", "winners"),
    [({"points": 2}, {"coins": 9}, [0]), ({}, {"coins": 2}, [1]), ({}, {}, [0, 1])],
)
def test_ties_go_to_coins_and_then_are_shared(p1, p2, winners):
    assert ring(",,,,", p1=p1, p2=p2).winners() == winners


def split_by_brute_force(counts, values):
    held = [kind for kind, count in enumerate(counts) if count]
    sets = [kinds for size in range(len(held)) for kinds in combinations(held[1:], size)]
    results = []
    for others in sets:
        left = [count - (kind in (held[0], *others)) for kind, count in enumerate(counts)]
        results.append(values[len(others)] + split_by_brute_force(left, values))
    return max(results, default=0)


@given(st.lists(st.integers(1, 3), max_size=4), st.tuples(*[st.integers(0, 20)] * 5))
def test_the_best_split_is_best_for_any_set_values(counts, values):
    assert best_split(tuple(sorted(counts, reverse=True)), values) == split_by_brute_force(
        counts, values
    )
