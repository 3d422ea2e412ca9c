"""What the others did since a seat last moved, for when it is to move again."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from toolkit.language.players import called
from toolkit.model.events import Event
from toolkit.model.game import Game, State
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.screens.position.telling import STRIP_CHARACTERS, Viewpoint, latest, news_data

MOST_MISSED = 200  # moves
LEAST_SHARE = 110  # characters, for a turn's two or three sentences. The strip can scroll.


class Deed(NamedTuple):
    doer: int
    event: Event
    is_joint: bool  # it came in a move that set off everyone's, as a reveal does


def missed_moves(node: Node) -> list[Node]:
    """Those since the mover's last, if a rival has done something in them that matters."""
    seat, missed = node.state.to_move, list[Node]()
    while node.parent and node.parent.state.to_move != seat and len(missed) < MOST_MISSED:
        missed.append(node)
        node = node.parent
    if node.scenes:  # its own move set off everyone's, as a reveal does
        missed.append(node)
    missed.reverse()
    doers = {deed.doer for deed in _deeds(missed, None) if not deed.event.routine}
    return missed if seat not in (None, CHANCE) and doers - {seat} else []


def meanwhile_data(missed: list[Node], viewpoint: Viewpoint) -> dict[str, Any]:
    """A mark for each place that a rival changed, and a fair share of the strip for each seat."""
    state, lang = missed[-1].state, viewpoint.lang
    deeds = list(_deeds(missed, viewpoint.seat))
    marks = {
        event.places[0]: doer for doer, event, _ in deeds if _leaves_a_trace(event, state.game)
    }
    return news_data(_worth_telling(deeds, state, lang), state.game, lang) | {
        "meanwhile": [[place, doer] for place, doer in marks.items() if doer != state.to_move]
    }


def _worth_telling(deeds: list[Deed], state: State, lang: str) -> list[Event]:
    """In the order in which they happened, though several seats' may be interleaved."""
    notable = [deed for deed in deeds if not deed.event.routine]
    by_doer: dict[int, list[Event]] = defaultdict(list)
    for doer, event, _ in notable:
        by_doer[doer].append(event)
    room = max(LEAST_SHARE, STRIP_CHARACTERS // len(by_doer))
    shares = {id(each) for doer, own in by_doer.items() for each in _share(own, doer, lang, room)}

    def is_needed(deed: Deed) -> bool:
        """Its outcome makes no sense without what a rival showed, and what that moved."""
        is_key = deed.event.reveals or _leaves_a_trace(deed.event, state.game)
        return deed.is_joint and deed.doer != state.to_move and is_key

    return [deed.event for deed in notable if id(deed.event) in shares or is_needed(deed)]


def _leaves_a_trace(event: Event, game: Game[Any]) -> bool:
    """Not if it only counts several places, as builders do, or only puts a question to a rival."""
    if len(event.places) != 1 or (event.routine and "rival" in event.values):
        return False
    return not event.places[0].startswith(game.passing_places)


def _share(events: list[Event], doer: int, lang: str, room: int) -> list[Event]:
    """The latest that fit. They begin with one that says whose doing they are."""
    fit = len(events) - len(latest(events, lang, room))
    naming = [at for at, event in enumerate(events) if called(doer) in event.text(lang)] or [fit]
    return events[next((at for at in naming if at >= fit), naming[-1]) :]


def _deeds(nodes: list[Node], viewer: int | None) -> Iterator[Deed]:
    """The events that the viewer knows of, each with the seat whose doing it is."""
    for node in nodes:
        doer = node.parent.state.to_move if node.parent else None
        is_for_others = doer == CHANCE or node.scenes  # then it is the seat that was last named
        for event in node.events:
            if event.is_known_to(viewer) and not (node.scenes and event.routine):
                doer = event.values.get("seat", doer) if is_for_others else doer
                if doer is not None and doer != CHANCE:
                    yield Deed(doer, event, bool(node.scenes))
