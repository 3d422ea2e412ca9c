"""A presenter in this process, and visitors who speak to it in messages, as a page does."""

import asyncio
import json
import threading
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import websocket

from toolkit.hosts.presenter.server import Presenter, Settings

PATIENCE = 60


@contextmanager
def serving(port, **settings):
    """It stops with no farewell to its class, as if it were killed."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)

    async def start():
        return Presenter(Settings(**{"port": port, "ip": "127.0.0.1"} | settings), Path.cwd())

    async def stop():
        presenter.close()
        for line in list(presenter._lines):
            line.ws_connection.stream.close()
        await asyncio.sleep(0.01)

    thread.start()
    try:
        presenter = asyncio.run_coroutine_threadsafe(start(), loop).result()
        try:
            yield presenter
        finally:
            asyncio.run_coroutine_threadsafe(stop(), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def fetch(address, headers=None):
    parts = urlsplit(address)
    server = HTTPConnection(parts.netloc, timeout=PATIENCE)
    server.request("GET", address.removeprefix(f"http://{parts.netloc}"), headers=headers or {})
    response = server.getresponse()
    response.content = response.read()
    server.close()
    return response


class Visitor:
    def __init__(self, port, cookie=None, address="", at="127.0.0.1", options=None, **knock):
        self.socket = websocket.create_connection(
            f"ws://{at}:{port}/line?{urlencode(knock)}",
            timeout=PATIENCE,
            cookie=cookie,
            http_no_proxy=["*"],
            **options or {},
        )
        self.cookie = cookie or self.socket.getheaders().get("set-cookie", "").partition(";")[0]
        websocket._handshake.CookieJar.jar.clear()  # which all of its clients would share
        self.heard, self.screens, self.entries = [], {}, {}
        self.shown = self.refused = self.key = None
        self._hear()
        if not self.refused:
            self.post({"address": address})

    def _hear(self):
        text = self.socket.recv()
        assert text, "the line was closed"
        message = json.loads(text)
        self.heard.append(message)
        self.refused = message.get("refused")
        self.key = message.get("welcome", {}).get("key", self.key)
        self.shown = message.get("shown", self.shown)
        if "screen" in message:
            self.screens.setdefault(message["screen"], {}).update(message)
        return message

    def post(self, message):
        """Wait until it has been answered."""
        self.socket.send(json.dumps(message))
        self.socket.send('{"ping": 1}')
        while self._hear() and not self.refused:
            pass

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            self._hear()

    @property
    def kind(self):
        return self.shown and self.screens[self.shown]["kind"]

    @property
    def frame(self):
        return self.screens[self.shown]["frame"] if self.shown else {}

    def ask(self, action, screen=None, **details):
        screen = self.shown if screen is None else screen
        request = {"action": action, "version": self.frame.get("version"), **details}
        self.post({"screen": screen, "request": request})
        return self.frame

    def settle(self):
        while self.frame.get("isDue") or self.screens[self.shown]["progress"]:
            if report := self.screens[self.shown]["progress"]:
                self.ask("work", tick=report["tick"])
                self.until(lambda: self.screens[self.shown]["progress"] is not report)
            else:
                self.ask("skip_scenes" if self.frame["playback"]["isRunning"] else "advance")
        return self.frame

    def open(self, address):
        self.post({"address": address})
        return self.frame
