"""The classroom's bar and menus, which open its activities and keep them while others are shown."""

import uuid
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from toolkit.catalog.features import has
from toolkit.catalog.registry import game_class, load
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.model.game import Game, State
from toolkit.records.node import Node
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.game_cards import SEED, Shelf, has_short_path, plan_of
from toolkit.screens.classroom.own_lessons import OwnLessons
from toolkit.screens.classroom.results import ResultsScreen
from toolkit.screens.editor.setup import SetupScreen
from toolkit.screens.lesson.practice import PracticeScreen
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.screen import Frame, Screen, Still
from toolkit.storage.stores import Store
from toolkit.teaching.learners import Learners
from toolkit.teaching.plan import Plan
from toolkit.teaching.practice.recall import note_refusal, practice_outline
from toolkit.teaching.progress_file import LessonProgress, outline_of

ACTIVITIES = ("lesson", "practice", "puzzles", "board", "explorer", "setup")
# What not every game has
NEEDS = {"lesson": "lesson", "practice": "practice", "puzzles": "puzzles", "setup": "editor"}


class ClassroomScreen(Screen):
    """Each activity is a screen of its own. A host shows `shown_activity` below this one."""

    def __init__(
        self,
        game: str | None,
        store: Store,
        origin: str,
        lang: str,
        lessons: Sequence[FilePath],
        shelf: Shelf | None = None,
    ) -> None:
        super().__init__(lang)
        self.opened: dict[tuple[str | None, str], Screen] = {}  # by game and activity
        self._chosen = None if game is None else game_class(game).name
        self._activity: str | None = None
        self._last_shown: Screen | None = None
        self._store = store
        self._origin = origin
        self._shelf = shelf or Shelf()
        self._learners = Learners(store)
        self._lessons = OwnLessons(store, lessons)
        self._lesson_sources: dict[str, bytes] = {}

    @property
    def shown_activity(self) -> Screen | None:
        return self.opened[self._chosen, self._activity] if self._activity else None

    # What the page shows

    def compose(self) -> Frame:
        words, game, activity = self.words, self._chosen, self.shown_activity
        self._draw_activity()
        frame: Frame = {
            "game": game and self._shelf.card(game, self.lang),
            "activity": self._activity,
            "activities": [
                {"name": name, "label": words(f"activity:{name}"), "about": words(f"about:{name}")}
                for name in (activities_of(game) if game else ())
            ],
        }
        if activity:
            return frame
        cards, faults = (None, []) if game else self._shelf.cards(words)
        if faults and not self.notice:
            self.tell("problem", " ".join(faults))
        lessons, unread = self._lessons.menu(game)
        for row in lessons:
            row["text"] = words("class:own-lesson", file=row["name"], count=row["steps"])
        frame["hasShortPath"] = bool(game and has_short_path(game))
        return frame | {"games": cards, "lessons": lessons, "unread": unread}

    def _draw_activity(self) -> None:
        activity = self.shown_activity
        if activity and (activity.lang != self.lang or activity is not self._last_shown):
            # Since it was last drawn, the language or the learner may have changed.
            activity.notice = activity.notice if activity.lang == self.lang else None
            activity.lang = self.lang
            activity.draw()
        self._last_shown = activity

    def still(self) -> Still:
        if self.shown_activity:
            return self.shown_activity.still()
        cards = [self.frame["game"]] if self._chosen else self.frame["games"]
        picture = load(cards[0]["name"]).new(SEED).view(None).svg(self.lang)
        return Still(picture, "\n".join(f"{card['title']}: {card['pitch']}" for card in cards))

    # Choosing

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

    def on_lesson(self, is_short: bool) -> None:
        self.on_activity("lesson")
        if isinstance(lesson := self.shown_activity, LessonScreen):
            lesson.on_path(is_short)

    def on_play(self) -> None:
        if self._chosen:
            self._hand_on("game", load(self._chosen).new(Random().getrandbits(32)))

    def _go_to(self, game: str | None, activity: str | None) -> None:
        self._chosen, self._activity = game, activity

    def _open(self, game: str | None, name: str) -> Screen:
        if (game, name) not in self.opened:
            self.opened[game, name] = self._make(game, name)
        return self.opened[game, name]

    def _make(self, game: str | None, name: str) -> Screen:
        if game is None:
            return ResultsScreen(None, self._store, self._origin, self.lang)
        if name in ("lesson", "puzzles"):
            return self._lesson(plan_of(game, name))
        if name == "practice":
            return self._practice(load(game))
        if name == "setup":
            return SetupScreen(load(game), self._store, self._origin, self.lang, self._hand_on)
        start = load(game).new(SEED)
        if name == "board":
            board = ClassBoardScreen(start, self._store, self._origin, self.lang, self._hand_on)
            board.when_refused = lambda reason: note_refusal(self._learners, board.game, reason)
            return board
        return self._explorer(start)

    def _explorer(self, state: State, open_hand: bool = False) -> Screen:
        from toolkit.screens.explorer.screen import ExplorerScreen  # networkx is slow to load

        return ExplorerScreen(Node(state), self.lang, open_hand=open_hand)

    def _lesson(self, plan: Plan) -> Screen:
        make = partial(LessonScreen, plan, self._learners, self.lang, self._hand_on)
        return self._with_progress(make, outline_of(plan))

    def _practice(self, game: Game[Any]) -> Screen:
        make = partial(PracticeScreen, game, self._learners, self.lang, None, self._hand_on)
        return self._with_progress(make, practice_outline(game))

    def _with_progress(self, make: Callable[[], Screen], outline: LessonProgress) -> Screen:
        try:
            return make()
        except InvalidInput:
            learner, store = self._learners.current, self._store
            if store.folder or not (learner and store.has(learner.file_for(outline))):
                raise
        # A visitor cannot move a file in their browser, so it is given to them and set aside.
        file = learner.file_for(outline)
        self.download(file.rpartition("/")[2], store.read(file))
        store.write(f"{file}.{uuid.uuid4().hex[:8]}.unread", store.read(file))
        store.remove(file)
        self.tell("problem", self.words("learner:set-aside"))
        return make()

    def _hand_on(self, name: str, state: State, open_hand: bool = False) -> None:
        """Open a position that another activity has come to."""
        game = state.game.name
        if name == "explorer":
            self.opened[game, name] = self._explorer(state, open_hand)
        elif name == "practice":  # from the end of a lesson's short path, to its check
            practice = self._open(game, name)
            assert isinstance(practice, PracticeScreen)
            practice.lang = self.lang
            practice.answer({"action": "check"})
        elif name == "game":  # from the menu, or a check that was passed
            board = self._open(game, name := "board")
            assert isinstance(board, ClassBoardScreen)
            board.lang = self.lang
            board.start_against_bots(state)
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

    def on_upload(
        self,
        files: list[str],
        contents: Sequence[bytes] = (),
        refused: Sequence[list[str]] = (),
        is_more: bool = False,
    ) -> None:
        """A lesson file, with any translations. `refused` has what the page left out, and why."""
        if files:
            self.on_own_lesson(self._lessons.add(dict(zip(files, contents, strict=True))))
        if refused:
            self.tell("problem", "; ".join(f"{file}: {cause}" for file, cause in refused))

    def on_remove_lesson(self, file: str) -> None:
        self._lessons.remove(file)

    def on_own_lesson(self, file: str) -> None:
        plan, source = self._lessons.plan(file), self._lessons.read(file)
        game = plan.steps[0].state.game.name
        if self._lesson_sources.get(file) != source:
            self.opened[game, file] = self._lesson(plan)
            self._lesson_sources[file] = source
        self._go_to(game, file)


def activities_of(name: str) -> list[str]:
    game = load(name)
    return [each for each in ACTIVITIES if each not in NEEDS or has(game, NEEDS[each])]
