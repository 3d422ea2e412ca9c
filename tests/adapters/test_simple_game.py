import pickle
import re
from fractions import Fraction
from pathlib import Path
from random import random

import pytest

import toolkit as tk
from tests.adapters.simple_games import Climb, Coin, Nim, nim_with
from tests.screens.page import ask, click, frame, request, settle
from toolkit.catalog.registry import game_class
from toolkit.model.seats import ALL_SEEING

pytestmark = pytest.mark.usefixtures("own_games")


def loaded(author):
    return tk.load(tk.register(author).name)


@pytest.mark.parametrize("author", [Nim, Coin, Climb])
def test_the_defaults_keep_every_promise_and_every_tool_takes_the_game(author):
    assert tk.check_game(author, games=3).name == author.name
    state = tk.load(author.name).new()
    assert pickle.loads(pickle.dumps(state)) == state
    board = tk.Board(state, seed=1, see_all=True)
    settle(board)
    assert ask(board, "hint")["suggested"] in board.state.moves()
    assert settle(tk.Explorer(state))["tree"]["targets"]
    assert author.name in [card["name"] for card in frame(tk.Classroom().children[0])["games"]]


def test_a_games_positions_are_listed_once_however_often_it_is_loaded():
    played = []

    def play(self, position, move):
        played.append(move)
        return Nim.play(self, position, move)

    game = loaded(nim_with(play=play))
    position = game.new().play("take 1").to_position()
    game.position(position)
    played.clear()
    assert tk.load(game.name).position(position).to_position() == position
    assert played == []


def test_stock_sentences_are_translated_and_the_authors_stay_as_written():
    game = loaded(nim_with(prompt=lambda self, position: self.say("take", "Go {on} <b>!")))
    state = game.new().play("take 2").play("take 1")
    assert [(event.rule, event.text()) for event in state.explain("take 1")] == [
        ("take", "P1 plays “take 1”."),
        ("score.last", "P1 gains 1 point."),
    ]
    with pytest.raises(tk.IllegalMove, match=r"“take 2” cannot be played now. \[take\]") as refused:
        state.play("take 2")
    assert "今は選べません" in refused.value.text("ja")
    for lang in ("en", "ja", "fa"):
        assert state.prompt().text(lang) == "Go {on} <b>!"
        assert game.rules["score.last"].text(lang) == "The last stone scores 1."
        assert game.rules["score.last"].title(lang) == "Last"


def test_the_text_board_has_a_button_for_each_legal_move_and_explains_the_others():
    shown = click(tk.Board(loaded(Nim).new()), "take 2, take 1")
    assert re.findall('data-(move|try)="(.*?)"', shown["picture"]) == [
        ("move", "take 1"),
        ("try", "take 2"),
    ]
    assert frame(tk.Board(loaded(Climb).new()))["otherMoves"] == Climb.all_moves


def test_counts_become_odds_and_a_secret_draw_is_told_only_to_its_seat():
    start = loaded(Coin).new()
    assert start.odds() == {"heads": Fraction(3, 4), "tails": Fraction(1, 4)}
    seats = (0, 1, ALL_SEEING, None)
    told = [[e.text() for e in start.explain("tails") if e.is_known_to(seat)] for seat in seats]
    assert told == [["Chance brings “tails”."], ["Chance makes a secret move."]] * 2
    previews = frame(tk.Board(start.play("tails"), bots={0: "random"}))["previews"]
    assert [each["text"] for each in previews.values()] == [
        "P2 plays “say heads”.",
        "P2 plays “say tails”.",
    ]


def test_a_preview_leaves_out_a_first_sentence_that_depends_on_a_secret():
    def explain(self, position, move):
        return [self.say("guess", f"It is {position.coin}." if move == "say heads" else "Tails.")]

    state = loaded(type("Telling", (Coin,), {"explain": explain})).new().play("tails")
    previews = frame(tk.Board(state, bots={0: "random"}))["previews"]
    assert [each["text"] for each in previews.values()] == ["", "Tails."]
    assert state.explain("say heads")[0].text() == "It is tails."


def test_the_suite_finds_a_secret_that_the_view_lets_out():
    with pytest.raises(tk.BrokenPromise, match="was not told"):
        tk.check_game(type("Leaky", (Coin,), {"view": lambda self, position, seat: position}))


def test_running_the_cell_again_replaces_the_game_and_old_boards_and_records_go_on():
    old = tk.Board(loaded(Nim).new())
    old.play("take 1")
    old.record.save("game.json")
    new = loaded(nim_with(title="Stones", rules={"grab": "Grab some.", "score.end": "End it."}))
    assert new.rules["grab"].text() == "Grab some." and 'aria-label="Stones"' in new.new().svg()
    assert tk.Record.load("game.json").state == new.new().play("take 1") != old.state
    assert "take 2" in request(old, "lang", lang="ja")["previews"]


def test_a_record_of_a_game_that_is_not_registered_says_what_to_do():
    Path("game.json").write_text(
        '{"format": "boardlab-record", "version": 1, "game": "zzz", "start": {}, "moves": []}'
    )
    with pytest.raises(tk.InvalidInput, match=r"unknown game 'zzz'.*@tk\.register"):
        tk.Record.load("game.json")


def test_a_board_loads_a_position():
    Path("two.json").write_text('{"position": [2, 1]}')
    board = tk.Board(loaded(Nim).new())
    request(board, "load", file="two.json")
    assert board.state.to_position() == {"position": [2, 1]}


def test_a_variant_of_one_of_ours_keeps_the_translations_that_are_still_true():
    ours = type(game_class("tic-tac-toe").author)
    rules = {**ours.rules, "score.line": "A line loses."}
    game = loaded(type("Misere", (ours,), {"name": "misere", "rules": rules}))
    assert game.rules["score.line"].text("ja") == "A line loses."
    assert game.rules["mark"].text("ja") == tk.load("tic-tac-toe").rules["mark"].text("ja")


MISTAKES = [
    ({"name": "khiva"}, "'khiva' is one of Boardlab's games"),
    ({"name": "tic-tac-toe"}, "is one of Boardlab's games"),
    ({"name": "../core"}, "name: expected small letters"),
    ({"name": "core"}, "kept for Boardlab's own use"),
    ({"players": 6}, "players: expected 1 to 5"),
    ({"data_folder": "nowhere"}, "there is no folder 'nowhere'"),
    ({"rules": ["Take."]}, "rules: expected ids and sentences"),
    ({"rules": {"take": "Take."}}, "one must say what scores"),
    ({"rules": {"Take one": "Take."}}, "'Take one' cannot be an id"),
    ({"all_moves": [1, 2]}, "a move is a short string, but found 1"),
    ({"all_moves": ["take 1", "Take  1"]}, "are the same move"),
    ({"start": [4, 0]}, "start: a position cannot hold a list"),
    ({"start": lambda self: 4}, "start: expected a value and not a method"),
    ({"scores": tk.SimpleGame.scores, "score": Nim.scores}, "scores is missing (is 'score' meant"),
    ({"play": lambda position, move: 0}, "begins def play(self, position, move)"),
    ({"play": lambda self, position, move: None}, "is a return missing?"),
    ({"play": lambda self, position, move: (3, 0, str(random()))}, "two different results"),
    ({"moves": lambda self, position: ["take 3"]}, "gave 'take 3', which is not in all_moves"),
    ({"moves": lambda self, position: []}, "to_move must return None"),
    ({"moves": lambda self, position: position[2]}, "moves((4, 0)) raised IndexError"),
    ({"to_move": lambda self, position: "X"}, "returned 'X'; expected a seat from 0 to 1"),
    ({"to_move": lambda self, position: tk.CHANCE}, "so write def odds"),
    ({"scores": lambda self, position: [0.5, 0]}, "a list of 2 whole numbers"),
    ({"prompt": lambda self, position: "Go."}, "expected self.say(rule, sentence)"),
    ({"refusal": lambda self, position, move: self.say("tkae")}, "did you mean 'take'?"),
    ({"view": lambda self, position, seat: position}, "secrets need view, sample and seen_by"),
]


@pytest.mark.parametrize(("changes", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_in_the_class_is_named_and_registers_nothing(changes, cause):
    before = {name: game_class(name) for name in tk.games()}
    with pytest.raises(tk.InvalidInput, match=f"^Nim: .*{re.escape(cause)}"):
        tk.register(nim_with(**changes))
    assert {name: game_class(name) for name in tk.games()} == before


def test_only_a_games_class_can_be_registered():
    with pytest.raises(tk.InvalidInput, match=r"expected a subclass of tk\.SimpleGame"):
        tk.register(Nim())


@pytest.mark.parametrize(
    ("author", "data", "cause"),
    [
        (Nim, [4, 0], "expected named fields"),
        (Nim, {}, "position: this field is required"),
        (Nim, {"position": [4.0, 0]}, "found 4.0"),
        (Nim, {"position": [9, 0]}, "no play leads to [9, 0]"),
        (Coin, {"coins": "heads"}, "did you mean 'coin'?"),
        (Coin, {"coin": "edge"}, "coin: no play leads to 'edge'"),
        (Coin, {"guess": "heads"}, "no play leads to them together"),
        (Climb, {"position": ["high"]}, "the rules cannot play on from it: scores(('high',))"),
    ],
)
def test_a_bad_position_is_refused(author, data, cause):
    with pytest.raises(tk.InvalidInput, match=re.escape(cause)):
        loaded(author).position(data)


def test_an_authors_check_decides_in_place_of_what_play_can_reach():
    def check(self, position):
        if position[0] < 0:
            raise tk.InvalidInput("too few stones")

    game = loaded(nim_with(check=check))
    assert tk.solve(game.position({"position": [9, 0]})).value == -1
    with pytest.raises(tk.InvalidInput, match="too few stones"):
        game.position({"position": [-1, 0]})


def test_a_game_that_fails_later_does_not_hide_the_others_in_the_classroom(monkeypatch):
    author = tk.register(nim_with())
    monkeypatch.setattr(author, "text", lambda self, position: 1 / 0)
    shown = frame(tk.Classroom().children[0])
    assert {card["name"] for card in shown["games"]} == set(tk.games()) - {"nim"}
    assert "nim is left out, because it failed: ZeroDivisionError" in shown["notice"]["text"]
