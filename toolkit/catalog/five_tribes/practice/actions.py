"""Questions on the tribes' actions, the tiles' actions and selling."""

from toolkit.catalog.five_tribes.components import ADJACENT, BLOCKS, CELLS, KEPT, MARKETS, distance
from toolkit.catalog.five_tribes.practice.asking import (
    Moment,
    cell_of,
    explained,
    is_last_drop,
    named,
    quiz,
    yes_or_no,
)
from toolkit.catalog.five_tribes.rules.tiles import BUILDINGS, in_supply
from toolkit.catalog.five_tribes.state import NOBODY, tile_place
from toolkit.model.game import State
from toolkit.model.syllabus import Quiz

CARD_PLACE = "card:{}".format


def kept(moment: Moment) -> Quiz | None:
    if not ((told := moment.told("tribe.keep")) and is_last_drop(moment)):
        return None
    seat, field = told.values["seat"], KEPT[told.values["colour"][0]]
    old, new = (getattr(facts.players[seat], field) for facts in (moment.before, moment.after))
    return quiz(moment, "kept", new, [old, new - 1])


def last_card_taken(moment: Moment) -> Quiz | None:
    if not ((told := moment.told("tribe.merchant")) and moment.after.row):
        return None
    count, length = told.values["count"], len(moment.before.row)
    # They leave their own merchant out, or take from the back, or take one card.
    return _which_card(quiz(moment, "merchants", count, [count - 1, length, 1]), length)


def _which_card(asked: Quiz, in_row: int) -> Quiz:
    return named(asked, "card", CARD_PLACE)._replace(among=range(1, in_row + 1))


def plain_builders(moment: Moment) -> Quiz | None:
    told = moment.told("tribe.builder")
    if not (told and told.values["gold"] and is_last_drop(moment)):
        return None
    count, tiles, at = told.values["count"], told.values["tiles"], cell_of(moment)
    is_blue = [tile.is_blue for tile in moment.before.tiles]
    beside = sum(is_blue[cell] for cell in (at, *ADJACENT[at]))
    # They leave out their own builder, or the corners, or the tile itself, or count red tiles.
    counted = (beside, tiles - is_blue[at], len(BLOCKS[at]))
    mistakes = [(count - 1) * tiles, *(count * each for each in counted)]
    return quiz(moment, "builders", told.values["gold"], mistakes)


def doubled_builders(moment: Moment) -> Quiz | None:
    if not ((told := moment.told("djinn.echidna")) and (built := moment.told("tribe.builder"))):
        return None
    plain, own = built.values["gold"], built.values["count"] * built.values["tiles"]
    # They forget Echidna, or double only the builders' share, or forget the fakirs.
    asked = quiz(moment, "builders", told.values["gold"], [plain, plain + own, 2 * own, 3 * plain])
    return explained(asked._replace(point_at=[tile_place(moment.before.at)]), built, told)


def camel_for_kill(moment: Moment) -> Quiz | None:
    if not ((told := moment.told("tribe.assassin", "on-tile")) and moment.before.player.camels):
        return None
    camel = moment.told("tribe.kill-camel")
    return explained(yes_or_no(moment, "camel", camel is not None), told, *filter(None, [camel]))


def fakirs_for_kill(moment: Moment) -> Quiz | None:
    if not ((told := moment.told("tribe.assassin", "on-tile")) and moment.before.player.fakirs):
        return None
    facts, fakirs = moment.before, told.values["fakirs"]
    mistakes = [distance(facts.at, cell_of(moment)), fakirs - 1, fakirs + 1, facts.player.fakirs]
    return explained(quiz(moment, "fakirs", fakirs, mistakes, count=len(facts.hand)), told)


def action_on_rivals_tile(moment: Moment) -> Quiz | None:
    facts = moment.before
    if not is_last_drop(moment) or facts.owners[cell_of(moment)] in (NOBODY, facts.seat):
        return None
    told = moment.told("tile.oasis") or moment.told("tile.village")
    if not told and moment.after.stage != "buy":
        return None
    answer = told.rule.removeprefix("tile.") if told else "market"
    asked = quiz(moment, "action", answer, ["nothing", "market", "oasis", "village"])
    return explained(named(asked, "action"), told or State(moment.game, moment.after).prompt())


def buildings(rule: str, moment: Moment) -> Quiz | None:
    if not ((told := moment.told(rule)) and (collected := moment.told("move.collect"))):
        return None
    cell = cell_of(moment)
    building = next(b for b in BUILDINGS.values() if b.kind == moment.before.tiles[cell].kind)
    old, new = (getattr(facts, building.field)[cell] for facts in (moment.before, moment.after))
    left = in_supply(moment.game.settings, moment.before, building)  # type: ignore[attr-defined]
    # They add none, or one for each meeple, or think that a tile holds only one.
    mistakes = [old, old + 1, old + collected.values["count"], 1]
    asked = quiz(moment, "buildings", new, mistakes, building=building.name, left=left)
    return explained(asked, told)


def furthest_card(rule: str, moment: Moment) -> Quiz | None:
    length = len(moment.before.row)
    if not moment.told(rule, "bought") or length <= max(each.reach for each in MARKETS.values()):
        return None
    furthest = sum(move.startswith("buy") for move in moment.game.moves(moment.before))
    mistakes = [*(each.reach for each in MARKETS.values()), length]
    asked = quiz(moment, "furthest", furthest, mistakes, at=CELLS[moment.before.at])
    prompt = State(moment.game, moment.before).prompt()
    return explained(_which_card(asked, length)._replace(plays=False), prompt)


def price(rule: str, moment: Moment) -> Quiz | None:
    if moment.before.stage != "buy" or not moment.told(rule):
        return None
    facts, kind = moment.before, moment.before.tiles[moment.before.at].kind
    cards = 2 if moment.after.stage == "second-card" else 1
    wrong_prices = (3, 6, facts.tiles[facts.at].value, 12 if cards == 2 else 1)
    left, mistakes = (
        moment.after.players[facts.seat].gold,
        [facts.player.gold - each for each in wrong_prices],
    )
    asked = quiz(moment, "price", left, mistakes, kind=kind, cards=cards)
    return explained(asked, *moment.events)


def can_invoke(moment: Moment) -> Quiz | None:
    after = moment.after
    if not (is_last_drop(moment) and after.djinn_row) or after.stage in ("build", "kill"):
        return None
    if after.tiles[cell_of(moment)].kind != "sacred":
        return None
    asked = yes_or_no(moment, "can-invoke", after.stage == "invoke")
    return explained(asked, *moment.events[1:])


def largest_set(moment: Moment) -> Quiz | None:
    facts = moment.before
    if facts.stage != "sell" or facts.shown:
        return None
    hand, fakirs = facts.player.hand, facts.player.fakirs
    kinds = sum(move.startswith("offer") for move in moment.game.moves(facts))
    # They let in fakirs, or two of a kind.
    mistakes = [kinds + fakirs // 2, kinds + bool(fakirs), len(hand) - fakirs, len(hand)]
    if kinds in (0, len(hand)):
        return None
    return quiz(moment, "set", kinds, mistakes)._replace(plays=False)


def set_with_al_amin(moment: Moment) -> Quiz | None:
    if not (asked := largest_set(moment)):
        return None
    player = moment.before.player
    return asked if "al-amin" in player.djinns and player.fakirs > 1 else None


def sale(moment: Moment) -> Quiz | None:
    if not (told := moment.told("sell.sets", "sold")) or len(told.values["cards"]) < 3:
        return None
    size, sets = len(told.values["cards"]), moment.game.components.sets
    mistakes = [size, sets[size - 2], *sets[size : size + 1]]
    return explained(
        quiz(moment, "sale", told.values["gold"], mistakes, cards=told.values["cards"]), told
    )
