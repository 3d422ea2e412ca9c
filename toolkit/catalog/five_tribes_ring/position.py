"""Positions of the ring game as plain data: checked on the way in, complete on the way out."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from toolkit.catalog.five_tribes_ring.components import (
    COLOURS,
    MARKET_SIZE,
    REGIONS,
    Colour,
    Djinn,
    Good,
    in_order,
)
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import PROVISO_SEAT, Facts, Player, Stage, ending, owner
from toolkit.inputs.forms import Count, Flag, Form
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.position_parts import (
    as_lists,
    check_stage,
    check_stage_fields,
    one_for_each_seat,
    read_meeples,
    reasons_of,
    rest_of,
)
from toolkit.model.tuples import left_in

CONTROL_STAGES = ("draw-goods", "draw-score", "buy", "reveal")
# The mid-turn fields that each stage needs.
FIELDS = {"drop": ("hand", "at"), **dict.fromkeys(CONTROL_STAGES, ("at", "matched"))}

because = reasons_of("five-tribes-ring")  # a sentence in editor.ftl

Meeples = Annotated[str, AfterValidator(partial(read_meeples, COLOURS))]


class PlayerForm(Form):
    coins: Count = 1
    points: Count = 0
    killed: Count = 0
    loot: Count = 0
    goods: list[Good] = []
    cards: list[Count] = []
    djinns: list[Djinn] = []
    proviso: Flag | None = None  # left out, it is as at the start of the game


class PositionForm(Form):
    regions: Annotated[list[Meeples], Field(min_length=len(REGIONS), max_length=len(REGIONS))]
    market: Annotated[list[Djinn], Field(max_length=MARKET_SIZE)]
    turn: Count = 0
    players: list[PlayerForm] | None = None
    extra: Flag = False
    stage: Stage = "take"
    hand: Meeples = ""
    at: Literal["A", "B", "C", "D", "E"] | None = None
    matched: Colour | None = None


def to_position(facts: Facts) -> dict[str, Any]:
    position: dict[str, Any] = {
        "regions": list(facts.regions),
        "turn": facts.turn,
        "market": list(facts.market),
        "players": [as_lists(player._asdict()) for player in facts.players],
    }
    if facts.extra:
        position["extra"] = True
    if facts.stage != "take":
        position["stage"] = facts.stage
    if facts.hand:
        position |= {"at": REGIONS[facts.at], "hand": facts.hand}
    if facts.matched:
        position |= {"at": REGIONS[facts.at], "matched": COLOURS[facts.matched]}
    return position


def read_table(settings: Settings, position: Mapping[str, Any]) -> Facts:
    """What a position lists, possible or not. The decks are left empty."""
    form = PositionForm.read(position)
    given = [name for name in ("hand", "at", "matched") if getattr(form, name)]
    check_stage_fields(form.stage, given, FIELDS.get(form.stage, ()))
    return Facts(
        regions=tuple(form.regions),
        players=_read_players(one_for_each_seat(form.players, PlayerForm, settings.players)),
        market=in_order(form.market),
        turn=form.turn,
        extra=form.extra,
        stage=form.stage,
        hand=form.hand,
        at=REGIONS.index(form.at or "A"),
        matched=(form.matched or "")[:1],
    )


def cards_out(facts: Facts) -> tuple[list[str], list[int], list[str]]:
    """The goods, score cards and djinns that are not in their decks."""
    return (
        [good for player in facts.players for good in player.goods],
        [card for player in facts.players for card in player.cards],
        [*facts.market, *(djinn for player in facts.players for djinn in player.djinns)],
    )


def with_piles(settings: Settings, table: Facts) -> Facts:
    """The decks hold whatever is not out."""
    box, (goods, cards, djinns) = settings.box, cards_out(table)
    return table._replace(
        goods_deck=left_in(box.goods_deck(), goods),
        score_deck=left_in(box.score_deck(), cards),
        djinn_deck=left_in(box.djinn_deck(), djinns),
    )


def from_position(settings: Settings, position: Mapping[str, Any]) -> Facts:
    facts, box = read_table(settings, position), settings.box
    goods, cards, djinns = cards_out(facts)
    facts = facts._replace(
        goods_deck=rest_of(box.goods_deck(), goods, "goods", because("goods")),
        score_deck=rest_of(box.score_deck(), cards, "cards", because("cards")),
        djinn_deck=rest_of(box.djinn_deck(), djinns, "market and djinns", because("djinns")),
        boxed=_boxed_meeples(facts, box.meeples_per_colour),
    )
    _check_turn(settings, facts)
    check_stage(facts.stage, _why_stage_cannot_be(settings, facts))
    is_over = facts.stage == "take" and ending(settings, facts)
    return facts._replace(stage="over") if is_over else facts


def _read_players(forms: list[PlayerForm]) -> tuple[Player, ...]:
    for seat, form in enumerate(forms):
        if form.proviso and seat != PROVISO_SEAT:
            raise ImpossiblePosition(
                f"players[{seat}].proviso: only the second player gets this card",
                because("proviso"),
            )
    return tuple(
        Player(
            coins=form.coins,
            points=form.points,
            killed=form.killed,
            loot=form.loot,
            goods=in_order(form.goods),
            cards=tuple(sorted(form.cards)),
            djinns=in_order(form.djinns),
            proviso=seat == PROVISO_SEAT if form.proviso is None else form.proviso,
        )
        for seat, form in enumerate(forms)
    )


def _boxed_meeples(facts: Facts, per_colour: int) -> int:
    in_play, players = "".join(facts.regions) + facts.hand, facts.players
    for letter, colour in COLOURS.items():
        if (count := in_play.count(letter)) > per_colour:
            raise ImpossiblePosition(
                f"regions: {count} {colour} meeples, but the box has {per_colour}",
                because("meeples", colour=colour, count=count, most=per_colour),
            )
    killed = sum(player.killed for player in players)
    if (whites := killed + in_play.count("w")) > per_colour:
        raise ImpossiblePosition(
            f"killed: that makes {whites} whites, but the box has {per_colour}",
            because("killed", count=whites, most=per_colour),
        )
    total = len(in_play) + killed + sum(player.loot for player in players)
    in_box = per_colour * len(COLOURS)
    if total > in_box:
        raise ImpossiblePosition(
            f"loot: that makes {total} meeples, but the box has {in_box}",
            because("loot", count=total, most=in_box),
        )
    return in_box - total


def _check_turn(settings: Settings, facts: Facts) -> None:
    if settings.turn_limit is not None:
        between_turns = facts.stage in ("take", "over") and not facts.extra
        last = settings.turn_limit if between_turns else settings.turn_limit - 1
        if facts.turn > last:
            raise ImpossiblePosition(
                f"turn: {settings.rounds} rounds allow 0 to {last}, found {facts.turn}",
                because("turn", rounds=settings.rounds),
            )
    seat = owner(settings, facts)
    if facts.extra and (seat != PROVISO_SEAT or facts.players[seat].proviso):
        raise ImpossiblePosition(
            "extra: it must be the second player's turn, with the proviso returned",
            because("extra"),
        )


def _why_stage_cannot_be(settings: Settings, facts: Facts) -> str | None:
    stage, player = facts.stage, facts.players[owner(settings, facts)]
    if facts.matched and facts.regions[facts.at].count(facts.matched) < 2:
        return f"{REGIONS[facts.at]} does not hold two {COLOURS[facts.matched]} meeples"
    if facts.matched != {"draw-goods": "w", "draw-score": "g"}.get(stage, facts.matched):
        return f"a {COLOURS[facts.matched]} match does not draw from that deck"
    if stage in ("draw-goods", "draw-score", "reveal") and not facts.deck_in_use:
        return "that deck is empty"
    if stage == "buy" and (not facts.market or player.coins < facts.djinn_price):
        return "the mover can afford no djinn"
    if stage == "reveal" and len(facts.market) == MARKET_SIZE:
        return "the market is full"
    if stage == "proviso" and not (player.proviso and any(facts.regions)):
        return "that needs the proviso card and a meeple on the board"
    if stage == "over" and not ending(settings, facts):
        return "there are meeples and turns left"
    return None
