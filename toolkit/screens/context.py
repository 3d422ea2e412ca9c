"""What a widget's page needs only once per game: the rules, the seats and its own labels."""

from __future__ import annotations

from typing import Any

from toolkit.catalog.features import has
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages, languages, messages_for
from toolkit.model.game import Game


def common_book(words: Messages) -> dict[str, Any]:
    return {
        "lang": words.lang,
        "direction": words.direction,
        "languages": [[lang, messages_for("core", lang)("language")] for lang in languages()],
        "labels": words.group("label") | words.group("class-label"),
    }


def make_book(game: Game[Any], lang: str) -> dict[str, Any]:
    words = messages_for(game.name, lang)
    return common_book(words) | {
        "title": words("game:title"),
        "hasFinder": has(game, "openings"),
        "about": words("game:about"),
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
