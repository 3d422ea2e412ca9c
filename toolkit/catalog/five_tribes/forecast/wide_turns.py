"""Which of a turn's many moves are worth a search's time, and how they fall into groups."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice
from operator import itemgetter

from toolkit.catalog.five_tribes.components import (
    ASSASSIN,
    BUILDER,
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
from toolkit.catalog.five_tribes.scoring import cells_of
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
    if facts.stage in ("palm", "palace", "camel") and facts.step == "sell":
        return _telling_sites(facts, legal)
    if facts.stage == "kill" and not facts.active:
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


def _telling_sites(facts: Facts, legal: list[str]) -> list[str]:
    """Once the meeples have moved, a building counts only by its owner, and a camel by its tile."""
    marks = facts.tiles if facts.stage == "camel" else facts.owners
    sites: dict[Hashable, str] = {}
    for move in legal:
        cell = CELL_NUMBERS.get(move.split()[1])
        sites.setdefault(move if cell is None else marks[cell], move)
    return list(sites.values())


def _telling_kills(facts: Facts, legal: list[str]) -> list[str]:
    """Those that earn a camel or hurt a rival. Of the rest, the nearest for each kind of loot."""
    telling, idle = [], defaultdict(list)
    for move in legal:
        verb, *victim = move.split()
        cell = CELL_NUMBERS.get(victim[0]) if verb == "kill" else None
        if cell is None or (len(facts.meeples[cell]) == 1 and facts.owners[cell] == NOBODY):
            telling.append(move)
        else:
            idle[_loot(facts, cell, victim[1][0])].append((distance(facts.at, cell), move))
    return telling + [min(alike, key=itemgetter(0))[1] for alike in idle.values()]


def _loot(facts: Facts, cell: int, meeple: str) -> Hashable:
    """What Kandicha's reward for a kill depends on."""
    if "kandicha" not in facts.player.djinns:
        return None
    return facts.blue_tiles_round(cell) if meeple == BUILDER else meeple


def _telling_buys(facts: Facts, legal: list[str]) -> list[str]:
    """The goods of which the player has fewest, and a fakir."""
    by_card = {facts.row[int(move[-1]) - 1]: move for move in legal if move != "skip"}
    goods = sorted(by_card.keys() - {FAKIR}, key=lambda good: (facts.player.hand.count(good), good))
    wanted = [by_card[card] for card in (*goods[:1], FAKIR) if card in by_card]
    return ["skip"] * ("skip" in legal) + wanted


def openings(facts: Facts, tell: Narrator) -> Iterator[Opening]:
    """The moves, grouped by their last tile and colour."""
    toll_gates = _toll_gates(facts)
    groups: dict[tuple[int, str], list[tuple[Facts, Ending]]] = defaultdict(list)
    for begun, ending in ways_to_end(facts):
        groups[ending[:2]].append((begun, ending))
    for (cell, meeple), members in sorted(groups.items()):
        # Only for a kill or for Marid does it matter in this turn which way the others fall.
        most = MOST_ROUTES if meeple == ASSASSIN or toll_gates else 1
        tries_all = _may_use_the_board(facts, cell, meeple)
        lines: dict[Hashable, list[str]] = {}
        for begun, ending in members:
            for route in islice(routes(under_way(begun), ending), most):
                line = [f"take {CELLS[begun.at]}"] * (facts.stage == "take") + route
                tolls = sum([move.split()[1] in toll_gates for move in route]) if toll_gates else 0
                effect = object() if tries_all else (_effect(begun, ending, route), tolls)
                lines.setdefault(effect, line)
        place, colour = tile_place(cell), COLOURS[meeple]
        name = tell.aside("move.collect", "group", place, cell=CELLS[cell], colour=colour)
        paths = sum(ending.paths for _, ending in members)
        yield Opening(name, lines, paths, (cell, meeple, facts.players, facts.active, facts.used))


def _toll_gates(facts: Facts) -> set[str]:
    """The tiles where a drop pays Marid's owner."""
    owners = [seat for seat, player in enumerate(facts.players) if "marid" in player.djinns]
    return {CELLS[cell] for seat in owners for cell in cells_of(facts.owners, seat)}


def _may_use_the_board(facts: Facts, cell: int, meeple: str) -> bool:
    """Whether a djinn could make more of the way the meeples lie than `_effect` tells."""
    own = set(facts.player.djinns)
    on_offer = facts.djinn_row if facts.tiles[cell].kind == "sacred" else ()
    if meeple == ASSASSIN and not own.isdisjoint(("al-amin", "iblis", "kandicha")):
        return True
    return not own.union(on_offer).isdisjoint(("leta", "utug"))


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
