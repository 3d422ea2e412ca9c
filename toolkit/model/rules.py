"""A rule: its id, where it comes from, and its words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from toolkit.files.game_data import data_folder
from toolkit.files.reading import read_data
from toolkit.language.messages import messages_for


@dataclass(frozen=True)
class Rule:
    """`basis` is "text" (the rules text we follow), "published", or "house" (our ruling)."""

    id: str
    basis: str
    section: str
    _game: str = field(repr=False)
    _values: Mapping[str, Any] = field(repr=False, compare=False)

    def title(self, lang: str = "en") -> str:
        return messages_for(self._game, lang)(f"{self.id}:title")

    def text(self, lang: str = "en") -> str:
        return messages_for(self._game, lang)(self.id, **self._values)

    def note(self, lang: str = "en") -> str:
        """Which part of the rule is our ruling, and why. Empty if none of it is."""
        words = messages_for(self._game, lang)
        key = f"{self.id}:note"
        return words(key) if words.has(key) else ""

    def basis_text(self, lang: str = "en") -> str:
        """The basis in a word or two, which own up to a part that is our ruling."""
        mixed = self.basis != "house" and self.note(lang)
        return messages_for(self._game, lang)(f"basis:{self.basis}{'-mixed' if mixed else ''}")


def load_rules(game: str, values: Mapping[str, Any]) -> dict[str, Rule]:
    """A game's rules in rulebook order, then the core's. `values` fill in their figures."""
    return {
        rule_id: Rule(rule_id, basis, section, game, values)
        for folder in (game, "core")
        for section, bases in rule_table(data_folder(folder) / "rules.toml").items()
        for rule_id, basis in bases.items()
    }


@cache
def rule_table(path: Path) -> dict[str, dict[str, str]]:
    return read_data(path) if path.is_file() else {}
