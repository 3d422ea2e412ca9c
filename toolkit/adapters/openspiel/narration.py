"""What can be said of a move in a game that gives no reasons: who made it, and what came of it."""

from __future__ import annotations

from dataclasses import replace

from toolkit.adapters.openspiel.board_text import news
from toolkit.adapters.openspiel.snapshots import Engine, Snapshot
from toolkit.adapters.openspiel.views import text_for
from toolkit.adapters.stock_events import StandIn, StockEvent
from toolkit.model.events import Event, Narrator
from toolkit.model.seats import CHANCE

PLAY, DRAW, SECRETS, SCORE = "play", "draw", "secrets", "score.returns"


def prompt(game: str, mover: int | None) -> Event:
    if mover == CHANCE:
        return StockEvent(game, DRAW, "to-draw")
    return StockEvent(game, PLAY, "to-move", {"seat": mover})


def move_events(game: str, engine: Engine, mover: int, move: str) -> list[Event]:
    """OpenSpiel does not say who sees a move, so with secrets it is hidden unless we know."""
    rule, kind = (DRAW, "drawn") if mover == CHANCE else (PLAY, "moved")
    values = {"seat": mover, "move": move}
    if not engine.has_secrets or (mover != CHANCE and engine.has_open_choices):
        return [StockEvent(game, rule, kind, values)]
    others = _others(engine, mover)
    is_draw = mover == CHANCE  # and a deal is many, which would fill the summary of a turn
    return [
        StockEvent(game, rule, kind, values, audience=() if is_draw else (mover,)),
        StandIn(game, SECRETS, f"{kind}-unseen", {"seat": mover}, audience=others, routine=is_draw),
    ]


def _others(engine: Engine, mover: int | None) -> tuple[int | None, ...]:
    return tuple(seat for seat in (*range(engine.players), None) if seat != mover)


def tell_observations(game: str, before: Snapshot, after: Snapshot, tell: Narrator) -> None:
    """What each seat now reads that it did not, unless that only repeats an open choice."""
    if before.mover != CHANCE and before.engine.has_open_choices:
        return
    for seat in range(before.engine.players):
        if new := news(text_for(before, seat), text_for(after, seat)):
            tell(SECRETS, "sees", audience=(seat,), reveals=True, seat=seat, text=new)
    if before.mover == after.mover != CHANCE:  # which all can tell from who is to move
        again = StandIn(game, SECRETS, "again", {"seat": after.mover})
        tell.events.append(replace(again, audience=_others(before.engine, after.mover)))
