"""Which moves are worth a search's time, and what hints at points to come. None of it is a rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from toolkit.catalog.five_tribes.endings import routes
from toolkit.catalog.five_tribes.facts import NOBODY, Facts, Marker
from toolkit.catalog.five_tribes.grid import CELL_NUMBERS, CELLS, distance, tile_place
from toolkit.catalog.five_tribes.outlook import Outcome, outcomes, sowing_of
from toolkit.catalog.five_tribes.payments import COSTS
from toolkit.catalog.five_tribes.pieces import ASSASSIN, COLOURS, FAKIR, Components
from toolkit.catalog.five_tribes.scoring import score_lines
from toolkit.catalog.five_tribes.selling import is_last_round
from toolkit.model.abilities import Opening
from toolkit.model.events import Narrator
from toolkit.model.seats import margin

MOST_TAKES = 8
MOST_ENDINGS = 4
MOST_ROUTES = 12  # to one ending, where the route can change the score
POOR = 3  # gold, below which it may pay to sell
FULL_BOARD = 60  # meeples; with fewer, there is less time to make use of things
HOPES = {"kill": 5, "invoke": 5, "buy": 2}  # about what a choice that is still open adds


def promising(facts: Facts, box: Components) -> list[tuple[float, Outcome]]:
    """The best outcome for each last tile and colour, with a guess at its worth, best first."""
    seat, best = facts.seat, dict[tuple[int, str], tuple[float, Outcome]]()
    now = _margin(facts, box, seat)
    for each in outcomes(facts, box):
        gained = each.after.players[seat]
        savings = 1.5 * (
            gained.elders + len(gained.hand) - facts.player.elders - len(facts.player.hand)
        )
        worth = _margin(each.after, box, seat) - now + HOPES.get(each.after.stage, 0)
        worth += savings * _time_left(facts)
        if each.ending[:2] not in best or worth > best[each.ending[:2]][0]:
            best[each.ending[:2]] = worth, each
    return sorted(best.values(), key=lambda pair: -pair[0])


def _margin(facts: Facts, box: Components, seat: int) -> float:
    seats = range(len(facts.players))
    return margin([sum(score_lines(facts, box, each).values()) for each in seats], seat)


def worth_trying(facts: Facts, box: Components, legal: list[str]) -> list[str]:
    """Powers wait for the end of the turn, since each earlier use would multiply the search."""
    if facts.stage == "pause" or "pass" in legal:
        return legal[:1]
    if facts.stage == "take":
        best = promising(facts, box)[:MOST_TAKES]
        return list(dict.fromkeys(f"take {CELLS[each.start]}" for _, each in best))
    if facts.stage == "drop" and len(facts.hand) > 1:
        best = promising(facts, box)[:MOST_ENDINGS]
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


def openings(facts: Facts, box: Components, tell: Narrator) -> Iterator[Opening]:
    """The moves, grouped by their last tile and colour."""
    has_marid = any("marid" in player.djinns for player in facts.players)
    groups: dict[tuple[int, str], list[Outcome]] = defaultdict(list)
    for each in outcomes(facts, box):
        groups[each.ending[:2]].append(each)
    for (cell, meeple), members in sorted(groups.items()):
        # Only for a kill or for Marid does it matter in this turn which way the others fall.
        most = MOST_ROUTES if meeple == ASSASSIN or has_marid else 1
        lines = [
            [f"take {CELLS[each.start]}"] * (facts.stage == "take") + route
            for each in members
            for route in islice(routes(sowing_of(facts, each), each.ending), most)
        ]
        name = tell.aside(
            "move.collect", "group", tile_place(cell), cell=CELLS[cell], colour=COLOURS[meeple]
        )
        yield Opening(name, lines, sum(each.ending.paths for each in members))


def _time_left(facts: Facts) -> float:
    if is_last_round(facts):
        return 0
    fewest_camels = min(player.camels for player in facts.players)
    return min(1, sum(map(len, facts.meeples)) / FULL_BOARD, fewest_camels / 4)


def signs(facts: Facts, seat: int, best_moves: list[float]) -> dict[str, float]:
    """`best_moves` is the worth of the board's best moves, if the order of play is at stake."""
    player, time = facts.players[seat], _time_left(facts)
    is_drawing = facts.stage == "draw" and seat == facts.seat
    return {
        "cards-to-draw": facts.due if is_drawing else 0,
        "elders": time * min(player.elders, 4),
        "fakirs": time * min(player.fakirs, 4),
        "goods": time * len(set(player.hand) - {FAKIR}),
        "place-in-order": _worth_of_place(facts, seat, best_moves),
        "powers": time * sum(djinn in COSTS for djinn in player.djinns),
        "spare-goods": time * (len(player.hand) - player.fakirs),
        "turns-in-this-round": sum(marker.seat == seat for marker in facts.track)
        + facts.queue.count(seat) * (facts.stage == "bid"),
        "vizier-bonus": time * sum(rival.viziers < player.viziers for rival in facts.players),
        "viziers": time * player.viziers,
    }


def _worth_of_place(facts: Facts, seat: int, best_moves: list[float]) -> float:
    """Each marker takes the best move that is left. Those yet to bid are taken to bid 0."""
    if not best_moves:
        return 0
    paid = [marker for marker in facts.track if marker.price]
    zeros = [*(Marker(0, each) for each in reversed(facts.queue)), *facts.track[len(paid) :]]
    pairs = zip(paid + zeros, best_moves, strict=False)
    return sum(worth - fmean(best_moves) for marker, worth in pairs if marker.seat == seat)
