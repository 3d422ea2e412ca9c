"""Questions on what comes of a move."""

from collections.abc import Sequence
from typing import Any

from toolkit.catalog.karesansui.components import MOST_VIRTUE
from toolkit.catalog.karesansui.practice.moments import (
    SMALL_GARDEN,
    Moment,
    price_of,
    words_for,
)
from toolkit.catalog.karesansui.rules.tiles import GIFT_REWARD
from toolkit.model.game import State
from toolkit.model.syllabus import Quiz


def virtue_after(
    rule: str, sentences: Sequence[str], changes: Sequence[int], episode: Moment
) -> Quiz | None:
    """`changes` are those that people expect by mistake."""
    if not episode.told(rule, *sentences) or episode.move.startswith("lay"):
        return None
    seat = episode.before.actor if rule == "steal.cost" else episode.before.turn
    old, new = (facts.players[seat].virtue for facts in (episode.before, episode.after))
    about: dict[str, Any] = {**words_for(episode), "whose": seat}
    if about["verb"] == "stone":
        if not old:  # paying the price would leave 0 too
            return None
        changes = [-price_of(episode.game, about["stone"]), -old, *changes]
    if rule == "gardener.muso":
        about["verb"] = "muso"
    if episode.before.stage == "brought":
        about["verb"] = "discard-brought"
    most = MOST_VIRTUE + 3 * (new == MOST_VIRTUE)
    mistakes = [old + change for change in changes if 0 <= old + change <= most]
    reasons = [each for each in episode.events if each.rule in (rule, "pieces.virtue")]
    return Quiz("virtue", about, new, mistakes, point_at=[f"virtue:{seat}"], reasons=reasons)


def near_the_limit(episode: Moment) -> Quiz | None:
    """A gift whose virtue all fits."""
    is_near = episode.before.player.virtue == MOST_VIRTUE - GIFT_REWARD - 1
    return virtue_after("give.accept", (), (3, 1, 0), episode) if is_near else None


def paid_for_stone(episode: Moment) -> Quiz | None:
    if not (told := episode.told("stone.price")):
        return None
    about, paid = words_for(episode), told.values["virtue"]
    if paid == (price := price_of(episode.game, about["stone"])):  # a wrong idea would be right too
        return None
    return Quiz("paid", about, paid, [price], point_at=told.places)


def virtue_by_the_end(episode: Moment) -> Quiz | None:
    """Only another action can add to it."""
    seat, old = episode.before.turn, episode.before.player.virtue
    if not (told := episode.told("gardener.rikyu", "done")) or old == MOST_VIRTUE:
        return None
    new = State(episode.game, episode.after).play("meditate").facts.players[seat].virtue
    return Quiz("most-virtue", words_for(episode), new, [old], reasons=[told], then=["meditate"])


def thiefs_tiles(episode: Moment) -> Quiz | None:
    thief, told = episode.before.actor, episode.told("steal.lay")
    if not told or (old := episode.before.players[thief].laid) > SMALL_GARDEN:
        return None
    state = State(episode.game, episode.after)
    new = min(state.play(move).facts.players[thief].laid for move in state.moves())
    return Quiz("thiefs-tiles", words_for(episode), new, [old])  # they think that it may be stored


def what_is_next(
    verb: str, stage: str, answers: Sequence[str], others: Sequence[str], episode: Moment
) -> Quiz | None:
    """A move in one stage, which leads to one of the `answers`. `others` are wrong ideas."""
    _, before, move, after, events = episode
    if before.stage != stage or (move != verb and not move.startswith(f"{verb} ")):
        return None
    answer: str = after.stage
    if episode.told("tile.reshuffle"):
        answer = "reshuffle"
    if episode.told("store.last"):
        answer = "stored"
    is_rivals_tile = verb == "lay" and before.turn != before.actor
    if answer not in answers or move == "place held" or is_rivals_tile:
        return None
    about = words_for(episode)
    if verb == "lay" and before.drawn:
        about["verb"] = "lay-held"
    told = [each for each in events if each.sentence != "laid" and each.rule != "score.breaks"]
    return Quiz("next", about, answer, [*answers, *others], "next", reasons=told)


def next_turn(answer: str, options: Sequence[str], episode: Moment) -> Quiz | None:
    return what_is_next("meditate", "act", [answer], options, episode)


def last_tile(answer: str, episode: Moment) -> Quiz | None:
    return what_is_next(
        "lay", "lay", [answer], ["stored", "after-held", "discarded", "swap"], episode
    )


def theft(episode: Moment) -> Quiz | None:
    if episode.before.is_closing:
        return None
    return what_is_next("place", "choose", ["steal", "lay"], ["ask"], episode)


def held_tile_too(episode: Moment) -> Quiz | None:
    facts, verb = episode.before, episode.move.split()[0]
    is_drawn_tile = (verb, facts.stage) in (("lay", "lay"), ("discard", "choose"))
    if not (is_drawn_tile and facts.player.held and facts.actor == facts.turn):
        return None
    if (old := facts.player.laid) > SMALL_GARDEN:
        return None
    state = State(episode.game, episode.after)
    while state.facts.stage != "act":  # placing is listed first, and nobody steals
        state = state.play("allow" if "allow" in state.moves() else state.moves()[0])
    new = state.facts.player.laid
    return Quiz("tiles-by-action", words_for(episode), new, [old + 1, old + 2, old], plays=False)


def most_tiles(rule: str, episode: Moment) -> Quiz | None:
    told, old = episode.told(rule, "effect"), episode.before.player.laid
    if not told or old > SMALL_GARDEN:
        return None
    state, seat = State(episode.game, episode.after), episode.before.turn
    while state.facts.turn == seat:
        state = state.play(state.moves()[0])  # laying is listed before discarding
    new, mistakes = state.facts.players[seat].laid, [old + 1, old + 2, old + 3, old]
    return Quiz("most-tiles", words_for(episode), new, mistakes, plays=False, reasons=[told])
