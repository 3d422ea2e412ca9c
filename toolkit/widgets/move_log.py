"""The log beside a board: what happened and why, around the current move."""

from __future__ import annotations

from typing import Any

from toolkit.core.history import Node

# Only this much of a game is sent with each click, until the user asks for more.
MOVES_BEHIND = 16
MOVES_AHEAD = 8


def make_log(node: Node, seat: int | None, lang: str, behind: int, ahead: int) -> dict[str, Any]:
    line = node.line()
    first = max(1, node.depth + 1 - behind)
    return {
        "at": node.depth,
        "length": len(line) - 1,
        "hasEarlier": first > 1,
        "entries": [_entry(step, seat, lang) for step in line[first : node.depth + 1 + ahead]],
    }


def _entry(node: Node, seat: int | None, lang: str) -> dict[str, Any]:
    assert node.parent is not None
    events = [event for event in node.events if event.is_known_to(seat)]
    return {
        "number": node.depth,
        "seat": node.parent.state.to_move,
        "startsTurn": node.parent.state.at_turn_start,
        "move": node.move if node.move_is_known_to(seat) else "?",
        "events": [{"text": event.text(lang), "rule": event.rule} for event in events],
        "comment": node.comment,
        "variations": [
            other.move
            for other in node.parent.children.values()
            if other is not node and other.move_is_known_to(seat)
        ],
    }
