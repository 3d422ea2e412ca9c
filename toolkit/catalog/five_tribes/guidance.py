"""What the mover has to do now, and why any other move is refused."""

from toolkit.catalog.five_tribes.components import CELL_NUMBERS, CELLS, COLOURS, MARKETS, offsets
from toolkit.catalog.five_tribes.rules import assassins, bidding, decks, djinns, tiles
from toolkit.catalog.five_tribes.rules.paths import Sowing, takes, walks
from toolkit.catalog.five_tribes.rules.payments import COSTS, TWO, Payment
from toolkit.catalog.five_tribes.rules.sowing import under_way
from toolkit.catalog.five_tribes.state import DRAWN_STAGES, Facts, player_place, tile_place
from toolkit.model.events import Event, Narrator

# For each stage: the rule that governs it, and the kinds of move that it takes.
STAGES = {
    "bid": ("bid.place", "bid"),
    "take": ("move.pick-up", "take pass"),
    "drop": ("move.drop", "drop"),
    "pause": ("djinn.when", "continue"),
    "build": ("tribe.builder", "build"),
    "kill": ("tribe.assassin", "kill skip"),
    "palm": ("tile.oasis", "palm"),
    "palace": ("tile.village", "palace"),
    "buy": ("tile.small-market", "buy skip"),
    "second-card": ("tile.large-market", "buy"),
    "invoke": ("tile.sacred", "invoke skip"),
    "sell": ("sell.sets", "offer sell end"),
    "camel": ("djinn.leta", "camel"),
    "choose": ("djinn.anun-nak", "choose"),
    "keep": ("djinn.sibittis", "keep"),
    "pour": ("djinn.anun-nak", "place"),
    "draw": ("setup.hidden", "draw"),
    "summon": ("djinn.sibittis", "reveal"),
    "refill": ("cleanup.refill", "deal reveal"),
}


def rule_due(facts: Facts) -> str:
    if facts.stage == "buy":
        return f"tile.{facts.tiles[facts.at].kind}"
    if facts.stage in ("camel", "palm", "palace") and facts.active:
        return f"djinn.{facts.active[-1]}"
    return STAGES[facts.stage][0]


def prompt(facts: Facts, tell: Narrator) -> Event:
    rule, stage = rule_due(facts), facts.stage
    if stage == "refill":
        return tell(rule, "prompt", "row")
    sentence = "prompt"
    if stage == "take" and next(takes(facts.meeples), None) is None:
        rule = "move.none"
    elif stage in ("second-card", *DRAWN_STAGES):
        sentence = f"prompt-{stage}"
    elif (stage == "sell" and facts.shown) or (stage == "kill" and facts.target):
        sentence = "prompt-more"
    return tell(rule, sentence, seat=facts.seat, count=len(facts.hand), step=facts.step)


def refusal(facts: Facts, move: str, tell: Narrator) -> Event:
    verb, *words = move.split()
    stage, rule = facts.stage, rule_due(facts)
    if verb == "use" and stage not in ("bid", *DRAWN_STAGES):
        return _refuse_power(facts, words[0], words[1], tell)
    if verb not in STAGES[stage][1].split():
        return _refuse_out_of_time(facts, verb, tell)
    own = player_place(facts.seat) if stage != "refill" else "row"
    match verb:
        case "bid":
            return _refuse_bid(facts, int(words[0]), int(words[2]) if words[1:] else 0, tell)
        case "take":
            return _refuse_take(facts, CELL_NUMBERS[words[0]], tell)
        case "pass":
            return tell("move.forced", "refused", *map(tile_place, takes(facts.meeples)))
        case "drop":
            return _refuse_drop(facts, CELL_NUMBERS[words[0]], words[1], tell)
        case "build":
            return tell(rule, "no-fakirs", own, seat=facts.seat, fakirs=int(words[0]))
        case "kill":
            return _refuse_kill(facts, words[0], words[1], tell)
        case "skip":
            return tell("tribe.kill-forced", "refused", seat=facts.seat)
        case "palm" | "palace":
            places = map(tile_place, tiles.sites(facts, tiles.BUILDINGS[verb]))
            return tell(rule, "elsewhere", *places, cell=words[0])
        case "camel" | "choose":
            return tell(rule, "elsewhere", f"tile:{words[0]}", cell=words[0])
        case "buy":
            is_short = int(words[0]) > len(facts.row)
            rule = "tile.short-row" if is_short else rule
            return tell(rule, "refused", "row", count=tiles.for_sale(facts))
        case "invoke" if words[0] in facts.djinn_row:
            return _cannot_pay(facts, rule, TWO[words[1]], tell)
        case "invoke" | "keep":
            return tell(rule, "not-offered", djinn=words[0])
        case "offer":
            sentence = "same-kind" if words[0] in facts.shown else "not-held"
            return tell(rule, sentence, own, seat=facts.seat, card=words[0])
        case "sell" | "end":
            return tell(rule, "unsold" if facts.shown else "empty")
    if stage == "refill" and (verb == "deal") != decks.needs_card(facts):
        return tell(rule, "other-row", "row")
    return tell(rule if stage == "pour" else "cleanup.empty", "refused", what=words[0])


def _refuse_out_of_time(facts: Facts, verb: str, tell: Narrator) -> Event:
    stage, rule = facts.stage, rule_due(facts)
    if stage == "bid" and verb in ("offer", "sell"):
        return tell("bid.broke", "no-selling", see=("sell.sets",))
    if stage == "sell" and verb in ("buy", "invoke") and facts.path:
        kind = facts.tiles[facts.at].kind
        if kind in (MARKETS if verb == "buy" else ["sacred"]):
            return tell("tile.which", "once", tile_place(facts.at), see=(f"tile.{kind}",))
    due = "chance" if stage in DRAWN_STAGES else stage
    return tell("core.phase", "early", see=tuple(dict.fromkeys((rule, "round.turn"))), due=due)


def _refuse_bid(facts: Facts, price: int, fakirs: int, tell: Narrator) -> Event:
    seat, player = facts.seat, facts.player
    if not bidding.is_free([marker.price for marker in facts.track], price):
        return tell("bid.place" if price else "bid.zero", "taken", "track", price=price)
    if fakirs and "kumarbi" not in player.djinns:
        return tell("djinn.use", "not-owned", seat=seat, djinn="kumarbi")
    if fakirs > player.fakirs:
        return _cannot_pay(facts, "djinn.kumarbi", Payment(0, fakirs), tell)
    cost = bidding.cost_of(price, fakirs)
    return tell("bid.place", "too-dear", player_place(seat), seat=seat, gold=cost)


def _refuse_take(facts: Facts, cell: int, tell: Narrator) -> Event:
    if not facts.meeples[cell]:
        return tell("move.pick-up", "empty", tile_place(cell), cell=CELLS[cell])
    return _dead_end(Sowing.taken(facts.meeples, cell), tell)


def _refuse_drop(facts: Facts, cell: int, colour: str, tell: Narrator) -> Event:
    place, at, name = tile_place(cell), CELLS[facts.at], CELLS[cell]
    if offsets(cell, facts.at) == (1, 1):
        return tell("move.no-diagonal", "refused", place, cell=name, at=at)
    if sum(offsets(cell, facts.at)) != 1:
        return tell("move.drop", "too-far", place, cell=name, at=at)
    if cell == facts.came_from:
        return tell("move.no-backtrack", "refused", place, cell=name)
    if colour[0] not in facts.hand:
        return tell("move.drop", "not-held", "hand", colour=colour)
    if len(facts.hand) == 1:
        return tell("move.last-match", "no-match", place, cell=name, colour=colour)
    return _dead_end(under_way(facts).dropped(cell, colour[0]), tell)


def _dead_end(sowing: Sowing, tell: Narrator) -> Event:
    last = sorted({cell for cell, _ in walks(sowing.came_from, sowing.at, len(sowing.hand))})
    places, cells = map(tile_place, last), [CELLS[cell] for cell in last]
    colours, count = [COLOURS[each] for each in dict.fromkeys(sowing.hand)], len(sowing.hand)
    return tell("move.last-match", "dead-end", *places, count=count, cells=cells, colours=colours)


def _refuse_kill(facts: Facts, target: str, colour: str, tell: Narrator) -> Event:
    rule, is_tile = "tribe.assassin", target in CELL_NUMBERS
    rival = None if is_tile else int(target[1:]) - 1
    place = f"tile:{target}" if rival is None else player_place(rival)
    if facts.target and target != facts.target:
        return tell("djinn.iblis", "same-place", place, target=facts.target)
    if rival == facts.seat:
        return tell(rule, "own", place)
    if rival is not None and "boaz" in facts.players[rival].djinns:
        return tell("djinn.boaz", "refused", place, seat=rival)
    found = next((each for each in assassins.all_targets(facts) if each.name == target), None)
    if found is None or colour[0] not in found.meeples:
        return tell(rule, "no-victim", place, target=target, colour=colour)
    if found.fakirs > facts.player.fakirs:
        return tell(rule, "too-far", place, cell=target, count=len(facts.hand), fakirs=found.fakirs)
    return tell("djinn.no-effect", "one-victim", place, see=("djinn.iblis",), target=target)


def _refuse_power(facts: Facts, djinn: str, payment: str, tell: Narrator) -> Event:
    seat, see, cost = facts.seat, (f"djinn.{djinn}",), COSTS[djinn][payment]
    if djinn not in facts.player.djinns:
        return tell("djinn.use", "not-owned", player_place(seat), seat=seat, djinn=djinn)
    if djinn in facts.used:
        return tell("djinn.use", "used-up", player_place(seat), see=see, djinn=djinn)
    if djinn not in djinns.timely(facts):
        rule = "djinn.when" if djinn in djinns.OWN_TURN else "djinn.use"
        return tell(rule, "not-now", see=see, djinn=djinn)
    if cost.elders > facts.player.elders or cost.fakirs > facts.player.fakirs:
        return _cannot_pay(facts, "djinn.use", cost, tell)
    return tell("djinn.no-effect", "refused", see=see, djinn=djinn)


def _cannot_pay(facts: Facts, rule: str, cost: Payment, tell: Narrator) -> Event:
    return tell(rule, "cannot-pay", player_place(facts.seat), seat=facts.seat, **cost._asdict())
