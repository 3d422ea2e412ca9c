"""OpenSpiel has no fields for a position, so one is written as the moves that lead to it."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from typing import Any

from toolkit.core.errors import InvalidInput
from toolkit.core.options import is_whole
from toolkit.openspiel.moments import Engine, Moment


def read(engine: Engine, position: Any) -> Moment:
    """A move may be its name, or OpenSpiel's number for it."""
    history = position.get("history") if isinstance(position, Mapping) else None
    if not isinstance(history, list | tuple) or len(position) > 1:
        raise InvalidInput(
            'an OpenSpiel position has one field, "history", which lists the moves from the '
            f"start; found {reprlib.repr(position)}"
        )
    moment = engine.start()
    for number, move in enumerate(history, start=1):
        action: Any = moment.moves.get(move) if isinstance(move, str) else move
        if not is_whole(action) or action not in moment.actions():
            legal = reprlib.repr(list(moment.moves))
            why = f"the legal moves are {legal}" if moment.moves else "the game is over"
            raise InvalidInput(f"history: move {number} cannot be {move!r}; {why}")
        moment = moment.after(int(action))
    return moment


def write(end: Moment) -> dict[str, Any]:
    moment, moves = end.engine.start(), []
    for action in end.history:
        moves.append(next(move for move, each in moment.moves.items() if each == action))
        moment = moment.after(action)
    return {"history": moves}
