"""The best whole turns of a position. A game with very many offers them in groups."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from toolkit.inputs.arguments import check_count
from toolkit.inputs.errors import InvalidInput
from toolkit.model.abilities import moves_to_try, openings
from toolkit.model.events import Event
from toolkit.model.game import State, check_state
from toolkit.model.seats import CHANCE
from toolkit.search.depth_first import Values, score_margins
from toolkit.search.work import Work, finish

LONGEST_TURN = 200  # a turn may go round in a circle


class Turn(NamedTuple):
    moves: list[str]
    margin: int  # by how much the mover's margin changes
    gains: dict[str, int]  # the change in the mover's own score, by rule


class Found(NamedTuple):
    """The best turn of a group."""

    moves: tuple[str, ...]
    end: State
    value: float
    name: Event | None = None
    paths: int = 1


def best_turns(state: State, count: int | None = 5) -> list[Turn]:
    """The mover's turns that raise their margin most, at once. No two are from one group.

    A turn is followed until it ends, or until chance or another player is to move.
    """
    check_state(state)
    check_count("count", count, least=1)
    if state.to_move in (None, CHANCE):
        raise InvalidInput("no player is to move, so there is no turn to find")
    return [as_turn(state, found) for found in finish(find_turns(state))[:count]]


def as_turn(start: State, found: Found) -> Turn:
    seat = start.to_move
    assert seat is not None
    before, after = start.score_sheet(seat), found.end.score_sheet(seat)
    gains = {rule: points - before.get(rule, 0) for rule, points in after.items()}
    margin = int(score_margins(found.end)[seat] - score_margins(start)[seat])
    return Turn(list(found.moves), margin, {rule: gain for rule, gain in gains.items() if gain})


def find_turns(state: State, judge: Callable[[State], Values] = score_margins) -> Work[list[Found]]:
    """Best first. Where the game names no groups, each first move is one."""
    seat = state.to_move
    assert seat is not None
    known: dict[State, Found] = {}

    def rest_of_turn(here: State, length: int) -> Found:
        if here.at_turn_start or here.to_move != seat or length >= LONGEST_TURN:
            return Found((), here, float(judge(here)[seat]))
        if here not in known:
            known[here] = rest_of_turn(here, LONGEST_TURN)  # in case play comes back to it
            moves = moves_to_try(here.game)(here.facts)
            known[here] = max((after(here, [move], length) for move in moves), key=_value)
        return known[here]

    def after(here: State, moves: list[str], length: int) -> Found:
        facts = here.facts
        for move in moves:
            facts = here.game.play(facts, move, None)
        rest = rest_of_turn(State(here.game, facts), length + 1)
        return rest._replace(moves=(*moves, *rest.moves))

    groups: Sequence[tuple[Event | None, list[list[str]], int]] = openings(state.game, state.facts)
    groups = groups or [(None, [[move]], 1) for move in state.moves()]
    best = []
    for done, (name, lines, paths) in enumerate(groups):
        tried = []
        for line in lines:
            tried.append(after(state, line, 0))
            yield done / len(groups)
        best.append(max(tried, key=_value)._replace(name=name, paths=paths))
    return sorted(best, key=_value, reverse=True)


def _value(found: Found) -> float:
    return found.value
