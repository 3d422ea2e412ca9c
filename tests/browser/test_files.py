"""The page reports only what it has done with a file."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.lab import Table
from tests.browser.presenter import Room
from tests.catalog.five_tribes_ring.positions import NAME
from tests.files.samples import SAMPLES, saved
from toolkit.teaching.plan import load_plan


def big(name, megabytes=11):
    Path(name).write_bytes(b" " * megabytes * 1_000_000)
    return name


def test_a_download_comes_though_the_focus_has_left_and_only_once(lab):
    cell = f"import toolkit as tk\nl = tk.Lesson({NAME!r}, progress=False)\ndisplay(l, l)"
    page = lab.open_cells(cell)
    lesson, _, downloads = Table(page), Table(page, 1), []
    page.on("download", note := lambda download: downloads.append(download))
    lesson.press("hand-in")
    lesson.root.locator("[name=learner]").fill("Aya")
    with page.expect_download():
        lesson.root.locator("dialog form").evaluate(
            """(form) => {
              form.requestSubmit();
              form.closest("dialog").close();
              document.activeElement.blur();
            }"""
        )
    lesson.press("skip")
    page.remove_listener("download", note)
    assert [json.loads(each.path().read_bytes())["learner"] for each in downloads] == ["Aya"]


@pytest.mark.slow
def test_files_that_are_too_big_or_of_another_kind_are_named_and_the_rest_are_read(lab, address):
    Path("class").mkdir()
    for name in ("Aya", "Ben", "Cem"):  # together they are more than one request can hold
        text = json.dumps(saved("progress/hand-in.json") | {"learner": name})
        Path(f"class/{name}.json").write_text(text + " " * 4_000_000)
    room = Room.visit(lab.browser, address)
    room.press("results")
    results = room.page.locator(".bl-root").nth(1)
    big("class/slides.pdf"), big("class/video.json")
    results.locator("[name=folder]").set_input_files("class")
    expect(results.locator(".bl-heat tbody th")).to_have_text(["Class", "Aya", "Ben", "Cem"])
    expect(results.locator(".bl-problem p")).to_contain_text([".json"] * 2)
    expect(results).to_contain_text("class/slides.pdf: its name does not end in .json")
    expect(results).to_contain_text("class/video.json: it is larger than the limit of 10 MB")
    assert serious_faults(room.page) == []
    results.get_by_label("Delete: Ben").click()
    results.locator('[data-button="yes"]').click()
    expect(results.locator(".bl-heat tbody th")).to_have_text(["Class", "Aya", "Cem"])

    board = room.open(NAME, "board")
    board.press("load")
    for name, cause in (("slides.pdf", "does not end in .json"), ("video.json", "10 MB")):
        board.root.locator("[name=upload]").set_input_files(f"class/{name}")
        expect(board.root.locator(".bl-complaint")).to_contain_text(cause)
    board.root.locator("[name=upload]").set_input_files(SAMPLES / f"records/{NAME}.json")
    expect(board.strip).to_contain_text("Loaded")

    room.press("game")
    shutil.copy(SAMPLES / "lessons/lesson.toml", "lesson.toml")
    room.lobby.locator("[name=upload]").set_input_files(["lesson.toml", big("lesson.ja.ftl")])
    expect(room.lobby).to_contain_text("lesson.ja.ftl: it is larger")
    expect(room.table().root).to_contain_text("0 of 5 passed")


@pytest.mark.slow
def test_a_puzzle_is_saved_once_with_progress_and_can_be_deleted(lab, address):
    setup = Room.visit(lab.browser, address).open(NAME, "setup")
    dialog = setup.root.locator("dialog")

    def begin(kind, title):
        setup.press("save-step")
        dialog.locator("[name=kind]").select_option(index=kind)
        dialog.locator("[name=title]").fill(title)

    begin(0, "Hard")
    with setup.page.expect_download():
        dialog.locator("form").evaluate("form => [form.requestSubmit(), form.requestSubmit()]")
        expect(dialog.locator(".bl-progress")).to_contain_text("Checking the step")
        expect(dialog.locator('[data-button="submit"]')).to_be_disabled()
    expect(dialog).to_be_hidden()
    begin(2, "Look")
    dialog.locator('[data-button="submit"]').click()
    expect(dialog).to_be_hidden()

    setup.press("lessons")
    expect(dialog.locator(".bl-files bdi")).to_have_text(["1. Hard", "2. Look"])
    dialog.get_by_label("Delete: Hard").click()
    setup.press("yes")
    with setup.page.expect_download() as download:
        setup.press("submit")
    download.value.save_as("mine.toml")
    assert [step.title for step in load_plan("mine.toml").steps] == ["Look"]
