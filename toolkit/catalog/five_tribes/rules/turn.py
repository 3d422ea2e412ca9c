"""The order of a turn: which moves are legal, what each one calls, and what then follows."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product, starmap

from toolkit.catalog.five_tribes.components import (
    CARDS,
    CELL_NUMBERS,
    CELLS,
    COLOURS,
    DJINNS,
    FAKIR,
    GOODS,
    KEPT,
    MARKETS,
    PRICES,
)
from toolkit.catalog.five_tribes.rules import (
    assassins,
    bidding,
    decks,
    djinns,
    selling,
    sowing,
    tiles,
    tribes,
)
from toolkit.catalog.five_tribes.rules.paths import drop_move, drops, takes
from toolkit.catalog.five_tribes.rules.payments import COSTS, TWO, affordable
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.language.formatting import seat_name
from toolkit.model.events import SILENCE, Narrator
from toolkit.model.tuples import draws_from, odds_of

TAKES = tuple(f"take {cell}" for cell in CELLS)


def all_moves(settings: Settings) -> Iterator[str]:
    colours, seats = COLOURS.values(), map(seat_name, range(settings.players))
    for price in PRICES:
        yield from (bidding.bid_move(price, n) for n in range(bidding.steps_to_zero(price) + 1))
    kinds = [
        product(["take", "palm", "palace", "camel", "choose"], CELLS),
        product(["drop", "kill"], CELLS, colours),
        product(["kill"], seats, ["white", "yellow"]),
        product(["build"], map(str, range(settings.box.cards[FAKIR] + 1))),  # type: ignore[index]
        product(["buy"], map(str, range(1, MARKETS["large-market"].reach + 1))),
        product(["invoke"], DJINNS, TWO),
        (("use", djinn, payment) for djinn, cost in COSTS.items() for payment in cost),
        product(["keep", "reveal"], DJINNS),
        product(["offer"], GOODS),
        product(["deal", "draw"], CARDS),
        product(["place"], colours),
    ]
    yield from (" ".join(words) for kind in kinds for words in kind)
    yield from ("pass", "continue", "skip", "sell", "end")


def moves(settings: Settings, facts: Facts) -> list[str]:
    match facts.stage:
        case "drop":
            return list(starmap(drop_move, drops(sowing.under_way(facts))))
        case "over":
            return []
        case "bid":
            return bidding.bids(facts)
        case "pour" | "draw" | "summon" | "refill":
            return draws_from(*_to_draw(facts))
    player = facts.player
    if not player.djinns:
        return _own_moves(facts)
    return [*_own_moves(facts), *djinns.uses(settings, facts, player.fakirs)]


def _own_moves(facts: Facts) -> list[str]:
    match facts.stage:
        case "sell":
            return selling.moves(facts)
        case "take":
            return [TAKES[cell] for cell in takes(facts.meeples)] or ["pass"]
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
    return [f"keep {djinn}" for djinn in facts.shown]


def odds(facts: Facts) -> dict[str, Fraction]:
    return odds_of(*_to_draw(facts))


def _to_draw(facts: Facts) -> tuple[str, Sequence[str]]:
    """How chance's move begins, and the pile that it draws from."""
    if facts.stage == "pour":
        return "place", [COLOURS[meeple] for meeple in facts.bag]
    if facts.stage == "draw":
        return "draw", facts.deck
    if facts.stage == "refill" and decks.needs_card(facts):
        return "deal", facts.deck
    return "reveal", facts.djinn_deck


def play(settings: Settings, facts: Facts, move: str, tell: Narrator | None) -> Facts:
    tell = SILENCE if tell is None else tell
    facts = _carry_out(settings, facts, move.split(), tell)
    return go_on(settings, facts, tell) if facts.stage == "flow" else facts


def _carry_out(settings: Settings, facts: Facts, words: list[str], tell: Narrator) -> Facts:
    match words:  # the commonest first
        case ["drop", cell, colour]:
            return sowing.drop(facts, CELL_NUMBERS[cell], colour[0], tell)
        case ["take", cell]:
            return sowing.take(facts, CELL_NUMBERS[cell], tell)
        case ["bid", price, *kumarbi]:
            return bidding.bid(facts, int(price), int(kumarbi[1]) if kumarbi else 0, tell)
        case ["end"]:
            if tell:
                tell("round.turn", "ended", routine=True, seat=facts.seat)
            return _end_turn(facts, tell)
        case ["deal", card]:
            return decks.deal_to_row(facts, card, tell)
        case ["pass"]:
            return sowing.skip_the_move(facts, tell)
        case ["continue"]:
            tell("djinn.when", "continued", routine=True, seat=facts.seat)
            return _start_step(settings, facts, tell)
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
            return selling.offer(settings, facts, good, tell)
        case ["sell"]:
            return selling.sell(settings, facts, tell)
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
    return (djinns.summon if facts.stage == "summon" else decks.reveal_to_row)(facts, what, tell)


def go_on(settings: Settings, facts: Facts, tell: Narrator) -> Facts:
    """Through all that needs no decision. Between steps it pauses if a power could be used."""
    while facts.stage == "flow":
        if facts.step == "move":
            return facts._replace(stage="take")
        player = facts.player
        may_use = player.djinns and any(djinns.uses(settings, facts, player.possible_fakirs))
        if facts.step == "sell":
            is_asked = may_use or selling.is_asked(settings, facts)
            facts = facts._replace(stage="sell") if is_asked else _end_turn(facts, tell)
        # Keeping viziers or elders changes nothing that a power needs, so the pause comes after.
        elif may_use and facts.hand[:1] not in KEPT:
            facts = facts._replace(stage="pause")
        else:
            facts = _start_step(settings, facts, tell)
    return facts


def _start_step(settings: Settings, facts: Facts, tell: Narrator) -> Facts:
    if facts.step == "tribe":
        return tribes.start(facts, tell)
    return tiles.start(settings, facts, tell)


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
