"""What is settled before a game starts: its component values and its options.

An option is one line below. `toolkit/catalog/__init__.py` has the steps for adding one.
"""

from dataclasses import dataclass

from toolkit.catalog.five_tribes.components import Components
from toolkit.catalog.skeleton import choice


@dataclass(frozen=True)
class Settings:
    box: Components
    players: int = choice("pieces.camels", 2, 3, 4)
