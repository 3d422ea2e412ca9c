"""Karesansui's moves in words. A tile is told by where its whirls and its moss are."""

from collections.abc import Sequence
from typing import Any

from toolkit.catalog.karesansui.components import FACES
from toolkit.catalog.karesansui.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.abilities import Phrase, Played, leading

Line = Sequence[Played[Facts]]

# The message, by whether the line starts with the turn's draw, and by what is declared.
PLACINGS = {
    (False, "place"): "lay",
    (False, "place held"): "lay-held",
    (True, "place"): "draw-and-lay",
}


def phrase(line: Line, words: Messages) -> Phrase:
    if whole := _placing(line, words):
        return whole
    facts, move, _ = line[0]
    key, values = _one_move(facts, move, words)
    return Phrase(words(f"phrase:{key}", **values), goes_without_saying=key in ("done", "stay"))


def _one_move(facts: Facts, move: str, words: Messages) -> tuple[str, dict[str, Any]]:
    """Its message, and the values for that."""
    match move.split():
        case ["lay", cell, face]:
            return "lay", {"cell": cell, "face": face_in_words(face, words)}
        case ["draw" | "discard" as verb, tile]:
            return f"{verb}-tile", {"face": face_in_words(tile, words)}
        case ["give" | "take" as verb, rival]:
            return verb, {"rival": rival, "players": len(facts.players)}
        case ["walk" | "turn" as verb, cell]:
            return verb, {"cell": cell}
        case ["stone", kind, cell]:
            return "stone", {"stone": kind, "cell": cell}
        case ["move", start, end]:
            return "move", {"start": start, "end": end}
        case ["gardener"]:
            return "gardener", {"gardener": facts.player.gardener}
    return move.replace(" ", "-"), {}


def _placing(line: Line, words: Messages) -> Phrase | None:
    """From the draw or the declaration to the laying, if nobody steals the tile on the way."""
    draws = line[0].before.stage == "draw"
    declared = line[draws].move if draws < len(line) else ""
    at = draws + 1 + len(leading(line[draws + 1 :], "allow"))
    key = PLACINGS.get((draws, declared))
    if not key or not leading(line[at:], "lay"):
        return None
    _, cell, face = line[at].move.split()
    return Phrase(words(f"phrase:{key}", cell=cell, face=face_in_words(face, words)), at + 1)


def tile_name(face: str, words: Messages) -> str | None:
    """What a sentence calls a tile, such as "an all-moss tile"."""
    if face not in FACES:
        return None
    kind = f"all-{face[0]}" if len(set(face)) == 1 else "mixed"
    return words(f"a-tile:{kind}", face=face_in_words(face, words))


def face_in_words(face: str, words: Messages) -> str:
    """The corners that it does not name are straight sand."""
    if len(set(face)) == 1:
        return words(f"face:all-{face[0]}")
    parts = []
    for mark in "wm":
        if mark in face:
            corners = "".join("x" if each == mark else "o" for each in face)
            parts.append(words(f"face:{mark}", where=words(f"corners:{corners}")))
    return words("list:comma").join(parts)
