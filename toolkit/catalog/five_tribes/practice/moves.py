"""Questions on taking, dropping and collecting meeples."""

from toolkit.catalog.five_tribes.components import ADJACENT, BLOCKS, CELLS, distance
from toolkit.catalog.five_tribes.practice.asking import (
    Moment,
    cell_of,
    explained,
    in_turns,
    is_last_drop,
    quiz,
    refusal,
    which_tile,
    yes_or_no,
)
from toolkit.catalog.five_tribes.rules.paths import endings, routes
from toolkit.catalog.five_tribes.rules.sowing import under_way
from toolkit.catalog.five_tribes.state import Facts
from toolkit.model.game import State
from toolkit.model.syllabus import Quiz, episode_of

FEW_MEEPLES = 8  # with more, it takes too long to see whether a move is left


def taken(moment: Moment) -> Quiz | None:
    hand = moment.after.hand
    if not (told := moment.told("move.pick-up")) or len(set(hand)) < 2:
        return None
    # They take one colour, or one meeple, or leave one behind.
    mistakes = [max(map(hand.count, hand)), 1, len(hand) - 1]
    return quiz(moment, "taken", told.values["count"], mistakes)._replace(point_at=told.places)


def is_fair_drop(facts: Facts, cell: int, meeple: str) -> bool:
    """Whether a learner might try it, and at most one rule could be blamed for it."""
    if meeple not in facts.hand or distance(facts.at, cell) not in (1, 2):
        return False
    is_step = cell in ADJACENT[facts.at] and cell != facts.came_from
    return is_step or len(facts.hand) > 1 or meeple in facts.meeples[cell]


def next_drop(rule: str, moment: Moment) -> Quiz | None:
    """The rule is the one that allows the right tile, or forbids the first wrong one."""
    facts = moment.before
    if facts.stage != "drop" or (rule == "move.last-match" and len(facts.hand) > 1):
        return None
    meeple = moment.move.split()[2][0]
    fair = [cell for cell in range(len(CELLS)) if is_fair_drop(facts, cell, meeple)]
    steps = [cell for cell in fair if cell in ADJACENT[facts.at]]
    wrong = {
        "move.no-backtrack": [cell for cell in steps if cell == facts.came_from],
        "move.no-diagonal": [cell for cell in fair if cell in set(BLOCKS[facts.at]) - {*steps}],
        "move.drop": [cell for cell in fair if cell not in BLOCKS[facts.at]],
        "move.last-match": [
            cell for cell in steps if len(facts.hand) == 1 and meeple not in facts.meeples[cell]
        ],
    }
    if rule == "move.loop":
        told = moment.told(rule)
        asked = told and which_tile(moment, "next-drop", in_turns(*wrong.values()))
        return explained(asked, told, *asked.reasons) if told and asked else None
    if not (own := wrong.pop(rule)):
        return None
    return which_tile(moment, "next-drop", in_turns(own, *wrong.values()))


def collected(moment: Moment) -> Quiz | None:
    if not (told := moment.told("move.collect")):
        return None
    count, others = told.values["count"], len(moment.after.meeples[cell_of(moment)])
    # They leave their own meeple out, or take every colour, or only their own.
    return quiz(moment, "collected", count, [count - 1, count + others, 1]) if others else None


def collected_after_loop(moment: Moment) -> Quiz | None:
    if not (moment.before.stage == moment.after.stage == "drop"):
        return None
    sowing, meeple = under_way(moment.after), moment.move.split()[2][0]
    back = next((end for end in endings(sowing) if end[:3] == (sowing.at, meeple, 0)), None)
    if back is None:
        return None
    state = State(moment.game, moment.after)
    *drops, last = next(routes(sowing, back))
    for move in drops:
        state = state.play(move)
    told = episode_of(state, last).told("move.collect")
    assert told
    count = told.values["count"]
    return explained(
        quiz(moment, "looped", count, [count - 1, 0, len(state.facts.meeples[sowing.at]) + 1]), told
    )


def camel(moment: Moment) -> Quiz | None:
    if not (is_last_drop(moment) and moment.before.player.camels):
        return None
    asked = yes_or_no(moment, "camel", moment.told("move.camel") is not None)
    reasons = [each for each in moment.events if each.rule in ("move.collect", "move.camel")]
    return explained(asked, *reasons)


def may_pass(moment: Moment) -> Quiz | None:
    if moment.before.stage != "take" or not 1 < len("".join(moment.before.meeples)) <= FEW_MEEPLES:
        return None
    told = moment.told("move.none")
    asked = yes_or_no(moment, "may-pass", told is not None)._replace(plays=False)
    return explained(asked, told or refusal(moment, "pass"))
