"""The order of a turn: which moves are legal, what each one calls, and what then follows."""

from __future__ import annotations

from fractions import Fraction

from toolkit.catalog.five_tribes import (
    assassins,
    bidding,
    decks,
    djinns,
    selling,
    sowing,
    tiles,
    tribes,
)
from toolkit.catalog.five_tribes.endings import drop_move, drops, takes
from toolkit.catalog.five_tribes.facts import Facts
from toolkit.catalog.five_tribes.grid import CELL_NUMBERS, CELLS
from toolkit.catalog.five_tribes.payments import TWO, affordable
from toolkit.catalog.five_tribes.pieces import COLOURS, Components
from toolkit.model.events import Narrator
from toolkit.model.tuples import odds_of


def legal_moves(facts: Facts, box: Components) -> list[str]:
    match facts.stage:
        case "over":
            return []
        case "bid":
            return list(bidding.bids(facts))
        case "drop":
            return [drop_move(*each) for each in drops(sowing.under_way(facts))]
        case "pour" | "draw" | "summon" | "refill":
            return list(chances(facts))
    player = facts.player
    powers = djinns.uses(facts, box, player.fakirs) if player.djinns else ()
    return [*_own_moves(facts), *powers]


def _own_moves(facts: Facts) -> list[str]:
    match facts.stage:
        case "take":
            return [f"take {CELLS[cell]}" for cell in takes(facts.meeples)] or ["pass"]
        case "pause":
            return ["continue"]
        case "build":
            return [f"build {fakirs}" for fakirs in range(facts.player.fakirs + 1)]
        case "kill":
            return assassins.kills(facts)
        case "palm" | "palace":
            cells = tiles.sites(facts, tiles.BUILDINGS[facts.stage])
            return [f"{facts.stage} {CELLS[cell]}" for cell in cells]
        case "buy" | "second-card":
            buys = [f"buy {number + 1}" for number in range(tiles.for_sale(facts))]
            return ["skip"] * (facts.stage == "buy") + buys
        case "invoke":
            payments = affordable(facts, TWO, facts.player.fakirs)
            return ["skip"] + [f"invoke {d} {name}" for d in facts.djinn_row for name in payments]
        case "camel" | "choose":
            cells = djinns.bare_tiles(facts, facts.active[0])
            return [f"{facts.stage} {CELLS[cell]}" for cell in cells]
        case "keep":
            return [f"keep {djinn}" for djinn in facts.shown]
    return selling.moves(facts)


def chances(facts: Facts) -> dict[str, Fraction]:
    if facts.stage == "pour":
        return odds_of("place", [COLOURS[meeple] for meeple in facts.bag])
    if facts.stage == "draw":
        return odds_of("draw", facts.deck)
    if facts.stage == "refill" and decks.needs_card(facts):
        return odds_of("deal", facts.deck)
    return odds_of("reveal", facts.djinn_deck)


def apply(facts: Facts, box: Components, move: str, tell: Narrator) -> Facts:
    return go_on(_carry_out(facts, box, move.split(), tell), box, tell)


def _carry_out(facts: Facts, box: Components, words: list[str], tell: Narrator) -> Facts:
    match words:
        case ["drop", cell, colour]:
            return sowing.drop(facts, CELL_NUMBERS[cell], colour[0], tell)
        case ["take", cell]:
            return sowing.take(facts, CELL_NUMBERS[cell], tell)
        case ["pass"]:
            return sowing.skip_the_move(facts, tell)
        case ["bid", price, *kumarbi]:
            return bidding.bid(facts, int(price), int(kumarbi[1]) if kumarbi else 0, tell)
        case ["continue"]:
            tell("djinn.when", "continued", routine=True, seat=facts.seat)
            return _start_step(facts, box, tell)
        case ["build", fakirs]:
            return tribes.build(facts, int(fakirs), tell)
        case ["kill", target, colour]:
            return assassins.kill(facts, target, colour[0], tell)
        case ["skip"]:
            return (assassins.spare if facts.stage == "kill" else tiles.decline)(facts, tell)
        case ["palm" | "palace" as name, cell]:
            return tiles.put_up(facts, tiles.BUILDINGS[name], CELL_NUMBERS[cell], tell)
        case ["buy", number]:
            return tiles.buy(facts, int(number), tell)
        case ["invoke", djinn, payment]:
            return tiles.invoke(facts, djinn, payment, tell)
        case ["offer", good]:
            return selling.offer(facts, good, box, tell)
        case ["sell"]:
            return selling.sell(facts, box, tell)
        case ["end"]:
            tell("round.turn", "ended", routine=True, seat=facts.seat)
            return _end_turn(facts, tell)
    return _power_or_draw(facts, words, tell)


def _power_or_draw(facts: Facts, words: list[str], tell: Narrator) -> Facts:
    verb, what = words[:2]
    match verb:
        case "use":
            return djinns.use(facts, what, words[2], tell)
        case "camel":
            return djinns.claim(facts, CELL_NUMBERS[what], tell)
        case "choose":
            return djinns.choose_tile(facts, CELL_NUMBERS[what], tell)
        case "place":
            return djinns.pour(facts, what[0], tell)
        case "keep":
            return djinns.keep(facts, what, tell)
        case "draw":
            return decks.draw_card(facts, what, tell)
        case "deal":
            return decks.deal_to_row(facts, what, tell)
    return (djinns.summon if facts.stage == "summon" else decks.reveal_to_row)(facts, what, tell)


def go_on(facts: Facts, box: Components, tell: Narrator) -> Facts:
    """Through all that needs no decision. Between steps it pauses if a power could be used."""
    while facts.stage == "flow":
        player = facts.player
        may_use = player.djinns and any(djinns.uses(facts, box, player.possible_fakirs))
        if facts.step == "move":
            facts = facts._replace(stage="take")
        elif facts.step == "sell":
            is_asked = may_use or selling.is_asked(facts, box)
            facts = facts._replace(stage="sell") if is_asked else _end_turn(facts, tell)
        # Keeping viziers or elders changes nothing that a power needs, so the pause comes after.
        elif may_use and facts.hand[:1] not in tribes.KEPT:
            facts = facts._replace(stage="pause")
        else:
            facts = _start_step(facts, box, tell)
    return facts


def _start_step(facts: Facts, box: Components, tell: Narrator) -> Facts:
    return tribes.start(facts, tell) if facts.step == "tribe" else tiles.start(facts, box, tell)


def _end_turn(facts: Facts, tell: Narrator) -> Facts:
    queue, track = (*facts.queue, facts.seat), facts.track[1:]
    facts = facts._replace(stage="take", step="move", queue=queue, track=track, path=(), used=())
    return facts if track else end_round(facts, tell)


def end_round(facts: Facts, tell: Narrator) -> Facts:
    if not all(player.camels for player in facts.players):
        tell("end.camel", "over")
    elif facts.is_ending or next(takes(facts.meeples), None) is None:
        tell("end.no-move", "over", see=("end.check",))
    else:
        tell("cleanup.refill", "round-over", routine=True)
        return decks.refill(facts, tell)
    return facts._replace(stage="over")
