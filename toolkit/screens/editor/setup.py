"""Setting up any position by clicking, to play it, explore it or make a lesson step of it."""

from typing import Any

from toolkit.inputs.errors import InvalidInput
from toolkit.model.editor import HasEditor
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.game import Game, State
from toolkit.records.record import Record
from toolkit.records.record_file import RecordForm
from toolkit.screens.board.new_game import option_data
from toolkit.screens.editor.lesson_writer import LessonWriter
from toolkit.screens.editor.screen import EditorScreen
from toolkit.screens.position.screen import HandOn
from toolkit.storage.kept_work import KeptFile, Snapshot
from toolkit.storage.stores import Store


class SetupScreen(EditorScreen):
    kinds = ("setup",)

    def __init__(
        self, game: Game[Any], store: Store, origin: str, lang: str, hand_on: HandOn
    ) -> None:
        super().__init__(game, _editor_of(game).new(0), store, origin, lang)
        self.parts.append(LessonWriter(self, store, self.built))
        self._hand_on = hand_on
        # The words of a step come back unasked, so the position that they are about must too.
        if kept := self.autosave.offered:
            self.guarded(lambda: self.autosave.on_resume(kept.name.file))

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
        self.edits += 1  # so that it is still kept under other options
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
        self.edits += is_kept and self.edits > 0
        self.tell("done", self.words("setup:options-set"))


def _editor_of(game: Game[Any]) -> Game[Any]:
    if not isinstance(game, HasEditor):
        raise InvalidInput(f"{game.name} has no editor for positions")
    return game.editor()
