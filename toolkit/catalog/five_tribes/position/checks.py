"""Whether a position could be: the box has the pieces, and what is under way can be finished."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from toolkit.catalog.five_tribes.components import (
    ADJACENT,
    ASSASSIN,
    BUILDER,
    CELL_NUMBERS,
    COLOURS,
    DJINNS,
    GOODS,
    MARKETS,
    PRICES,
    ZERO_SPOTS,
    markers_of,
)
from toolkit.catalog.five_tribes.position.forms import (
    TURN_FIELDS,
    cards_out,
    djinns_out,
    meeples_out,
    read_table,
)
from toolkit.catalog.five_tribes.rules import decks, tiles, turn
from toolkit.catalog.five_tribes.rules.djinns import AT_STAGE, DRAWS, OWN_TURN
from toolkit.catalog.five_tribes.rules.paths import takes
from toolkit.catalog.five_tribes.rules.payments import COSTS
from toolkit.catalog.five_tribes.rules.selling import is_last_round
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.position_parts import check_stage, reasons_of, rest_of

because = reasons_of("five-tribes")  # a sentence in impossible.ftl

# The fields that a stage may have, besides those that any part of a turn may.
OWN_FIELDS = {
    "hand": ("drop", "pause", "build", "kill", *OWN_TURN.values(), "pour", "keep"),
    "active": (*AT_STAGE, "camel", "choose"),
    "due": ("kill", "pour", "draw"),
    "target": ("kill", "pour"),
    "shown": ("sell", "summon", "keep"),
}


def from_position(settings: Settings, position: Mapping[str, Any]) -> Facts:
    facts = read_table(settings, position)
    _check_box(settings, facts)
    _check_markers(facts)
    check_stage(facts.stage, _why_stage_cannot_be(settings, facts))
    return facts


def _check_box(settings: Settings, facts: Facts) -> None:
    in_box = tuple(COLOURS[meeple] for meeple in settings.box.all_meeples())
    out = [COLOURS[meeple] for meeple in meeples_out(facts)]
    rest_of(in_box, out, "meeples", because("meeples"))
    rest_of(settings.box.all_cards(), cards_out(facts), "cards", because("cards"))
    rest_of(DJINNS, djinns_out(facts), "djinns", because("djinns"))
    for tile, count in (Counter(facts.tiles) - Counter(settings.box.all_tiles())).items():
        reason = because("tiles", kind=tile.kind, value=tile.value)
        raise ImpossiblePosition(f"tiles: {count} too many of {tile.kind} {tile.value}", reason)
    for building in tiles.BUILDINGS.values():
        if tiles.in_supply(settings, facts, building) < 0:
            most = getattr(settings.box, building.field)
            reason = because(building.field, most=most)
            raise ImpossiblePosition(f"{building.field}: the box has only {most}", reason)
    for seat, player in enumerate(facts.players):
        if player.camels < 0:
            most = settings.box.camels_each(len(facts.players))
            reason = because("camels", seat=seat, most=most)
            raise ImpossiblePosition(f"camels: seat {seat} has only {most}", reason)


def _check_markers(facts: Facts) -> None:
    markers = sorted(markers_of(len(facts.players)))
    if sorted((*facts.queue, *(marker.seat for marker in facts.track))) != markers:
        complaint = f"track and queue: together they must list the seats {markers}"
        raise ImpossiblePosition(complaint, because("markers"))
    prices = [marker.price for marker in facts.track]
    spots = Counter(PRICES) + Counter({0: ZERO_SPOTS - 1})
    if Counter(prices) - spots or prices != sorted(prices, reverse=True):
        complaint = f"track: expected bids from {list(spots.elements())}, in that order"
        raise ImpossiblePosition(complaint, because("bids"))
    if facts.stage in ("bid", "refill") and is_last_round(facts):
        complaint = "stage: the last round has been played, so no other can begin"
        raise ImpossiblePosition(complaint, because("no-new-round"))


def _why_stage_cannot_be(settings: Settings, facts: Facts) -> str | None:
    stage = facts.stage
    given = [name for name in TURN_FIELDS if getattr(facts, name) != Facts._field_defaults[name]]
    if stage == "flow":
        return "the game never waits there"
    if stage in ("bid", "refill", "over"):
        return f"no turn is under way for {given[0]!r}" if given else _between_rounds(facts)
    if not facts.track:
        return "no marker is on the track"
    for name in given:
        if stage not in OWN_FIELDS.get(name, (stage,)):
            return f"it has no {name!r}"
    problem = _fault_in_the_move(facts) or _fault_in_the_action(settings, facts)
    return problem or (None if turn.moves(settings, facts) else "no move would be legal")


def _between_rounds(facts: Facts) -> str | None:
    if facts.stage == "bid":
        return None if facts.queue else "no marker is in the queue"
    if facts.track:
        return "a marker has yet to play"
    if facts.stage == "over":
        is_over = is_last_round(facts) or next(takes(facts.meeples), None) is None
        return None if is_over else "a move and a camel are left"
    is_short = decks.needs_card(facts) or decks.needs_djinn(facts)
    return None if is_short and turn.odds(facts) else "no row can be refilled from its deck"


def _fault_in_the_move(facts: Facts) -> str | None:
    stage, step, hand = facts.stage, facts.step, facts.hand
    steps = {
        **dict.fromkeys(("take", "drop"), ("move",)),
        **dict.fromkeys(("build", "kill"), ("tile",)),
        **dict.fromkeys(("buy", "second-card", "invoke", "sell"), ("sell",)),
        "pause": ("tribe", "tile"),
    }
    if step not in steps.get(stage, (step,)):
        return f"`step` would be {steps[stage][0]!r}"
    if any(second not in ADJACENT[first] for first, second in pairwise(facts.path)):
        return "`path` jumps between tiles that are not adjacent"
    if any(first == third for first, third in zip(facts.path, facts.path[2:], strict=False)):
        return "`path` steps straight back"
    needs_path = stage in ("drop", "buy", "second-card", "invoke") or step in ("tribe", "tile")
    if needs_path and not facts.path:
        return "it needs a `path`"
    if stage == "drop":
        return None if hand else "it needs a `hand`"
    if facts.path and step == "move":
        return "no move has begun for `path`"
    if step != "tribe" and stage not in ("build", "kill"):
        return "no meeples would be in `hand`" if hand else None
    tribes = {"build": BUILDER, "kill": ASSASSIN}.get(stage, "".join(COLOURS))
    is_collected = len(hand) >= 2 and len(set(hand)) == 1 and hand[0] in tribes
    return None if is_collected else "`hand` must hold the two or more collected meeples"


def _fault_in_the_action(settings: Settings, facts: Facts) -> str | None:
    stage, active = facts.stage, set(facts.active)
    fitting = {AT_STAGE.get(stage), *(djinn for djinn, asks in OWN_TURN.items() if asks == stage)}
    if not active <= fitting & set(facts.used) or not set(facts.used) <= set(facts.player.djinns):
        return "`used` and `active` must be the player's djinns, and fit it"
    if Counter(facts.used) - Counter(COSTS.keys()) or len(active) < len(facts.active):
        return "`used` and `active` may list only powers that have a cost, once each"
    first_victim_draws = bool(facts.target) and "kandicha" in facts.player.djinns
    kind = facts.tiles[facts.at].kind if facts.path else None
    if stage in tiles.BUILDINGS:
        building = tiles.BUILDINGS[stage]
        has_cause = building.adder in active or (kind, facts.step) == (building.kind, "sell")
        return None if has_cause and tiles.in_supply(settings, facts, building) else "none is due"
    holds = {
        "buy": kind in MARKETS and facts.player.gold >= MARKETS[kind or ""].price,
        "second-card": kind == "large-market",
        "invoke": kind == "sacred",
        "camel": len(facts.active) == 1 and facts.player.camels > 0,
        "choose": bool(active and facts.bag),
        "pour": facts.target in CELL_NUMBERS and 0 < facts.due <= len(facts.bag),
        "draw": facts.due > 0,
        "sell": len(set(facts.shown) & set(GOODS)) == len(facts.shown),
        "summon": set(facts.shown) <= set(DJINNS) and len(facts.shown) < DRAWS,
        "keep": set(facts.shown) <= set(DJINNS) and len(facts.shown) <= DRAWS,
        "kill": (not facts.target or "iblis" in active) and facts.due <= first_victim_draws,
    }
    return None if holds.get(stage, True) else "the tile or the other fields do not fit it"
