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


# The check lacks only one answer, which is to be given with a card.
LAST_OF_A_CHECK = """
import toolkit as tk
from random import Random
from toolkit.search.work import finish
from toolkit.teaching.practice.drill import Try
from toolkit.teaching.practice.making import asked_in, ways_to_ask
room = tk.Classroom("khiva")
with room.screen.changing():
    room.screen.on_activity("practice")
screen = room.screen.shown_activity
drill, game = screen.drill, tk.load("khiva")
asked = finish(asked_in(ways_to_ask(game, "space.5")[-1], game, "space.5", Random(1)))
with screen.changing():
    drill.progress.apply(lambda form: form.with_(check=[True] * 9))
    drill.current, drill.place_in_check = Try(asked), 9
print("/".join(asked.line))
room
"""


def test_a_card_is_played_to_pass_the_check_and_a_game_follows(lab):
    page = lab.open_cells(LAST_OF_A_CHECK)
    practice = Table(page, 1)
    for move in page.locator(".jp-OutputArea pre").first.inner_text().strip().split("/"):
        practice.click(f'[data-move="{move}"]')
        practice.settle()
    expect(practice.root.locator(".bl-check-result")).to_contain_text("10 of 10")
    practice.press("play")
    expect(page.get_by_text("against a bot").first).to_be_visible()
