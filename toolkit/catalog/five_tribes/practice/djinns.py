"""Questions on the djinns that act during play."""

from toolkit.catalog.five_tribes.components import (
    ADJACENT,
    BLOCKS,
    CELLS,
    KEPT,
    distance,
)
from toolkit.catalog.five_tribes.practice.asking import (
    Moment,
    cell_of,
    explained,
    in_turns,
    is_last_drop,
    named,
    played_on,
    quiz,
    refusal,
    which_tile,
    yes_or_no,
)
from toolkit.catalog.five_tribes.state import NOBODY
from toolkit.model.syllabus import Quiz

TILES = range(len(CELLS))
NEARLY_EMPTY = 6  # meeples in the bag: at times enough, or the answer would be in the question


def _nearest(to: int) -> list[int]:
    """So that the right tile does not stand apart from the wrong ones."""
    return sorted(TILES, key=lambda cell: distance(cell, to))


def bare_tile(djinn: str, moment: Moment) -> Quiz | None:
    facts = moment.before
    if djinn not in facts.active:
        return None
    cells = _nearest(cell_of(moment))
    alike = [cell for cell in cells if bool(facts.meeples[cell]) == (djinn == "utug")]
    built = [at for at in alike if facts.owners[at] == NOBODY and not facts.is_bare(at)]
    owned = [cell for cell in alike if facts.owners[cell] != NOBODY]
    unlike = [cell for cell in cells if cell not in alike and facts.is_bare(cell)]
    question = "meeples-tile" if djinn == "anun-nak" else "camel-tile"
    return which_tile(moment, question, in_turns(built, owned, unlike)) if built or owned else None


def added_building(djinn: str, moment: Moment) -> Quiz | None:
    if not moment.told(f"djinn.{djinn}"):
        return None
    # One tile of each other kind.
    kinds = {moment.before.tiles[cell].kind: cell for cell in reversed(_nearest(cell_of(moment)))}
    return which_tile(moment, "building-tile", kinds.values())


def moved_building(djinn: str, moment: Moment) -> Quiz | None:
    if not moment.told(f"djinn.{djinn}"):
        return None
    facts, at = moment.before, moment.before.at
    further = [cell for cell in _nearest(at) if cell not in BLOCKS[at]]
    alike = [cell for cell in further if facts.tiles[cell].kind == facts.tiles[at].kind]
    return which_tile(moment, "moved-tile", in_turns([at], alike, further))


def moved_to_corner(moment: Moment) -> Quiz | None:
    asked = moved_building("lamia", moment)
    return asked if asked and cell_of(moment) not in ADJACENT[moment.before.at] else None


def poured(moment: Moment) -> Quiz | None:
    told = moment.told("djinn.anun-nak", "chosen")
    if not told or (bag := len(moment.before.bag)) > NEARLY_EMPTY:
        return None
    asked = quiz(moment, "poured", told.values["count"], [3, bag, 0], bag=bag)
    return explained(asked, told)


def watcher(djinn: str, moment: Moment) -> Quiz | None:
    """For those that pay their owner when something happens."""
    if not (told := moment.told(f"djinn.{djinn}")):
        return None
    if djinn == "monkir" and not is_last_drop(moment):  # a kill would hide why a palace comes
        return None
    if djinn == "nekir" and not moment.told("tribe.assassin", "on-tile"):
        return None
    question = "paid-twice" if moment.before.target else "paid"
    gold = told.values["gold"]
    return explained(quiz(moment, question, gold, [0, 3 - gold, 2 * gold, 3]), told)


def paid_for_two(moment: Moment) -> Quiz | None:
    return watcher("nekir", moment) if moment.before.target else None


def baal_himself(moment: Moment) -> Quiz | None:
    if not moment.move.startswith("invoke baal"):
        return None
    seat, old = moment.before.seat, moment.before.player.gold
    asked = quiz(moment, "gold-left", moment.after.players[seat].gold, [old + 1, old + 2])
    return explained(asked, *moment.events)


def kept_victims(moment: Moment) -> Quiz | None:
    facts = moment.before
    if facts.stage != "kill" or "boaz" in facts.player.djinns:
        return None
    legal = moment.game.moves(facts)
    tries = {
        f"kill P{seat + 1} {colour}": getattr(player, KEPT[colour[0]])
        for seat, player in enumerate(facts.players)
        for colour in ("white", "yellow")
        if seat != facts.seat
    }
    safe = {move: count for move, count in tries.items() if count and move not in legal}
    everyone = sum(tries.values())
    # They forget Boaz, or think that he protects only the viziers, or only the elders.
    mistakes = [everyone, *(everyone - count for count in safe.values()), 0]
    asked = quiz(moment, "victims", everyone - sum(safe.values()), mistakes)._replace(plays=False)
    return explained(asked, refusal(moment, min(safe))) if safe else None


def two_victims(moment: Moment) -> Quiz | None:
    facts = moment.before
    if "iblis" not in facts.active or facts.target or not moment.told("tribe.assassin", "on-tile"):
        return None
    meeple = moment.move.split()[2][0]
    cells = _nearest(facts.at)
    alone = [cell for cell in cells if facts.meeples[cell] == meeple]
    alone = [cell for cell in alone if distance(cell, facts.at) <= len(facts.hand)]
    crowds = [at for at in cells if meeple in facts.meeples[at] and len(facts.meeples[at]) > 1]
    asked = which_tile(moment, "victim-tile", [*alone, *crowds]) if alone else None
    return asked and asked._replace(values={**asked.values, "at": CELLS[facts.at]})


def plunder(moment: Moment) -> Quiz | None:
    if not moment.told("tribe.assassin", "on-tile") or not (told := moment.told("djinn.kandicha")):
        return None
    mistakes = ["nothing", "card", "gold", "kept"]
    return named(quiz(moment, "plunder", told.sentence, mistakes), "plunder")


def dead_builder(moment: Moment) -> Quiz | None:
    if not (told := moment.told("djinn.kandicha", "gold")) or not told.values["gold"]:
        return None
    facts, gold = moment.before, told.values["gold"]
    # They count round the last tile, or multiply by the assassins.
    mistakes = [0, facts.blue_tiles_round(facts.at), gold * len(facts.hand), 1]
    return explained(quiz(moment, "paid", gold, mistakes), told)


def djinns_after_sibittis(moment: Moment) -> Quiz | None:
    if not moment.move.startswith("use sibittis") or moment.after.stage != "summon":
        return None
    later = played_on(moment, ["summon", "keep"])
    old, new = (
        len(moment.before.player.djinns),
        len(later[-1].after.players[moment.before.seat].djinns),
    )
    return quiz(moment, "djinns", new, [old, old + 3, old + 2])._replace(plays=False)


def cards_after_sloar(is_deck_empty: bool, moment: Moment) -> Quiz | None:
    facts = moment.before
    if not moment.told("djinn.sloar") or is_deck_empty == bool(facts.deck):
        return None
    drawn = played_on(moment, ["draw"])
    old, new = len(facts.player.hand), len(drawn[0].after.players[facts.seat].hand)
    # They forget the fakir that is paid, or draw nothing.
    question = "cards-no-deck" if is_deck_empty else "cards"
    return explained(quiz(moment, question, new, [old + 1, old - 1]), *moment.events)


def may_use(rule: str, djinn: str, is_allowed: bool, moment: Moment) -> Quiz | None:
    """Either the power can be used, or this rule is the one that forbids it."""
    facts = moment.before
    if facts.stage not in ("take", "drop", "sell") or facts.shown:
        return None
    if djinn not in facts.player.djinns or not facts.player.camels:
        return None
    uses = [move for move in moment.game.moves(facts) if move.startswith(f"use {djinn}")]
    reason = refusal(moment, f"use {djinn} {'elders' if facts.player.elders > 1 else 'fakir'}")
    if bool(uses) != is_allowed or (not uses and reason.rule != rule):
        return None
    asked = yes_or_no(moment, "may-use", bool(uses), uses=int(djinn in facts.used))._replace(
        plays=False
    )
    return asked if uses else explained(asked, reason)


def may_use_again(djinn: str, moment: Moment) -> Quiz | None:
    before, after = moment.before, moment.after
    if moment.move != "end" or djinn not in before.used:
        return None
    if after.stage != "take" or after.seat != before.seat:
        return None
    can_use = any(move.startswith(f"use {djinn}") for move in moment.game.moves(after))
    return yes_or_no(moment, "use-again", can_use)
