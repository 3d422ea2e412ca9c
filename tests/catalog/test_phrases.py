"""Moves and the forecast's signs in plain words."""

import re
from functools import cache
from itertools import permutations
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import LARGE_MARKET, after, arrive, seat, table
from tests.catalog.five_tribes_ring.positions import example, ring
from tests.catalog.karesansui.positions import acting, garden, karesansui
from toolkit.catalog.features import games_with
from toolkit.catalog.five_tribes.components import DJINNS
from toolkit.catalog.karesansui.components import FACES, GARDENERS
from toolkit.catalog.karesansui.phrases import face_in_words
from toolkit.language.messages import languages, messages_for
from toolkit.model.move_words import each_in_words, in_words
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import clickable_picture
from toolkit.search.forecast import weights_of

BIG_GAMES = games_with("signs")
EN = messages_for()


def said(state, moves):
    return in_words(state, moves.split(", "), EN)


def random_play(state, seed, most=2000):
    """Each state, with the move made in it."""
    rng, steps = Random(seed), []
    while state.to_move is not None and len(steps) < most:
        steps.append((state, rng.choice(state.moves())))
        state = state.play(steps[-1][1])
    return steps


@cache
def games_of(name):
    games = [random_play(tk.load(name, players=count).new(count), count) for count in (2, 3)]
    # Random play seldom gets to use a djinn or a gardener.
    if name == "five-tribes":
        rich = seat(" ".join(DJINNS[:-6] + DJINNS[-3:]), "fish silk", fakirs=6, elders=8)
        heaps = "a1 rg, a2 r, b1 bb, b2 bw, c1 rr, c2 ry, d1 bg, d2 br, e1 w, e2 wr"
        state = table(heaps, rich, {"viziers": 2}, {"elders": 2})
        games += [random_play(state, seed, 30) for seed in range(12)]
    if name == "karesansui":
        for gardener in GARDENERS:
            own = garden("wsss mmss ssss", monk="a1", stones={"a1": "flat"}, gardener=gardener)
            state = acting(own, {"held": "msws"}, {"held": "ssss"}, discards=["mmws"])
            games.append([(state, "gardener"), *random_play(state.play("gardener"), 0, 8)])
    return games


def check_form(phrase, lang):
    assert phrase and not phrase.endswith((".", "。"))
    assert not re.search(r"\b[swm]{4}\b", phrase.replace("moss", ""))
    assert phrase[0].islower() if lang == "en" else not re.search("[a-z]{2}", phrase), phrase


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("name", BIG_GAMES)
def test_each_legal_move_has_a_phrase_of_its_own(name, lang):
    words = messages_for(name, lang)
    for steps in games_of(name):
        for state, _ in steps:
            phrases = {in_words(state, [move], words) for move in state.moves()}
            assert len(phrases) == len(state.moves())
            for phrase in phrases:
                check_form(phrase, lang)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("name", BIG_GAMES)
def test_a_line_may_start_and_end_anywhere(name, lang):
    for steps in games_of(name):
        for at, (state, _) in enumerate(steps):
            line = [move for _, move in steps[at : at + 2 + at % 7]]
            check_form(in_words(state, line, messages_for(name, lang)), lang)


@pytest.mark.parametrize("name", games_with("signs", "secrets"))
def test_a_phrase_is_the_same_however_the_secrets_lie(name):
    for steps in games_of(name):
        for state, move in steps:
            if state.to_move != tk.CHANCE:
                guess = state.view(state.to_move).sample(Random(0))
                assert in_words(guess, [move], EN) == in_words(state, [move], EN)


def test_other_games_and_editors_keep_their_notation():
    assert said(tk.load("tic-tac-toe").new(), "b2, a1") == "b2, a1"
    draft = tk.load("khiva").editor().new()
    assert said(draft, draft.moves()[0]) == draft.moves()[0]


@pytest.mark.parametrize(
    ("moves", "phrase"),
    [
        ("take e2", "pick up the meeples on e2"),
        ("take e2, drop f2 blue", "pick up the meeples on e2, drop a builder on f2"),
        ("take e2, drop f2 blue, drop f1 yellow", "e2 to f1: 3 viziers"),
        (
            "take e2, drop f2 blue, drop f1 yellow, buy 1, buy 2, end",
            "e2 to f1: 3 viziers, buy fish and silk",
        ),
        (
            "take e2, drop f2 blue, drop f1 yellow, buy 3, buy 3, offer silk, offer wheat, sell",
            "e2 to f1: 3 viziers, buy silk and wheat, sell silk and wheat",
        ),
        ("take a2, drop a1 white, skip", "a2 to a1: 2 elders and the tile, buy nothing"),
    ],
)
def test_a_sowing_over_tiles_is_one_phrase(moves, phrase):
    assert said(table("e2 by, f1 gyy, a1 w, a2 w"), moves) == phrase


def test_like_cards_in_the_row_are_told_apart():
    state = arrive(LARGE_MARKET, 2, "yellow", row=["fish", "fakir", "fish"])
    phrases = [said(state, f"buy {number}") for number in (1, 2, 3)]
    assert phrases == ["buy fish", "buy a fakir", "buy the 2nd fish"]


@pytest.mark.parametrize(
    ("moves", "phrase"),
    [
        ("take A, drop red", "take A, drop red on B"),
        (
            "take A, drop red, drop blue, drop yellow",
            "take A, red first, loot 3 on D with yellow",
        ),
        ("take E, drop yellow, buy lamp", "take E, match 2 yellow on A, buy the Lamp"),
    ],
)
def test_a_sowing_round_the_ring_is_told_by_its_end(moves, phrase):
    assert said(example(), moves) == phrase


def test_lines_that_would_share_a_phrase_get_the_moves_where_they_part():
    state = table("a1 by, b2 y")
    lines = [["take a1", f"drop {cell} blue", "drop b2 yellow"] for cell in ("b1", "a2")]
    assert each_in_words(state, [*lines, ["take a1"]], EN) == [
        "a1 to b2: 2 viziers and the tile (drop a builder on b1)",
        "a1 to b2: 2 viziers and the tile (drop a builder on a2)",
        "pick up the meeples on a1",
    ]


@pytest.mark.parametrize("lang", languages())
def test_every_order_of_a_long_sowing_can_be_told_apart(lang):
    orders = permutations(["blue", "green", "red", "white"])
    lines = [["take A", *(f"drop {colour}" for colour in order)] for order in orders]
    assert len(set(each_in_words(ring("bgrw,,,,b"), lines, messages_for("core", lang)))) == 24


def test_a_tile_is_told_by_its_corners_clockwise_from_top_left():
    state = karesansui(garden("ssss", monk="a1"), {"virtue": 2})
    state = after(state, "draw mmsw")
    laid = "lay a tile on a2 (whirl top right, moss along the bottom)"
    assert said(state, "place, allow, lay a2 swmm, meditate") == f"{laid}, meditate"
    assert said(state, "place, steal, lay a1 mmsw, meditate") == (
        "place the drawn tile, [rival: steal the tile, "
        "lay a tile on a1 (whirl bottom left, moss along the top)], meditate"
    )


@pytest.mark.parametrize("lang", languages())
def test_every_face_that_a_box_could_hold_has_words_of_its_own(lang):
    assert len({face_in_words(face, messages_for("karesansui", lang)) for face in FACES}) == 3**4


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("name", BIG_GAMES)
def test_every_sign_has_a_topic_with_words(name, lang):
    game, words = tk.load(name), messages_for(name, lang)
    seen = {sign for state, _ in games_of(name)[0] for sign in game.signs(state.facts, 0)}
    topics = {game.topic_of(sign) for sign in seen | set(weights_of(name))}
    assert topics == set(game.topics)
    assert 5 <= len({words(f"topic:{topic}") for topic in topics}) == len(topics) <= 9


@pytest.mark.parametrize("name", games_with())
def test_only_the_proviso_and_the_gardeners_are_once_in_a_game(name):
    game = tk.load(name)
    expected = {"five-tribes-ring": ["again"], "karesansui": ["gardener"]}.get(name, [])
    assert list(filter(game.is_one_off, game.all_moves())) == expected


def test_a_one_off_move_may_be_named_by_its_first_words(monkeypatch):
    game = tk.load("five-tribes")
    monkeypatch.setattr(type(game), "one_off_moves", ("bid 1",))
    moves = ["bid 1", "bid 1 kumarbi 1", "bid 12"]
    assert [game.is_one_off(move) for move in moves] == [True, True, False]


@pytest.mark.parametrize("name", BIG_GAMES)
def test_a_move_is_called_what_its_button_calls_it(name):
    state, rng, kinds, buttons = tk.load(name).new(1), Random(1), set(), 0
    while state.to_move is not None:
        moves = state.moves()
        if state.to_move != CHANCE and (new := {move.split()[0] for move in moves} - kinds):
            kinds |= new
            for part in fromstring(
                clickable_picture(state.view(state.to_move), "en", moves)
            ).iter():
                label, move = part.findtext(".//{*}text", ""), part.get("data-move")
                if move and (verb := re.match("[A-Z][a-z]+", label)):
                    assert verb[0].lower() in said(state, move).lower()
                    buttons += 1
        state = state.play(rng.choice(moves))
    assert buttons
