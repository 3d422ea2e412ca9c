"""The best whole turns of a position. A game with very many offers them in groups."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import itemgetter

from toolkit.model.abilities import moves_to_try, openings
from toolkit.model.events import Event
from toolkit.model.game import State
from toolkit.search.turns import LONGEST_TURN, Edge, edge_of, walk_turn
from toolkit.search.values import Values, with_tie_break
from toolkit.search.work import Work

Judge = Callable[[State], Values]

VALUE = itemgetter(0)  # of a value and its line


def find_turns(state: State, judge: Judge = with_tie_break) -> Work[list[Edge[State]]]:
    """The best turn of each group, best first. Where the game names none, each first move is one.

    A turn is followed until it ends, or until chance or another player is to move.
    """
    groups: list[tuple[Event | None, Iterable[list[str]], int]]
    groups = [(e.name, e.lines.values(), e.paths) for e in openings(state.game, state.facts)]
    groups = groups or [(None, [[move]], 1) for move in state.moves()]
    best = []
    for done, (name, lines, paths) in enumerate(groups):
        tried = []
        for moves in lines:
            tried.append((yield from _best_after(state, moves, judge)))
            yield done / len(groups)
        value, turn = max(tried, key=VALUE)
        best.append((value, turn._replace(name=name, lines=paths)))
    return [turn for _, turn in sorted(best, key=VALUE, reverse=True)]


def best_turn_by_move(state: State, judge: Judge) -> Work[dict[str, Edge[State]]]:
    """The best turn that begins with each move. Lines that come to the same are tried once."""
    known: dict[Hashable, dict[Hashable, float]] = defaultdict(dict)
    best = {}
    for move in state.moves():
        after, tried = state.play(move), []
        for group in () if after.at_turn_start else openings(after.game, after.facts):
            alike = known[group.kind]
            for effect, moves in group.lines.items():
                if effect not in alike:
                    alike[effect], _ = yield from _best_after(state, [move, *moves], judge)
                tried.append((alike[effect], moves))
        _, moves = max(tried, key=VALUE, default=(0, []))
        _, best[move] = yield from _best_after(state, [move, *moves], judge)
        yield len(best) / len(state.moves())
    return best


def _best_after(
    state: State, moves: Sequence[str], judge: Judge
) -> Work[tuple[float, Edge[State]]]:
    """The best turn that begins so, and its value to the mover."""
    game, facts, seat = state.game, state.facts, state.to_move
    assert seat is not None
    to_try, passed = moves_to_try(game), set[State]()

    def is_end(line: Edge[State]) -> bool:
        return line.end.at_turn_start or line.end.to_move != seat or len(line.moves) >= LONGEST_TURN

    def valued(line: Edge[State]) -> tuple[float, Edge[State]]:
        return float(judge(line.end)[seat]), line

    def new_moves(here: State) -> Iterator[Edge[State]]:
        moves = to_try(here.facts)
        if len(moves) > 1:  # telling states apart takes longer than a forced move does
            if here in passed:
                return
            passed.add(here)
        for move in moves:
            yield edge_of(move, State(game, game.play(here.facts, move, None)))

    for move in moves:
        facts = game.play(facts, move, None)
    begun = Edge(State(game, facts), tuple(moves))
    if is_end(begun):
        return valued(begun)
    ends = []
    for line, is_whole in walk_turn(begun.end, new_moves, is_end):
        if is_whole:
            ends.append(valued(line))
            yield None
    value, rest = max(ends, key=VALUE) if ends else valued(Edge(begun.end))
    return value, begun.then(rest)
