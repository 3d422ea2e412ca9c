"""The best whole turns of a position. A game with very many offers them in groups."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from toolkit.model.abilities import moves_to_try, openings
from toolkit.model.events import Event
from toolkit.model.game import State
from toolkit.search.turns import LONGEST_TURN, Edge, edge_of, walk_turn
from toolkit.search.values import Values, with_tie_break
from toolkit.search.work import Work


def find_turns(
    state: State, judge: Callable[[State], Values] = with_tie_break
) -> Work[list[Edge[State]]]:
    """The best turn of each group, best first. Where the game names none, each first move is one.

    A turn is followed until it ends, or until chance or another player is to move.
    """
    game, seat = state.game, state.to_move
    assert seat is not None

    def is_end(line: Edge[State]) -> bool:
        return line.end.at_turn_start or line.end.to_move != seat or len(line.moves) >= LONGEST_TURN

    @cache
    def value_of(end: State) -> float:
        return float(judge(end)[seat])

    def value(line: Edge[State]) -> float:
        return value_of(line.end)

    def best_after(moves: list[str]) -> Edge[State]:
        facts = state.facts
        for move in moves:
            facts = game.play(facts, move, None)
        begun = Edge(State(game, facts), tuple(moves))
        if is_end(begun):
            return begun
        passed: set[State] = set()

        def new_moves(here: State) -> Iterator[Edge[State]]:
            if here not in passed:
                passed.add(here)
                for move in moves_to_try(game)(here.facts):
                    yield edge_of(move, State(game, game.play(here.facts, move, None)))

        ends = (line for line, is_whole in walk_turn(begun.end, new_moves, is_end) if is_whole)
        return begun.then(max(ends, key=value, default=Edge(begun.end)))

    groups: Sequence[tuple[Event | None, list[list[str]], int]] = openings(game, state.facts)
    groups = groups or [(None, [[move]], 1) for move in state.moves()]
    best = []
    for done, (name, lines, paths) in enumerate(groups):
        tried = []
        for moves in lines:
            tried.append(best_after(moves))
            yield done / len(groups)
        best.append(max(tried, key=value)._replace(name=name, lines=paths))
    return sorted(best, key=value, reverse=True)
