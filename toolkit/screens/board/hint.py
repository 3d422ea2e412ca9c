"""The coach's advice, as data for the page."""

from typing import Any, NamedTuple

from toolkit.coach.advice import Advice
from toolkit.language.formatting import line_of
from toolkit.language.messages import Messages
from toolkit.records.node import Node
from toolkit.screens.screen import event_data


class Hint(NamedTuple):
    node: Node  # where it was asked for
    advice: Advice

    def next_move(self, node: Node) -> str | None:
        return next_of(self.advice.plan.moves, self.node, node)

    def data(self, words: Messages) -> dict[str, Any]:
        """Its explanation says what the moves do. With none, the rules say so."""
        advice = self.advice
        events = () if advice.why else advice.plan.events
        return {
            "name": advice.name(words),
            "moves": line_of(advice.moves),
            "events": [event_data(event, words.lang) for event in events],
            "notes": advice.notes(words),
        }


def next_of(moves: list[str], start: Node, node: Node) -> str | None:
    """The next of some moves from `start`. None unless the player is still following them."""
    made = node.depth - start.depth
    is_followed = start in node.path() and node.moves()[start.depth :] == moves[:made]
    return moves[made] if is_followed and made < len(moves) else None
