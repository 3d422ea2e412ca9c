"""The editor's changes to the order of play. Each keeps every marker in a place where it can be."""

from toolkit.catalog.five_tribes.components import ZERO_SPOTS
from toolkit.catalog.five_tribes.state import Facts, Marker
from toolkit.model.tuples import without


def moved(table: Facts, seat: int, old: int | None, new: int | None) -> Facts:
    """A marker goes to a spot, or to the back of the queue. One that is in its way queues."""
    track, queue = table.track, table.queue
    if old is None:
        queue = without(queue, seat)
    else:
        track = without(track, Marker(old, seat))
    if new is None:
        return _arranged(table, track, (*queue, seat))
    rivals = [marker for marker in track if marker.price == new]
    if len(rivals) >= (1 if new else ZERO_SPOTS):
        track, queue = without(track, rivals[-1]), (*queue, rivals[-1].seat)
    in_order = sorted((Marker(new, seat), *track), key=lambda marker: -marker.price)
    return _arranged(table, tuple(in_order), queue)


def _arranged(table: Facts, track: tuple[Marker, ...], queue: tuple[int, ...]) -> Facts:
    is_bidding = not track or (bool(queue) and table.stage != "take")
    return table._replace(track=track, queue=queue, stage="bid" if is_bidding else "take")


def with_mover(table: Facts, seat: int) -> Facts:
    """The seat's first marker changes places with the one that is due."""
    on_track, queue = [marker.seat for marker in table.track], list(table.queue)
    is_playing = table.stage == "take"
    seats = on_track + queue if is_playing else queue + on_track
    if seat not in seats:
        return table
    seats[seats.index(seat)], seats[0] = seats[0], seat
    if is_playing:
        on_track, queue = seats[: len(on_track)], seats[len(on_track) :]
    else:
        queue, on_track = seats[: len(queue)], seats[len(queue) :]
    track = tuple(Marker(old.price, new) for old, new in zip(table.track, on_track, strict=True))
    return table._replace(track=track, queue=tuple(queue))


def with_other_phase(table: Facts) -> Facts:
    """Bidding needs a marker in the queue, and playing needs one on the track."""
    if not (table.track and table.queue):
        return table
    return table._replace(stage="bid" if table.stage == "take" else "take")


def new_round(table: Facts) -> Facts:
    queue = (*table.queue, *(marker.seat for marker in table.track))
    return table._replace(stage="bid", track=(), queue=queue, is_ending=False)


def last_turn(table: Facts) -> Facts:
    seat = table.next_player
    queue = without(new_round(table).queue, seat)
    return table._replace(stage="take", track=(Marker(0, seat),), queue=queue, is_ending=True)
