"""From the command to a lesson's first step, on a laptop's screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Table, open_lesson

pytestmark = pytest.mark.slow


def test_a_newcomer_sees_the_games_and_takes_a_short_path_by_keyboard(lab):
    page = lab.open(width=1366, height=768)
    cards = page.locator(".bl-game-cards > button")
    expect(cards.locator("strong").nth(2)).to_have_text("Karesansui")
    assert cards.locator("strong").all_inner_texts()[:2] == ["Five Tribes", "Khiva"]
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=0.99)
        expect(card.locator("svg").first).to_be_visible()
    expect(page.locator(".Toastify__toast, .jp-Dialog")).to_have_count(0)

    cards.first.focus()
    page.keyboard.press("Enter")
    start = page.locator('[data-button="start"]')
    expect(start).to_be_in_viewport(ratio=0.99)
    expect(start).to_be_focused()
    page.keyboard.press("Enter")
    lesson = Table(page, 1)
    card, switch = lesson.root.locator(".bl-card"), lesson.root.locator('[data-button="short"]')
    expect(switch).to_be_checked()
    lesson.move("take b2")
    for part in (card, lesson.root.locator(".bl-picture > svg")):
        expect(part).to_be_in_viewport(ratio=0.99)

    lesson.press("step 8")
    expect(card).to_contain_text("Viziers and elders")
    lesson.press("back")  # past the loop, which is not on the short path
    expect(card).to_contain_text("Claim a tile")
    lesson.tab_to('[data-button="short"]')
    lesson.key("Enter")
    lesson.press("skip")
    expect(card).to_contain_text("Round in a loop")

    for game in ("khiva", "karesansui"):
        page.locator('[data-button="games"]').click()
        lesson = open_lesson(page, game, "start")
        expect(card).to_contain_text("Step 1 of 11")
        for part in (card, lesson.root.locator(".bl-picture > svg")):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_the_closing_game_shows_a_rule_that_was_skipped(lab):
    page = lab.open_cells(
        'import toolkit as tk\nl = tk.Lesson("khiva", progress=False)\nl.step = len(l.steps) - 1\nl'
    )
    lesson = Table(page)
    lesson.settle()
    expect(lesson.root.locator(".bl-new-rules")).to_contain_text("one card to play and another")
    for _ in range(2):
        lesson.move(lesson.moves()[0])
    lesson.settle()
    expect(lesson.root.locator(".bl-new-rules")).to_contain_text("the lowest card moves that camel")
