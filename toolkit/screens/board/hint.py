"""The coach's advice, as data for the page."""

from typing import Any, NamedTuple

from toolkit.coach.advice import Advice, TurnPlan
from toolkit.language.formatting import line_of
from toolkit.language.messages import Messages
from toolkit.model.secrets import is_hidden_move
from toolkit.records.node import Node
from toolkit.screens.screen import event_data
from toolkit.screens.verdict_text import gap_phrase

MOST_NAMED = 4  # of the moves that are as good


class Hint(NamedTuple):
    node: Node  # where it was asked for
    advice: Advice

    def next_move(self, node: Node) -> str | None:
        return next_of(self.advice.plan.moves, self.node, node)

    def data(self, words: Messages) -> dict[str, Any]:
        plan, as_good, next_best, gap = self.advice
        notes = []
        if as_good:
            rest = max(0, len(as_good) - MOST_NAMED)
            notes.append(words("hint:as-good", moves=", ".join(as_good[:MOST_NAMED]), rest=rest))
        if next_best and gap:
            notes.append(
                words("hint:next-best", moves=line_of(next_best.moves), gap=gap_phrase(gap, words))
            )
            if gap.basis == "estimated":
                notes.append(words("hint:error"))
            if not gap.is_mistake:
                notes.append(words("hint:close"))
            elif is_hidden_move(self.node.state):
                notes.append(words("hint:blind"))
            elif sum(plan.gains.values()) <= sum(next_best.gains.values()):
                notes.append(words("hint:later"))
        return plan_data(plan, words) | {"notes": notes or [words("hint:only")]}


def next_of(moves: list[str], start: Node, node: Node) -> str | None:
    """The next of some moves from `start`. None unless the player is still following them."""
    made = node.depth - start.depth
    is_followed = start in node.path() and node.moves()[start.depth :] == moves[:made]
    return moves[made] if is_followed and made < len(moves) else None


def plan_data(plan: TurnPlan, words: Messages) -> dict[str, Any]:
    return {
        "moves": line_of(plan.moves),
        "events": [event_data(event, words.lang) for event in plan.events],
        "gains": list(plan.gains.items()),
    }
