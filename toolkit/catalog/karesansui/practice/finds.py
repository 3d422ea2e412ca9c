"""What a learner may be asked to do with one tile or one stone."""

from functools import partial

from toolkit.catalog.karesansui.practice.moments import Moment
from toolkit.catalog.karesansui.state import Facts
from toolkit.model.syllabus import Goal

BY_TILE = ("score.sand", "score.circles", "score.breaks")


def _scores(verb: str, rule: str, line: Moment) -> bool | None:
    if not line.move.startswith(verb):  # a gardener may come first
        return None
    old, new = (
        line.game.score_sheet(at, line.before.turn)[rule] for at in (line.before, line.after)
    )
    return bool(new >= old if rule == "score.breaks" else new > old)


def _earns_a_step(rule: str, line: Moment) -> bool | None:
    return line.told(rule, "earned") is not None if line.move.startswith("stone") else None


FINDS: dict[str, Goal] = {
    **dict.fromkeys(BY_TILE, partial(_scores, "lay")),
    "score.knight": partial(_scores, "stone"),
    "stone.bonus-walk": _earns_a_step,
}


def suits(facts: Facts, rule: str) -> bool:
    if rule in BY_TILE:
        is_only_tile = facts.stage == "lay" and not facts.drawn
        return is_only_tile and facts.actor == facts.turn and facts.player.laid > 2
    return facts.stage in ("act", "rest") and facts.player.virtue > 0
