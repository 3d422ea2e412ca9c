"""The classroom on a pupil's device. Unless the class is free, it shows what the teacher says."""

from collections.abc import Callable, Sequence
from functools import partial

from toolkit.files.reading import FilePath
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.lesson.learner_screen import LearnerScreen
from toolkit.screens.live.follow import FollowScreen
from toolkit.screens.live.hub import Hub
from toolkit.screens.live.seat import SeatScreen
from toolkit.screens.live.set_work import screen_for
from toolkit.screens.screen import Frame, Screen
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.live.live_class import LiveClass
from toolkit.teaching.live.pupils import Pupil


class PupilScreen(AppScreen):
    def __init__(
        self,
        store: MemoryStore,
        hub: Hub,
        live: LiveClass,
        pupil: Pupil,
        game: str | None,
        lang: str,
        lessons: Sequence[FilePath],
    ) -> None:
        super().__init__(store, game, lang, lessons)
        self._hub, self._live, self._pupil = hub, live, pupil
        self._learners = pupil.learners
        self._led: Screen | None = None
        self._led_by: object = None  # what `_led` was made for
        hub.pupils[pupil.id] = self._follow_class
        hub.tell_teachers()

    def leave(self) -> None:
        if self._hub.pupils.get(self._pupil.id) == self._follow_class:
            del self._hub.pupils[self._pupil.id]
        self._hub.tell_teachers()

    @property
    def _is_free(self) -> bool:
        return self._live.state.mode == "free"

    @property
    def shown_activity(self) -> Screen | None:
        return super().shown_activity if self._is_free else self._led

    def admits(self, screen: Screen, action: str) -> bool:
        """What the teacher has moved on from takes no request, even before the page hears of it."""
        if isinstance(screen, LearnerScreen) and screen.is_about_learners(action):
            return False  # they cannot wipe their marks, nor load another's
        if self._is_free:
            return screen is not self._led
        if screen is self:
            return action == "lang"
        is_current = screen is self._led and self._led_by == self._lead()[0]
        return is_current and action not in ("clicker", "show_answers", "path")

    def _lead(self) -> tuple[object, Callable[[], Screen] | None]:
        """What the teacher has this pupil do, and how its screen is made."""
        hub, live, pupil, state = self._hub, self._live, self._pupil, self._live.state
        if state.mode == "follow" and hub.board:
            return hub.board, partial(FollowScreen, hub, hub.board, pupil.id, self.lang)
        if state.mode == "work" and state.assignment:
            return state.assignment, partial(screen_for, state.assignment, pupil, self.lang)
        if state.mode == "teams" and (table := live.table_of(pupil.id)):
            make = partial(SeatScreen, hub, live, table, pupil.id, self.lang)
            return (table, table.seat_of(pupil.id)), make
        return None, None

    def _follow_class(self) -> None:
        led = self._led
        if self._is_free == bool(self.frame.get("isLed")) or self._led_by != self._lead()[0]:
            self.notice = None
            self.respond()
        elif isinstance(led, FollowScreen | SeatScreen):
            led.catch_up()
            led.respond()

    def compose(self) -> Frame:
        source, make = self._lead()
        if source != self._led_by:
            self._led_by, self._led = source, make() if make else None
        live = {"pupil": self._pupil.name}
        if self._is_free:
            return super().compose() | {"live": live}
        self._note_place()
        self._draw_activity()
        waiting = None if self._led else self.words("live:wait")
        return {"isLed": True, "live": live | {"waiting": waiting}}
