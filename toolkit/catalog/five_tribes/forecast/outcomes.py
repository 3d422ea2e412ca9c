"""What each ending of a move would earn, for the board, the move finder and the bots."""

from collections.abc import Iterator
from typing import NamedTuple

from toolkit.catalog.five_tribes.components import ADJACENT, ASSASSIN, heap
from toolkit.catalog.five_tribes.rules import sowing, turn
from toolkit.catalog.five_tribes.rules.paths import Ending, endings, takes
from toolkit.catalog.five_tribes.rules.selling import is_last_round
from toolkit.catalog.five_tribes.scoring import score_sheet
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Player
from toolkit.model.events import SILENCE
from toolkit.model.seats import margin
from toolkit.model.tuples import replaced

# The choices that spend nothing.
PLAIN_MOVES = {"pause": "continue", "build": "build 0"}
FULL_BOARD = 60  # meeples; with fewer, there is less time to make use of things
HOPES = {"kill": 5, "invoke": 5, "buy": 2}  # about what a choice that is still open adds


class Outcome(NamedTuple):
    """It leaves out all that is still to be chosen, such as a kill, and Marid's gold on the way."""

    start: int
    ending: Ending
    collected: int
    has_camel: bool
    points: int  # that the mover's own score rises by
    after: Facts


def ways_to_end(facts: Facts) -> Iterator[tuple[Facts, Ending]]:
    """Of the move that is under way or, before a take, of every move, with that move begun."""
    if facts.stage == "take":
        for cell in takes(facts.meeples):
            yield from ways_to_end(sowing.take(facts, cell, SILENCE))
    elif facts.stage == "drop":
        for ending in endings(sowing.under_way(facts)):
            yield facts, ending


def outcomes(settings: Settings, facts: Facts) -> Iterator[Outcome]:
    for begun, ending in ways_to_end(facts):
        landed = landed_at(begun, ending)
        after = _after(settings, begun, ending, landed)
        points = _score(settings, after, facts.seat) - _score(settings, facts, facts.seat)
        count = landed.count(ending.meeple)
        yield Outcome(begun.path[0], ending, count, after.owners != facts.owners, points, after)


def outcomes_from(settings: Settings, facts: Facts, cell: int) -> Iterator[Outcome]:
    return outcomes(settings, sowing.take(facts, cell, SILENCE))


def landed_at(begun: Facts, ending: Ending) -> str:
    """The meeples on the last tile once all are dropped, with as many of its colour as can be."""
    cell, meeple, visits, _ = ending
    own_first = meeple * begun.hand.count(meeple) + begun.hand.replace(meeple, "")
    return heap(begun.meeples[cell] + own_first[: visits + 1])


def _after(settings: Settings, begun: Facts, ending: Ending, landed: str) -> Facts:
    """By the rules themselves, with the meeples put straight on the last tile."""
    meeples = replaced(begun.meeples, ending.cell, landed)
    facts = begun._replace(meeples=meeples, path=(ending.cell,))
    after = turn.go_on(settings, sowing.collect(facts, ending.meeple, SILENCE), SILENCE)
    while after.stage in PLAIN_MOVES:
        after = turn.play(settings, after, PLAIN_MOVES[after.stage], SILENCE)
    return after


class Promise(NamedTuple):
    worth: float  # a guess
    begun: Facts
    ending: Ending


def promising(settings: Settings, facts: Facts) -> list[Promise]:
    """The best way to each last tile and colour, best first."""
    seat, best, tried = facts.seat, dict[tuple[int, str], Promise](), set()
    now, spendable, time = (
        _margin(settings, facts, seat),
        _spendable(facts.player),
        time_left(facts),
    )
    for begun, ending in ways_to_end(facts):
        landed, group = landed_at(begun, ending), ending[:2]
        # Where the move began matters only to assassins, who may have had their one victim there.
        needs_start = ending.meeple == ASSASSIN and _has_few_neighbours(facts, ending.cell)
        if (key := (group, landed, needs_start and begun.path[0] + 1)) in tried:
            continue
        tried.add(key)
        after = _after(settings, begun, ending, landed)
        worth = _margin(settings, after, seat) - now + HOPES.get(after.stage, 0)
        worth += 1.5 * (_spendable(after.players[seat]) - spendable) * time
        if group not in best or worth > best[group].worth:
            best[group] = Promise(worth, begun, ending)
    return sorted(best.values(), key=lambda each: -each.worth)


def _has_few_neighbours(facts: Facts, cell: int) -> bool:
    """Whether taking one heap could leave no meeple next to a cell."""
    return sum([bool(facts.meeples[other]) for other in ADJACENT[cell]]) < 2


def _spendable(player: Player) -> int:
    return player.elders + len(player.hand)


def _margin(settings: Settings, facts: Facts, seat: int) -> float:
    seats = range(len(facts.players))
    return margin([_score(settings, facts, each) for each in seats], seat)


def _score(settings: Settings, facts: Facts, seat: int) -> int:
    return sum(score_sheet(settings, facts, seat).values())


def time_left(facts: Facts) -> float:
    if is_last_round(facts):
        return 0
    fewest_camels = min([player.camels for player in facts.players])
    return min(1, len("".join(facts.meeples)) / FULL_BOARD, fewest_camels / 4)
