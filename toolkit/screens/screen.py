"""What every screen does: it takes a request from a page, and gives a frame for it to draw."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from toolkit.inputs.errors import InvalidInput, shown
from toolkit.language.messages import Messages, check_language, messages_for
from toolkit.language.players import naming
from toolkit.model.errors import IllegalMove, ImpossiblePosition
from toolkit.model.events import Event
from toolkit.model.game import Game
from toolkit.screens.context import page_context
from toolkit.screens.task import Task
from toolkit.search.match import BotFailed

Frame = dict[str, Any]  # what a screen gives its page to draw; JSON can hold all of it

_OF_ANY_REQUEST = {"action", "version", "page"}
_LOG = logging.getLogger(__name__)
# The screen that is carrying out a request or a change now, if any is.
ACTING: ContextVar[Screen | None] = ContextVar("acting", default=None)


class Still(NamedTuple):
    """A screen for a reader who cannot click. It tells no secret."""

    picture: str  # SVG
    text: str


def event_data(event: Event, lang: str) -> dict[str, Any]:
    return {
        "text": event.text(lang),
        "rules": list(dict.fromkeys((event.rule, *event.see))),
        "places": event.places,
        "goesTo": event.goes_to,
    }


class Screen:
    """A request is `{"action": "undo", ...}`, and the method `on_undo` carries it out.

    That method is the screen's own, or belongs to one of its `parts`. Then the screen draws
    itself, into three values that a host carries to the page as JSON: the `context`, which seldom
    changes, the `frame`, and the `progress` of any long work.
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.is_narrow = False  # as the page last said
        self.parts: list[object] = []
        self.context: dict[str, Any] = {}
        self.frame: Frame = {}
        self.progress: dict[str, Any] | None = None
        # A host replaces these two. The first is called whenever the values above have changed,
        # and the second takes what is said only once, such as a file to download.
        self.show: Callable[[], None] = lambda: None
        self.send: Callable[[dict[str, Any], list[bytes]], None] = lambda message, files: None
        self.after_answer: list[Callable[[], None]] = []  # for what a click need not wait for
        self.when_refused: Callable[[Event], None] = lambda reason: None
        self.notice: dict[str, Any] | None = None
        self.dialog: dict[str, Any] | None = None  # for the page to open
        self.task: Task | None = None
        self.version = 0  # see `is_stale`
        self._frames = self._ticks = 0
        self._asker: object = None  # the page, of several that may show this, that gets a download
        self._context_for: tuple[Game[Any] | None, str, Sequence[str]] | None = None

    # What each screen writes for itself

    def compose(self) -> Frame:
        """What is to be shown now."""
        raise NotImplementedError

    def still(self) -> Still:
        raise NotImplementedError

    @property
    def game(self) -> Game[Any] | None:
        """The game whose words and rules the page needs, if there is one."""
        return None

    @property
    def names(self) -> Sequence[str]:
        """What its sentences and pictures call the players, if not P1 and P2."""
        return ()

    @property
    def place(self) -> object:
        """Where the user is. Long work is dropped when this changes."""
        return None

    def is_stale(self, request: Mapping[str, Any]) -> bool:
        """Whether a request was meant for an earlier `version` of the frame, and is dropped."""
        return False

    # Requests

    def answer(self, request: Mapping[str, Any]) -> Frame:
        """Carry out a request, and give the frame. What goes wrong is shown, and not raised."""
        if request.get("action") == "work":
            self._answer_work(request.get("tick"))
            return self.frame
        if request.get("action") != "resize":  # which is not the user's doing
            self.notice, self._asker = None, request.get("page")
        if not self.is_stale(request):
            details = {name: request[name] for name in request.keys() - _OF_ANY_REQUEST}
            self.guarded(lambda: self._handler(request.get("action"))(**details))
        self.respond()
        return self.frame

    def _handler(self, action: object) -> Any:
        for owner in (self, *self.parts):
            if handler := getattr(owner, f"on_{action}", None):
                return handler
        raise InvalidInput(f"this screen has no action {shown(action)}")

    def on_lang(self, lang: str) -> None:
        self.lang = lang

    def on_resize(self, is_narrow: bool) -> None:
        self.is_narrow = bool(is_narrow)

    def guarded(self, work: Callable[[], object]) -> bool:
        """Do something, and turn any exception into a notice. Whether it went well."""
        with naming(self.names), self._telling_errors(), self._acting():
            work()
            return True
        return False

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For a change that Python code makes. Errors are raised, and it is drawn in any case."""
        self.notice = None
        try:
            with self._acting():
                yield
        finally:
            self.draw()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        token = ACTING.set(self)
        try:
            yield
        finally:
            ACTING.reset(token)

    @contextmanager
    def _telling_errors(self) -> Iterator[None]:
        try:
            yield
        except IllegalMove as refusal:
            self.notice = {"kind": "refusal", **event_data(refusal.reason, self.lang)}
            self.when_refused(refusal.reason)
        except ImpossiblePosition as problem:
            # In English the message also names the file and the field.
            self.tell("problem", str(problem) if self.lang == "en" else problem.text(self.lang))
        except (InvalidInput, OSError) as problem:
            self.tell("problem", str(problem))
        except BotFailed as failure:
            self.tell("error", str(failure))
        except KeyboardInterrupt:  # the way out of a bot that never answers
            self.tell("error", self.words("board:interrupted"))
        except Exception as error:
            _LOG.exception("a Boardlab screen failed")
            self.tell("error", self.words("board:error", error=repr(error)))

    # Frames

    @property
    def lang(self) -> str:
        return self._lang

    @lang.setter
    def lang(self, lang: str) -> None:
        check_language(lang)
        self._lang = lang

    @property
    def words(self) -> Messages:
        return messages_for(self.game.name if self.game else "core", self.lang)

    def tell(self, kind: str, text: str, *remedies: Mapping[str, Any]) -> None:
        """Put a notice in the next frame, with a button for each request in `remedies`."""
        self.notice = {"kind": kind, "text": text} | ({"remedies": remedies} if remedies else {})

    def download(self, name: str, content: bytes) -> None:
        self.send({"download": name, "page": self._asker}, [content])

    def draw(self) -> None:
        """Make a new frame, and have the host show it."""
        if self.task and self.task.place is not self.place:
            self.task = None
        with naming(self.names):
            frame = self.compose()
            if self._context_for != (self.game, self.lang, self.names):
                self._context_for = self.game, self.lang, self.names
                self.context = page_context(self.game, self.lang)
        self._publish(frame)

    def respond(self) -> None:
        """As `draw`, at the end of a request, when nobody is there to catch an exception."""
        is_drawn = False
        # The fault may be in a user's code that watches the host, and then a second try shows it.
        for _ in range(2):
            with self._telling_errors():
                if not is_drawn:
                    self.draw()
                    is_drawn = True
        if not is_drawn:
            self._publish(self.frame | {"isDue": False})
        for work in self.after_answer:
            work()

    def _publish(self, frame: Frame) -> None:
        self._frames += 1  # so that the same refusal twice is still news to the page
        stamp: Frame = {"version": self.version, "answer": self._frames, "notice": self.notice}
        stamp["isNarrow"] = self.is_narrow
        self.frame, self.dialog = frame | stamp | {"dialog": self.dialog}, None
        self._report_progress()

    # Long work is done a slice at a time, and the page asks for each slice.

    def begin(self, task: Task) -> None:
        """Start work in place of any other. What is quick is over before the page hears of it."""
        task.place, self.task = self.place, task
        self.work_on()

    def work_on(self) -> None:
        """Do one slice, and tell the page nothing."""
        task, self.task = self.task, None  # so that work that fails is not tried again

        def run() -> None:
            if task and task.place is self.place and not task.run_slice():
                self.task = task

        self.guarded(run)

    def _answer_work(self, tick: object) -> None:
        # A screen may be on a page twice, and only one copy's request counts.
        if tick == self._ticks:
            self.work_on()
            if self.task and not self.task.take_results():
                self._report_progress()
            else:
                self.respond()

    def _report_progress(self) -> None:
        self._ticks += 1
        self.progress = self.task.report(self.words) | {"tick": self._ticks} if self.task else None
        self.show()

    def on_stop(self) -> None:
        task, self.task = self.task, None
        if task and task.when_stopped and task.place is self.place:
            task.when_stopped()
