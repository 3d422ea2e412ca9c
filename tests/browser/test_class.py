"""A live class of real pages: a teacher's on a projector, and pupils' on phones."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.lab import WAIT_MS, Table, free_port
from tests.browser.phone import PHONE, Phone
from tests.browser.presenter import Room, running_presenter
from tests.catalog.five_tribes_ring.positions import NAME

pytestmark = pytest.mark.slow

NAMES = ("Aya", "<b>Ben</b>", "باران")
FIRST_MOVE = ("take A", "drop blue", "drop blue")
LINES = """
window.lines = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); lines.push(this); }
};"""
IS_ON = """([ring, place]) => {
  const [one, other] = [ring, place].map((s) => document.querySelector(s)?.getBoundingClientRect());
  const [x, y] = [one?.x + one?.width / 2, one?.y + one?.height / 2];
  return other.left < x && x < other.right && other.top < y && y < other.bottom;
}"""


def join(lab, address, code, name):
    page = lab.browser.new_page(**PHONE)
    page.set_default_timeout(WAIT_MS)
    page.add_init_script(LINES)
    page.goto(address)
    page.locator("[name=code]").fill(code.lower())
    page.locator("[name=name]").fill(name)
    page.locator('[data-button="submit"]').tap()
    expect(page.locator(".bl-class-bar")).to_have_text(name)
    return page


def press(page, name):
    page.locator(f'[data-button="{name}"]').first.click()


def open_form(teacher, name, **choices):
    press(teacher.page, "class")
    press(teacher.page, name)
    for field, value in choices.items():
        teacher.page.locator(f"dialog [name={field}]").select_option(label=value)
    press(teacher.page, "submit")


def test_a_class_from_joining_to_marks_with_a_dropped_line_and_a_restart(lab, tmp_path):
    port = free_port()
    address = f"http://127.0.0.1:{port}/"
    with running_presenter(tmp_path, "--class", port=port) as link:
        teacher = Room.visit(lab.browser, link)
        code = teacher.page.locator(".bl-code").inner_text()
        assert "ticket" not in teacher.page.url
        pages = [join(lab, address, code, name) for name in NAMES]
        expect(teacher.page.locator(".bl-pupils .bl-is-here > b")).to_have_text(sorted(NAMES))
        assert (serious_faults(teacher.page), teacher.what_overflows()) == ([], [])

        # They follow the board and its drawings, and vote.
        board = teacher.open(NAME, "board")
        phones = [Phone(page, 1) for page in pages]
        press(teacher.page, "pen")
        board.root.locator('[data-place="region:C"]').first.click(force=True)
        pages[0].wait_for_function(IS_ON, arg=[".bl-ink circle", '[data-place="region:C"]'])
        teacher.page.keyboard.press("Escape")
        board.press("vote")
        board.press("hide-tally")
        for phone, move in zip(phones, ("take A", "take B", "take B"), strict=True):
            phone.move(move)
        phones[2].move("take A")
        board.move("take C")  # a raised hand
        expect(board.root.locator(".bl-turnout")).to_have_text(
            "3 of 3 have voted · Raised hands: 1"
        )
        expect(board.root.locator(".bl-votes")).to_have_count(0)
        assert serious_faults(pages[0]) == []
        board.press("reveal")
        expect(phones[0].root.locator(".bl-class-note")).to_contain_text("solver's choice")
        phones[1].click('[data-try="take A"]')
        counts = board.root.locator(".bl-votes .bl-bar").all_inner_texts()
        assert sorted(counts, reverse=True)[:3] == ["2", "1", "1"]

        # Set work. One pupil passes, and one loses her line in the middle of a move.
        open_form(teacher, "set-work", kind="Steps of the lesson", last="3. A move that is refused")
        for phone in phones:
            expect(phone.root).to_contain_text("0 of 3 passed")
        phones[0].move(*FIRST_MOVE)
        phones[1].move("take A")
        pages[1].evaluate("lines.at(-1).close()")
        pages[1].wait_for_function("lines.length > 2 && !document.querySelector('main').inert")
        phones[1].move(*FIRST_MOVE[1:])
        phones[2].press("step 3")
        phones[2].click('.bl-choice:not([data-button="choice move.take"])')
        expect(teacher.page.locator(".bl-tally")).to_have_text(["1/3", "1/3", "0/3"])
        expect(teacher.page.locator(".bl-is-stuck > b")).to_have_text(NAMES[2])

    with running_presenter(tmp_path, "--class", port=port):
        for page in (teacher.page, *pages):
            expect(page.locator("main[inert], .bl-alarm:not(:empty)")).to_have_count(0)
        expect(teacher.page.locator(".bl-is-here .bl-tally")).to_have_text(["1/3", "1/3", "0/3"])
        pages[0].reload()
        expect(phones[0].root).to_contain_text("1 of 3 passed")
        expect(phones[0].root.locator(".bl-strip")).to_contain_text("Welcome back")
        expect(phones[0].root.get_by_text("Not you?")).to_be_hidden()

        # Khiva in teams: the hands are on the phones.
        open_form(teacher, "teams", game="Khiva")
        projector = Table(teacher.page, 1)
        for page in pages:
            expect(page.locator(".bl-class-note")).to_contain_text("P")
        for _ in range(2):
            for phone in phones:
                phone.settle()
            mover = next(phone for phone in phones if phone.moves())
            for _ in ("play", "pass"):
                mover.move(mover.moves()[0])
            expect(projector.root.locator(".bl-log")).to_contain_text("P1")
        assert projector.moves() == []
        expect(projector.root.locator(".bl-playback button").first).to_be_visible()  # the reveal

        press(teacher.page, "class")
        press(teacher.page, "hide-names")
        expect(teacher.page.locator("body")).not_to_contain_text("Aya")
        press(teacher.page, "marks")
        expect(teacher.page.locator(".bl-heat")).to_contain_text("Pupil 3")
        expect(teacher.page.locator("body")).not_to_contain_text("Aya")
        for name in ("class", "end", "yes"):
            press(teacher.page, name)
        expect(pages[0].locator(".bl-door")).to_contain_text("The class has ended")
        assert teacher.errors == []

    (marks,) = Path("boardlab-class").glob("*/marks")
    rows = tk.Results(marks).screen.csv().decode("utf-8-sig").splitlines()[1:]
    passed = {row.split(",")[0]: row.split(",")[4] for row in rows}
    assert passed == dict(zip(NAMES, "110", strict=True))


def test_the_words_of_a_class_are_in_sight_on_the_phones_and_the_projector(lab, tmp_path):
    port = free_port()
    address = f"http://127.0.0.1:{port}/"
    with running_presenter(tmp_path, "--class", port=port) as link:
        teacher = Room.visit(lab.browser, link)
        code = teacher.page.locator(".bl-code").inner_text()
        pages = [join(lab, address, code, name) for name in ("Maximiliana Wolkenst", "Ben")]
        lesson = teacher.open(NAME, "lesson")
        steps = tk.Lesson(NAME, progress=False).steps
        for at in (next(at for at, step in enumerate(steps) if step.kind == "show"), 1):
            lesson.press(f"step {at + 1}")
            title = pages[0].locator(".bl-step-title")
            expect(title).to_have_text(steps[at].text("title", "en"))
            expect(title).to_be_in_viewport(ratio=1)
        for part in (".bl-task", ".bl-choices", ".bl-shown-place"):
            expect(pages[0].locator(part)).to_be_in_viewport(ratio=0.99)
        assert serious_faults(pages[0]) == []

        open_form(teacher, "teams", game="Khiva")
        phones = [Phone(page, 1) for page in pages]
        for page in pages:
            expect(page.locator(".bl-class-note")).to_contain_text("you are P")
        for _ in range(4):
            for phone in phones:
                phone.settle()
            mover = next(phone for phone in phones if phone.moves())
            mover.move(mover.moves()[0])
        teacher.page.reload()
        newest = teacher.page.locator(".bl-log .bl-current p").last
        expect(newest).to_be_in_viewport(ratio=0.99)
        teacher.page.add_style_tag(content=".bl-log { max-height: 100px }")
        expect(newest).to_be_in_viewport(ratio=0.99)

        teacher.page.locator('[data-button="mode"]').select_option(label="Pupils are free")
        press(pages[0], "khiva")
        expect(pages[0].locator(".bl-game-menu")).to_be_visible()
        parts = ("svg", '[data-button="start"]', '[data-button="play"]', "p")
        tops = [pages[0].locator(f".bl-game-menu {p}").first.bounding_box()["y"] for p in parts]
        assert tops == sorted(tops)
        assert teacher.errors == []


def test_phones_keep_up_with_a_shown_step_and_practice_is_marked(lab, tmp_path):
    port = free_port()
    with running_presenter(tmp_path, "--class", port=port) as link:
        teacher = Room.visit(lab.browser, link)
        code = teacher.page.locator(".bl-code").inner_text()
        page = join(lab, f"http://127.0.0.1:{port}/", code, "Aya")
        lesson, phone = teacher.open("five-tribes", "lesson"), Phone(page, 1)
        lesson.press("answers")
        lesson.press("step 21")
        expect(phone.root).to_contain_text("Pay to go first")
        teacher.page.keyboard.press("ArrowRight")
        expect(phone.root.locator(".bl-verdict")).to_be_visible()
        phone.wait_to_see('[data-place="track"]')

        open_form(teacher, "set-work", game="Karesansui", kind="The check: ready to play?")
        expect(phone.root).to_contain_text("question 1 of 10")
        phone.press("choice 0")
        phone.press("next")
        expect(teacher.page.locator(".bl-pupils")).to_contain_text("unfinished")
        open_form(teacher, "set-work", game="Five Tribes on a ring", kind="Practice")
        expect(phone.root).to_contain_text("Question 1")
        task = phone.root.locator(".bl-task").inner_text()
        page.reload()
        expect(phone.root.locator(".bl-task")).to_have_text(task)
        open_form(teacher, "set-work", game="Karesansui", kind="The check: ready to play?")
        expect(phone.root).to_contain_text("question 2 of 10")
        press(teacher.page, "marks")
        expect(teacher.page.locator(".bl-heat")).to_contain_text("unfinished")
