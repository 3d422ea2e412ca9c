"""One moment of a game, as the data from which the page draws it.

All of it is made from one seat's view, so the page never holds what that seat may not know.
"""

import re
from html import unescape
from random import Random
from typing import Any

from toolkit.language.formatting import figure
from toolkit.language.messages import messages_for
from toolkit.model.abilities import score_places
from toolkit.model.events import Event, foreseeable
from toolkit.model.game import State, View
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import clickable_picture, viewed_by
from toolkit.records.node import Node
from toolkit.screens.position.playback import Playback
from toolkit.screens.position.telling import (
    Viewpoint,
    continues_deal,
    first_few,
    latest,
    news_data,
    told,
)
from toolkit.screens.screen import Frame, event_data


def make_frame(node: Node, viewpoint: Viewpoint, takes_moves: bool, playback: Playback) -> Frame:
    """The position at a node or, while its move is being played back, one scene of that."""
    lang, words = viewpoint.lang, messages_for("core", viewpoint.lang)
    if scene := playback.scene:
        view = viewed_by(State(node.state.game, scene.facts), viewpoint.seat)
        happened = viewpoint.knows(playback.news)
        status, news, takes_moves = words("board:scene"), happened, False
    else:
        view = viewed_by(node.state, viewpoint.seat)
        happened = [] if playback.was_shown else viewpoint.knows(node.events)
        status, news = view.prompt().text(lang), _news(node, viewpoint)
    legal = node.state.moves() if takes_moves else []
    if viewpoint.seat not in (view.to_move, ALL_SEEING):
        legal = [move for move in legal if move not in view.game.secret_moves]
    looks = viewpoint.remembers, viewpoint.is_narrow, viewpoint.foretells, viewpoint.facing
    picture = clickable_picture(view, lang, legal, *looks)
    in_picture = {unescape(move) for move in re.findall(r' data-move="([^"]*)"', picture)}
    guess = view.sample(Random(0)) if legal else None
    others = [move for move in legal if move not in in_picture]
    return {
        "picture": picture,
        "status": status,
        "takesMoves": takes_moves,
        "previews": {move: _preview(view, guess, move, lang) for move in legal} if guess else {},
        "otherMoves": others,
        "moveNames": {move: in_words(guess, [move], words) for move in others} if guess else {},
        "happened": [event_data(event, lang) for event in happened],
        **news_data(latest(news, lang), view.game, lang),
        "viewer": viewpoint.seat,
        "viewpoint": viewpoint._asdict(),  # for those who follow this board
        # There is little to watch in a secret move, and a deal is many of them in a row.
        "isQuick": not scene and not node.move_is_known_to(None),
        "scores": _scores(view, viewpoint.remembers),
    }


def _news(node: Node, viewpoint: Viewpoint) -> list[Event]:
    """What the last move or deal did or, once a turn is over, what mattered in that turn."""
    nodes = node.turn() if node.state.at_turn_start else [node]
    while nodes[0].parent and continues_deal(nodes[0]):
        nodes.insert(0, nodes[0].parent)
    known = told(nodes, viewpoint)
    return [event for event in known if node.state.at_turn_start and not event.routine] or known


def _preview(view: View, guess: State, move: str, lang: str) -> dict[str, Any]:
    """`guess` is any sample of the view."""
    effects = guess.explain(move)
    mover, events = view.to_move, foreseeable(effects, view.seat)
    assert mover is not None
    sentences = [event.text(lang) for event in first_few(events, lang)]
    if mover != CHANCE and not any(event.reveals for event in effects):
        after = viewed_by(guess.play(move), view.seat)
        if change := after.scores()[mover] - view.scores()[mover]:
            sentences.append(
                messages_for("core", lang)(
                    "board:score-change",
                    change=f"{figure(change):+}".replace("-", "\N{MINUS SIGN}"),
                )
            )
    places = [place for event in events[: len(sentences)] for place in event.places]
    return {"text": " ".join(sentences), "places": places}


def _scores(view: View, remembers: bool) -> dict[str, Any]:
    """None stands for points that the viewer cannot see, and the totals leave those out."""
    game, sheets = view.game, []
    has_blanks = bool(game.secret_scores) and view.sample(Random(0)).facts != view.facts
    for seat in range(game.players):
        sheet: dict[str, int | None] = dict(view.score_sheet(seat))
        may_look = remembers or (game.owner_may_look and view.seat == seat)
        if view.to_move is not None and not may_look:
            sheet |= {rule: None for rule in game.face_down_scores if sheet[rule]}
        if has_blanks and view.seat != seat:
            sheet |= dict.fromkeys(game.secret_scores)
        sheets.append(sheet)
    return {
        "rows": [
            {
                "rule": rule,
                "points": [(p := sheet.get(rule, 0)) and figure(p) for sheet in sheets],
                "places": [score_places(game, seat, rule) for seat in range(game.players)],
            }
            for rule in dict.fromkeys(rule for sheet in sheets for rule in sheet)
        ],
        "totals": [figure(sum(filter(None, sheet.values()))) for sheet in sheets],
        "winners": [] if game.has_payoffs else view.winners(),
    }
