"""One page's classroom outside a notebook. A websocket or a worker carries its messages as JSON.

| From the page | Meaning |
|---|---|
| `{"entries": ...}` | Files that the browser holds: all at first, and then those of other tabs. |
| `{"address": ...}` | Open this address. The first one begins the visit. |
| `{"screen": 1, "request": ..., "files": [...]}` | A request, with any files in base 64. |

| To the page | Meaning |
|---|---|
| `{"screen": 1, "kind": ..., "frame": ...}` | What has changed of a screen. |
| `{"keep": ..., "entry": ...}` | A file for the browser to hold. |
| `{"download": ..., "content": ...}` | A file for the user. |
| `{"said": ...}` | Anything else that the activity on show says only once. |

Screen 0 is the classroom's bar, and its messages say which other screen is `shown`.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.screen import Screen
from toolkit.storage.stores import MemoryStore

Message = dict[str, Any]


class Visit:
    def __init__(self, make: Callable[[MemoryStore], AppScreen], post: Callable[[str], None]):
        self._make = make
        self._post_text = post
        self._store = MemoryStore()
        self._store.mirror = self._post
        self.app: AppScreen | None = None
        self._numbers: dict[Screen, int] = {}
        self._unused = count()
        self._shown: Screen | None = None
        self._sent: dict[Screen, Message] = {}  # what the page has of the screens on show

    def receive(self, message: Message) -> None:
        if "entries" in message:
            self._store.fill(message["entries"])
            if self.app:
                self.app.respond()
        elif "address" in message:
            self._open(message["address"], bool(message.get("is_back")))
        elif screen := self.screen_for(message):
            contents = [b64decode(file) for file in message.get("files", ())]
            screen.answer(message["request"] | ({"contents": contents} if contents else {}))

    def screen_for(self, message: Message) -> Screen | None:
        """None if the screen has gone, or may not take this request."""
        found = next((each for each, n in self._numbers.items() if n == message["screen"]), None)
        action = str(message["request"].get("action"))
        return found if self.app and found and self.app.admits(found, action) else None

    def _open(self, address: str, is_back: bool) -> None:
        if self.app:
            self.receive({"screen": 0, "request": {"action": "open", "address": address}})
            return
        app = self.app = self._make(self._store)
        self._take_on(app)
        app.show = partial(self._show_app, app)
        app.answer({"action": "arrive", "address": address, "is_back": is_back})

    def _take_on(self, screen: Screen) -> None:
        self._numbers[screen] = next(self._unused)
        screen.show = lambda: self._show(screen) if screen is self._shown else None
        screen.send = partial(self._say, screen)

    def _show_app(self, app: AppScreen) -> None:
        activity = app.shown_activity
        if activity is not self._shown:
            self._shown, self._sent = activity, {app: self._sent.get(app, {})}
            kept = {app, activity, *app.opened.values()}
            self._numbers = {each: n for each, n in self._numbers.items() if each in kept}
            if activity and activity not in self._numbers:
                self._take_on(activity)
            if activity:
                self._show(activity)
        self._show(app, shown=activity and self._numbers[activity])

    def _show(self, screen: Screen, **more: object) -> None:
        now = {"context": screen.context, "frame": screen.frame, "progress": screen.progress}
        old, self._sent[screen] = self._sent.get(screen, {}), now
        news = {name: value for name, value in now.items() if value is not old.get(name, ())}
        self._post({"screen": self._numbers[screen], "kind": type(screen).__name__} | news | more)

    def _say(self, screen: Screen, message: Message, files: list[bytes]) -> None:
        if "download" in message:
            self._post({"download": message["download"], "content": b64encode(files[0]).decode()})
        elif screen is self._shown:
            self._post({"said": message})

    def _post(self, message: Message) -> None:
        self._post_text(json.dumps(message, separators=(",", ":")))
