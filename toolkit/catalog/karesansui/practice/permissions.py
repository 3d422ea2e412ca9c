"""Questions on whether a move may be made. Its wording is the same for yes and for no."""

from toolkit.catalog.karesansui.components import CELLS
from toolkit.catalog.karesansui.practice.moments import Moment, price_of, refusal_of, words_for
from toolkit.catalog.karesansui.rules.actions import against_cell
from toolkit.model.syllabus import Quiz

VERDICTS = ("allowed", "refused")


def may(rule: str, stage: str, move: str, episode: Moment) -> Quiz | None:
    facts = episode.before
    if facts.stage != stage or facts.player.monk is None:
        return None
    tried = episode._replace(move=move)
    if (reason := refusal_of(episode, move)) and reason.rule != rule:
        return None
    answer, reasons = ("refused", [reason]) if reason else ("allowed", [])
    return Quiz("may", words_for(tried), answer, VERDICTS, "may", plays=False, reasons=reasons)


def may_set(rule: str, stone: str, episode: Moment) -> Quiz | None:
    facts = episode.before
    if facts.stage != "act" or not any(stone in player.stones for player in facts.players):
        return None
    free = [name for cell, name in enumerate(CELLS) if not against_cell(facts, cell, is_free=False)]
    can_pay = facts.player.virtue >= price_of(episode.game, stone)
    return may(rule, "act", f"stone {stone} {free[0]}", episode) if free and can_pay else None


def may_discard_late(episode: Moment) -> Quiz | None:
    is_late = max(player.laid for player in episode.before.players) >= len(CELLS) - 1
    is_telling = is_late and episode.before.player.virtue
    return may("end.closing", "choose", "discard", episode) if is_telling else None
