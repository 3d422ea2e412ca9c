"""Which of a turn's many moves are worth a search's time, and how they fall into groups."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from toolkit.catalog.five_tribes.components import (
    ASSASSIN,
    CELL_NUMBERS,
    CELLS,
    COLOURS,
    FAKIR,
    distance,
)
from toolkit.catalog.five_tribes.forecast.outcomes import Outcome, outcomes, promising, sowing_of
from toolkit.catalog.five_tribes.rules import turn
from toolkit.catalog.five_tribes.rules.paths import routes
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import NOBODY, Facts, tile_place
from toolkit.model.abilities import Opening
from toolkit.model.events import Narrator

MOST_TAKES = 8
MOST_ENDINGS = 4
MOST_ROUTES = 12  # to one ending, where the route can change the score
POOR = 3  # gold, below which it may pay to sell


def worth_trying(settings: Settings, facts: Facts) -> list[str]:
    """Powers wait for the end of the turn, since each earlier use would multiply the search."""
    legal = turn.moves(settings, facts)
    if facts.stage == "pause" or "pass" in legal:
        return legal[:1]
    if facts.stage == "take":
        best = promising(settings, facts)[:MOST_TAKES]
        return list(dict.fromkeys(f"take {CELLS[each.start]}" for _, each in best))
    if facts.stage == "drop" and len(facts.hand) > 1:
        best = promising(settings, facts)[:MOST_ENDINGS]
        return list(dict.fromkeys(next(routes(sowing_of(facts, e), e.ending))[0] for _, e in best))
    if facts.stage == "kill" and "kandicha" not in facts.player.djinns and not facts.active:
        return _telling_kills(facts, legal)
    if facts.stage in ("buy", "second-card"):
        return _telling_buys(facts, legal)
    if facts.stage != "sell":
        return legal
    # A sale never raises a score, so it is tried only for want of gold, and only as a full set.
    offers = [move for move in legal if move.startswith("offer ")][:1]
    if facts.shown:
        return offers or ["sell"]
    powers = [move for move in legal if move.startswith("use ") and "anun-nak" not in move]
    return ["end", *offers * (facts.player.gold < POOR), *powers]


def _telling_kills(facts: Facts, legal: list[str]) -> list[str]:
    """Those that earn a camel or hurt a rival. In this turn, any other is as good as the next."""

    def is_idle(move: str) -> bool:
        cell = CELL_NUMBERS.get(move.split()[1]) if move.startswith("kill") else None
        return cell is not None and (len(facts.meeples[cell]) > 1 or facts.owners[cell] != NOBODY)

    idle = [move for move in legal if is_idle(move)]
    nearest = sorted(idle, key=lambda move: distance(facts.at, CELL_NUMBERS[move.split()[1]]))
    return [move for move in legal if move not in idle] + nearest[:1]


def _telling_buys(facts: Facts, legal: list[str]) -> list[str]:
    """The goods of which the player has fewest, and a fakir."""
    by_card = {facts.row[int(move[-1]) - 1]: move for move in legal if move != "skip"}
    goods = sorted(by_card.keys() - {FAKIR}, key=lambda good: (facts.player.hand.count(good), good))
    wanted = [by_card[card] for card in (*goods[:1], FAKIR) if card in by_card]
    return ["skip"] * ("skip" in legal) + wanted


def openings(settings: Settings, facts: Facts, tell: Narrator) -> Iterator[Opening]:
    """The moves, grouped by their last tile and colour."""
    has_marid = any("marid" in player.djinns for player in facts.players)
    groups: dict[tuple[int, str], list[Outcome]] = defaultdict(list)
    for each in outcomes(settings, facts):
        groups[each.ending[:2]].append(each)
    for (cell, meeple), members in sorted(groups.items()):
        # Only for a kill or for Marid does it matter in this turn which way the others fall.
        most = MOST_ROUTES if meeple == ASSASSIN or has_marid else 1
        lines = [
            [f"take {CELLS[each.start]}"] * (facts.stage == "take") + route
            for each in members
            for route in islice(routes(sowing_of(facts, each), each.ending), most)
        ]
        place, colour = tile_place(cell), COLOURS[meeple]
        name = tell.aside("move.collect", "group", place, cell=CELLS[cell], colour=colour)
        yield Opening(name, lines, sum(each.ending.paths for each in members))


def as_last_turn(facts: Facts) -> Facts | None:
    if facts.stage != "take" or facts.used:
        return None
    played = (*facts.queue, *(marker.seat for marker in facts.track[1:]))
    return facts._replace(queue=played, track=facts.track[:1], is_ending=True)
