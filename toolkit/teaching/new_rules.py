"""The rules that a learner meets for the first time in a game, so as to teach them there."""

from collections.abc import Iterator

from toolkit.model.seats import CHANCE
from toolkit.records.node import Node


def new_rules(end: Node, learner: int, untaught: set[str]) -> list[str]:
    """Those that first came up in the learner's latest moves or since, the newest first.

    So a rule stays on show while rivals move, and there is time to read it.
    """
    unmet, fresh, last_mover = set(untaught), list[str](), None
    for node in end.path():
        if node.parent and (mover := node.parent.state.to_move) != CHANCE:
            if mover == learner != last_mover:
                fresh = []
            last_mover = mover
        met = [rule for rule in dict.fromkeys(_rules_at(node, learner)) if rule in unmet]
        unmet.difference_update(met)
        fresh = met + fresh
    return fresh


def _rules_at(node: Node, learner: int) -> Iterator[str]:
    """What the learner must decide, what has just acted, and what has changed their score."""
    if node.state.to_move == learner:
        yield node.state.prompt().rule
    if node.parent:
        yield from (event.rule for event in node.events if event.is_known_to(learner))
        before, after = (each.state.score_sheet(learner) for each in (node.parent, node))
        yield from (rule for rule, points in after.items() if points != before.get(rule, 0))
