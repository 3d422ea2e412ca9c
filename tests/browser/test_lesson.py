import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lesson, run_all


def test_the_command_keeps_the_token_and_listens_on_loopback(lab):
    assert lab.info["hostname"] == "127.0.0.1"
    without_token = lab.browser.new_context().request.get(f"{lab.info['url']}api/contents")
    assert without_token.status == 403


@pytest.mark.slow
def test_a_newcomer_passes_steps_of_each_kind_and_resumes_after_a_restart(lab):
    page = lab.open()
    lesson = open_lesson(page, "five-tribes-ring")
    card = lesson.root.locator(".bl-card")
    expect(lesson.root).to_contain_text("not the boxed game")

    lesson.click('[data-try="take B"]')
    expect(lesson.strip).to_contain_text("Region B is empty")
    lesson.move("take A", "drop blue", "drop blue")
    expect(card).to_have_attribute("data-verdict", "passed")

    lesson.press("next")
    lesson.press("choice On A")
    expect(card).to_contain_text("Count again")
    lesson.press("choice On B")
    lesson.settle()
    expect(lesson.strip).to_contain_text("B already held blue")

    lesson.press("next")
    lesson.press("choice move.take")
    expect(card).to_have_attribute("data-verdict", "passed")

    lesson.press("next")
    lesson.move("take A", "drop blue", "drop yellow")
    expect(card).to_contain_text("No match")
    lesson.press("take-back")
    lesson.press("hint")
    expect(card).to_contain_text("reach as far as C")

    page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    run_all(page)
    open_lesson(page, "five-tribes-ring")
    expect(card).not_to_contain_text("reach as far as C")
    expect(lesson.root).to_contain_text("3 of 23 passed")
    lesson.move("drop yellow", "drop blue")
    expect(card).to_have_attribute("data-verdict", "passed")
    lesson.press("back")
    expect(card).to_contain_text("Step 3 of")
