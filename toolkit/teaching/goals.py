"""Judging a line of play by what it achieves, and finding one that achieves it."""

from collections import defaultdict
from collections.abc import Iterator

from toolkit.catalog.registry import OURS
from toolkit.inputs.errors import InvalidInput, inside, nearest, shown
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain
from toolkit.model.events import Event
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.search.turns import Edge, edge_of, walk_turn
from toolkit.teaching.puzzles import turns_played
from toolkit.teaching.step import Step

SEARCH_BUDGET = 50_000


class SearchTooLong(InvalidInput):
    """A step has too many lines to try them all."""


def is_finished(step: Step, node: Node) -> bool:
    """Whether the line to `node` has used up the step's turns, or come to its `until` rule."""
    if step.form.until and node.parent and node.state.prompt().rule == step.form.until:
        return True
    return node.state.to_move is None or turns_played(node) >= step.form.turns


def gain_of(step: Step, node: Node) -> int:
    """By how much the learner's score has risen."""
    learner = step.learner or 0
    return node.state.scores()[learner] - step.state.scores()[learner]


def is_reached(step: Step, node: Node) -> bool:
    """Whether the line to `node` meets every part of the step's goal."""
    goal, learner = step.form.goal, step.learner
    assert goal is not None
    assert learner is not None
    events = node.events_so_far()
    acted = {event.rule for event in events}
    return (
        acted.issuperset(goal.rules)
        and acted.isdisjoint(goal.avoid)
        and (not goal.values or any(_fits(event, goal.rules[0], goal.values) for event in events))
        and (goal.gain is None or gain_of(step, node) >= goal.gain)
        and (not goal.win or node.state.winners() == [learner])
    )


def _fits(event: Event, rule: str, values: dict[str, object]) -> bool:
    if event.rule != rule:
        return False
    wanted = Names(event.values).find_keys(values)
    return all(_is_same(event.values.get(name), wanted[name], event.game) for name in wanted)


def _is_same(told: object, wanted: object, game: str) -> bool:
    """In a user's own game, "k" and "K" may be different pieces."""
    if isinstance(told, str) and isinstance(wanted, str) and game in sorted(OURS):
        return plain(told) == plain(wanted)
    return told == wanted


def check_values(step: Step) -> None:
    """Refuse a goal's value that looks misspelt. Only play can tell which values a rule has."""
    goal = step.form.goal
    if not (goal and goal.values):
        return
    told: dict[str, set[str]] = defaultdict(set)
    try:
        for event in _possible_events(step):
            if _fits(event, goal.rules[0], goal.values):
                return
            if event.rule == goal.rules[0]:
                for name, value in event.values.items():
                    told[name].add(str(value))
    except SearchTooLong:
        return  # a line that was not tried may fit
    if not told:
        return  # the rule never acts, so nothing is known of its values
    with inside("goal.values"):
        for name, value in Names(told).read_keys("value", goal.values).items():
            guess = nearest(value, sorted(told[name])) if isinstance(value, str) else None
            if guess and not _is_same(guess, value, step.state.game.name):
                raise InvalidInput(f"{name}: it is never {shown(value)}; did you mean {guess!r}?")


def _possible_events(step: Step) -> Iterator[Event]:
    node = Node(step.state).reach(step.form.then)
    for end in ends_of(step, node) if step.kind == "move" else [node]:
        yield from end.events_so_far()


def scripted_move(step: Step, state: State) -> str:
    """Chance's or a rival's move: the first legal one in the script, or else the first of all.

    A step is then the same for every learner, and can be proved passable.
    """
    legal = state.moves()
    return next((move for move in step.form.script if move in legal), legal[0])


def line_to_goal(step: Step, node: Node) -> list[str] | None:
    """Moves that pass the step from `node`, or None if there are none. The record is untouched."""
    end = next((end for end in ends_of(step, node) if is_reached(step, end)), None)
    return end.moves()[node.depth :] if end else None


def ends_of(step: Step, node: Node) -> Iterator[Node]:
    """The last node of each line that the learner can play from `node`."""

    def moves_from(here: Node) -> Iterator[Edge[Node]]:
        state = here.state
        is_own = state.to_move == step.learner
        for move in state.moves() if is_own else [scripted_move(step, state)]:
            yield edge_of(move, Node(state.play(move), here, move))

    if is_finished(step, node):
        yield node
        return
    walk = walk_turn(node, moves_from, lambda line: is_finished(step, line.end))
    for tried, (line, is_whole) in enumerate(walk):
        if tried == SEARCH_BUDGET:
            raise SearchTooLong(f"no way to its goal was found in {SEARCH_BUDGET:,} moves")
        if is_whole:
            yield line.end
