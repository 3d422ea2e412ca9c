"""Whose turn it is, and when there are no more turns."""

from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts


def owner(settings: Settings, facts: Facts) -> int:
    """Whose turn it is, even while chance is to move."""
    return settings.turn_order[facts.turn % len(settings.turn_order)]


def ending(settings: Settings, facts: Facts) -> str | None:
    """The rule that ends the game instead of letting this turn start, if any does."""
    if not any(facts.regions):
        return "end.empty"
    return "end.rounds" if facts.turn == settings.turn_limit else None
