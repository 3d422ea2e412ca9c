import json
from pathlib import Path
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import (
    CELLS,
    LETTERS,
    OASIS,
    after,
    arrive,
    board,
    field,
    offered,
    player,
    refusal,
    seat,
    table,
    told,
    whole_moves,
)
from toolkit.catalog.five_tribes.rules import paths

LINES = Path(__file__).with_name("five-tribes-move-counts.jsonl").read_text().splitlines()
COUNTS = [json.loads(line) for line in LINES]
MOST_PLAYED = 2700  # paths on one board


def start(case):
    return tk.load("five-tribes").position({"meeples": case["board"]})


def played_counts(case):
    """The last drop names the last tile and colour."""
    ends = [(move, state.facts.meeples) for move, state in moves_of(case)]
    return len(ends), len(set(ends))


def moves_of(case):
    state = start(case)
    return () if state.moves() == ["pass"] else whole_moves(state)


@pytest.mark.slow(unless="case1")
@pytest.mark.parametrize("case", [each for each in COUNTS if each["paths"] <= MOST_PLAYED])
def test_playing_every_move_gives_the_independent_counts(case):
    assert played_counts(case) == (case["paths"], case["outcomes"])


@pytest.mark.parametrize("case", COUNTS)
def test_the_openings_add_up_to_the_independent_count(case):
    state = start(case)
    assert sum(each.paths for each in state.game.openings(state.facts)) == case["paths"]


def can_be_finished(heaps, hand, path):
    """By trying every walk, straight from the rules."""
    for cell in steps_from(path):
        for meeple in set(hand):
            if leads_on(heaps, hand, path, cell, meeple):
                return True
    return False


def steps_from(path):
    def apart(one, other):
        return sum(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))

    return [cell for cell in CELLS if apart(cell, path[-1]) == 1 and cell not in path[-2:]]


def leads_on(heaps, hand, path, cell, meeple):
    there = heaps.get(cell, "")
    if len(hand) == 1:
        return meeple in there
    rest = hand.replace(meeple, "", 1)
    return can_be_finished(heaps | {cell: there + meeple}, rest, [*path, cell])


@pytest.mark.parametrize("seed", range(25))
def test_a_take_or_drop_is_legal_exactly_if_it_is_no_dead_end(seed):
    rng = Random(seed)
    sizes = zip(rng.sample(CELLS, 4), (1, 2, rng.randint(2, 4), rng.randint(4, 6)), strict=True)
    heaps = {cell: "".join(rng.choices("bgrw", k=size)) for cell, size in sizes}
    state = table(", ".join(f"{cell} {heap}" for cell, heap in heaps.items()))
    takes = {cell for cell in heaps if can_be_finished(heaps | {cell: ""}, heaps[cell], [cell])}
    assert offered(state, "take") == takes
    for cell in sorted(takes):
        now = state.play(f"take {cell}")
        while field(now, "stage") == "drop":
            hand, path = field(now, "hand"), field(now, "path")
            assert offered(now, "drop") == {
                f"{step} {colour}"
                for step in steps_from(path)
                for colour, meeple in LETTERS.items()
                if meeple in hand and leads_on(board(now), hand, path, step, meeple)
            }
            now = now.play(rng.choice(now.moves()))


def test_listing_moves_with_twelve_in_hand_does_not_try_the_turns(monkeypatch):
    """Trying them would take millions of drops, since so few end on the one match."""
    position = "c3 bbbgggrrwwyy, f5 b"
    calls = []
    dropped, can_finish = paths.Sowing.dropped, paths.can_finish
    monkeypatch.setattr(paths.Sowing, "dropped", lambda *a: calls.append(a) or dropped(*a))
    monkeypatch.setattr(paths, "can_finish", lambda *a: calls.append(a) or can_finish(*a))
    state = table(position)
    assert "take c3" in state.moves()
    assert len(state.play("take c3").moves()) == 4 * 5
    assert 0 < len(calls) < 100


def test_a_move_takes_all_and_drops_one_at_each_step_past_camels_and_buildings():
    built = {"camels": {"a1": 1, "b1": 1}, "palms": {"a1": 1, "b1": 1}, "palaces": {"b1": 1}}
    state = table("a1 bgy, d1 yyr", **built).play("take a1")
    assert (board(state), field(state, "hand")) == ({"d1": "ryy"}, "bgy")
    state = after(state, "drop b1 green, drop c1 blue, drop d1 yellow")
    assert (board(state), player(state)["viziers"]) == ({"b1": "g", "c1": "b", "d1": "r"}, 3)
    assert (field(state, "camels"), field(state, "palms")) == (built["camels"], built["palms"])


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ("", "take f1", "move.pick-up"),
        ("", "take f5", "move.last-match"),
        ("", "pass", "move.forced"),
        ("", "take g1", "core.notation"),
        ("", "drop b1 green", "core.phase"),
        ("take a1", "take d1", "core.phase"),
        ("take a1", "drop b2 green", "move.no-diagonal"),
        ("take a1", "drop a0 green", "core.notation"),
        ("take a1", "drop c1 green", "move.drop"),
        ("take a1", "drop a1 green", "move.drop"),
        ("take a1", "drop b1 red", "move.drop"),
        ("take a1", "drop a2 green", "move.last-match"),
        ("take a1", "drop b1 yellow", "move.last-match"),
        ("take a1, drop b1 green", "drop a1 blue", "move.no-backtrack"),
        ("take a1, drop b1 green, drop c1 blue", "drop b1 yellow", "move.no-backtrack"),
        ("take a1, drop b1 green, drop c1 blue", "drop c2 yellow", "move.last-match"),
    ],
)
def test_a_refused_step_names_its_rule(before, move, rule):
    state = table("a1 bgy, d1 y, f5 r")
    assert refusal(after(state, before) if before else state, move) == rule


def test_a_loop_may_pass_over_the_start_and_match_its_own_drop():
    state = table("c1 bgryy")
    state = after(state, "take c1, drop d1 yellow, drop d2 blue, drop c2 green, drop c1 red")
    assert {"move.loop", "move.self-match", "move.collect"} <= told(state, "drop d1 yellow")
    state = state.play("drop d1 yellow")
    assert board(state) == {"c1": "r", "c2": "g", "d2": "b"}
    assert (player(state)["viziers"], field(state, "camels")) == (2, {"d1": 0})


def test_an_emptied_tile_gets_a_camel_whatever_is_built_there_but_the_first_tile_does_not():
    state = arrive(OASIS, 2, "yellow", palms={OASIS: 1}, palaces={OASIS: 1})
    assert field(state, "camels") == {OASIS: 0}


@pytest.mark.parametrize("camels", [{OASIS: 1}, dict.fromkeys(CELLS[-11:], 0)])
def test_no_camel_goes_on_an_owned_tile_or_comes_from_an_empty_supply(camels):
    assert field(arrive(OASIS, 2, "yellow", camels=camels), "camels") == camels


def test_with_no_move_a_player_may_still_use_djinns_and_sell():
    state = table("a1 g", seat("enki", "fish", elders=1))
    assert state.moves() == ["pass", "use enki elder"]
    assert "move.none" in told(state, "pass")
    state = after(state, "pass, use enki elder, palm c3, offer fish, sell")
    assert (player(state)["gold"], field(state, "palms"), state.to_move) == (51, {"c3": 1}, 1)
