"""What each ending of a move would earn, for the board, the move finder and the bots."""

from collections.abc import Iterator
from typing import NamedTuple

from toolkit.catalog.five_tribes.rules import sowing, turn
from toolkit.catalog.five_tribes.rules.paths import Ending, Sowing, endings, takes
from toolkit.catalog.five_tribes.rules.selling import is_last_round
from toolkit.catalog.five_tribes.scoring import score_sheet
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Player
from toolkit.model.events import SILENCE
from toolkit.model.seats import margin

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


def outcomes(settings: Settings, facts: Facts) -> Iterator[Outcome]:
    """Of the move that is under way or, before a take, of every move."""
    if facts.stage == "take":
        for cell in takes(facts.meeples):
            yield from outcomes_from(settings, facts, cell)
    elif facts.stage == "drop":
        before = sum(score_sheet(settings, facts, facts.seat).values())
        for ending in endings(sowing.under_way(facts)):
            yield _outcome(settings, facts, ending, before)


def outcomes_from(settings: Settings, facts: Facts, cell: int) -> Iterator[Outcome]:
    return outcomes(settings, sowing.take(facts, cell, SILENCE))


def sowing_of(facts: Facts, outcome: Outcome) -> Sowing:
    if facts.stage == "drop":
        return sowing.under_way(facts)
    return Sowing.taken(facts.meeples, outcome.start)


def _outcome(settings: Settings, facts: Facts, ending: Ending, before: int) -> Outcome:
    """By the rules themselves, with the meeples put straight on the last tile."""
    cell, meeple, visits, _ = ending
    own_first = sorted(facts.hand, key=lambda each: each != meeple)
    landed = facts.with_meeples(cell, facts.meeples[cell] + "".join(own_first[: visits + 1]))
    count = landed.meeples[cell].count(meeple)
    collected = sowing.collect(landed._replace(path=(cell,)), meeple, SILENCE)
    after = turn.go_on(settings, collected, SILENCE)
    while after.stage in PLAIN_MOVES:
        after = turn.play(settings, after, PLAIN_MOVES[after.stage], SILENCE)
    points = sum(score_sheet(settings, after, facts.seat).values()) - before
    return Outcome(facts.path[0], ending, count, after.owners != facts.owners, points, after)


def promising(settings: Settings, facts: Facts) -> list[tuple[float, Outcome]]:
    """The best outcome for each last tile and colour, with a guess at its worth, best first."""
    seat, best = facts.seat, dict[tuple[int, str], tuple[float, Outcome]]()
    now = _margin(settings, facts, seat)
    for each in outcomes(settings, facts):
        savings = 1.5 * (_spendable(each.after.players[seat]) - _spendable(facts.player))
        worth = _margin(settings, each.after, seat) - now + HOPES.get(each.after.stage, 0)
        worth += savings * time_left(facts)
        if each.ending[:2] not in best or worth > best[each.ending[:2]][0]:
            best[each.ending[:2]] = worth, each
    return sorted(best.values(), key=lambda pair: -pair[0])


def _spendable(player: Player) -> int:
    return player.elders + len(player.hand)


def _margin(settings: Settings, facts: Facts, seat: int) -> float:
    seats = range(len(facts.players))
    return margin([sum(score_sheet(settings, facts, each).values()) for each in seats], seat)


def time_left(facts: Facts) -> float:
    if is_last_round(facts):
        return 0
    fewest_camels = min(player.camels for player in facts.players)
    return min(1, sum(map(len, facts.meeples)) / FULL_BOARD, fewest_camels / 4)
