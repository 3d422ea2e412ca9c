"""The classroom as a page of its own: it has addresses, and the browser keeps its work."""

from collections.abc import Sequence
from contextlib import suppress

from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput, inside, shortened
from toolkit.inputs.normalise import plain
from toolkit.language.messages import languages
from toolkit.records.record import Record
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.game_cards import Shelf
from toolkit.screens.classroom.last_visit import Place, last_place, migrate, note_place
from toolkit.screens.classroom.links import Link, unpacked
from toolkit.screens.classroom.own_lessons import GIVEN
from toolkit.screens.classroom.screen import ACTIVITIES, ClassroomScreen, activities_of
from toolkit.screens.classroom.sharing import offers
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.screen import Frame, Screen
from toolkit.storage.stores import MemoryStore

ORIGIN = "presenter"  # in the names of kept files


class AppScreen(ClassroomScreen):
    """The presenter and the site both show this. Its visitor reaches only `store` and `lessons`."""

    def __init__(
        self,
        store: MemoryStore,
        game: str | None = None,
        lang: str = "en",
        lessons: Sequence[FilePath] = (),
        shelf: Shelf | None = None,
    ) -> None:
        super().__init__(game, store, ORIGIN, lang, lessons, shelf)
        self._started_with = self._chosen, lang

    def admits(self, screen: Screen, action: str) -> bool:
        """Whether the page may ask this of one of the screens that it has been shown."""
        return True

    def leave(self) -> None:
        """The page has gone."""

    @property
    def _here(self) -> Link:
        return Link(self._chosen or "", self._activity or "")

    def compose(self) -> Frame:
        self._note_place()
        return super().compose() | {"address": self._here.address}

    def _note_place(self) -> None:
        place = Place(
            game=self._chosen,
            activity=self._activity,
            lang=self.lang,
            started_with=self._started_with,
        )
        note_place(self._store, place)

    # Arriving

    def on_arrive(self, address: str, is_back: bool = False) -> None:
        """A page that `is_back` has lost its line for a while, and was not opened anew."""
        migrate(self._store)
        link, place = Link.read(address), last_place(self._store)
        if place and place.lang in languages():
            # What the teacher has newly asked for on the command line comes first.
            (game, lang), before = self._started_with, place.started_with or self._started_with
            self.lang = place.lang if lang == before[1] else lang
            if not (link.game or link.activity) and game in (before[0], place.game, None):
                with suppress(InvalidInput):  # its game or lesson may be gone
                    self._follow(Link(place.game or "", place.activity or ""))
        if link.game or link.activity or link.share:
            self._follow(link)
        elif link.lang:
            self.lang = plain(link.lang)
        board = self.shown_activity
        if is_back and isinstance(board, ClassBoardScreen) and (kept := board.autosave.offered):
            board.autosave.on_resume(kept.name.file)
            board.notice = None

    def on_open(self, address: str) -> None:
        self._follow(Link.read(address))

    def _follow(self, link: Link) -> None:
        self.lang = plain(link.lang) or self.lang
        game, activity = plain(link.game), plain(link.activity)
        if game and not self._shelf.has(game):
            raise InvalidInput(self.words("link:no-game", name=shortened(link.game)))
        self.on_game(game or None)
        if link.share:
            self._open_shared(link.share, activity)
        elif activity == "results" or (game and activity in activities_of(game)):
            self.on_activity(activity)
        elif link.activity in self._lessons.files():
            self.on_own_lesson(link.activity)
        elif activity:
            raise InvalidInput(self.words("link:no-activity", name=shortened(link.activity)))
        elif game and link.step:
            self.on_activity("lesson")
        if isinstance(lesson := self.shown_activity, LessonScreen):
            self._find_step(lesson, link)
            self._last_shown = None  # so that it is drawn anew

    def _find_step(self, lesson: LessonScreen, link: Link) -> None:
        if link.path:
            lesson.on_path(plain(link.path) == "short")
        if link.step:
            steps = list(enumerate(lesson.course.plan.steps))
            known = {str(at + 1): at for at, _ in steps} | {plain(s.id): at for at, s in steps}
            if plain(link.step) not in known:
                raise InvalidInput(self.words("link:no-step", name=shortened(link.step)))
            lesson.step = known[plain(link.step)]

    def _open_shared(self, text: str, activity: str) -> None:
        data = unpacked(text, self.words)
        if not self._shelf.has(game := str(data.get("game"))):
            raise InvalidInput(self.words("link:no-game", name=shortened(game)))
        with inside(self.words("link:holds")):
            record = Record.from_data(data)
        if activity in ("explorer", "setup") and activity in activities_of(game):
            self._hand_on(activity, record.state)
            return
        self.on_game(game)
        self.on_activity("board")
        if isinstance(board := self.shown_activity, ClassBoardScreen):
            board.lang = self.lang
            board.open_record(record, self.words("link:opened"))

    def on_open_share(self) -> None:
        activity = self._activity or ""
        is_public = activity in ("", *ACTIVITIES) or activity.startswith(f"{GIVEN}/")
        links = offers(self._here, self.shown_activity, is_public, self.words)
        self.dialog = {"name": "share", "links": list(links)}
