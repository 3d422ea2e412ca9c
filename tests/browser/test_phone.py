import re
from itertools import islice

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.phone import Phone
from toolkit.catalog.features import games_with
from toolkit.teaching.course import Course
from toolkit.teaching.step import right_choices

MOUSE_WORDS = re.compile(r"[Cc]lick|Point at|Pointing|press R")
OF_A_WHOLE_GAME = 12  # moves
IS_WHOLE = "(e) => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1"


def go_to(phone, game, step_id):
    ids = [step.id for step in tk.Lesson(game, progress=False).steps]
    phone.press(f"step {ids.index(step_id) + 1}")


def solution(course: Course):
    """The learner's moves, worked out beside the page."""
    attempt = course.attempt
    while attempt.verdict == "open" and (attempt.takes_moves or attempt.is_automatic):
        if attempt.takes_moves:
            move = attempt.suggestion()
            attempt.play(move)
            yield move
        else:
            attempt.advance()


@pytest.mark.slow
@pytest.mark.parametrize("game", games_with("lesson"))
def test_a_whole_lesson_by_touch(lab, address, game):
    phone = Phone.visit(lab.browser, address, game, "lesson")
    phone.hurry()
    lesson = tk.Lesson(game, progress=False)
    for index, step in enumerate(lesson.steps):
        lesson.screen.course.go_to(index)
        phone.settle()
        assert phone.sees(".bl-step-title"), step.id
        assert not MOUSE_WORDS.search(phone.root.inner_text()), step.id
        box = phone.board_box()
        if step.kind in ("predict", "why"):
            phone.press(f"choice {right_choices(step)[0]}")
        phone.settle()
        moves = solution(lesson.screen.course)
        for move in islice(moves, OF_A_WHOLE_GAME if step.kind == "play" else None):
            sizes = phone.sizes()
            assert min(sizes["texts"])[0] >= 10, (step.id, min(sizes["texts"]))
            assert min(sizes["targets"])[0] >= 39.5, (step.id, min(sizes["targets"]))
            phone.move(move)
            phone.settle()
            assert phone.board_box() == box, (step.id, move)
            assert phone.sees(".bl-status"), (step.id, move)
        if step.kind not in ("show", "play"):
            expect(phone.root.locator(".bl-card")).to_have_attribute("data-verdict", "passed")
            assert phone.sees(".bl-task") and phone.sees(".bl-verdict"), step.id
        if index + 1 < len(lesson.steps):
            phone.press("next")
    assert phone.room.errors == []


def test_a_finger_can_do_what_pointing_does(lab, address):
    phone = Phone.visit(lab.browser, address, "karesansui", "lesson")
    go_to(phone, "karesansui", "join")
    expect(phone.root.locator(".bl-task")).to_contain_text("Tap it to turn it")
    phone.touch(phone.root.locator('[data-pick="swmm"]:visible'))
    phone.move("place")
    phone.hold('[data-move="lay a2 swmm"]', until='[data-ghost="lay a2 swmm"]')
    expect(phone.strip).to_contain_text("If you tap:")
    phone.move("lay a2 swmm")  # so the hold made no move

    go_to(phone, "karesansui", "showpiece")
    assert all(map(phone.sees, (".bl-scores tr", '[data-place="garden:0"]', ".bl-actions")))
    for rule in ("score.circles", "score.moss"):
        phone.touch(phone.root.locator(f'.bl-scores button[data-rule="{rule}"]'))
        expect(phone.root.locator(".bl-spotlight:visible")).to_have_attribute(
            "data-place", f"{rule}:0"
        )
        assert phone.sees(".bl-spotlight.bl-lit") and phone.sees(".bl-scores tr.bl-lit")
        expect(phone.root.locator("dialog")).to_be_hidden()
    phone.touch(phone.root.locator('.bl-scores button[data-rule="score.moss"]'))
    expect(phone.root.locator("dialog")).to_contain_text("Moss")

    phone.touch(phone.root.locator("dialog header button"))
    phone.press("who")  # at the foot of the page
    assert phone.sees(".bl-learners")


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "tap"), [("ja", "タップすると"), ("fa", "ضربه بزنید.")])
def test_no_language_asks_for_a_mouse_or_a_key(lab, address, lang, tap):
    phone = Phone.visit(lab.browser, address, "karesansui", "lesson", lang)
    go_to(phone, "karesansui", "join")
    phone.press("hint")
    expect(phone.root.locator(".bl-hint")).to_be_visible()
    expect(phone.root.locator(".bl-task")).to_contain_text(tap)
    assert not re.search(r"クリック|カーソル|کلیک|نشانگر|R", phone.root.inner_text())


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize("game", games_with("editor"))
def test_a_finger_can_hit_every_control_of_set_up(lab, address, game):
    phone = Phone.visit(lab.browser, address, game, "setup")
    tabs = phone.root.locator('[data-move^="page "]').evaluate_all(
        "all => all.map((tab) => tab.dataset.move)"
    )
    for move in dict.fromkeys([*tabs, "seat P2", None]):
        sizes = phone.sizes()
        assert min(sizes["texts"])[0] >= 10 and min(sizes["targets"])[0] >= 39.5, move
        if move:
            phone.move(move)
            phone.settle()


def test_set_up_says_where_the_finger_is_that_a_position_is_impossible(lab, address):
    phone = Phone.visit(lab.browser, address, "five-tribes", "setup")
    phone.move("put c3")  # the bag is empty
    phone.wait_to_see(".bl-legality.bl-problem")
    assert phone.sees('[data-place="tile:c3"]') and phone.sees(".bl-strip")


@pytest.mark.slow
def test_the_hand_comes_into_sight_when_the_turn_comes_back(lab, address):
    phone = Phone.visit(lab.browser, address, "khiva", "lesson")
    phone.press(f"step {len(tk.Lesson('khiva', progress=False).steps)}")
    for _ in range(2):
        phone.settle()
        phone.move(phone.moves()[0])
    phone.press("zoom"), phone.press("zoom")  # the last tap was not on the board
    phone.settle()
    phone.wait_to_see("[data-move]")


def test_zoom_and_a_tooltip_by_touch(lab, address):
    phone = Phone.visit(lab.browser, address, "five-tribes", "board")
    phone.hold('[data-place="supply"]', until=".bl-strip.bl-info")
    expect(phone.strip).to_contain_text("meeples in the bag")
    _, width, _ = phone.board_box()
    phone.touch(phone.root.locator('[data-button="zoom"]'))
    assert phone.board_box()[1] > 1.5 * width
    phone.move("bid 0")
    assert phone.page.evaluate("document.querySelector('.bl-classroom').scrollWidth") == 390


def test_a_question_is_answered_by_tapping_an_empty_cell(lab, address):
    phone = Phone.visit(lab.browser, address, "karesansui", "practice")
    phone.press("start-check")
    phone.settle()
    expect(phone.root.locator(".bl-task")).to_contain_text("On which of these cells")
    box = phone.root.locator(".bl-shown-place .bl-halo").first.bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(phone.root.locator(".bl-verdict")).to_be_in_viewport()


def test_what_a_step_or_a_move_needs_comes_into_sight(lab, address):
    phone = Phone.visit(lab.browser, address, "five-tribes", "lesson")
    steps = tk.Lesson("five-tribes", progress=False).steps
    asked = next(step for step in steps if step.kind == "predict" and step.form.point_at == ["row"])
    go_to(phone, "five-tribes", asked.id)
    cue = phone.root.locator('[data-button="below"]')
    assert phone.sees(".bl-step-title") and not phone.sees('[data-place="card:9"]')
    assert phone.strip.bounding_box()["height"] == 0
    expect(phone.root.locator("[name=move]")).to_be_hidden()
    phone.touch(cue)
    phone.wait_to_see('[data-place="card:9"]')
    expect(cue).to_be_hidden()

    go_to(phone, "five-tribes", steps[0].id)
    phone.page.set_viewport_size({"width": 390, "height": 520})
    assert not phone.sees('[data-place="tile:c5"]')
    phone.move("take b2")
    phone.wait_to_see("[data-pick]")
    assert phone.sees('[data-place="tile:c2"]')


def test_the_strip_shows_all_its_words_and_then_its_buttons(lab, address):
    phone = Phone.visit(lab.browser, address, "five-tribes-ring", "lesson")
    title = phone.room.lobby.locator('[data-button="game"]')
    assert title.evaluate(IS_WHOLE) and "ring" in title.inner_text()
    box = phone.board_box()
    phone.root.locator("[name=move]").fill("x" * 200)
    with phone.answered():
        phone.page.keyboard.press("Enter")
    assert phone.strip.evaluate(IS_WHOLE) and phone.board_box() == box
    assert phone.strip.bounding_box()["height"] > 4 * 16

    for name, action in (("Aya", "add-learner"), ("Ben", "rename")):
        phone.press("who")
        phone.root.locator("[name=newcomer]").fill(name)
        phone.press(action)
    question, answer = phone.strip.locator("p"), phone.strip.locator("button").last
    assert answer.bounding_box()["y"] > question.bounding_box()["y"]
    assert phone.strip.evaluate(IS_WHOLE) and phone.sees(".bl-strip button")


def test_a_trees_notes_stay_clear_of_its_nodes(lab, address):
    phone = Phone.visit(lab.browser, address, "kuhn-poker", "explorer")
    note = phone.root.locator(".bl-pane text", has_text="wins 100%").bounding_box()
    nodes = phone.root.locator(".bl-pane .point").evaluate_all(
        "all => all.map((node) => node.getBoundingClientRect().left)"
    )
    assert not any(note["x"] < left < note["x"] + note["width"] for left in nodes)
    assert phone.root.locator(".bl-about").evaluate(IS_WHOLE)
