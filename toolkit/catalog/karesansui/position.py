"""Positions of Karesansui as plain data: checked on the way in, complete on the way out."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from toolkit.catalog.karesansui.components import (
    CELLS,
    COLUMNS,
    FACES,
    FIRST_CELLS,
    MOST_VIRTUE,
    NEIGHBOURS,
    ROWS,
    STONES,
    Cell,
    Face,
    Gardener,
    Stone,
)
from toolkit.catalog.karesansui.rules import actions, gardeners, tiles
from toolkit.catalog.karesansui.rules.placement import against_stone
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import EMPTY, Facts, Player, Stage, cell_place
from toolkit.inputs.errors import inside, shown
from toolkit.inputs.forms import Count, Flag, Form, Name
from toolkit.inputs.names import Names
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.position_parts import (
    as_lists,
    check_seats,
    check_stage,
    check_stage_fields,
    one_for_each_seat,
    reasons_of,
    rest_of,
)

because = reasons_of("karesansui")  # a sentence in editor.ftl

# For each stage: the mid-turn fields that it needs, and those that it may have as well.
MID_TURN = ("drawn", "declined", "placing", "asked", "brought", "to_bring")
FIELDS: dict[str, tuple[list[str], list[str]]] = {
    "choose": (["drawn"], ["declined"]),
    "offer": (["asked", "drawn"], ["declined"]),
    "steal": (["asked", "placing"], ["drawn"]),
    "lay": (["asked", "placing"], ["drawn"]),
    "after-held": (["drawn"], []),
    "bring": (["to_bring"], ["brought"]),
    "brought": (["brought"], []),
}


def _row(text: str) -> str:
    faces = text.split()
    if len(faces) != COLUMNS or not all(face == "-" or face in FACES for face in faces):
        raise ValueError(
            f"a row is five tiles, such as 'wsss', or '-' for none; found {shown(text)}"
        )
    return " ".join(faces)


Row = Annotated[Name, AfterValidator(_row)]


class PlayerForm(Form):
    garden: Annotated[list[Row], Field(min_length=ROWS, max_length=ROWS)] | None = None
    monk: Cell | None = None
    virtue: Annotated[Count, Field(le=MOST_VIRTUE)] = 0
    stones: dict[Cell, Stone] = {}
    held: Face | None = None
    card: str | None = None
    gardener: Gardener | None = None
    gardener_used: Flag = False


class PositionForm(Form):
    to_move: Count = 0
    discards: list[Face] = []
    players: list[PlayerForm] | None = None
    stage: Stage = "draw"
    drawn: Face | None = None
    declined: list[Count] = []
    placing: Face | None = None
    asked: Count | None = None
    brought: list[Face] = []
    to_bring: Count = 0


def to_position(facts: Facts) -> dict[str, Any]:
    players = [write_player(player) for player in facts.players]
    position = {"to_move": facts.turn, "discards": facts.discards, "players": players}
    if facts.stage not in ("draw", "rest"):
        position["stage"] = facts.stage
    return as_lists(position | {name: getattr(facts, name) for name in _in_use(facts)})


def _in_use(facts: Facts) -> list[str]:
    return [name for name in MID_TURN if getattr(facts, name) != Facts._field_defaults[name]]


def write_player(player: Player) -> dict[str, Any]:
    faces = [face or "-" for face in player.garden]
    return {
        "garden": [" ".join(faces[at : at + COLUMNS]) for at in range(0, len(CELLS), COLUMNS)],
        "monk": None if player.monk is None else CELLS[player.monk],
        "virtue": player.virtue,
        "stones": {cell: kind for cell, kind in zip(CELLS, player.stones, strict=True) if kind},
        "held": player.held or None,
        "card": player.card or None,
        "gardener": player.gardener or None,
        "gardener_used": player.gardener_used,
    }


def read_player(settings: Settings, form: PlayerForm) -> Player:
    """Any tiles and stones at all. A monk that is left out stands on the first tile."""
    with inside("card"):
        card = "" if form.card is None else Names(settings.box.cards).read("card", form.card)
    garden = tuple(face.strip("-") for face in " ".join(form.garden or ()).split()) or EMPTY
    first = next((cell for cell in FIRST_CELLS if garden[cell]), None)
    return Player(
        garden=garden,
        stones=tuple(form.stones.get(cell, "") for cell in CELLS),
        monk=CELLS.index(form.monk) if form.monk else first,
        virtue=form.virtue,
        held=settings.box.tile_of(form.held or ""),
        card=card,
        gardener=form.gardener or "",
        gardener_used=form.gardener_used,
    )


def read_table(settings: Settings, position: Mapping[str, Any]) -> Facts:
    """What a position lists, possible or not. The pile is left empty."""
    form, seats = PositionForm.read(position), settings.players
    forms = one_for_each_seat(form.players, PlayerForm, seats)
    check_seats("to_move", [form.to_move], seats)
    check_seats("asked", [form.asked], seats)
    players = []
    for seat, player_form in enumerate(forms):
        with inside(f"players[{seat}]"):
            players.append(read_player(settings, player_form))
    facts = Facts(
        players=tuple(players),
        pile=(),
        discards=tuple(sorted(map(settings.box.tile_of, form.discards))),
        turn=form.to_move,
        stage=form.stage,
        drawn=settings.box.tile_of(form.drawn or ""),
        declined=tuple(sorted(set(form.declined))),
        placing=settings.box.tile_of(form.placing or ""),
        asked=form.asked,
        brought=tuple(sorted(map(settings.box.tile_of, form.brought))),
        to_bring=form.to_bring,
    )
    check_stage_fields(facts.stage, _in_use(facts), *FIELDS.get(facts.stage, ([], [])))
    return facts


def tiles_out(settings: Settings, facts: Facts) -> list[str]:
    """The tiles that are not in the pile."""
    faces = [*facts.discards, *facts.brought, facts.drawn, facts.placing]
    faces += [face for player in facts.players for face in (*player.garden, player.held)]
    return [settings.box.tile_of(face) for face in faces if face]


def from_position(settings: Settings, position: Mapping[str, Any]) -> Facts:
    facts = read_table(settings, position)
    for seat, player in enumerate(facts.players):
        with inside(f"players[{seat}]"):
            _check_garden(player, seat)
    pile = rest_of(settings.box.tile_pile(), tiles_out(settings, facts), "tiles", because("tiles"))
    facts = facts._replace(pile=pile)
    _check_stones_and_cards(settings, facts)
    check_stage(facts.stage, _why_stage_cannot_be(settings, facts))
    if facts.stage in ("draw", "rest", "over"):
        return tiles.start_turn(facts, facts.turn, None)
    return tiles.ready_to_draw(facts, None) if facts.stage == "bring" else facts


def _check_garden(player: Player, seat: int) -> None:
    def flaw(complaint: str, sentence: str, *cells: int) -> ImpossiblePosition:
        places, names = [cell_place(seat, cell) for cell in cells], [CELLS[cell] for cell in cells]
        return ImpossiblePosition(complaint, because(sentence, *places, seat=seat, cells=names))

    laid = {cell for cell, face in enumerate(player.garden) if face}
    joined = [cell for cell in FIRST_CELLS if cell in laid][:1]
    for cell in joined:
        joined += [other for other in NEIGHBOURS[cell] if other in laid and other not in joined]
    if len(joined) < len(laid):
        complaint = "garden: the tiles must be connected, and include a1 or a3"
        if not joined:
            raise flaw(complaint, "no-first-tile", *FIRST_CELLS)
        raise flaw(complaint, "cut-off", min(laid - set(joined)))
    if player.monk is not None and player.monk not in laid:
        raise flaw(f"monk: there is no tile on {CELLS[player.monk]}", "monk", player.monk)
    for cell, kind in enumerate(player.stones):
        if kind and cell not in laid:
            raise flaw(f"stones: there is no tile on {CELLS[cell]}", "stone", cell)
        if kind and (objection := against_stone(player.with_stone(cell, ""), cell)):
            cells = " and ".join(CELLS[each] for each in objection.cells)
            complaint = f"stones: {cells} share an edge, and are not both moss tiles"
            raise flaw(complaint, "stones-touch", *objection.cells)
    if player.stones.count("boat") > 1:
        raise flaw("stones: a player may have only one boat stone", "boats")


def _check_stones_and_cards(settings: Settings, facts: Facts) -> None:
    for kind in STONES:
        if (left := actions.supply(settings, facts, kind)) < 0:
            count = sum(player.stones.count(kind) for player in facts.players)
            raise ImpossiblePosition(
                f"stones: that is {-left} more {kind} than the supply has",
                because("supply", stone=kind, count=count, most=count + left),
            )
    for field in ("card", "gardener"):
        cards = [getattr(player, field) for player in facts.players]
        for card in filter(None, cards):
            holders = [seat for seat, held in enumerate(cards) if held == card]
            if len(holders) > 1:
                raise ImpossiblePosition(
                    f"{field}: two players have the same one",
                    because("same-card", seats=holders, card=card),
                )


def _why_stage_cannot_be(settings: Settings, facts: Facts) -> str | None:
    stage, player = facts.stage, facts.player
    gardener = player.gardener if player.gardener_used and player.monk is not None else ""
    lays_tiles = stage in (*FIELDS, "after-drawn")
    if lays_tiles and (player.is_full or facts.players[facts.actor].is_full):
        return "that garden is full"
    if not set(facts.declined) <= set(facts.rivals):
        return "only rivals can have declined"
    if stage == "offer" and (facts.actor in (facts.turn, *facts.declined) or facts.is_closing):
        return "that seat cannot be offered the tile"
    if stage == "steal" and facts.actor not in tiles.thieves(facts):
        return "that seat cannot steal"
    if (stage == "after-held" or (facts.placing and facts.drawn)) and player.held:
        return "the held tile has not gone"
    if stage == "after-drawn" and not player.held:
        return "no tile is held"
    if stage == "bonus" and not (actions.walk_moves(facts) and player.stones[player.monk or 0]):
        return "that needs a stone on the monk's tile, and a tile to walk to"
    is_too_full = gardener in gardeners.BRING_TILES and player.is_full
    if stage == "gardener" and (
        not gardener or is_too_full or not any(gardeners.choices(settings, facts))
    ):
        return "the mover has shown no gardener that offers a choice"
    most = {**gardeners.DRAWS, "collector": int(stage == "brought")}.get(gardener, 0)
    if len(facts.brought) + facts.to_bring > most:
        return "the mover has shown no gardener that brings so many tiles"
    if stage == "rest" and not player.is_full:
        return "the mover's garden is not full"
    if stage == "over" and not all(each.is_full for each in facts.players):
        return "a garden is not full"
    return None
