"""OpenSpiel has no fields for a position, so one is written as the moves that lead to it."""

from collections.abc import Mapping
from typing import Any

from toolkit.adapters.openspiel.snapshots import Engine, Snapshot
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput, nearest, shown
from toolkit.inputs.names import Names, field_of


def read(engine: Engine, position: Any) -> Snapshot:
    """A move may be its name, or OpenSpiel's number for it."""
    history = field_of(position, "history") if isinstance(position, Mapping) else None
    if not isinstance(history, list | tuple) or len(position) > 1:
        raise InvalidInput(
            'an OpenSpiel position has one field, "history", which lists the moves from the '
            f"start; found {shown(position)}"
        )
    snapshot = engine.start()
    for number, move in enumerate(history, start=1):
        name = Names(snapshot.moves).find(move)
        action = move if name is None else snapshot.moves[name]
        if not is_whole(action) or action not in snapshot.actions():
            why = _advice(move, list(snapshot.moves))
            raise InvalidInput(f"history: move {number} cannot be {shown(move)}; {why}")
        snapshot = snapshot.after(int(action))
    return snapshot


def _advice(move: object, legal: list[str]) -> str:
    if not legal:
        return "the game is over"
    guess = nearest(move, legal) if isinstance(move, str) else None
    return f"did you mean {guess!r}?" if guess else f"the legal moves are {shown(legal)}"


def write(end: Snapshot) -> dict[str, Any]:
    snapshot, moves = end.engine.start(), []
    for action in end.history:
        moves.append(next(move for move, each in snapshot.moves.items() if each == action))
        snapshot = snapshot.after(action)
    return {"history": moves}
