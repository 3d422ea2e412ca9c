"""A widget changes its language in place, and leaves no English behind."""

import json
import re
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.screens.page import ask, click, frame, request, settle
from tests.teaching.lessons import TWO_TURNS, lesson_file, puzzle
from tests.test_translations import SCRIPTS
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game
from toolkit.language.messages import messages_for
from toolkit.model.game import draw_by_odds

# Words that no notation has.
ENGLISH = re.compile(r"\b(the|and|is|of|to|points?|your?|with)\b", re.IGNORECASE)


def english_in(data):
    if isinstance(data, dict):
        return english_in([value for name, value in data.items() if name not in ("meta", "name")])
    if isinstance(data, list):
        return [text for each in data for text in english_in(each)]
    words = re.sub(r"<[^>]*>", " ", data) if isinstance(data, str) else ""
    return [words] if " " in words and ENGLISH.search(words) else []


@pytest.mark.parametrize("lang", ["ja", "fa"])
@pytest.mark.parametrize("name", games_with(players=3))
def test_every_sentence_of_a_game_and_its_refusals_is_translated(name, lang):
    game, rng = tk.load(name, players=3), Random(1)
    state, every_move = game.new(1), list(game.all_moves())
    texts = [rule.text(lang) + rule.note(lang) for rule in game.rules.values()]
    while state.to_move is not None:
        move = draw_by_odds(state, rng) if state.odds() else rng.choice(state.moves())
        texts += [event.text(lang) for event in (state.prompt(), *state.explain(move))]
        for wrong in set(rng.sample(every_move, 5)) - set(state.moves()):
            with pytest.raises(tk.IllegalMove) as refusal:
                state.play(wrong)
            texts.append(refusal.value.text(lang))
        state = state.play(move)
    texts += [state.prompt().text(lang), state.svg(lang)]
    assert len(texts) > 100
    assert [text for text in english_in(texts) if "Naqala" not in text] == []


@pytest.mark.parametrize("lang", ["ja", "fa"])
def test_a_lesson_switches_with_its_hint_and_its_move_in_place(lang):
    lesson = tk.Lesson(NAME, progress=False)
    click(lesson, "take A")
    state, english = lesson.state, ask(lesson, "hint")
    page = request(lesson, "lang", lang=lang)
    assert english_in(english) and not english_in(page)
    assert lesson.state == state and page["card"]["hint"]
    assert lesson.steps[0].title == page["card"]["title"]
    assert json.loads(lesson._context)["direction"] == {"ja": "ltr", "fa": "rtl"}[lang]


@pytest.mark.parametrize("tab", ["tree", "watch", "effort", "compare", "payoffs"])
def test_an_explorer_switches_on_every_tab(tab):
    start = tk.Lesson("khiva", progress=False).steps[0].state if tab == "payoffs" else TWO_TURNS
    explorer = tk.Explorer(start)
    assert english_in(ask(explorer, "tab", name=tab))
    page = ask(explorer, "lang", lang="ja")
    assert (page["tab"], english_in(page)) == (tab, [])


def test_a_review_switches():
    record = tk.Record(TWO_TURNS)
    for move in ("take D", "drop red", "take A", "drop blue"):
        record.play(move)
    review = tk.Review(record)
    settle(review)
    assert english_in(ask(review, "point", index=0))
    assert english_in(request(review, "lang", lang="fa")) == []


def test_an_unknown_language_is_refused_and_changes_nothing():
    with pytest.raises(tk.InvalidInput, match="lang: unknown language 'de'"):
        tk.Board(TWO_TURNS, lang="de")
    board = tk.Board(TWO_TURNS)
    assert request(board, "lang", lang="de")["status"] == frame(tk.Board(TWO_TURNS))["status"]


def test_a_lesson_with_no_translation_keeps_its_own_words():
    lesson = tk.Lesson(lesson_file(puzzle(text="Look & <think>")), "fa", progress=False)
    assert frame(lesson)["card"]["paragraphs"][0] == "Look & <think>"


def test_cards_are_named_but_moves_keep_their_notation():
    words = messages_for("khiva", "ja")
    assert words.name("pink 3") == f"{words.name('pink')} 3" != "pink 3"
    assert "salt" in words("solution:best", moves=["salt"])


@pytest.mark.parametrize("name", sorted(set(games_with()) - set(games_with("size"))))
def test_a_short_game_has_all_its_words_in_every_language(name):
    game, said = tk.load(name), []
    for seed in range(40):
        for node in random_game(game, seed).node.path():
            said += [node.state.prompt(), *node.events]
            for wrong in set(game.all_moves()) - set(node.state.moves()):
                with pytest.raises(tk.IllegalMove) as refusal:
                    node.state.play(wrong)
                said.append(refusal.value.reason)
    assert all(event.text().endswith(".") for event in said), "a message's name shows"
    for lang, script in SCRIPTS.items():
        texts = [each.text(lang) for each in (*said, *game.rules.values())]
        texts += [rule.title(lang) for rule in game.rules.values()]
        texts += [messages_for(name, lang)(f"game:{part}") for part in ("title", "pitch", "about")]
        assert [text for text in texts if not re.search(script, text)] == []
