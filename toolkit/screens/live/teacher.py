"""The classroom on the teacher's page, which is also the projector's."""

from collections.abc import Sequence
from typing import Annotated, Any, get_args

from pydantic import Field

from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.inputs.forms import Form
from toolkit.records.record import Record
from toolkit.screens.classroom.app import ORIGIN, AppScreen
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.links import Link
from toolkit.screens.live.hub import Hub
from toolkit.screens.live.marks import MarksScreen
from toolkit.screens.live.panel import ClassPanel
from toolkit.screens.live.seat import SeatScreen
from toolkit.screens.screen import Frame, Screen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.live_class import Mode

MOST_MARKS = 100
Share = Annotated[float, Field(allow_inf_nan=False)]


class Spot(Form):
    """A point within one of a picture's places."""

    place: str
    x: Share
    y: Share


class TeacherScreen(AppScreen):
    """Beside the usual activities it has "class", "marks", and the file of any class's game."""

    def __init__(
        self, store: MemoryStore, hub: Hub, game: str | None, lang: str, lessons: Sequence[FilePath]
    ) -> None:
        super().__init__(store, game, lang, lessons)
        self._hub = hub
        self._own: tuple[str, Screen] | None = None  # one of those, while it is on show
        hub.teachers.add(self._follow_class)
        self.after_answer.append(self._lead)

    def leave(self) -> None:
        self._hub.teachers.discard(self._follow_class)
        if self._hub.board in self.opened.values() or self._hub.board is self.shown_activity:
            self._hub.lead(None)

    @property
    def shown_activity(self) -> Screen | None:
        return self._own[1] if self._own else super().shown_activity

    @property
    def _here(self) -> Link:
        return Link(self._chosen or "", self._own[0]) if self._own else super()._here

    def _lead(self) -> None:
        self._hub.lead(self.shown_activity)

    def _follow_class(self) -> None:
        """The pupils have done something. A teacher's other tab must not take the lead for that."""
        shown = self.shown_activity
        if isinstance(shown, SeatScreen) and not self._hub.live:
            self._go_to(self._chosen, None)
        elif isinstance(shown, SeatScreen):
            shown.catch_up()
            shown.respond() if shown is self._hub.board else shown.draw()
        elif shown and (isinstance(shown, ClassPanel) or self._hub.vote):
            shown.draw()
        if self.frame.get("live") != self._live_data():
            self.draw()

    def compose(self) -> Frame:
        frame, shown = super().compose(), self.shown_activity
        if shown and self._lead not in shown.after_answer:
            shown.after_answer.append(self._lead)
        return frame | {"activity": self._here.activity or None, "live": self._live_data()}

    def _live_data(self) -> dict[str, Any]:
        live, words = self._hub.live, self.words
        if live is None:
            return {"label": words("live:class")}
        state = live.state
        offered = {"follow": True, "work": state.assignment, "teams": live.tables, "free": True}
        return {
            "label": words("live:class-of", count=len(self._hub.pupils)),
            "mode": state.mode,
            "modes": [[mode, words(f"live:mode-{mode}")] for mode in offered if offered[mode]],
        }

    # Going to its own activities

    def _go_to(self, game: str | None, activity: str | None) -> None:
        self._own = None
        super()._go_to(game, activity)

    def _follow(self, link: Link) -> None:
        live = self._hub.live
        is_own = link.activity in ("class", "marks") or link.activity.startswith("game-")
        super()._follow(link._replace(activity="") if is_own else link)
        if is_own:
            is_there = live and link.activity in ("marks", *live.tables)
            self.on_show(link.activity if is_there else "class")

    def on_arrive(self, address: str, is_back: bool = False) -> None:
        super().on_arrive(address, is_back)
        if self._hub.live and not (address or is_back):
            self.on_show("class")

    def on_show(self, name: str) -> None:
        hub, live, screen = self._hub, self._hub.live, self.shown_activity
        if name == "class":
            screen = ClassPanel(hub, self._chosen, self._lessons, self.lang, self._show_now)
        elif name == "marks" and (latest := live or hub.ended):
            screen = MarksScreen(latest, ORIGIN, self.lang)
        elif live and name in live.tables:
            screen = SeatScreen(hub, live, live.tables[name], "", self.lang)
            self._go_to(screen.game.name, None)
        else:
            raise InvalidInput(unknown_name("activity", name, ["class"]))
        self._own = name, screen

    def _show_now(self, name: str, on_board: bool = False) -> None:
        """For the class's panel, whose requests would not draw the bar."""
        if on_board and self._hub.live:
            record = Record.from_data(self._hub.live.tables[name].record.to_data())
            self.on_game(record.start.game.name)
            self.on_activity("board")
            if isinstance(board := self.shown_activity, ClassBoardScreen):
                board.open_record(record, self.words("live:on-board"))
        else:
            self.on_show(name)
        self.respond()

    def on_mode(self, mode: Mode) -> None:
        if mode not in get_args(Mode):
            raise InvalidInput(unknown_name("mode", mode, get_args(Mode)))
        self._hub.set_mode(mode)

    def on_ink(self, marks: list[list[dict[str, Any]]]) -> None:
        self._lead()
        spots = [[Spot.read(spot).model_dump() for spot in mark] for mark in marks[-MOST_MARKS:]]
        self._hub.draw_ink(spots)
