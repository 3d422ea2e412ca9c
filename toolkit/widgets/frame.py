"""One moment of a game, as the data from which the page draws it.

All of it is made from one seat's view, so the page never holds what that seat may not know.
"""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from random import Random
from typing import Any

from toolkit.core.events import Event
from toolkit.core.history import Node
from toolkit.core.messages import catalogue
from toolkit.core.state import View, clickable_picture

STRIP_CHARACTERS = 200


def make_frame(
    node: Node, seat: int | None, lang: str, takes_moves: bool, previews: bool = True
) -> dict[str, Any]:
    view = node.state.view(seat)
    legal = view.moves() if takes_moves else []
    picture = clickable_picture(view, lang, legal, previews)
    return {
        "picture": picture,
        "status": view.prompt().text(lang),
        "takesMoves": takes_moves,
        "previews": {move: _preview(view, move, lang) for move in legal} if previews else {},
        "otherMoves": [move for move in legal if f'data-move="{escape(move)}"' not in picture],
        "happened": [event_data(event, lang) for event in node.events if event.is_known_to(seat)],
        "news": _news(node, seat, lang),
        "scores": _scores(view),
    }


def _news(node: Node, seat: int | None, lang: str) -> str:
    """What the last move did or, once a turn is over, what mattered in that turn."""
    events = node.turn_events() if node.state.at_turn_start else node.events
    known = [event for event in events if event.is_known_to(seat)]
    notable = [event for event in known if not event.routine] if node.state.at_turn_start else known
    return " ".join(_as_many_as_fit(event.text(lang) for event in reversed(notable or known))[::-1])


def _as_many_as_fit(sentences: Iterable[str]) -> list[str]:
    """The strip above the board has three lines. The log has the rest."""
    kept: list[str] = []
    for sentence in sentences:
        if kept and sum(map(len, kept)) + len(sentence) > STRIP_CHARACTERS:
            break
        kept.append(sentence)
    return kept


def event_data(event: Event, lang: str) -> dict[str, Any]:
    return {
        "text": event.text(lang),
        "rules": list(dict.fromkeys((event.rule, *event.see))),
        "places": event.places,
        "goesTo": event.goes_to,
    }


def _preview(view: View, move: str, lang: str) -> dict[str, Any]:
    assert view.seat is not None
    events = view.preview(move)
    sentences = _as_many_as_fit(event.text(lang) for event in events)
    guess = view.sample(Random(0))
    if not any(event.reveals for event in guess.explain(move)):
        change = guess.play(move).view(view.seat).scores()[view.seat] - view.scores()[view.seat]
        if change:
            sentences.append(catalogue("core", lang)("board:score-change", change=f"{change:+}"))
    places = [place for event in events for place in event.places]
    return {"text": " ".join(sentences), "places": places}


def _scores(view: View) -> dict[str, Any]:
    sheets = [view.score_sheet(seat) for seat in range(view.game.players)]
    rules = dict.fromkeys(rule for sheet in sheets for rule in sheet)
    return {
        "rows": [
            {"rule": rule, "points": [sheet.get(rule, 0) for sheet in sheets]} for rule in rules
        ],
        "totals": view.scores(),
        "winners": view.winners(),
    }
