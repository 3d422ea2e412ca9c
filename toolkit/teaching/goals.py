"""Judging a line of play by what it achieves, and finding one that achieves it."""

from __future__ import annotations

from toolkit.core.errors import InvalidInput
from toolkit.core.events import Event
from toolkit.core.history import Node
from toolkit.core.state import State
from toolkit.teaching.plan import Step
from toolkit.teaching.puzzles import turns_played

SEARCH_BUDGET = 50_000


class SearchTooLong(InvalidInput):
    """A step has too many lines to try them all."""


def is_finished(step: Step, node: Node) -> bool:
    """Whether the line to `node` has used up the step's turns, or come to its `until` rule."""
    if step._form.until and node.parent and node.state.prompt().rule == step._form.until:
        return True
    return node.state.to_move is None or turns_played(node) >= step._form.turns


def is_reached(step: Step, node: Node) -> bool:
    """Whether the line to `node` meets every part of the step's goal."""
    goal, learner = step._form.goal, step.learner
    assert goal is not None
    assert learner is not None
    events = [event for visited in node.path() for event in visited.events]
    acted = {event.rule for event in events}
    gain = node.state.scores()[learner] - step.state.scores()[learner]
    return (
        acted.issuperset(goal.rules)
        and acted.isdisjoint(goal.avoid)
        and (not goal.values or any(_fits(event, goal.rules[0], goal.values) for event in events))
        and (goal.gain is None or gain >= goal.gain)
        and (not goal.win or node.state.winners() == [learner])
    )


def _fits(event: Event, rule: str, values: dict[str, object]) -> bool:
    return event.rule == rule and all(event.values.get(name) == values[name] for name in values)


def scripted_move(step: Step, state: State) -> str:
    """Chance's or a rival's move: the first legal one in the script, or else the first of all.

    A step is then the same for every learner, and can be proved passable.
    """
    legal = state.moves()
    return next((move for move in step._form.script if move in legal), legal[0])


def way_to_goal(step: Step, node: Node) -> list[str] | None:
    """Moves that pass the step from `node`, or None if there are none. The record is untouched."""
    waiting = [node]
    for _ in range(SEARCH_BUDGET):
        if not waiting:
            return None
        here = waiting.pop()
        if is_finished(step, here):
            if is_reached(step, here):
                return here.moves()[node.depth :]
            continue
        state = here.state
        is_learners = state.to_move == step.learner
        moves = state.moves() if is_learners else [scripted_move(step, state)]
        waiting += [Node(state.play(move), here, move) for move in reversed(moves)]
    raise SearchTooLong(f"no way to its goal was found in {SEARCH_BUDGET:,} moves")
