"""What some moves did, as one seat may hear it: in sentences and small pictures, deals summed up.

A deal is a run of chance's moves whose sentences can be summed up. A game allows that by giving
such a sentence a twin that ends in `-all`. The twin gets lists of the values, and `$times`.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from toolkit.drawing.svg import Canvas
from toolkit.language.messages import messages_for
from toolkit.language.writing_systems import width_of
from toolkit.model.abilities import DrawsIcons
from toolkit.model.events import Event
from toolkit.model.game import Game
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node

STRIP_CHARACTERS = 200  # Latin ones; a Japanese one is as wide as two


class Viewpoint(NamedTuple):
    """Whose knowledge a page shows, and how."""

    seat: int | None  # or ALL_SEEING; None is a spectator
    lang: str
    remembers: bool = True  # it shows what everyone has seen, but now lies face down
    is_narrow: bool = False
    foretells: bool = True  # its picture may show what a move would bring
    facing: int | None = None  # the seat from whose side a picture of everything is drawn

    def knows(self, events: Iterable[Event]) -> list[Event]:
        return [event for event in events if event.is_known_to(self.seat)]


def told(nodes: Iterable[Node], viewpoint: Viewpoint) -> list[Event]:
    """The events of some moves in a row, with each seat's share of a deal as one."""
    groups: list[list[Event]] = []
    shares: dict[object, list[Event]] = {}
    for node in nodes:
        if not continues_deal(node):
            shares = {}
        for at, event in enumerate(viewpoint.knows(node.events)):
            if not _can_be_summed(event):
                groups.append([event])
            elif at == 0:  # a later one tells of the same card, for those who do not see it
                share = shares.setdefault((event.sentence, event.values.get("seat")), [])
                groups += [] if share else [share]
                share.append(event)
    return [_summed(group) if _can_be_summed(group[0]) else group[0] for group in groups]


def continues_deal(node: Node) -> bool:
    return node.parent is not None and _is_dealing(node) and _is_dealing(node.parent)


def joins_last(node: Node) -> bool:
    """Whether a move shares a row with the last. A comment ends one, and a variation begins one."""
    before = node.parent
    return bool(before and continues_deal(node) and not before.comment and len(before.children) < 2)


def _is_dealing(node: Node) -> bool:
    return bool(node.events) and _can_be_summed(node.events[0])


def _can_be_summed(event: Event) -> bool:
    return messages_for(event.game).has(f"{event.rule}:{event.sentence}-all")


def _summed(events: list[Event]) -> Event:
    first = events[0]
    values: dict[str, Any] = {name: [e.values[name] for e in events] for name in first.values}
    values |= {"seat": first.values.get("seat"), "times": len(events)}
    return replace(first, sentence=f"{first.sentence}-all", values=values)


def latest(events: list[Event], lang: str, room: int = STRIP_CHARACTERS) -> list[Event]:
    return first_few(events[::-1], lang, room)[::-1]


def first_few(events: list[Event], lang: str, room: int = STRIP_CHARACTERS) -> list[Event]:
    """As many as fit, and at least one. The strip has three lines, and the log has the rest."""
    for count, event in enumerate(events):
        room -= width_of(event.text(lang))
        if count and room < 0:
            return events[:count]
    return events


def news_data(events: list[Event], game: Game[Any], lang: str) -> dict[str, Any]:
    """For the strip: its text, and the pictures that follow some of its sentences."""
    lines = [line_data(event, game, lang) for event in events]
    pictured = [line for line in lines if line["icons"]]
    return {"news": " ".join(line["text"] for line in lines), "pictured": pictured}


def line_data(event: Event, game: Game[Any], lang: str) -> dict[str, Any]:
    """A sentence, its rule, and a picture of each thing that it names."""
    things = [
        f"{name} {thing}"
        for name, value in event.values.items()
        for thing in (value if isinstance(value, list | tuple) else [value])
    ]
    icons = [icon for thing in things if (icon := icon_of(game, thing))]
    return {"text": event.text(lang), "rule": event.rule, "icons": icons}


def icon_of(game: Game[Any], what: str) -> str | None:
    return _drawn(game, what) if isinstance(game, DrawsIcons) else None


@lru_cache(maxsize=1024)
def _drawn(game: Any, what: str) -> str | None:
    canvas = Canvas(messages_for(game.name))
    game.draw_icon(what, canvas)
    return canvas.finish("") if canvas.width else None


def move_in_words(node: Node, viewpoint: Viewpoint) -> str:
    """The move that led to a node, or just that it is a secret."""
    assert node.parent is not None
    before, words = node.parent.state, messages_for("core", viewpoint.lang)
    if not node.move_is_known_to(viewpoint.seat):
        return f"({words('label:secret')})"
    # Words for such a move would name the secret, which may still be one in the line on show.
    if node.move in before.game.secret_moves and viewpoint.seat not in (before.to_move, ALL_SEEING):
        return f"({words('label:secret')})"
    return in_words(before, [node.move], words)
