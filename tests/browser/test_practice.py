import re

from playwright.sync_api import expect

from tests.browser.lab import Table

# Its second or third question is where the last meeple lands.
CHECK = """
import toolkit as tk
practice = tk.Practice("five-tribes-ring", progress=False, seed=1)
practice
"""


def test_a_check_by_keyboard_and_on_the_board(lab):
    practice = Table(lab.open_cells(CHECK))
    card = practice.root.locator(".bl-card")
    practice.press("start-check")
    practice.settle()
    expect(card).to_contain_text("Check: question 1 of 10")
    card.locator(".bl-choice").first.focus()
    for _ in range(2):
        practice.key("Enter")  # an answer, and then "Next question"
        practice.settle()
    while "Where will the last one land?" not in card.inner_text():
        expect(card.locator(".bl-task")).to_be_focused()
        practice.page.keyboard.press("Tab")
        for _ in range(2):
            practice.key("Enter")
            practice.settle()
    region = card.locator(".bl-choice").first.inner_text()
    practice.click(f'[data-place="region:{region}"]')
    expect(card.locator(".bl-choice").first).to_have_class(re.compile("bl-(right|wrong)"))
    expect(card.locator(".bl-verdict")).to_contain_text("land")
