"""What every game's editor promises."""

import pickle
import re
from random import Random
from xml.etree import ElementTree

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.inputs.errors import inside
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.secrets import clickable_picture

SCRIPTS = {"en": "[a-z]", "ja": "[\u3040-\u9fff]", "fa": "[\u0620-\u06d3]"}


def variants(name):
    """Every number of players, and each other value of each option."""
    for option in tk.load(name).offered_options:
        values = getattr(option, "values", (None, 1))
        for value in values if option.name == "players" else set(values) - {option.default}:
            yield pytest.param(name, {option.name: value}, id=f"{name}-{option.name}-{value}")


every_game = pytest.mark.parametrize("name", games_with("editor"))
every_variant = pytest.mark.parametrize(
    ("name", "options"),
    sorted(
        (each for name in games_with("editor") for each in variants(name)), key=lambda each: each.id
    ),
)


def played(game, seed, most=400):
    rng, state = Random(seed), game.new(seed)
    for _ in range(most):
        yield state
        if state.to_move is None:
            return
        state = state.play(rng.choice(state.moves()))


def clicks(editor, seed, count):
    """Drafts from random clicks. A page is turned now and then, so that each gets its share."""
    rng, draft = Random(seed), editor.new(seed)
    for _ in range(count):
        turns = [move for move in draft.moves() if move.startswith(("page", "seat"))]
        draft = draft.play(rng.choice(turns if rng.random() < 0.15 else draft.moves()))
        yield draft


def picture(draft, lang="en"):
    return ElementTree.fromstring(clickable_picture(draft.view(0), lang, draft.moves()))


@every_variant
def test_a_position_between_turns_comes_back_unchanged(name, options):
    game = tk.load(name, **options)
    editor = game.editor()
    assert editor.players == game.players
    assert game.position(editor.new(seed=3).to_position()) == game.new(seed=3)
    for state in played(game, seed=3):
        if state.at_turn_start and state.to_move is not None:
            draft = editor.position(state.to_position())
            assert game.position(draft.to_position()) == state
            assert draft.scores() == state.scores()


@every_game
def test_a_position_in_mid_turn_or_at_the_end_is_refused(name):
    game = tk.load(name)
    *states, last = played(game, seed=1, most=5000)
    with pytest.raises(tk.InvalidInput, match="game is over"):
        game.editor().position(last.to_position())
    for state in states[:40]:
        if not state.at_turn_start:
            with pytest.raises(tk.InvalidInput, match="mid-turn"):
                game.editor().position(state.to_position())


@pytest.mark.slow(unless="players-2")
@every_variant
def test_random_clicks_give_a_position_or_a_reason(name, options):
    game = tk.load(name, **options)
    editor = game.editor()
    for draft in clicks(editor, seed=game.players, count=120):
        position = draft.to_position()
        assert editor.position(position).to_position() == position
        assert (draft.to_move, len(draft.scores())) == (0, game.players)
        try:
            assert game.position(position).scores() == draft.scores()
        except ImpossiblePosition as refusal:
            for lang, script in SCRIPTS.items():
                assert re.search(script, refusal.text(lang))


@pytest.mark.slow(unless="-en]")
@pytest.mark.parametrize("lang", SCRIPTS)
@every_game
def test_every_move_is_a_named_control_and_tells_one_event(name, lang):
    most_players = max(tk.load(name).offered_options[0].values)
    editor = tk.load(name, players=most_players).editor()
    notation = set(editor.all_moves())
    for draft in list(clicks(editor, seed=len(lang) + ord(lang[0]), count=100))[::5]:
        controls = picture(draft, lang).findall(".//*[@data-move]")
        assert {each.get("data-move") for each in controls} == set(draft.moves()) <= notation
        assert len(draft.moves()) < 200
        for control in controls:
            assert re.search(SCRIPTS[lang], control.get("aria-label"))
            assert control.find(".//*[@class='bl-halo']") is not None
            assert control.findall(".//*[@data-move]") + control.findall(".//*[@data-rule]") == []
        for move in draft.moves():
            (event,) = draft.explain(move)
            assert event.routine == (draft.play(move).to_position() == draft.to_position())
            assert re.search(SCRIPTS[lang], event.text(lang))
        assert re.search(SCRIPTS[lang], draft.prompt().text(lang))
        assert "data-move" not in draft.svg(lang)


@every_game
def test_a_draft_can_be_pickled_and_is_no_state_of_the_game(name):
    game = tk.load(name)
    draft = game.editor().new(seed=1)
    assert pickle.loads(pickle.dumps(draft)) == draft
    assert game != game.editor() == game.editor()


@every_game
def test_a_move_of_another_page_is_refused(name):
    start = tk.load(name).editor().new(seed=1)
    elsewhere = next(
        move
        for move in start.game.all_moves()
        if move.startswith("clear ") and move not in start.moves()
    )
    with pytest.raises(tk.IllegalMove, match=r"this page|change nothing"):
        start.play(elsewhere)


def test_a_reason_outlasts_pickling_and_a_files_name():
    with pytest.raises(ImpossiblePosition) as refusal, inside("mine.json"):
        tk.load("five-tribes-ring").position({"regions": ["b" * 12, "", "", "", ""], "market": []})
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert str(copy) == "mine.json: regions: 12 blue meeples, but the box has 11"
    assert copy.text() == "The box has only 11 blue meeples, and this position needs 12."


@pytest.mark.parametrize(
    ("name", "components", "page", "move"),
    [
        ("five-tribes-ring", {"score_cards": list(range(12))}, "seat P1", "cards 11 +1"),
        ("khiva", {"carpets": [1, 2, 3, 4, 5, 6]}, "seat P1", "carpets black 6 +1"),
        ("karesansui", {"tiles": {"wwww": 2}}, "page table", "discards wwww +1"),
    ],
)
def test_a_users_own_pieces_can_be_clicked(name, components, page, move):
    game = tk.load(name, components=components)
    draft = game.editor().new(seed=1).play(page)
    assert picture(draft).find(f".//*[@data-move='{move}']") is not None
    assert game.position(draft.play(move).to_position()) != game.new(seed=1)
