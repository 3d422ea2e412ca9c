"""Which of a turn's many moves are worth a search's time, and how they fall into groups."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice

from toolkit.catalog.five_tribes.components import (
    ASSASSIN,
    CELL_NUMBERS,
    CELLS,
    COLOURS,
    FAKIR,
    distance,
)
from toolkit.catalog.five_tribes.forecast.outcomes import landed_at, promising, ways_to_end
from toolkit.catalog.five_tribes.rules import turn
from toolkit.catalog.five_tribes.rules.assassins import in_reach
from toolkit.catalog.five_tribes.rules.paths import Ending, routes
from toolkit.catalog.five_tribes.rules.sowing import under_way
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
        return list(dict.fromkeys(f"take {CELLS[each.begun.at]}" for each in best))
    if facts.stage == "drop" and len(facts.hand) > 1:
        best = promising(settings, facts)[:MOST_ENDINGS]
        return list(dict.fromkeys(next(routes(under_way(facts), e.ending))[0] for e in best))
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

    idle = dict.fromkeys(filter(is_idle, legal))
    nearest = sorted(idle, key=lambda move: distance(facts.at, CELL_NUMBERS[move.split()[1]]))
    return [move for move in legal if move not in idle] + nearest[:1]


def _telling_buys(facts: Facts, legal: list[str]) -> list[str]:
    """The goods of which the player has fewest, and a fakir."""
    by_card = {facts.row[int(move[-1]) - 1]: move for move in legal if move != "skip"}
    goods = sorted(by_card.keys() - {FAKIR}, key=lambda good: (facts.player.hand.count(good), good))
    wanted = [by_card[card] for card in (*goods[:1], FAKIR) if card in by_card]
    return ["skip"] * ("skip" in legal) + wanted


def openings(facts: Facts, tell: Narrator) -> Iterator[Opening]:
    """The moves, grouped by their last tile and colour."""
    has_marid = any("marid" in player.djinns for player in facts.players)
    groups: dict[tuple[int, str], list[tuple[Facts, Ending]]] = defaultdict(list)
    for begun, ending in ways_to_end(facts):
        groups[ending[:2]].append((begun, ending))
    for (cell, meeple), members in sorted(groups.items()):
        # Only for a kill or for Marid does it matter in this turn which way the others fall.
        most = MOST_ROUTES if meeple == ASSASSIN or has_marid else 1
        tries_all = has_marid or _may_use_the_board(facts, cell, meeple)
        lines: dict[Hashable, list[str]] = {}
        for begun, ending in members:
            for route in islice(routes(under_way(begun), ending), most):
                line = [f"take {CELLS[begun.at]}"] * (facts.stage == "take") + route
                lines.setdefault(object() if tries_all else _effect(begun, ending, route), line)
        place, colour = tile_place(cell), COLOURS[meeple]
        name = tell.aside("move.collect", "group", place, cell=CELLS[cell], colour=colour)
        paths = sum(ending.paths for _, ending in members)
        yield Opening(name, lines, paths, (cell, meeple, facts.players, facts.active, facts.used))


def _may_use_the_board(facts: Facts, cell: int, meeple: str) -> bool:
    """Whether a djinn could make more of the way the meeples lie than `_effect` tells."""
    own = set(facts.player.djinns)
    on_offer = facts.djinn_row if facts.tiles[cell].kind == "sacred" else ()
    if meeple == ASSASSIN and not own.isdisjoint(("al-amin", "iblis", "kandicha")):
        return True
    return not own.union(on_offer).isdisjoint(("leta", "sibittis", "utug"))


def _effect(begun: Facts, ending: Ending, route: list[str]) -> Hashable:
    """Moves to one tile and colour that are alike in this can score alike in this turn."""
    landed = landed_at(begun, ending)
    count = landed.count(ending.meeple)
    if ending.meeple != ASSASSIN:
        return count, len(landed)
    sizes = list(map(len, begun.meeples))
    for move in route:
        sizes[CELL_NUMBERS[move.split()[1]]] += 1
    near = [cell for cell, _ in in_reach(ending.cell, count, begun.player.fakirs)]
    camels = [cell for cell in near if sizes[cell] == 1 and begun.owners[cell] == NOBODY]
    may_find_nobody = len(route) == 1  # a longer one drops a meeple next to its last tile
    return count, len(landed), tuple(camels), begun.at if may_find_nobody else None


def as_last_turn(facts: Facts) -> Facts | None:
    if facts.stage != "take" or facts.used:
        return None
    played = (*facts.queue, *(marker.seat for marker in facts.track[1:]))
    return facts._replace(queue=played, track=facts.track[:1], is_ending=True)
