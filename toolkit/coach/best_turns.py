"""`tk.best_turns`: the move finder's turns, and what each of them gains."""

from typing import NamedTuple

from toolkit.inputs.arguments import check_count
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State, View, check_state
from toolkit.model.seats import CHANCE
from toolkit.search.finder import find_turns
from toolkit.search.turns import Edge
from toolkit.search.values import Number, standing
from toolkit.search.work import finish


class Turn(NamedTuple):
    """One whole turn, as `tk.best_turns` lists them.

    `moves` are its moves in order. `margin` is the change in the mover's score minus the best
    rival's, and `gains` is the change in the mover's own score, by rule.

    >>> import toolkit as tk
    >>> tk.best_turns(tk.load("tic-tac-toe").new())[0]
    Turn(moves=['a1'], margin=0, gains={})
    """

    moves: list[str]
    margin: Number
    gains: dict[str, int]


def best_turns(state: State, count: int | None = 5) -> list[Turn]:
    """List the mover's whole turns that raise their margin most at once, the best first.

    It gives up to `count` of them (None: all), each as a `Turn` with its `moves`, `margin` and
    `gains`. Each first move gives one turn or, in a game with very many, each group of moves.
    A turn stops early where chance or another player is to move.

    >>> import toolkit as tk
    >>> state = tk.load("tic-tac-toe").new().play("a1").play("b1").play("a2").play("b2")
    >>> [turn.moves for turn in tk.best_turns(state, count=1)]
    [['a3']]
    """
    check_state(state)
    check_count("count", count, least=1)
    if state.to_move in (None, CHANCE):
        raise InvalidInput("no player is to move, so there is no turn to find")
    return [as_turn(state, edge) for edge in finish(find_turns(state))[:count]]


def as_turn(start: State, edge: Edge[State]) -> Turn:
    seat = start.to_move
    assert seat is not None
    margin = standing(edge.end)[seat] - standing(start)[seat]
    return Turn(list(edge.moves), margin, gains_by_rule(start, edge.end, seat))


def gains_by_rule(before: State | View, after: State | View, seat: int) -> dict[str, int]:
    """How a seat's score has changed, leaving out the rules whose points have not."""
    old, new = before.score_sheet(seat), after.score_sheet(seat)
    gains = {rule: points - old.get(rule, 0) for rule, points in new.items()}
    return {rule: gain for rule, gain in gains.items() if gain}
