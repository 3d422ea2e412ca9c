"""One page's websocket. `docs/live-class.md` has its limits in a table."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Protocol

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from toolkit.hosts.presenter.chores import Chores
from toolkit.hosts.presenter.gate import Gate, Knock, Refusal, Role
from toolkit.hosts.presenter.network import is_loopback
from toolkit.hosts.visit import Message, Visit
from toolkit.language.messages import languages, messages_for
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.screen import Screen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.pupils import Pupil

LARGEST_MESSAGE = 2_000_000  # bytes
LARGEST_FROM_TEACHER = 15_000_000  # a file of 10 MB, in base 64
MOST_FILE_BYTES = 20_000_000  # that one connection sends, since they stay in memory
MOST_A_SECOND = 40  # messages; a key that is held down sends 30
MOST_AT_ONCE = 200
REPORT_SECONDS = 0.2  # between two reports of long work


class Server(Protocol):
    gate: Gate
    chores: Chores
    cookie: str  # its name

    def admit(self, line: "Line", knock: Knock) -> Pupil | Role: ...

    def screen_for(self, who: Pupil | Role, store: MemoryStore) -> AppScreen: ...

    def forget(self, line: "Line") -> None: ...


class Line(WebSocketHandler):
    """Its first message is `{"welcome": ...}`, and its last may be `{"refused": ...}`."""

    def initialize(self, server: Server) -> None:
        self._server = server
        self.who: Pupil | Role | None = None
        self._visit: Visit | None = None
        self._allowance, self._last_heard = float(MOST_AT_ONCE), time.monotonic()
        self._file_bytes = 0

    def prepare(self) -> None:
        """Whoever sits at a presenter that is open to nobody else stays its teacher."""
        if self._server.gate.code is None and self._knock().is_local:
            make_teacher(self, self._server)

    def _knock(self) -> Knock:
        request, typed = self.request, (self.get_argument(n, "") for n in ("key", "code", "name"))
        ip = request.remote_ip or ""
        # A stranger's page can point its own name at this machine, but cannot hide that name.
        is_local = is_loopback(ip) and is_loopback(request.host_name)
        return Knock(ip, is_local, self.get_cookie(self._server.cookie) or "", *typed)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    @property
    def max_message_size(self) -> int:
        is_teacher = self._knock().secret == self._server.gate.secret or not self._server.gate.code
        return LARGEST_FROM_TEACHER if is_teacher else LARGEST_MESSAGE

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        try:
            who = self.who = self._server.admit(self, self._knock())
        except Refusal as refusal:
            self.refuse(refusal)
            return
        self._visit = Visit(lambda store: self._server.screen_for(who, store), self._post)
        key = who.enrolment.key if isinstance(who, Pupil) else None
        self._post(json.dumps({"welcome": {"key": key, "mostBytes": self.max_message_size}}))

    def refuse(self, refusal: Refusal) -> None:
        app = self._visit.app if self._visit else None
        lang = app.lang if app else self.get_argument("lang", "")
        words = messages_for("core", lang if lang in languages() else "en")
        text = words(f"refusal:{refusal.reason}", **refusal.values)
        self._post(json.dumps({"refused": refusal.reason, "text": text, "needs": refusal.needs}))
        self.on_close()
        self.close()

    def on_close(self) -> None:
        visit, self._visit = self._visit, None
        self._server.forget(self)
        self._server.chores.drop(self)
        if visit and visit.app:
            visit.app.leave()

    def _post(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            # Or a page that goes while it is written to would leave a traceback in the terminal.
            self.write_message(text).add_done_callback(lambda done: done.exception())

    def on_message(self, message: str | bytes) -> None:
        try:
            if self._visit:
                self._take(self._visit, json.loads(message), len(message))
        except Refusal as refusal:
            self.refuse(refusal)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            self.refuse(Refusal("garbled"))

    def _take(self, visit: Visit, message: Message, size: int) -> None:
        if self.who != "teacher":
            self._check_limits(size if message.get("files") or "entries" in message else 0)
        if "ping" in message:
            self._post("{}")
        elif message.get("request", {}).get("action") == "work":
            if screen := visit.screen_for(message):
                self._server.chores.add(self, _work(screen, visit, message))
        else:
            visit.receive(message)

    def _check_limits(self, file_bytes: int) -> None:
        now = time.monotonic()
        earned = (now - self._last_heard) * MOST_A_SECOND
        self._allowance, self._last_heard = min(MOST_AT_ONCE, self._allowance + earned) - 1, now
        self._file_bytes += file_bytes
        if self._allowance < 0:
            raise Refusal("too-fast", most=MOST_A_SECOND)
        if self._file_bytes > MOST_FILE_BYTES:
            raise Refusal("too-much", most=MOST_FILE_BYTES // 1_000_000)


def _work(screen: Screen, visit: Visit, message: Message) -> Iterator[None]:
    """Many short slices for each that the page asks for."""
    deadline = time.monotonic() + REPORT_SECONDS
    while screen.task and time.monotonic() < deadline:
        screen.work_on()
        if screen.task:
            yield
    visit.receive(message)


def make_teacher(handler: Any, server: Server) -> None:
    """The secret is in a cookie that no script can read, and is never on a screen."""
    secret = server.gate.secret
    handler.set_cookie(server.cookie, secret, httponly=True, samesite="Lax", expires_days=1)
