"""The real `boardlab present`, and its pages as a teacher would use them."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.lab import LANGUAGES, WAIT_MS, Table, free_port

PROJECTOR = {"width": 1280, "height": 720}


@contextmanager
def running_presenter(home, *arguments, port=None):
    """Gives the link that it prints for the teacher. It ends as a crash would end it."""
    port, log = port or free_port(), home / "present.log"
    command = [sys.executable, "-m", "toolkit", "present", *arguments, "--no-browser"]
    command += ["--ip", "127.0.0.1", "--port", str(port)]
    with log.open("w") as file:
        server = subprocess.Popen(command, cwd=home, stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + 300
        while "Ctrl+C" not in log.read_text(encoding="utf-8"):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        yield re.search(r"running at (\S+)", log.read_text(encoding="utf-8"))[1]
    finally:
        server.kill()
        server.wait(timeout=60)
    assert "Traceback" not in log.read_text(encoding="utf-8"), log.read_text(encoding="utf-8")


class Room:
    """A classroom on a page, in the presenter or in a notebook."""

    def __init__(self, page):
        self.page = page
        self.lobby = page.locator(".bl-lobby")
        self.lobby.wait_for()

    @classmethod
    def visit(cls, browser, address, **context):
        return cls.on(browser.new_page(viewport=PROJECTOR, **context), address)

    @classmethod
    def on(cls, page, address):
        page.set_default_timeout(WAIT_MS)
        addresses, errors = [], []
        page.on("request", lambda request: addresses.append(request.url))
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        page.goto(address)
        room = cls(page)
        room.addresses, room.errors = addresses, errors
        return room

    def press(self, *names):
        for name in names:
            before = self.lobby.get_attribute("data-answer")
            self.lobby.locator(f'[data-button="{name}"]').click()
            expect(self.lobby).not_to_have_attribute("data-answer", before)

    def open(self, game, activity):
        self.press("games", game, activity)
        return self.table()

    def switch_to(self, activity):
        with self.changing():
            self.press(activity)
        return self.table()

    @contextmanager
    def changing(self):
        """Wait for the activity on show to be replaced by what is done inside."""
        old = self.page.locator(".bl-root").nth(1).element_handle()
        yield
        self.page.wait_for_function("old => !old.isConnected", arg=old)

    def table(self):
        return Table(self.page, 1)

    def speak(self, lang):
        self.lobby.locator('[data-button="lang"]').select_option(index=LANGUAGES.index(lang))
        for root in self.page.locator(".bl-root").all():
            expect(root).to_have_attribute("lang", lang)

    def what_overflows(self):
        """The page, or the activity, if it would have to be scrolled."""
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".bl-classroom > *")]
                .filter((e) => e.scrollHeight > e.clientHeight + 1
                    || e.scrollWidth > e.clientWidth + 1)
                .map((e) => `${e.className} ${e.scrollWidth}x${e.scrollHeight}`)"""
        )
