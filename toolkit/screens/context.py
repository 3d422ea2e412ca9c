"""What a page needs beside its frames, and that seldom changes: labels, seats and rules."""

from typing import Any

from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.inputs.limits import MOST_BYTES
from toolkit.language.formatting import seat_name
from toolkit.language.messages import language_name, languages, messages_for
from toolkit.language.players import called, given_name
from toolkit.model.abilities import HasWideTurns
from toolkit.model.game import Game

LABELS = ("label", "class-label", "practice-label", "app-label", "live-label", "touch")


def page_context(game: Game[Any] | None, lang: str) -> dict[str, Any]:
    words = messages_for(game.name if game else "core", lang)
    common = {
        "lang": lang,
        "direction": words.direction,
        "languages": [[each, language_name(each)] for each in languages()],
        "mostBytes": MOST_BYTES,
        "labels": {name: text for group in LABELS for name, text in words.group(group).items()},
    }
    if game is None:
        return common
    return common | {
        "game": game.name,
        "title": words("game:title"),
        "hasFinder": isinstance(game, HasWideTurns),
        "about": words("game:about"),
        "seats": [
            {
                "name": given_name(seat) or seat_name(seat),
                "inSentence": called(seat),
                "colour": style.colour,
                "glyph": style.glyph,
            }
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
