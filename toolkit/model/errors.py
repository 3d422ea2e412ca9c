"""The ways in which a game's rules say no. Each carries the rule's own sentence."""

from toolkit.inputs.errors import (
    InvalidInput,
)
from toolkit.model.events import Event


class ImpossiblePosition(InvalidInput):
    """A position that is well formed, but that the rules or the box do not allow."""

    def __init__(self, complaint: str, reason: Event) -> None:
        super().__init__(complaint, reason)
        self.reason = reason

    def text(self, lang: str = "en") -> str:
        """Why the position is refused, as a sentence for someone who never sees its fields."""
        return self.reason.text(lang)

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMove(ValueError):
    """A move that the rules forbid. `rule` is the id of the rule that it breaks."""

    def __init__(self, reason: Event) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = reason.rule

    def text(self, lang: str = "en") -> str:
        """Why the move is refused, as a sentence."""
        return self.reason.text(lang)

    def __str__(self) -> str:
        return f"{self.text()} [{self.rule}]"
