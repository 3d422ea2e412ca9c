"""A workshop: build freely, and watch the score."""

from collections.abc import Mapping
from typing import Any

from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput
from toolkit.model.editor import HasWorkshop
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.game import Game
from toolkit.screens.editor.screen import EditorScreen
from toolkit.storage.stores import Store


class WorkshopScreen(EditorScreen):
    kinds = ("workshop",)

    def __init__(
        self,
        game: Game[Any],
        position: Mapping[str, Any] | FilePath | None,
        store: Store,
        origin: str | None,
        lang: str,
    ) -> None:
        if not isinstance(game, HasWorkshop):
            raise InvalidInput(f"{game.name} has no workshop")
        workshop = game.workshop()
        draft = workshop.new() if position is None else workshop.position(position)
        super().__init__(game, draft, store, origin, lang)

    def legality(self) -> tuple[bool, str]:
        try:
            self.target.position(self.position)
        except InvalidInput as problem:
            cause = problem.text(self.lang) if isinstance(problem, ImpossiblePosition) else problem
            return False, self.words("board:illegal-position", cause=str(cause).rstrip(".。"))
        return True, self.words("board:legal-position")

    def load(self, data: dict[str, Any], file: str) -> None:
        self.replace(self.target, self.game.position(data))
        self.tell("done", self.words("board:loaded-position", file=file))
