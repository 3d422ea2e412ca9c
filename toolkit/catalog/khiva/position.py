"""Positions of Khiva as plain data: checked on the way in, complete on the way out."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from toolkit.catalog.khiva.components import CARDS, COLOURS, OUTPOST, Colour, in_order
from toolkit.catalog.khiva.rules.camels import can_buy_salt, most_boost
from toolkit.catalog.khiva.rules.cards import next_to_be_dealt
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import CITY, Camel, Facts, Player, Spot, spot_place
from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.forms import Count, Form, Name
from toolkit.inputs.names import Names
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.options import check_players_listed
from toolkit.model.position_parts import (
    as_lists,
    check_seats,
    check_stage,
    check_stage_fields,
    reasons_of,
    rest_of,
)

CAMEL_STAGES = ("boost", "trade", "draw-carpet", "draw-tea")

because = reasons_of("khiva")  # a sentence in editor.ftl


def _colour_and_value(text: str) -> str:
    match text.split():
        case [colour, value] if value.isdecimal() and len(value) < 4:
            return f"{Names(COLOURS).read('colour', colour)} {int(value)}"
    raise ValueError(f"expected one of {', '.join(COLOURS)} and then a value, found {shown(text)}")


Token = Annotated[Name, AfterValidator(_colour_and_value)]


class CamelForm(Form):
    road: Count | None = None
    space: Annotated[Count, Field(ge=1, lt=OUTPOST)] | None = None  # none stays on an outpost
    tea: Count | None


class PlayerForm(Form):
    hand: list[Token]
    gems: Count = 0
    unscored: list[Token] = []
    tea: list[Count] = []
    carpets: list[Token] = []
    salt: list[Count] = []
    passed: Token | None = None
    playing: Token | None = None
    passing: Token | None = None


class PositionForm(Form):
    camels: dict[Colour, CamelForm]
    players: list[PlayerForm]
    played: list[Token] = []
    stage: Literal["pick", "boost", "trade", "draw-carpet", "draw-tea", "deal", "over"] = "pick"
    camel: Colour | None = None


def to_position(facts: Facts) -> dict[str, Any]:
    position: dict[str, Any] = {
        "camels": {
            colour: (camel.spot._asdict() if camel.spot != CITY else {}) | {"tea": camel.tea}
            for colour, camel in zip(COLOURS, facts.camels, strict=True)
        },
        "players": [_write_player(player) for player in facts.players],
        "played": list(facts.played),
    }
    if facts.stage != "pick":
        position["stage"] = facts.stage
    if facts.stage in CAMEL_STAGES:
        position["camel"] = facts.colour
    return position


def _write_player(player: Player) -> dict[str, Any]:
    fields = {name: value for name, value in as_lists(player._asdict()).items() if value != ""}
    return fields | {"passed": player.passed or None}


def read_table(settings: Settings, position: Mapping[str, Any]) -> Facts:
    """What a position lists, possible or not, with each card in one place. The piles are empty."""
    form = PositionForm.read(position)
    check_players_listed(len(form.players), settings.players)
    needed = ["camel"] if form.stage in CAMEL_STAGES else []
    check_stage_fields(form.stage, ["camel"] if form.camel else [], needed)
    camels = tuple(_read_camel(form.camels, colour, settings.players) for colour in COLOURS)
    players = tuple(map(_read_player, form.players))
    camel = COLOURS.index(form.camel or COLOURS[0])
    facts = Facts(camels, players, played=in_order(form.played), stage=form.stage, camel=camel)
    rest_of(CARDS, [*facts.played, *_held(players, "hand")], "hand and played", because("cards"))
    return facts


def tokens_out(facts: Facts) -> tuple[list[int], list[str], list[int]]:
    """The tea sets, carpets and salt that are not in their piles."""
    carried = [camel.tea for camel in facts.camels if camel.tea is not None]
    return (
        [*carried, *_held(facts.players, "tea")],
        _held(facts.players, "unscored", "carpets"),
        _held(facts.players, "salt"),
    )


def from_position(settings: Settings, position: Mapping[str, Any]) -> Facts:
    facts, box = read_table(settings, position), settings.box
    tea, carpets, salt = tokens_out(facts)
    facts = facts._replace(
        tea_pile=rest_of(box.tea_pile(), tea, "tea", because("tea")),
        carpet_pile=rest_of(box.carpet_pile(), carpets, "carpets", because("carpets")),
        salt_pile=rest_of(box.salt_pile(), salt, "salt", because("salt")),
    )
    if facts.at_turn_start and facts.empty_piles:
        facts = facts._replace(stage="over")
    _check_camels(facts)
    _check_hands(facts, settings.hand)
    check_picks(facts)
    check_stage(facts.stage, _why_stage_cannot_be(settings, facts))
    return facts


def _read_camel(forms: Mapping[Colour, CamelForm], colour: Colour, seats: int) -> Camel:
    if colour not in forms:
        raise InvalidInput(f"camels.{colour}: this field is required")
    form = forms[colour]
    if form.road is None and form.space is None:
        return Camel(CITY, form.tea)
    if form.road is None or form.space is None:
        raise InvalidInput(f"camels.{colour}: give both road and space, or neither for the city")
    check_seats(f"camels.{colour}.road", [form.road], seats)
    return Camel(Spot(form.road, form.space), form.tea)


def _read_player(form: PlayerForm) -> Player:
    return Player(
        hand=in_order(form.hand),
        gems=form.gems,
        unscored=in_order(form.unscored),
        tea=tuple(sorted(form.tea)),
        carpets=in_order(form.carpets),
        salt=tuple(sorted(form.salt)),
        passed=form.passed or "",
        playing=form.playing or "",
        passing=form.passing or "",
    )


def _held(players: tuple[Player, ...], *piles: str) -> list[Any]:
    return [piece for player in players for pile in piles for piece in getattr(player, pile)]


def _check_camels(facts: Facts) -> None:
    spots = [camel.spot for camel in facts.camels]
    for index, (colour, camel) in enumerate(zip(COLOURS, facts.camels, strict=True)):
        if camel.spot != CITY and spots.count(camel.spot) > 1:
            raise ImpossiblePosition(
                f"camels.{colour}: another camel stands on the same space",
                because("same-space", spot_place(camel.spot), **camel.spot._asdict()),
            )
        has_moved = index < facts.camel or (index == facts.camel and facts.stage == "draw-tea")
        if camel.tea is None and not (has_moved or facts.stage == "over"):
            raise ImpossiblePosition(
                f"camels.{colour}.tea: it can be null only when the game is over",
                because("no-tea", f"camel:{colour}", colour=colour),
            )
        if camel.tea is None and index < facts.camel and facts.tea_pile:
            raise InvalidInput(f"camels.{colour}.tea: it cannot be null while the pile has tea")


def _check_hands(facts: Facts, hand_size: int) -> None:
    sizes = [len(player.hand) for player in facts.players]
    least = 2 if facts.stage == "pick" else 1
    if not least <= min(sizes) <= max(sizes) <= hand_size:
        odd = min(sizes) if min(sizes) < least else max(sizes)
        raise ImpossiblePosition(
            f"hand: each must hold {least} to {hand_size} cards, found {sizes}",
            because("hand-size", seat=sizes.index(odd), count=odd, least=least, most=hand_size),
        )
    if len(set(sizes)) > 1 and facts.stage != "deal":
        seat = next(seat for seat, size in enumerate(sizes) if size != sizes[0])
        raise ImpossiblePosition(
            f"hand: all must be equal in size, found {sizes}",
            because("hands-differ", first=sizes[0], seat=seat, count=sizes[seat]),
        )
    for seat, player in enumerate(facts.players):
        if player.passed and player.passed not in facts.players[facts.left_of(seat)].hand:
            raise ImpossiblePosition(
                f"players[{seat}].passed: the next seat does not hold that card",
                because("passed", seat=seat, card=player.passed, left=facts.left_of(seat)),
            )


def check_picks(facts: Facts) -> None:
    picks = [card for player in facts.players for card in (player.playing, player.passing)]
    if facts.stage == "pick" and (picks[-1] or any(picks[picks.index("") :])):
        raise InvalidInput("playing and passing: seats pick in turn, and the last pick reveals")
    for seat, player in enumerate(facts.players):
        if facts.stage == "pick":
            picked = [card for card in (player.playing, player.passing) if card]
            fits = len(set(picked) & set(player.hand)) == len(picked)
            needs = "two different cards of its hand"
        elif facts.stage in CAMEL_STAGES:
            is_own = player.playing in facts.played and picks.count(player.playing) == 1
            fits, needs = is_own and not player.passing, "one played card, and none to pass"
        else:
            fits, needs = not (player.playing or player.passing), "left out"
        if not fits:
            raise InvalidInput(f"players[{seat}]: playing and passing must now be {needs}")


def _why_stage_cannot_be(settings: Settings, facts: Facts) -> str | None:
    stage, camel = facts.stage, facts.camels[facts.camel]
    if stage in CAMEL_STAGES and not facts.bidders:
        return f"nobody has played {facts.colour}"
    if stage == "boost" and not most_boost(settings, facts):
        return "that needs a gem, and a slot on the card"
    if stage == "trade" and not (camel.spot.space == 4 and can_buy_salt(facts)):
        return "that needs the camel on a space 4, and salt that its mover can buy"
    if stage == "draw-carpet" and not (camel.spot.space in (2, 4) and facts.carpet_pile):
        return "that needs the camel on a space 2 or 4, and a carpet in the pile"
    if stage == "draw-tea" and not (camel == Camel(CITY, None) and facts.tea_pile):
        return "that needs the camel in the city without tea, and tea in the pile"
    if stage == "deal" and (facts.played or next_to_be_dealt(settings, facts) is None):
        return "that needs the played cards shuffled in, and a hand that is short"
    if stage in ("pick", "deal") and facts.empty_piles:
        return f"the {facts.empty_piles[0]} pile is empty"
    if stage == "over" and not facts.empty_piles:
        return "no pile is empty"
    return None
