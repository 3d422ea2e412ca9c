"""`boardlab present`: one process that serves the classroom to many pages, on Tornado."""

import asyncio
import gc
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from tornado.httpserver import HTTPServer
from tornado.web import Application

from toolkit.hosts.presenter import network
from toolkit.hosts.presenter.chores import Chores
from toolkit.hosts.presenter.gate import Gate, Knock, Refusal, Role, new_code
from toolkit.hosts.presenter.line import Line
from toolkit.hosts.presenter.pages import Page, Plotly, page
from toolkit.inputs.errors import InvalidInput
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.live.hub import Hub, Job
from toolkit.screens.live.pupil import PupilScreen
from toolkit.screens.live.teacher import TeacherScreen
from toolkit.screens.task import LONGEST_SLICE
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.live_class import LiveClass
from toolkit.teaching.live.pupils import Pupil

SLICE_SECONDS = 0.002
IDLE_SECONDS = 3  # after which a visitor costs only the one open file of their line
PING_SECONDS = 30  # after two of which the line of a phone that sleeps is closed


@dataclass(frozen=True)
class Settings:
    game: str | None = None
    lang: str = "en"
    lessons: Sequence[Path] = ()
    ip: str | None = None  # without one, it is open to the network only during a class
    port: int = 8866
    theme: str = "light"
    token: str | None = None


class Presenter:
    """It is made inside a running event loop. A class's files go under `home`."""

    def __init__(self, settings: Settings, home: Path) -> None:
        self._settings, self._home = settings, home
        is_open = not network.is_loopback(settings.ip or network.LOOPBACK)
        self._usual_code = settings.token or (new_code() if is_open else None)
        self.gate, self.chores, self.hub = Gate(self._usual_code), Chores(), Hub(self)
        self.cookie = f"boardlab-teacher-{settings.port}"
        self._lines: set[Line] = set()
        self._hosts: list[str] = []
        self._listening: tuple[str, HTTPServer] | None = None
        content = page(settings.lang, settings.theme)
        self._application = Application(
            [
                ("/", Page, {"server": self, "content": content}),
                ("/plotly.js", Plotly),
                ("/line", Line, {"server": self}),
            ],
            websocket_ping_interval=PING_SECONDS,
            log_function=lambda handler: None,  # an address may hold a pupil's key
        )
        self._listen(settings.ip or network.LOOPBACK)
        if live := LiveClass.resume(home):
            self._open_class(live)

    def _listen(self, ip: str) -> None:
        """On no other port, where a browser would find none of the work that it has kept."""
        old, port = self._listening, self._settings.port
        if old and old[0] == ip:
            return
        self.close()
        server = HTTPServer(
            self._application, idle_connection_timeout=IDLE_SECONDS, max_body_size=0
        )
        try:
            server.listen(port, ip)
        except (OSError, OverflowError) as error:
            if old:
                self._listen(old[0])
            raise InvalidInput(
                f"cannot listen on port {port} of {ip}: {error}. If the presenter is running "
                f"already, open {network.url_of(network.LOOPBACK, port)}. Or choose another --port"
            ) from None
        self._listening, self._hosts = (ip, server), network.hosts_for_others(ip)

    def close(self) -> None:
        """Take no more visitors."""
        if self._listening:
            self._listening[1].stop()
        self._listening = None

    def teachers_link(self) -> str:
        ip = self._settings.ip
        host = network.LOOPBACK if ip in (None, "", network.EVERYWHERE) else ip
        address = network.url_of("::1" if host == "::" else str(host), self._settings.port)
        return f"{address}?ticket={self.gate.new_ticket()}" if self.gate.code else address

    # For the lines

    def admit(self, line: Line, knock: Knock) -> Pupil | Role:
        who = self.gate.admit(knock, self.hub.live, len(self._lines))
        if isinstance(who, Pupil):
            self._refuse("elsewhere", [each for each in self._lines if each.who is who])
        self._lines.add(line)
        return who

    def forget(self, line: Line) -> None:
        self._lines.discard(line)

    def screen_for(self, who: Pupil | Role, store: MemoryStore) -> AppScreen:
        start, live = (
            (self._settings.game, self._settings.lang, self._settings.lessons),
            self.hub.live,
        )
        if isinstance(who, Pupil) and live:
            return PupilScreen(store, self.hub, live, who, *start)
        return (
            TeacherScreen(store, self.hub, *start) if who == "teacher" else AppScreen(store, *start)
        )

    def _refuse(self, reason: str, lines: Sequence[Line], *needs: str) -> None:
        for line in lines:
            line.refuse(Refusal(reason, *needs))

    # For the teacher's screens

    def later(self, job: Job, seconds: float = 0) -> None:
        self.chores.later(job, seconds)

    def invitation(self) -> tuple[list[str], str] | None:
        addresses = [network.url_of(host, self._settings.port) for host in self._hosts]
        return (addresses, self.gate.code) if self.gate.code else None

    def start_class(self) -> None:
        if self.hub.live is None:
            code = self._usual_code or new_code()
            self._open_class(LiveClass.begin(self._home, code, self.gate.secret))

    def _open_class(self, live: LiveClass) -> None:
        self._listen(self._settings.ip or network.EVERYWHERE)
        live.state.code = self._settings.token or live.state.code
        self.gate.code, self.gate.secret = live.state.code, live.state.secret
        self.hub.take(live)
        self._refuse("ask-name", [line for line in self._lines if line.who == "guest"], "name")

    def end_class(self) -> None:
        if self.hub.live:
            self.hub.live.end()
        self._refuse("ended", [line for line in self._lines if isinstance(line.who, Pupil)])
        self._listen(self._settings.ip or network.LOOPBACK)
        self.gate.code = self._usual_code
        self.hub.take(None)

    def send_away(self, pupil: str) -> None:
        own = [line for line in self._lines if isinstance(line.who, Pupil) and line.who.id == pupil]
        self._refuse("removed", own)


async def serve(settings: Settings, starts_class: bool, opens_browser: bool) -> None:
    import webbrowser

    LONGEST_SLICE.set(SLICE_SECONDS)
    presenter = Presenter(settings, Path.cwd())
    if live := presenter.hub.live:
        print(f"Going on with the class in {live.folder}. End it on the Class page.")
    elif starts_class:
        presenter.start_class()
    if invitation := presenter.invitation():
        print(f"Others join at {invitation[0][0]}?code={quote(invitation[1])}")
    link = presenter.teachers_link()
    is_open = opens_browser and await asyncio.to_thread(webbrowser.open, link)
    print(f"Boardlab is running at {link.partition('?')[0] if is_open else link}", flush=True)
    if "?" in link and not is_open:
        print("That link is the teacher's, and works once. Start again for another.", flush=True)
    print("Press Ctrl+C to stop it.", flush=True)
    # Collecting garbage stops every visitor, so it is mostly done on a few young objects.
    gc.freeze()
    gc.set_threshold(5000, 1, 2000)
    await asyncio.Event().wait()
