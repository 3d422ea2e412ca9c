"""What the others did since a seat last moved, for when it is to move again."""

from collections import defaultdict
from typing import Any

from toolkit.model.events import Event
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.screens.position.telling import STRIP_CHARACTERS, Viewpoint, latest, news_data

MOST_MISSED = 200  # moves


def missed_moves(node: Node) -> list[Node]:
    """Those since the mover's last, if a rival has done something in them that matters."""
    seat, missed = node.state.to_move, list[Node]()
    while node.parent and node.parent.state.to_move != seat and len(missed) < MOST_MISSED:
        missed.append(node)
        node = node.parent
    if missed and node.scenes:  # its own move set off everyone's, as a reveal does
        missed.append(node)
    missed.reverse()
    doers = {doer for doer, event in _deeds(missed) if event.is_known_to(None)}
    return missed if seat not in (None, CHANCE) and doers - {seat} else []


def meanwhile_data(missed: list[Node], viewpoint: Viewpoint) -> dict[str, Any]:
    """A mark for each place where a rival acted, and a fair share of the strip for each seat."""
    state, lang = missed[-1].state, viewpoint.lang
    deeds = [(doer, event) for doer, event in _deeds(missed) if event.is_known_to(viewpoint.seat)]
    by_doer: dict[int, list[Event]] = defaultdict(list)
    for doer, event in deeds:
        by_doer[doer].append(event)
    room = STRIP_CHARACTERS // len(by_doer)
    kept = [event for events in by_doer.values() for event in latest(events, lang, room)]
    marks = {place: doer for doer, event in deeds for place in event.places}
    return news_data(kept, state.game, lang) | {
        "meanwhile": [[place, doer] for place, doer in marks.items() if doer != state.to_move]
    }


def _deeds(nodes: list[Node]) -> list[tuple[int, Event]]:
    """The events that matter, each after the seat whose doing it is."""
    deeds = []
    for node in nodes:
        doer = node.parent.state.to_move if node.parent else None
        is_for_others = doer == CHANCE or node.scenes  # then it is the seat that was last named
        for event in node.events:
            doer = event.values.get("seat", doer) if is_for_others else doer
            if doer in range(node.state.game.players) and not event.routine:
                deeds.append((doer, event))
    return deeds
