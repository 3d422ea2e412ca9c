"""The walk over a whole turn, and the edges that it is made of."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from toolkit.model.events import Event
from toolkit.model.game import State
from toolkit.model.seats import CHANCE

LONGEST_TURN = 200  # moves; a turn may go on for ever

Position = TypeVar("Position", bound=Hashable)  # a state, or whatever stands for one
Other = TypeVar("Other", bound=Hashable)


class Edge(NamedTuple, Generic[Position]):
    """A move or a line of moves, and the position at its end."""

    end: Position
    moves: tuple[str, ...] = ()
    lines: int = 1  # how many lines to the same end it stands for
    weight: Fraction = Fraction(1)  # the product of its draws' odds
    has_draw: bool = False
    seen: tuple[Event, ...] = ()  # the secrets that it uncovers
    name: Event | None = None  # of the group of turns that it stands for

    @property
    def odds(self) -> Fraction | None:
        return self.weight if self.has_draw else None

    def ending_at(self, end: Other) -> Edge[Other]:
        return Edge(end, *self[1:])

    def then(self, step: Edge[Position]) -> Edge[Position]:
        """This line, and one more move."""
        weight = self.weight * step.weight if step.has_draw else self.weight
        moves, has_draw = self.moves + step.moves, self.has_draw or step.has_draw
        return Edge(step.end, moves, self.lines, weight, has_draw, self.seen + step.seen)

    def joined(self, other: Edge[Position]) -> Edge[Position]:
        """This line, standing for another to the same end as well."""
        return self._replace(
            lines=self.lines + other.lines,
            weight=self.weight + other.weight,
            has_draw=self.has_draw or other.has_draw,
        )


def edge_of(move: str, end: Position, odds: Fraction | None = None) -> Edge[Position]:
    """The edge of one move. A draw has odds, and a choice has none."""
    return Edge(end, (move,)) if odds is None else Edge(end, (move,), weight=odds, has_draw=True)


def hands_over(before: State, after: State) -> bool:
    """Whether a move ends a run of one player's choices. A draw is a run by itself."""
    return before.to_move == CHANCE or after.to_move != before.to_move or after.at_turn_start


def single_moves(state: State) -> Iterator[Edge[State]]:
    odds = state.odds()
    return (edge_of(move, state.play(move), odds.get(move)) for move in state.moves())


def walk_turn(
    start: Position,
    moves_from: Callable[[Position], Iterable[Edge[Position]]],
    is_end: Callable[[Edge[Position]], bool],
    join: Callable[[Edge[Position], Edge[Position]], Edge[Position]] | None = None,
) -> Iterator[tuple[Edge[Position], bool]]:
    """Yield each line from `start`, and whether it ends the turn. The caller may stop at any.

    Without `join`, each line is followed to its end before the next. With it, all lines advance
    move by move, and those that meet in mid-turn go on as one, which is far less work.

    >>> def add(total):
    ...     return [edge_of("one", total + 1), edge_of("two", total + 2)]
    >>> walk = walk_turn(0, add, lambda line: line.end >= 2)
    >>> [line.moves for line, is_whole in walk if is_whole]
    [('one', 'one'), ('one', 'two'), ('two',)]
    """

    def longer(line: Edge[Position]) -> Iterator[Edge[Position]]:
        return map(line.then, moves_from(line.end))

    waiting = [longer(Edge(start))]
    next_layer: dict[Position, Edge[Position]] = {}
    while waiting:
        line = next(waiting[-1], None)
        if line is None:
            waiting.pop()
            if next_layer:
                waiting.append(chain.from_iterable(map(longer, next_layer.values())))
                next_layer = {}
        elif is_end(line):
            yield line, True
        elif join is None:
            yield line, False
            waiting.append(longer(line))
        elif line.end in next_layer:
            next_layer[line.end] = join(next_layer[line.end], line)
        else:
            yield line, False
            next_layer[line.end] = line
