"""What each ending of a move would earn, for the board, the move finder and the bots."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from toolkit.catalog.five_tribes import sowing, turn
from toolkit.catalog.five_tribes.endings import Ending, Sowing, endings, takes
from toolkit.catalog.five_tribes.facts import Facts
from toolkit.catalog.five_tribes.pieces import Components
from toolkit.catalog.five_tribes.scoring import score_lines
from toolkit.model.events import SILENCE

# The choices that spend nothing.
PLAIN_MOVES = {"pause": "continue", "build": "build 0"}


class Outcome(NamedTuple):
    """It leaves out all that is still to be chosen, such as a kill, and Marid's gold on the way."""

    start: int
    ending: Ending
    collected: int
    has_camel: bool
    points: int  # that the mover's own score rises by
    after: Facts


def outcomes(facts: Facts, box: Components) -> Iterator[Outcome]:
    """Of the move that is under way or, before a take, of every move."""
    if facts.stage == "take":
        for cell in takes(facts.meeples):
            yield from outcomes_from(facts, box, cell)
    elif facts.stage == "drop":
        before = sum(score_lines(facts, box, facts.seat).values())
        for ending in endings(sowing.under_way(facts)):
            yield _outcome(facts, box, ending, before)


def outcomes_from(facts: Facts, box: Components, cell: int) -> Iterator[Outcome]:
    return outcomes(sowing.take(facts, cell, SILENCE), box)


def sowing_of(facts: Facts, outcome: Outcome) -> Sowing:
    if facts.stage == "drop":
        return sowing.under_way(facts)
    return Sowing.taken(facts.meeples, outcome.start)


def _outcome(facts: Facts, box: Components, ending: Ending, before: int) -> Outcome:
    """By the rules themselves, with the meeples put straight on the last tile."""
    cell, meeple, visits, _ = ending
    own_first = sorted(facts.hand, key=lambda each: each != meeple)
    landed = facts.with_meeples(cell, facts.meeples[cell] + "".join(own_first[: visits + 1]))
    count = landed.meeples[cell].count(meeple)
    after = turn.go_on(sowing.collect(landed._replace(path=(cell,)), meeple, SILENCE), box, SILENCE)
    while after.stage in PLAIN_MOVES:
        after = turn.apply(after, box, PLAIN_MOVES[after.stage], SILENCE)
    points = sum(score_lines(after, box, facts.seat).values()) - before
    return Outcome(facts.path[0], ending, count, after.owners != facts.owners, points, after)
