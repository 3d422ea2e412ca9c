"""What is settled before a game starts: its options and its component values.

To add an option, list it in OPTIONS with the id of the rule that it changes, give `Settings` a
field of the same name, and read that field in the rule. Then, in each language's `game.ftl` in
`data/karesansui/`, label it under `option` and mention it in the rule's text.
`python -m scripts.rulebooks` puts it on the rulebook's page.
"""

from __future__ import annotations

from dataclasses import dataclass

from toolkit.catalog.karesansui.components import Components
from toolkit.model.options import Choice

OPTIONS = (Choice("players", "pieces.stones", (2, 3, 4)),)


@dataclass(frozen=True)
class Settings:
    """The rules get this beside the facts. It has a field for each option."""

    box: Components
    players: int
