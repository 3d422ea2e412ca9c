"""The links that Share offers for the activity on show."""

from collections.abc import Iterator
from typing import Any

from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.board.screen import BoardScreen
from toolkit.screens.classroom.links import Link, packed
from toolkit.screens.editor.setup import SetupScreen
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.screen import Screen

Offer = dict[str, Any]


def offers(here: Link, screen: Screen | None, is_public: bool, words: Messages) -> Iterator[Offer]:
    """A lesson that is not `is_public` is in this browser alone, so no link can lead to it."""
    if isinstance(screen, LessonScreen) and is_public:
        course = screen.course
        link = here._replace(step=course.attempt.step.id, path="short" * course.is_short)
        yield {"label": words("share:step"), "address": link.address}
    elif isinstance(screen, SetupScreen):
        try:
            yield _holding(Record(screen.built()), here, "share:position", words)
        except InvalidInput as problem:
            yield {"label": words("share:position"), "warning": str(problem)}
    elif isinstance(screen, PositionScreen) and here.activity != "practice":
        if isinstance(screen, BoardScreen):
            yield _holding(screen.table.record, here, "share:game", words)
        opens = here if here.activity == "explorer" else here._replace(activity="board")
        yield _holding(_position_at(screen.node), opens, "share:position", words)
    page = here if is_public else here._replace(activity="")
    yield {"label": words("share:page"), "address": page.address}


def _position_at(node: Node) -> Record:
    """Only a position between turns can be written down, so the rest is given as moves."""
    nodes = [] if node.state.at_turn_start or not node.parent else node.turn()
    moves = [each for each in nodes if each.parent]
    record = Record((moves[0].parent or node).state if moves else node.state)
    for each in moves:
        record.play(each.move)
    return record


def _holding(record: Record, link: Link, label: str, words: Messages) -> Offer:
    """A record holds every hand, so even a link that opens on one seat's view tells the others."""
    game, data = record.start.game, record.to_data()
    data.pop("vote", None)
    try:
        address = link._replace(game=game.name, share=packed(data, words)).address
    except InvalidInput as problem:
        return {"label": words(label), "warning": str(problem)}
    is_secret = game.has_secrets and record.node.line()[-1].state.to_move is not None
    warning = words("share:secrets") if is_secret else None
    return {"label": words(label), "address": address, "warning": warning}
