"""A page to read and a sheet to print speak of nothing that only a live board has."""

import json
import re
from itertools import cycle, product

import pytest

import toolkit as tk
from tests.screens.page import request
from toolkit.catalog.features import games_with
from toolkit.hosts.export.pages import lesson_page
from toolkit.hosts.export.sheets import worksheet
from toolkit.teaching.plan import bundled_lessons, load_plan

CONTROLS = {
    "en": r"\b(?:click|tap\b|press|button|point at (?:a|each)\b|log\b|hint|switch|glow)",
    "ja": "クリック|タップ|押して|押すと|ボタン|カーソル|ログ|ヒント|スイッチ|Rキー|光って",
    "fa": r"کلیک|ضربه|دکمه|(?:»|R) را بزنید|نشانگر را روی|گزارش|راهنمایی|کلید|درخشان",
}
NOTATION = r"\b[swm]{4}\b|\b(drop|kill) [a-f]\d [a-z]|\bstone (?!on)[a-z]+ [a-e]\d|\bboost \d"
TOLD = (
    "title",
    "paragraphs",
    "task",
    "note",
    "choices",
    "answer",
    "explanation",
    "status",
    "lines",
)
# All puzzles have the same words, so one language will do for each set.
PUZZLES = [lesson for lesson in bundled_lessons() if lesson.endswith("-puzzles")]
PAGES = [*product(games_with("lesson"), CONTROLS), *zip(PUZZLES, cycle(CONTROLS))]

pytestmark = pytest.mark.slow(unless="ring")


def without_tags(html):
    return re.sub("(?s)<desc>.*?</desc>|<[^>]*>", " ", html)


@pytest.mark.parametrize(("lesson", "lang"), PAGES)
def test_no_step_asks_for_a_click_a_key_a_button_or_the_log(lesson, lang):
    plan = load_plan(lesson)
    deck = json.loads(re.search('id="deck">(.*?)</script>', lesson_page(plan, lang), re.S)[1])
    assert len(deck["contents"]) == len(plan.steps)
    slides = [[slide.get(key) for key in TOLD] for slide in deck["slides"]]
    page = without_tags(json.dumps([slides, deck["parts"]], ensure_ascii=False))
    sheet = without_tags(worksheet(plan, lang).partition("<body>")[2])
    assert re.findall(CONTROLS[lang], page + sheet, re.I) == []
    assert re.search(NOTATION, sheet) is None


@pytest.mark.parametrize("name", games_with("lesson"))
def test_a_live_board_still_says_what_to_click(name):
    lesson = tk.Lesson(name, progress=False)
    assert "Click" in request(lesson, "step", index=0)["card"]["task"]
    last = request(lesson, "step", index=len(lesson.steps) - 1)
    assert "Ask for a hint" in last["card"]["paragraphs"][-1]
