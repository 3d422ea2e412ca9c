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
        price = price_of(episode.game, about["stone"])
        if old <= (price if rule == "stone.price" else 0):  # paying the price would leave 0 too
            return None
        changes = [-price, -old, *changes]
    if rule == "gardener.muso":
        about["verb"] = "muso"
    if episode.before.stage == "brought":
        about["verb"] = "discard-brought"
    most = MOST_VIRTUE + 3 * (new == MOST_VIRTUE)
    mistakes = [old + change for change in changes if 0 <= old + change <= most]
    reasons = [each for each in episode.events if each.rule in (rule, "pieces.virtue")]
    return Quiz("virtue", about, new, mistakes, point_at=[f"virtue:{seat}"], reasons=reasons)


def what_is_next(
    verb: str, stage: str, answers: Sequence[str], others: Sequence[str], episode: Moment
) -> Quiz | None:
    """A move in one stage, which leads to one of the `answers`. `others` are wrong ideas."""
    _, before, move, after, events = episode
    if before.stage != stage or (move != verb and not move.startswith(f"{verb} ")):
        return None
    answer: str = after.stage
    if after.stage == "lay" and after.actor != after.turn:
        answer = "rival-lays"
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


def theft(episode: Moment) -> Quiz | None:
    if episode.before.is_closing:
        return None
    return what_is_next("place", "choose", ["steal", "lay"], ["ask"], episode)


def held_tile_too(episode: Moment) -> Quiz | None:
    if not episode.before.player.held or episode.before.is_closing:
        return None
    others = ["after-drawn", "act", "must-place", "draw"]
    after_laying = what_is_next("lay", "lay", ["after-drawn"], others, episode)
    return after_laying or what_is_next("discard", "choose", ["act"], others, episode)


def most_tiles(rule: str, episode: Moment) -> Quiz | None:
    told, old = episode.told(rule, "effect"), episode.before.player.laid
    if not told or old > SMALL_GARDEN:
        return None
    state, seat = State(episode.game, episode.after), episode.before.turn
    while state.facts.turn == seat:
        state = state.play(state.moves()[0])  # laying is listed before discarding
    new, mistakes = state.facts.players[seat].laid, [old + 1, old + 2, old + 3, old]
    return Quiz("most-tiles", words_for(episode), new, mistakes, plays=False, reasons=[told])
