"""The classroom's bar and menus, which open its activities and keep them while others are shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from toolkit.catalog.features import has
from toolkit.catalog.registry import game_class, games, load
from toolkit.files.reading import FilePath, parse_data, read_bytes
from toolkit.inputs.errors import InvalidInput, inside, unknown_name
from toolkit.language.messages import languages, messages_for
from toolkit.model.game import Game, State
from toolkit.records.record import Record
from toolkit.screens.classroom.board import ClassBoard
from toolkit.screens.classroom.place import Place, last_place, note_place
from toolkit.screens.classroom.results import Results
from toolkit.screens.editor.setup import Setup
from toolkit.screens.explorer.screen import Explorer
from toolkit.screens.file_dialogs import SavingWidget
from toolkit.screens.lesson.screen import Lesson
from toolkit.screens.screen import PageWidget
from toolkit.screens.shelves import DeviceShelf, Shelf
from toolkit.search.match import Match
from toolkit.teaching.lesson_file import FORMAT
from toolkit.teaching.plan import Plan, plan_from_data
from toolkit.teaching.translations import translation_of
from toolkit.web.assets import script, styles

ACTIVITIES = ("lesson", "puzzles", "board", "explorer", "setup")
NEEDS = {"lesson": "lesson", "puzzles": "puzzles", "setup": "editor"}  # which not every game has
SEED = 7  # of the game that a board or an explorer opens on, so that a class plan can rely on it
THUMBNAIL_SHARE = 0.4


class Lobby(PageWidget):
    _esm = script("lobby.js")
    _css = styles("lobby.css", "presenter.css")

    def __init__(
        self, game: str | None, lang: str, shelf: Shelf, stage: Callable[[PageWidget | None], None]
    ) -> None:
        self._game = None if game is None else game_class(game).name
        self._shelf = shelf
        self._stage = stage
        # Without a folder, the set-up adds its steps to what was uploaded.
        self._uploads = shelf if isinstance(shelf, DeviceShelf) else DeviceShelf()
        self._activity: str | None = None
        self._kept: dict[tuple[str | None, str], PageWidget] = {}
        self._lesson_sources: dict[str, bytes] = {}
        self._is_fresh = True  # the visitor has done nothing yet
        super().__init__(lang)
        if isinstance(shelf, DeviceShelf):
            shelf.store.mirror = lambda change: self.send(change)
        self._show()

    def close(self) -> None:
        for activity in getattr(self, "_kept", {}).values():
            activity.close()
        super().close()

    def offer(self, lessons: Sequence[FilePath]) -> None:
        """List these lesson files in the menu."""
        for lesson in map(Path, lessons):
            beside = [translation_of(lesson, lang) for lang in languages()]
            for path in filter(Path.is_file, [lesson, *beside]):
                self._uploads.files[path.name] = read_bytes(path)
        self._show()

    # What the page shows

    def _compose(self) -> dict[str, Any]:
        words, game = self._words, self._game
        frame: dict[str, Any] = {
            "game": game and _card(load(game), self._lang),
            "activity": self._activity,
            "canRestore": self._is_fresh and isinstance(self._shelf, DeviceShelf),
            "activities": [
                {"name": name, "label": words(f"activity:{name}"), "about": words(f"about:{name}")}
                for name in (activities_of(game) if game else ())
            ],
        }
        if self._activity is None:
            frame["games"] = None if game else self._cards()
            frame["lessons"] = self._own_lessons()
        return frame

    def _cards(self) -> list[dict[str, str]]:
        """Games with a lesson come first. Somebody's faulty game must not hide the others."""
        cards, faults = {}, []
        for name in games():
            try:
                game = load(name)
                cards[not has(game, "lesson"), name] = _card(game, self._lang)
            except Exception as error:
                faults.append(self._words("class:left-out", game=name, error=repr(error)))
        if faults and not self._notice:
            self._tell("problem", " ".join(faults))
        return [cards[place] for place in sorted(cards)]

    def _own_lessons(self) -> list[dict[str, str]]:
        found = []
        for file in dict.fromkeys(self._shelf.names(".toml") + list(self._uploads.files)):
            try:
                data = self._read_lesson(file)
            except InvalidInput:
                continue  # a folder may hold any other file
            if data.get("format") == FORMAT and self._game in (None, data.get("game")):
                found.append({"file": file, "title": str(data.get("title", file))})
        return found

    # Choosing

    def _on_game(self, game: str | None) -> None:
        self._game = game and game_class(game).name
        self._put_on(None, None)

    def _on_activity(self, name: str) -> None:
        if name == "results":
            self._game = None
        elif self._game is None or name not in ACTIVITIES:
            raise InvalidInput(unknown_name("activity", name, ACTIVITIES))
        elif name not in activities_of(self._game):
            raise InvalidInput(f"{self._game} has no {NEEDS[name]}")
        self._put_on(name, self._kept.get((self._game, name)) or self._make(name))

    def _make(self, name: str) -> PageWidget:
        if self._game is None:
            return Results(lang=self._lang)
        if name in ("lesson", "puzzles"):
            return self._lesson(self._game if name == "lesson" else f"{self._game}-puzzles")
        game = load(self._game)
        if name == "setup":
            return self._shelved(Setup(game, self._hand_on, self._lang))
        if name == "board":
            return self._shelved(ClassBoard(game.new(SEED), self._hand_on, self._lang))
        return Explorer(game.new(SEED), lang=self._lang)

    def _lesson(self, lesson: str | Plan) -> PageWidget:
        made = Lesson(lesson, self._lang, progress=self._shelf.folder is not None)
        made._hand_on = self._hand_on
        return self._shelved(made)

    def _shelved(self, activity: SavingWidget) -> PageWidget:
        activity._use(self._shelf)
        return activity

    def _put_on(self, name: str | None, activity: PageWidget | None) -> None:
        self._activity, replaced = name, None
        if name and activity:
            replaced = self._kept.get((self._game, name))
            self._kept[self._game, name] = activity
            activity._on_lang(self._lang)
            activity._show()
        self._stage(activity)
        if replaced and replaced is not activity:
            replaced.close()
        self._note_place()

    def _hand_on(self, name: str, state: State) -> None:
        """Open a position that another activity has come to."""
        self._game = state.game.name
        if name == "explorer":
            activity: PageWidget = Explorer(state, lang=self._lang)
        else:
            activity = self._kept.get((self._game, name)) or self._make(name)
            self._kept[self._game, name] = activity
            assert isinstance(activity, ClassBoard | Setup)
            activity._on_lang(self._lang)
            activity.start_from(state)
        self._put_on(name, activity)
        self._show()

    def _on_lang(self, lang: str) -> None:
        super()._on_lang(lang)
        if self._activity:
            self._put_on(self._activity, self._kept[self._game, self._activity])
        self._note_place()

    # Coming back after the presenter's page is reloaded

    def _note_place(self) -> None:
        self._is_fresh = False
        if isinstance(self._shelf, DeviceShelf):
            place = Place(game=self._game, activity=self._activity, lang=self._lang)
            note_place(self._shelf.store, place)

    def _on_restore(self, entries: dict[str, Any]) -> None:
        if not (self._is_fresh and isinstance(self._shelf, DeviceShelf)):
            return
        self._is_fresh = False
        self._shelf.restore(entries)
        if place := last_place(self._shelf.store):
            # The presenter may have been started again, with other games and lessons.
            with suppress(InvalidInput):
                self._on_lang(place.lang)
                self._on_game(place.game)
                if place.activity in (*ACTIVITIES, "results"):
                    self._on_activity(place.activity)
                elif place.activity:
                    self._on_own_lesson(place.activity)

    # A teacher's own lessons

    def _on_upload(self, files: list[str], contents: list[bytes]) -> None:
        """A lesson file, with any translations."""
        for file, content in zip(files, contents, strict=True):
            self._uploads.add(file, content)
        self._on_own_lesson(next((name for name in files if not name.endswith(".ftl")), files[0]))

    def _shelf_of(self, file: str) -> Shelf:
        return self._uploads if self._uploads.has(file) else self._shelf

    def _read_lesson(self, file: str) -> dict[str, Any]:
        return parse_data(self._shelf_of(file).read(file), is_toml=file.lower().endswith(".toml"))

    def _on_own_lesson(self, file: str) -> None:
        shelf = self._shelf_of(file)
        with inside(file):
            plan, source = plan_from_data(self._read_lesson(file)), shelf.read(file)
        for lang in languages():
            if shelf.has(name := str(translation_of(Path(file), lang))):
                with inside(name):
                    plan.texts.add(lang, shelf.read(name))
        self._game = plan.steps[0].state.game.name
        kept = (
            self._kept.get((self._game, file)) if self._lesson_sources.get(file) == source else None
        )
        self._lesson_sources[file] = source
        self._put_on(file, kept or self._lesson(plan))


def activities_of(name: str) -> list[str]:
    game = load(name)
    return [each for each in ACTIVITIES if each not in NEEDS or has(game, NEEDS[each])]


@cache
def _card(game: Game[Any], lang: str) -> dict[str, str]:
    words = messages_for(game.name, lang)
    texts = {name: words(f"game:{name}") for name in ("title", "pitch", "about")}
    return {"name": game.name, "picture": _under_way(game).view(0).svg(lang), **texts}


def _under_way(game: Game[Any]) -> State:
    """A position from a random game, since some games start with a bare table."""
    record = Record(game.new(SEED))
    Match(record, dict.fromkeys(range(record.state.game.players), "random"), SEED).catch_up()
    turns = [node.state for node in record.node.path() if node.state.at_turn_start]
    return turns[int(len(turns) * THUMBNAIL_SHARE)]
