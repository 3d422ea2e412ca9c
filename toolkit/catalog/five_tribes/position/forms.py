"""Positions of Five Tribes as plain data: checked on the way in, complete on the way out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, zip_longest
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from toolkit.catalog.five_tribes.components import (
    CELL_NUMBERS,
    CELLS,
    COLOURS,
    COLUMNS,
    DJINNS,
    DJINNS_ON_OFFER,
    ELDER,
    ROW_LENGTH,
    ROWS,
    VIZIER,
    ZERO_SPOTS,
    Card,
    Djinn,
    Tile,
    heap,
    markers_of,
    pile,
)
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import NOBODY, Facts, Marker, Player, Stage, Step
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.inputs.errors import shortened, shown
from toolkit.inputs.forms import Count, Flag, Form, Name
from toolkit.inputs.names import Names
from toolkit.language.formatting import seat_name
from toolkit.model import position_parts
from toolkit.model.tuples import left_in

KINDS = {"v": "village", "s": "sacred", "o": "oasis", "m": "small-market", "l": "large-market"}
LETTERS = {kind: letter for letter, kind in KINDS.items()}
TURN_FIELDS = ("step", "path", "hand", "used", "active", "due", "target", "shown")

_meeples = partial(position_parts.read_meeples, COLOURS)


def _tile(text: str) -> Tile:
    letter, value = text.strip()[:1], text.strip()[1:]
    if letter not in KINDS or not value.isdecimal() or len(value) > 2:
        raise ValueError(
            f"expected one of {', '.join(KINDS)} and a value, as in s12; found {shown(text)}"
        )
    return Tile(KINDS[letter], int(value))


def _target(text: str) -> str:
    seats = map(seat_name, range(len(SEAT_STYLES)))
    return Names(["", *CELLS, *seats]).read("tile or seat", text)


def _split(text: str) -> list[str]:
    rows = [row.split(",") for row in text.split("/")]
    if [len(row) for row in rows] != [COLUMNS] * ROWS:
        found = shortened(", ".join(str(len(row)) for row in rows))
        raise ValueError(f"expected {ROWS} rows of {COLUMNS} tiles, found rows of {found}")
    return list(chain(*rows))


def _joined(cells: Sequence[str]) -> str:
    return "/".join(",".join(cells[row * COLUMNS : (row + 1) * COLUMNS]) for row in range(ROWS))


Cell = Annotated[str, AfterValidator(partial(position_parts.read_cell, CELLS))]
Few = Annotated[Count, Field(le=999)]


class PlayerForm(Form):
    gold: Count | None = None
    viziers: Few = 0
    elders: Few = 0
    cards: list[Card] = []
    drawn: list[Card] = []
    djinns: list[Djinn] = []


class MarkerForm(Form):
    seat: Count
    bid: Count


class PositionForm(Form):
    meeples: Name
    tiles: Name | None = None
    camels: dict[Cell, Count] = {}
    palms: dict[Cell, Few] = {}
    palaces: dict[Cell, Few] = {}
    players: list[PlayerForm] | None = None
    row: Annotated[list[Card], Field(max_length=ROW_LENGTH)] | None = None
    discards: list[Card] = []
    djinns: Annotated[list[Djinn], Field(max_length=DJINNS_ON_OFFER)] | None = None
    djinn_discards: list[Djinn] = []
    track: list[MarkerForm] | None = None
    queue: list[Count] | None = None
    ending: Flag = False

    stage: Stage | None = None
    step: Step = "move"
    path: list[Cell] = []
    hand: Annotated[str, AfterValidator(_meeples)] = ""
    used: list[Djinn] = []
    active: list[Djinn] = []
    due: Annotated[Count, Field(le=3)] = 0
    target: Annotated[str, AfterValidator(_target)] = ""
    shown: list[Card | Djinn] = []

    @field_validator("meeples", "tiles")
    @classmethod
    def _is_a_grid(cls, text: str | None, info: Any) -> str | None:
        for cell in _split(text) if text is not None else ():
            (_meeples if info.field_name == "meeples" else _tile)(cell)
        return text


def to_position(facts: Facts) -> dict[str, Any]:
    def by_cell(values: Iterable[int], blank: int) -> dict[str, int]:
        return {cell: value for cell, value in zip(CELLS, values, strict=True) if value != blank}

    players = [position_parts.as_lists(player._asdict()) for player in facts.players]
    turn = {name: getattr(facts, name) for name in TURN_FIELDS}
    turn = {name: value for name, value in turn.items() if value != Facts._field_defaults[name]}
    if facts.path:
        turn["path"] = [CELLS[cell] for cell in facts.path]
    return {
        "meeples": _joined([meeples or "-" for meeples in facts.meeples]),
        "tiles": _joined([f"{LETTERS[tile.kind]}{tile.value}" for tile in facts.tiles]),
        "camels": by_cell(facts.owners, NOBODY),
        "palms": by_cell(facts.palms, 0),
        "palaces": by_cell(facts.palaces, 0),
        "players": [{n: v for n, v in player.items() if n != "camels"} for player in players],
        "row": list(facts.row),
        "discards": list(facts.discards),
        "djinns": list(facts.djinn_row),
        "djinn_discards": list(facts.djinn_discards),
        "track": [{"seat": marker.seat, "bid": marker.price} for marker in facts.track],
        "queue": list(facts.queue),
        "ending": facts.is_ending,
        "stage": facts.stage,
        **position_parts.as_lists(turn),
    }


def read_table(settings: Settings, position: Mapping[str, Any]) -> Facts:
    """A position that is well formed. `checks.py` says whether it could be."""
    form, seats = PositionForm.read(position), settings.players
    forms = position_parts.one_for_each_seat(form.players, PlayerForm, seats)
    track, queue = _read_markers(form, seats)
    named = {"camels": form.camels.values(), "track": [m.seat for m in track], "queue": queue}
    for field, listed in named.items():
        position_parts.check_seats(field, listed, seats)
    placed = Counter(form.camels.values())
    players = tuple(
        Player(
            settings.box.gold if each.gold is None else each.gold,
            settings.box.camels_each(seats) - placed[seat],
            each.viziers,
            each.elders,
            pile(each.cards),
            pile(each.drawn),
            pile(each.djinns),
        )
        for seat, each in enumerate(forms)
    )
    tiles = map(_tile, _split(form.tiles)) if form.tiles else _mixed(settings.box.all_tiles())
    facts = Facts(
        tiles=tuple(tiles),
        meeples=tuple(map(_meeples, _split(form.meeples))),
        owners=tuple(form.camels.get(cell, NOBODY) for cell in CELLS),
        palms=tuple(form.palms.get(cell, 0) for cell in CELLS),
        palaces=tuple(form.palaces.get(cell, 0) for cell in CELLS),
        players=players,
        row=tuple(form.row or ()),
        discards=pile(form.discards),
        djinn_row=tuple(form.djinns or ()),
        djinn_discards=pile(form.djinn_discards),
        queue=queue,
        track=track,
        is_ending=form.ending,
        stage=form.stage or ("take" if track else "bid"),
        step=form.step,
        path=tuple(CELL_NUMBERS[cell] for cell in form.path),
        hand=form.hand,
        used=pile(form.used),
        active=tuple(form.active),
        due=form.due,
        target=form.target,
        shown=pile(form.shown),
    )
    piled = with_piles(settings, facts)
    if form.row is None:
        facts = facts._replace(row=_mixed(piled.deck)[:ROW_LENGTH])
    if form.djinns is None:
        facts = facts._replace(djinn_row=piled.djinn_deck[:DJINNS_ON_OFFER])
    return with_piles(settings, facts)


def _read_markers(form: PositionForm, seats: int) -> tuple[tuple[Marker, ...], tuple[int, ...]]:
    """With neither given, P1 plays first. With only the track, the others are in the queue."""
    markers = markers_of(seats)
    if form.track is None and form.queue is None:
        prices = [1] * (len(markers) - ZERO_SPOTS) + [0] * ZERO_SPOTS
        return tuple(map(Marker, prices, markers)), ()
    track = tuple(Marker(each.bid, each.seat) for each in form.track or ())
    rest = left_in(markers, [marker.seat for marker in track])
    return track, rest if form.queue is None else tuple(form.queue)


def _mixed(pieces: Sequence[Any]) -> tuple[Any, ...]:
    """One of each kind in turn, as a fixed default.

    >>> _mixed("aaabbc")
    ('a', 'b', 'c', 'a', 'b', 'a')
    """
    kinds: dict[str, list[Any]] = {}
    for piece in pieces:
        kinds.setdefault(piece.kind if isinstance(piece, Tile) else piece, []).append(piece)
    return tuple(piece for piece in chain(*zip_longest(*kinds.values())) if piece)


def meeples_out(facts: Facts) -> str:
    kept = (ELDER * player.elders + VIZIER * player.viziers for player in facts.players)
    return heap("".join((*facts.meeples, facts.hand, *kept)))


def cards_out(facts: Facts) -> list[str]:
    held = [card for player in facts.players for card in player.hand]
    shown = [each for each in facts.shown if each not in DJINNS]
    return [*facts.row, *facts.discards, *held, *shown]


def djinns_out(facts: Facts) -> list[str]:
    held = [djinn for player in facts.players for djinn in player.djinns]
    shown = [each for each in facts.shown if each in DJINNS]
    return [*facts.djinn_row, *facts.djinn_discards, *held, *shown]


def with_piles(settings: Settings, table: Facts) -> Facts:
    """The bag and the decks hold whatever is not out."""
    return table._replace(
        bag=heap("".join(left_in(tuple(settings.box.all_meeples()), meeples_out(table)))),
        deck=left_in(settings.box.all_cards(), cards_out(table)),
        djinn_deck=left_in(DJINNS, djinns_out(table)),
    )
