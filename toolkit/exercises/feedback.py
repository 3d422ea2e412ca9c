"""What a check tells a student."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from typing import Any, Literal

from toolkit.model.game import State, View

Outcome = Literal["passed", "wrong", "unwritten"]

# Colour never stands alone.
LOOKS: dict[Outcome, tuple[str, str]] = {
    "passed": ("\N{CHECK MARK} Passed.", "#2a9d78"),
    "wrong": ("\N{BALLOT X} Not yet.", "#e8710a"),
    "unwritten": ("\N{PENCIL} Still to write.", "#8b95a3"),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    """From `tk.check_answer`. It is true if the answer has `passed`, and `text` says why.

    After a failure, `arguments` are those of the call that went wrong, to try again with, and
    `position` is the state or the view that it was about, if there is one.
    """

    outcome: Outcome
    text: str
    position: State | View | None = None
    arguments: tuple[Any, ...] = ()

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        board = "" if self.position is None else f"\n\n{self.position}"
        return f"{LOOKS[self.outcome][0]} {self.text}{board}"

    def _repr_html_(self) -> str:
        heading, colour = LOOKS[self.outcome]
        parts = [f'<div style="white-space: pre-wrap"><b>{heading}</b> {escape(self.text)}</div>']
        if self.position is not None:
            source = "data:image/svg+xml;base64," + b64encode(self.position.svg().encode()).decode()
            size = "max-width: min(100%, 620px); max-height: 420px; margin: 8px 0 0"
            parts.append(f'<img src="{source}" alt="{escape(str(self.position))}" style="{size}">')
        frame = f"border-left: 4px solid {colour}; padding: 4px 12px; max-width: 50em"
        return f'<div class="bl-feedback" dir="ltr" style="{frame}">{"".join(parts)}</div>'
