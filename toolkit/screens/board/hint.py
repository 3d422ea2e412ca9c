"""The coach's advice, as data for the page."""

from typing import Any, NamedTuple

from toolkit.coach.advice import Advice, TurnPlan
from toolkit.language.formatting import figure, line_of
from toolkit.language.messages import Messages
from toolkit.records.node import Node
from toolkit.screens.screen import event_data


class Hint(NamedTuple):
    node: Node  # where it was asked for
    advice: Advice

    def next_move(self, node: Node) -> str | None:
        return next_of(self.advice.plan.moves, self.node, node)

    def data(self, words: Messages) -> dict[str, Any]:
        return plan_data(self.advice.plan, words) | {"notes": self.advice.notes(words)}


def next_of(moves: list[str], start: Node, node: Node) -> str | None:
    """The next of some moves from `start`. None unless the player is still following them."""
    made = node.depth - start.depth
    is_followed = start in node.path() and node.moves()[start.depth :] == moves[:made]
    return moves[made] if is_followed and made < len(moves) else None


def plan_data(plan: TurnPlan, words: Messages) -> dict[str, Any]:
    return {
        "moves": line_of(plan.moves),
        "events": [event_data(event, words.lang) for event in plan.events],
        "gains": [(rule, figure(gain)) for rule, gain in plan.gains.items()],
    }
