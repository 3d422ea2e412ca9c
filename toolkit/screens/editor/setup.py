"""Setting up any position by clicking, to play it, explore it or make a lesson step of it."""

from pathlib import PureWindowsPath
from typing import Any

from toolkit.files.reading import decode
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.language.formatting import seat_name
from toolkit.model.editor import HasEditor
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.game import Game, State
from toolkit.records.record import Record
from toolkit.records.record_file import RecordForm
from toolkit.screens.board.new_game import option_data
from toolkit.screens.dialogs import with_suffix
from toolkit.screens.editor.screen import EditorScreen
from toolkit.screens.position.screen import HandOn
from toolkit.storage.kept_work import KeptFile, Snapshot
from toolkit.storage.stores import Store
from toolkit.teaching.authoring import Unpassable, new_lesson, puzzle_fields, with_step
from toolkit.teaching.puzzles import Unsolved

KINDS = ("puzzle", "move", "show", "play")


class SetupScreen(EditorScreen):
    kinds = ("setup",)

    def __init__(
        self, game: Game[Any], store: Store, origin: str, lang: str, hand_on: HandOn
    ) -> None:
        super().__init__(game, _editor_of(game).new(0), store, origin, lang)
        self._store = store
        self._hand_on = hand_on
        self._lesson_file = f"my-{game.name}.toml"
        self._saves = 0

    def start_from(self, state: State) -> None:
        self.replace(state.game, _editor_of(state.game).position(state.to_position()))
        self.notice = None
        self.respond()

    def legality(self) -> tuple[bool, str]:
        try:
            self.built()
        except InvalidInput as problem:
            return False, str(problem)
        return True, self.words("board:legal-position")

    def built(self) -> State:
        try:
            return self.target.position(self.position)
        except ImpossiblePosition as problem:
            raise InvalidInput(
                self.words("setup:impossible", cause=problem.text(self.lang))
            ) from None

    def on_hand_on(self, activity: str) -> None:
        self._hand_on(activity, self.built())

    def load(self, data: dict[str, Any], file: str) -> None:
        game = self.target.seated_for(data)
        self.replace(game, _editor_of(game).position(data))
        self.tell("done", self.words("board:loaded-position", file=file))

    # It is kept as a record with no moves, since a position alone would lose the options.

    def snapshot(self) -> Snapshot:
        return super().snapshot()._replace(data=Record(self.record.state).to_data())

    def resume(self, kept: KeptFile) -> bool:
        form = RecordForm.read(kept.data)
        game = self.target.with_options(form.options)
        self.replace(game, _editor_of(game).position(form.start))
        self.tell("done", self.words("kept:resumed-position"))
        return True

    # Options

    def on_open_options(self) -> None:
        options = [
            option_data(each, self.target, self.words) for each in self.target.offered_options
        ]
        self.dialog = {"name": "options", "options": options}

    def on_options(self, options: dict[str, Any]) -> None:
        """The position stays, unless the number of players changes."""
        game = self.target.with_options(options)
        editor, is_kept = _editor_of(game), game.players == self.target.players
        draft = editor.position(self.position) if is_kept else editor.new(0)
        self.replace(game, draft)
        self.tell("done", self.words("setup:options-set"))

    # A step of a lesson

    def on_open_step(self) -> None:
        self.built()
        self.dialog = {
            "name": "save-step",
            "kinds": [[kind, self.words(f"setup:{kind}")] for kind in KINDS],
            "file": self._lesson_file,
            "folder": self._store.folder,
            "saves": self._saves,
        }

    def on_step(self, file: str, kind: str, title: str, text: str, gain: int | None) -> None:
        name, state = with_suffix(file, ".toml"), self.built()
        if state.to_move is None:
            raise InvalidInput(self.words("core.over:refused"))
        if kind == "puzzle":
            state = _after_draws(state)
        try:
            fields = {"kind": kind, "title": title, **self._fields_of(kind, state, gain)}
            if text or kind != "puzzle":  # which explains itself
                fields["text"] = text or state.prompt().text(self.lang)
            lesson = self._lesson_with(name, state, fields)
        except Unsolved:
            raise InvalidInput(self.words("setup:too-hard")) from None
        if self.save_dialog.write(name, lesson.encode()):
            self._lesson_file, self._saves = name, self._saves + 1
            self.tell("done", self.words("setup:saved", file=name, depth=fields.get("depth", 0)))

    def _lesson_with(self, name: str, state: State, fields: dict[str, Any]) -> str:
        with inside(name):
            if self._store.has(name):
                old = decode(self._store.read(name))
            else:
                old = new_lesson(PureWindowsPath(name).stem, state.game.name)  # either slash
            try:
                return with_step(old, state, fields)
            except Unpassable:
                pass
        raise InvalidInput(
            self.words("setup:no-wrong-move" if fields["kind"] == "puzzle" else "setup:no-way")
        )

    def _fields_of(self, kind: str, state: State, gain: int | None) -> dict[str, Any]:
        words, seat = self.words, seat_name(_after_draws(state).to_move or 0)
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
