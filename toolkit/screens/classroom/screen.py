"""The classroom's bar and menus, which open its activities and keep them while others are shown."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from toolkit.catalog.features import has
from toolkit.catalog.registry import game_class, load
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.game_cards import SEED, all_cards, game_card
from toolkit.screens.classroom.own_lessons import OwnLessons
from toolkit.screens.classroom.results import ResultsScreen
from toolkit.screens.classroom.tab_memory import Place, last_place, migrate, note_place
from toolkit.screens.editor.setup import SetupScreen
from toolkit.screens.explorer.screen import ExplorerScreen
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.screen import Frame, Screen, Still
from toolkit.storage.stores import MemoryStore, Store
from toolkit.teaching.plan import Plan, load_plan
from toolkit.teaching.progress import progress_file

ACTIVITIES = ("lesson", "puzzles", "board", "explorer", "setup")
NEEDS = {"lesson": "lesson", "puzzles": "puzzles", "setup": "editor"}  # which not every game has


class ClassroomScreen(Screen):
    """Each activity is a screen of its own. A host shows `shown_activity` below this one."""

    def __init__(
        self, game: str | None, store: Store, origin: str, lang: str, lessons: Sequence[FilePath]
    ) -> None:
        super().__init__(lang)
        self.opened: dict[tuple[str | None, str], Screen] = {}  # by game and activity
        self._chosen = None if game is None else game_class(game).name
        self._activity: str | None = None
        self._store = store
        self._origin = origin
        self._lessons = OwnLessons(store)
        self._lessons.add_files(lessons)
        self._lesson_sources: dict[str, bytes] = {}
        self._can_restore = isinstance(store, MemoryStore)  # until the visitor does something
        if isinstance(store, MemoryStore):
            store.mirror = lambda change: self.send(change, [])

    @property
    def shown_activity(self) -> Screen | None:
        return self.opened[self._chosen, self._activity] if self._activity else None

    # What the page shows

    def compose(self) -> Frame:
        words, game, activity = self.words, self._chosen, self.shown_activity
        if activity and (activity.lang != self.lang or not activity.frame):
            activity.lang, activity.notice = self.lang, None
            activity.draw()
        frame: Frame = {
            "game": game and game_card(load(game), self.lang),
            "activity": self._activity,
            "canRestore": self._can_restore,
            "activities": [
                {"name": name, "label": words(f"activity:{name}"), "about": words(f"about:{name}")}
                for name in (activities_of(game) if game else ())
            ],
        }
        if activity:
            return frame
        cards, faults = (None, []) if game else all_cards(words)
        if faults and not self.notice:
            self.tell("problem", " ".join(faults))
        return frame | {"games": cards, "lessons": self._lessons.menu(game)}

    def still(self) -> Still:
        if self.shown_activity:
            return self.shown_activity.still()
        cards = [self.frame["game"]] if self._chosen else self.frame["games"]
        picture = load(cards[0]["name"]).new(SEED).view(None).svg(self.lang)
        return Still(picture, "\n".join(f"{card['title']}: {card['pitch']}" for card in cards))

    # Choosing

    def on_lang(self, lang: str) -> None:
        super().on_lang(lang)
        self._note_place()

    def on_game(self, game: str | None) -> None:
        self._go_to(game and game_class(game).name, None)

    def on_activity(self, name: str) -> None:
        game = None if name == "results" else self._chosen
        if name != "results" and (game is None or name not in ACTIVITIES):
            raise InvalidInput(unknown_name("activity", name, ACTIVITIES))
        if game and name not in activities_of(game):
            raise InvalidInput(f"{game} has no {NEEDS[name]}")
        self._open(game, name)
        self._go_to(game, name)

    def _go_to(self, game: str | None, activity: str | None) -> None:
        self._chosen, self._activity = game, activity
        self._note_place()

    def _open(self, game: str | None, name: str) -> Screen:
        if (game, name) not in self.opened:
            self.opened[game, name] = self._make(game, name)
        return self.opened[game, name]

    def _make(self, game: str | None, name: str) -> Screen:
        if game is None:
            return ResultsScreen(None, self.lang)
        if name in ("lesson", "puzzles"):
            return self._lesson(load_plan(game if name == "lesson" else f"{game}-puzzles"))
        if name == "setup":
            return SetupScreen(load(game), self._store, self._origin, self.lang, self._hand_on)
        start = load(game).new(SEED)
        if name == "board":
            return ClassBoardScreen(start, self._store, self._origin, self.lang, self._hand_on)
        return ExplorerScreen(Node(start), self.lang)

    def _lesson(self, plan: Plan) -> Screen:
        file = progress_file(plan.id)
        try:
            return LessonScreen(plan, self._store, file, self.lang, self._hand_on)
        except InvalidInput:
            if self._store.folder or not self._store.has(file):
                raise
        self._store.remove(file)  # a visitor cannot mend or move what their tab holds
        return self._lesson(plan)

    def _hand_on(self, name: str, state: State, open_hand: bool = False) -> None:
        """Open a position that another activity has come to."""
        game = state.game.name
        if name == "explorer":
            self.opened[game, name] = ExplorerScreen(Node(state), self.lang, open_hand=open_hand)
        else:
            activity = self._open(game, name)
            assert isinstance(activity, ClassBoardScreen | SetupScreen)
            activity.lang = self.lang
            if isinstance(activity, ClassBoardScreen):
                activity.values.wants_open_hands = open_hand
            activity.start_from(state)
        self._go_to(game, name)
        self.draw()

    # A teacher's own lessons

    def on_upload(self, files: list[str], contents: list[bytes]) -> None:
        """A lesson file, with any translations."""
        for file, content in zip(files, contents, strict=True):
            self._lessons.add(file, content)
        self.on_own_lesson(next((name for name in files if not name.endswith(".ftl")), files[0]))

    def on_own_lesson(self, file: str) -> None:
        plan, source = self._lessons.plan(file), self._lessons.read(file)
        game = plan.steps[0].state.game.name
        if self._lesson_sources.get(file) != source:
            self.opened[game, file] = self._lesson(plan)
            self._lesson_sources[file] = source
        self._go_to(game, file)

    # Coming back after the presenter's page is reloaded

    def _note_place(self) -> None:
        self._can_restore = False
        if isinstance(self._store, MemoryStore):
            place = Place(game=self._chosen, activity=self._activity, lang=self.lang)
            note_place(self._store, place)

    def on_restore(self, entries: dict[str, Any]) -> None:
        if not (self._can_restore and isinstance(self._store, MemoryStore)):
            return
        self._can_restore = False
        self._store.fill(entries)
        migrate(self._store)
        if place := last_place(self._store):
            # The presenter may have been started again, with other games and lessons.
            with suppress(InvalidInput):
                self.on_lang(place.lang)
                self.on_game(place.game)
                if place.activity in (*ACTIVITIES, "results"):
                    self.on_activity(place.activity)
                elif place.activity:
                    self.on_own_lesson(place.activity)


def activities_of(name: str) -> list[str]:
    game = load(name)
    return [each for each in ACTIVITIES if each not in NEEDS or has(game, NEEDS[each])]
