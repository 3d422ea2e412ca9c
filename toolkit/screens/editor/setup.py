"""Setting up any position by clicking, to play it, explore it or make a lesson step of it."""

from __future__ import annotations

from pathlib import PureWindowsPath
from typing import Any

from toolkit.files.reading import decode
from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.language.formatting import seat_name
from toolkit.model.editor import HasEditor
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.game import Game, State
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.records.record_file import RecordForm, history_to_data
from toolkit.screens.autosave import Keepsake
from toolkit.screens.board.new_game import option_data
from toolkit.screens.editor.screen import BenchWidget
from toolkit.screens.position.screen import HandOn
from toolkit.screens.shelves import with_suffix
from toolkit.storage.kept_work import Found
from toolkit.teaching.authoring import Unpassable, new_lesson, puzzle_fields, with_step
from toolkit.teaching.puzzles import Unsolved
from toolkit.web.assets import script, styles

KINDS = ("puzzle", "move", "show", "play")


class Setup(BenchWidget):
    _esm = script("setup.js")
    _css = styles()
    _kinds = ("setup",)

    def __init__(self, game: Game[Any], hand_on: HandOn, lang: str) -> None:
        self._hand_on = hand_on
        self._lesson_file = f"my-{game.name}.toml"
        self._saves = 0
        super().__init__(game, _editor_of(game).new(0), lang)
        self._show()

    def start_from(self, state: State) -> None:
        draft = _editor_of(state.game).position(state.to_position())
        self._notice = None
        self._replace(state.game, Record(draft))
        self._answer()

    def _legality(self) -> tuple[bool, str]:
        try:
            self._built()
        except InvalidInput as problem:
            return False, str(problem)
        return True, self._words("board:legal-position")

    def _built(self) -> State:
        try:
            return self._game.position(self._record.state.to_position())
        except ImpossiblePosition as problem:
            raise InvalidInput(
                self._words("setup:impossible", cause=problem.text(self._lang))
            ) from None

    def _on_hand_on(self, activity: str) -> None:
        self._hand_on(activity, self._built())

    def _content(self, suffix: str) -> bytes:
        return json_bytes(self._record.state.to_position())

    def _load(self, data: dict[str, Any], file: str) -> None:
        game = self._game.seated_for(data)
        self._replace(game, Record(_editor_of(game).position(data)))
        self._tell("done", self._words("board:loaded-position", file=file))

    # It is kept as a record with no moves, since a position alone would lose the options.

    def _keepsake(self) -> Keepsake:
        start = Node(self._record.state)
        return super()._keepsake()._replace(data=history_to_data(start, start))

    def _resume(self, found: Found) -> bool:
        form = RecordForm.read(found.data)
        game = self._game.with_options(form.options)
        self._replace(game, Record(_editor_of(game).position(form.start)))
        self._tell("done", self._words("kept:resumed-position"))
        return True

    # Options

    def _on_open_options(self) -> None:
        options = [
            option_data(each, self._game, self._words) for each in self._game.offered_options
        ]
        self._dialog = {"name": "options", "options": options}

    def _on_options(self, options: dict[str, Any]) -> None:
        """The position stays, unless the number of players changes."""
        game = self._game.with_options(options)
        editor, is_kept = _editor_of(game), game.players == self._game.players
        draft = editor.position(self._record.state.to_position()) if is_kept else editor.new(0)
        self._replace(game, Record(draft))
        self._tell("done", self._words("setup:options-set"))

    # A step of a lesson

    def _on_open_step(self) -> None:
        self._built()
        self._dialog = {
            "name": "save-step",
            "kinds": [[kind, self._words(f"setup:{kind}")] for kind in KINDS],
            "file": self._lesson_file,
            "folder": self._shelf.folder,
            "saves": self._saves,
        }

    def _on_step(self, file: str, kind: str, title: str, text: str, gain: int | None) -> None:
        name, state = with_suffix(file, ".toml"), self._built()
        if state.to_move is None:
            raise InvalidInput(self._words("core.over:refused"))
        if kind == "puzzle":
            state = _after_draws(state)
        try:
            fields = {"kind": kind, "title": title, **self._fields_of(kind, state, gain)}
            if text or kind != "puzzle":  # which explains itself
                fields["text"] = text or state.prompt().text(self._lang)
            lesson = self._lesson_with(name, state, fields)
        except Unsolved:
            raise InvalidInput(self._words("setup:too-hard")) from None
        if self._write(name, lesson.encode()):
            self._lesson_file, self._saves = name, self._saves + 1
            self._tell("done", self._words("setup:saved", file=name, depth=fields.get("depth", 0)))

    def _lesson_with(self, name: str, state: State, fields: dict[str, Any]) -> str:
        with inside(name):
            if self._shelf.has(name):
                old = decode(self._shelf.read(name))
            else:
                old = new_lesson(PureWindowsPath(name).stem, state.game.name)  # either slash
            try:
                return with_step(old, state, fields)
            except Unpassable:
                pass
        raise InvalidInput(
            self._words("setup:no-wrong-move" if fields["kind"] == "puzzle" else "setup:no-way")
        )

    def _fields_of(self, kind: str, state: State, gain: int | None) -> dict[str, Any]:
        words, seat = self._words, seat_name(_after_draws(state).to_move or 0)
        if kind == "puzzle":
            return puzzle_fields(state)
        if kind == "move":
            task = words("setup:gain-task", score=gain or 1)
            return {"seat": seat, "task": task, "goal": {"gain": gain or 1}}
        if kind == "play":
            rivals = [name for name in map(seat_name, range(state.game.players)) if name != seat]
            bots = dict.fromkeys(rivals, "greedy")
            return {"seat": seat, "task": words("setup:play-task"), "bots": bots}
        return {"see_all": True}


def _editor_of(game: Game[Any]) -> Game[Any]:
    if not isinstance(game, HasEditor):
        raise InvalidInput(f"{game.name} has no editor for positions")
    return game.editor()


def _after_draws(state: State) -> State:
    """With the likeliest of any draws that open the turn."""
    while odds := state.odds():
        state = state.play(max(odds, key=odds.__getitem__))
    return state
