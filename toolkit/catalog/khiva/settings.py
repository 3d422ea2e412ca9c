"""What is settled before a game starts: its component values and its options.

An option is one line below. `toolkit/catalog/__init__.py` has the steps for adding one.
"""

from dataclasses import dataclass

from toolkit.catalog.khiva.components import Components
from toolkit.catalog.skeleton import choice
from toolkit.inputs.errors import InvalidInput


@dataclass(frozen=True)
class Settings:
    box: Components
    players: int = choice("pieces.roads", 2, 3, 4, 5)
    hand: int = choice("setup.hands", 5, 8)  # how many cards each player is dealt

    def __post_init__(self) -> None:
        if self.hand == 8 and self.players > 2:
            raise InvalidInput(f"hand: 8 is allowed only with two players, not {self.players}")
