"""The log beside a board: what happened and why, around the current move."""

from __future__ import annotations

from typing import Any

from toolkit.core.history import Node
from toolkit.widgets.frame import Outlook
from toolkit.widgets.playback import Playback

# Only this much of a game is sent with each click, until the user asks for more.
MOVES_BEHIND = 16
MOVES_AHEAD = 8


def make_log(
    node: Node, outlook: Outlook, playback: Playback, behind: int, ahead: int
) -> dict[str, Any]:
    line = node.line()
    first = max(1, node.depth + 1 - behind)
    return {
        "at": node.depth,
        "length": len(line) - 1,
        "hasEarlier": first > 1,
        "entries": [
            _entry(step, outlook, playback.told_of(step))
            for step in line[first : node.depth + 1 + ahead]
        ],
    }


def _entry(node: Node, outlook: Outlook, told: int | None) -> dict[str, Any]:
    assert node.parent is not None
    events = outlook.knows(node.events[:told])
    return {
        "number": node.depth,
        "seat": node.parent.state.to_move,
        "startsTurn": node.parent.state.at_turn_start,
        "move": node.move if node.move_is_known_to(outlook.seat) else None,
        "events": [{"text": event.text(outlook.lang), "rule": event.rule} for event in events],
        "comment": node.comment,
        "variations": [
            other.move
            for other in node.parent.children.values()
            if other is not node and other.move_is_known_to(outlook.seat)
        ],
    }
