"""What a widget's page needs only once per game: the rules, the seats and its own labels."""

from __future__ import annotations

from typing import Any

from toolkit.core.game import Game
from toolkit.core.messages import catalogue
from toolkit.core.seats import SEAT_STYLES, seat_name


def make_book(game: Game[Any], lang: str) -> dict[str, Any]:
    words = catalogue(game.name, lang)
    return {
        "title": words("game:title"),
        "about": words("game:about"),
        "labels": words.group("label"),
        "seats": [
            {"name": seat_name(seat), "colour": style.colour, "glyph": style.glyph}
            for seat, style in enumerate(SEAT_STYLES[: game.players])
        ],
        "rules": {
            rule.id: {
                "title": rule.title(lang),
                "text": rule.text(lang),
                "note": rule.note(lang),
                "basis": rule.basis,
                "basisText": rule.basis_text(lang),
                "section": words(f"section:{rule.section}"),
            }
            for rule in game.rules.values()
        },
    }
