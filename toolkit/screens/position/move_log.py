"""The log beside a board: what happened and why, around the current move."""

from collections import deque
from typing import Any

from toolkit.records.node import Node
from toolkit.screens.position.frame import Viewpoint
from toolkit.screens.position.playback import Playback

# Only this much of a game is sent with each click, until the user asks for more.
MOVES_BEHIND = 16
MOVES_AHEAD = 8
MOST_BEHIND = 1024  # however often they ask. Going to a move shows those before it.


def make_log(
    node: Node, viewpoint: Viewpoint, playback: Playback, behind: int, ahead: int
) -> dict[str, Any]:
    # Neither walk goes back to the start, so a move costs no more in a long game.
    shown: deque[Node] = deque()
    earliest = last = node
    while earliest.parent and len(shown) < behind:
        shown.appendleft(earliest)
        earliest = earliest.parent
    while last.next:
        last = last.next
        if last.depth <= node.depth + ahead:
            shown.append(last)
    return {
        "at": node.depth,
        "length": last.depth,
        "hasEarlier": earliest.depth > 0 and behind < MOST_BEHIND,
        "entries": [_entry(step, viewpoint, playback.told_of(step)) for step in shown],
    }


def _entry(node: Node, viewpoint: Viewpoint, told: int | None) -> dict[str, Any]:
    assert node.parent is not None
    events = viewpoint.knows(node.events[:told])
    return {
        "number": node.depth,
        "seat": node.parent.state.to_move,
        "startsTurn": node.parent.state.at_turn_start,
        "move": node.move if node.move_is_known_to(viewpoint.seat) else None,
        "events": [{"text": event.text(viewpoint.lang), "rule": event.rule} for event in events],
        "comment": node.comment_for(viewpoint.seat),
        "variations": [
            {"index": index, "move": other.move if other.move_is_known_to(viewpoint.seat) else None}
            for index, other in enumerate(node.parent.children.values())
            if other is not node
        ],
    }
