"""Exported pages, opened from a file with the network off."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.catalog.five_tribes_ring.positions import NAME
from tests.teaching.lessons import TWO_TURNS
from toolkit.catalog.features import games_with
from toolkit.commands.main import main


@pytest.fixture
def exported(lab):
    errors = []

    def export(*arguments):
        assert main(["export", *arguments, "-o", "page.html"]) == 0
        page = lab.browser.new_page(offline=True)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("requestfailed", lambda request: errors.append(request.url))
        page.goto(Path("page.html").resolve().as_uri())
        return page

    yield export
    assert errors == []


def press(page, *names):
    for name in names:
        page.locator(f'[data-button="{name}"]').click()


def test_a_lesson_steps_through_its_solutions_and_judges_answers(exported):
    page = exported("lesson", NAME)
    card = page.locator(".bl-card")
    expect(card).not_to_contain_text("That is a whole turn")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(card).to_contain_text("That is a whole turn")
    press(page, "next", "choice 0", "choice 2")
    expect(card.locator(".bl-wrong")).to_contain_text("On E")
    expect(card.locator(".bl-right")).to_contain_text("On B")
    assert serious_faults(page) == []
    while page.locator('[data-button="next"]').is_enabled():
        page.keyboard.press("PageDown")
    expect(card).to_contain_text("Step 23 of 23")


def test_a_record_offers_its_variations_and_shows_comments_as_text(exported):
    record = tk.Record(TWO_TURNS)
    record.play("take D")
    record.undo()
    record.play("take A")
    record.play("drop blue")
    record.comment = "</script><b>Good</b>"
    record.save("game.json")
    page = exported("record", "game.json")
    page.locator(".bl-ways").get_by_text("take A").click()
    press(page, "next")
    expect(page.locator(".bl-comment")).to_have_text("</script><b>Good</b>")
    expect(page.locator(".bl-scores tfoot td")).to_have_text(["3", "0"])
    page.locator('.bl-happened [data-rule="action.blue"]').click()
    expect(page.locator("dialog")).to_contain_text(tk.load(NAME).rules["action.blue"].text())


def test_a_tree_unfolds_and_the_board_follows(exported):
    tk.Record(TWO_TURNS).save("game.json")
    page = exported("tree", "game.json")
    entries = page.locator(".bl-contents button:visible")
    expect(entries).to_have_count(4)
    entries.get_by_text("take D").click()
    entries.get_by_text("drop red").click()
    expect(page.locator(".bl-status")).to_contain_text("P2")
    expect(page.locator(".bl-card")).to_contain_text("margin is \N{MINUS SIGN}1 with best play")
    assert serious_faults(page) == []


@pytest.mark.parametrize("name", games_with("lesson"))
def test_a_worksheet_prints_pale_and_legible_with_two_exercises_to_a_page(exported, name):
    page = exported("worksheet", name)
    page.emulate_media(media="print")
    assert page.locator(".symbols svg").count() >= 5
    boards = page.locator(".board > svg")
    pixels_per_unit = boards.evaluate_all("all => all.map((svg) => svg.getScreenCTM().a)")
    assert 14 * min(pixels_per_unit) * 72 / 96 >= 5.95  # points, of the smallest words
    grounds = page.locator(".board > svg > rect:first-of-type")
    fills = grounds.evaluate_all("all => all.map((rect) => rect.getAttribute('fill'))")
    assert min(min(bytes.fromhex(fill[1:])) for fill in fills) > 200
    pages = page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n")
    assert boards.count() / 2 < pages <= boards.count() / 2 + 4  # with the answers
