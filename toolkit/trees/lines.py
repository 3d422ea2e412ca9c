"""Lines of play, one move or one whole turn long: the edges of a move tree."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from toolkit.model.events import Event
from toolkit.model.game import State
from toolkit.trees.beliefs import Belief, Branch

Place = State | Belief


class OutOfBudget(Exception):
    """Its message names the budget."""


class Line(NamedTuple):
    """Moves that lead to a place, standing for `lines` ways of getting there."""

    end: Place
    moves: tuple[str, ...] = ()
    lines: int = 1
    odds: Fraction = Fraction(1)
    has_draw: bool = False
    seen: tuple[Event, ...] = ()

    def onward(self) -> Iterator[Line]:
        for move, end, odds, seen in _branches(self.end):
            share = self.odds if odds is None else self.odds * odds
            has_draw = self.has_draw or odds is not None
            yield Line(end, (*self.moves, move), self.lines, share, has_draw, self.seen + seen)

    def joined(self, other: Line) -> Line:
        return self._replace(
            lines=self.lines + other.lines,
            odds=self.odds + other.odds,
            has_draw=self.has_draw or other.has_draw,
        )


def _branches(place: Place) -> Iterator[Branch]:
    if isinstance(place, Belief):
        return place.branches()
    odds = place.odds()
    return (Branch(move, place.play(move), odds.get(move)) for move in place.moves())


def every_turn(start: Place) -> Iterator[Line]:
    """Each way of playing to the start of the next turn."""
    waiting = [Line(start).onward()]
    while waiting:
        line = next(waiting[-1], None)
        if line is None:
            waiting.pop()
        elif line.end.at_turn_start:
            yield line
        else:
            waiting.append(line.onward())


def merged_turns(start: Place, budget: int) -> Iterator[Line]:
    """As `every_turn`, but lines that meet in mid-turn go on as one, which is far less work."""
    layer = {start: Line(start)}
    held = 0
    while layer:
        following: dict[Place, Line] = {}
        for line in (onward for begun in layer.values() for onward in begun.onward()):
            if line.end.at_turn_start:
                yield line
            elif line.end in following:
                following[line.end] = following[line.end].joined(line)
            else:
                following[line.end] = line
                held += 1
                if held > budget:
                    raise OutOfBudget(f"the budget of {budget:,} positions inside one turn")
        layer = following
