"""The log beside a board: what happened and why, around the current move."""

from collections import deque
from typing import Any

from toolkit.records.node import Node
from toolkit.screens.position.playback import Playback
from toolkit.screens.position.telling import (
    Viewpoint,
    joins_last,
    line_data,
    move_in_words,
    told,
)

# Only this much of a game is sent with each click, until the user asks for more.
MOVES_BEHIND = 16
MOVES_AHEAD = 8
MOST_BEHIND = 1024  # however often they ask. Going to a move shows those before it.


def make_log(
    node: Node, viewpoint: Viewpoint, playback: Playback, behind: int, ahead: int
) -> dict[str, Any]:
    """A row is one move or a whole deal, and `behind` and `ahead` count rows."""
    # Neither walk goes back to the start, so a move costs no more in a long game.
    rows: deque[list[Node]] = deque()
    earliest = node
    while earliest.parent:
        if rows and joins_last(rows[0][0]):
            rows[0].insert(0, earliest)
        elif len(rows) < behind:
            rows.appendleft([earliest])
        else:
            break
        earliest = earliest.parent
    undone: list[list[Node]] = []
    last = node
    while last.next:
        last = last.next
        if len(undone) > ahead:
            continue
        if undone and joins_last(last):
            undone[-1].append(last)
        else:
            undone.append([last])
    return {
        "at": node.depth,
        "length": last.depth,
        "hasEarlier": earliest.depth > 0 and behind < MOST_BEHIND,
        "opening": "" if earliest.parent else earliest.comment,
        "entries": [_entry(row, viewpoint, playback) for row in (*rows, *undone[:ahead])],
    }


def _entry(row: list[Node], viewpoint: Viewpoint, playback: Playback) -> dict[str, Any]:
    first, node = row[0], row[-1]
    assert first.parent is not None
    so_far, before = playback.told_of(node), first.parent.state
    events = viewpoint.knows(node.events[:so_far]) if node.scenes else told(row, viewpoint)
    moves = [each.move for each in row if each.move_is_known_to(viewpoint.seat)]
    return {
        "number": node.depth,
        "startsTurn": before.at_turn_start,
        "move": ", ".join(moves) or None,
        "events": [line_data(event, before.game, viewpoint.lang) for event in events],
        "comment": node.comment_for(viewpoint.seat),
        "variations": [
            {"index": index, "name": move_in_words(other, viewpoint)}
            for index, other in enumerate(first.parent.children.values())
            if other is not first
        ],
        "forksAt": first.depth,
    }
