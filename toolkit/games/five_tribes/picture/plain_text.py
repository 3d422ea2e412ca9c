"""Five Tribes as text, for terminals and screen readers."""

from __future__ import annotations

from toolkit.core.messages import Catalogue
from toolkit.games.five_tribes.facts import Facts


def describe_table(facts: Facts, words: Catalogue) -> str:
    return " ".join(facts.meeples)
