"""Questions on bidding, the order of play, the clean-up and the end of the game."""

from toolkit.catalog.five_tribes.components import ROW_LENGTH
from toolkit.catalog.five_tribes.practice.asking import (
    Moment,
    explained,
    named,
    played_on,
    quiz,
)
from toolkit.catalog.five_tribes.state import player_place
from toolkit.model.syllabus import Quiz


def gold_after_bid(moment: Moment) -> Quiz | None:
    if not (told := moment.told("bid.place")) or not told.values["price"]:
        return None
    facts, price = moment.before, told.values["price"]
    gold, left = facts.player.gold, moment.after.players[facts.seat].gold
    own = sum(marker.price for marker in facts.track if marker.seat == facts.seat)
    # They think that only the highest bid pays, or that two markers share one payment.
    mistakes = [gold, gold - max(0, price - own), gold - price - own]
    if lowered := moment.told("djinn.kumarbi"):  # or that a fakir is worth 1 gold
        mistakes = [gold - price, gold - max(0, price - lowered.values["fakirs"]), gold]
    return explained(quiz(moment, "gold-left", left, mistakes), lowered or told)


def second_marker(moment: Moment) -> Quiz | None:
    facts = moment.before
    has_paid = facts.stage == "bid" and any(m.seat == facts.seat and m.price for m in facts.track)
    return gold_after_bid(moment) if has_paid else None


def with_kumarbi(moment: Moment) -> Quiz | None:
    return gold_after_bid(moment) if moment.told("djinn.kumarbi") else None


def place_of_zero(moment: Moment) -> Quiz | None:
    if not (moment.told("bid.zero") and (told := moment.told("round.order"))):
        return None
    place = told.values["seats"].index(moment.before.seat) + 1
    asked = named(quiz(moment, "place", place, [4, 1, 2, 3]), "place")
    return explained(asked, *moment.events[1:])


def broke(is_full: bool, moment: Moment) -> Quiz | None:
    """`is_full` is whether the zero spots are."""
    told = moment.told("bid.broke" if is_full else "bid.place")
    if not told or moment.before.player.gold:
        return None
    asked = quiz(moment, "broke", "free" if is_full else "zero", ["free", "zero", "out", "owes"])
    return explained(named(asked, "broke"), told)


def first_player(moment: Moment) -> Quiz | None:
    if not (told := moment.told("round.order")):
        return None
    seats = told.values["seats"]
    return named(quiz(moment, "first", seats[0], seats), "seat", player_place)


def next_player(moment: Moment) -> Quiz | None:
    if not moment.told("round.turn") or moment.after.stage != "take":
        return None
    seats = range(moment.game.players)
    return named(quiz(moment, "next", moment.after.seat, seats), "seat", player_place)


def row_length(is_deck_short: bool, moment: Moment) -> Quiz | None:
    facts, gaps = moment.before, ROW_LENGTH - len(moment.before.row)
    if moment.move != "end" or moment.after.stage == "over" or not gaps:
        return None
    if is_deck_short != (moment.after.stage == "refill" and facts.deck_size < gaps):
        return None
    moments = [moment, *played_on(moment, ["refill"])]
    question, answer, mistakes = "row", len(moments[-1].after.row), [len(facts.row), ROW_LENGTH]
    if is_deck_short:  # they leave the discards where they are, or forget the gaps
        question, answer = "short-deck", moments[-1].after.deck_size
        mistakes = [0, len(facts.discards), facts.deck_size + len(facts.discards)]
    piles = {"deck": facts.deck_size, "discards": len(facts.discards)}
    asked = quiz(moment, question, answer, mistakes, **piles)._replace(plays=False)
    return explained(asked, *filter(None, (each.told("cleanup.empty") for each in moments)))


def turns_left(rule: str, moment: Moment) -> Quiz | None:
    if not moment.told(rule, "last", "last-round") or moment.before.is_ending:
        return None
    later = [each.before for each in played_on(moment)]
    # The track is one marker shorter in each turn.
    turns = {len(facts.track) for facts in later} - {len(moment.before.track)}
    question = "last-camel" if rule == "end.camel" else "turns-left"
    # They stop at once, or give the others one more turn each, or play one more round.
    asked = quiz(moment, question, len(turns), [0, 3, len(turns) + 4, 1])
    return explained(asked, *(event for event in moment.events if event.rule == rule))
