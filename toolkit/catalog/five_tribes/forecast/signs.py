"""What hints at points to come in Five Tribes."""

from collections.abc import Hashable
from statistics import fmean

from toolkit.catalog.five_tribes.components import CELLS, FAKIR, MEEPLES_PER_TILE, markers_of
from toolkit.catalog.five_tribes.forecast.outcomes import promising, time_left
from toolkit.catalog.five_tribes.rules.payments import COSTS
from toolkit.catalog.five_tribes.scoring import cells_of
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Marker, Player

STRANDED = 0.2  # about the share of the meeples that is left when no move is
TOPICS = {
    "turns": ("turns-in-this-round",),
    "order": ("place-in-order",),
    "goods": ("goods", "spare-goods", "cards-to-draw"),
    "viziers": ("viziers", "vizier-bonus", "vizier-lead"),
    "elders": ("elders",),
    "fakirs": ("fakirs",),
    "powers": ("powers", "other-djinns"),
    "land": ("own-oases", "own-villages"),
}


def signs(facts: Facts, seat: int, best_moves: list[float]) -> dict[str, float]:
    """`best_moves` is the worth of the board's best moves, if the order of play is at stake."""
    player, time = facts.players[seat], time_left(facts)
    is_drawing = facts.stage == "draw" and seat == facts.seat
    kinds = [facts.tiles[cell].kind for cell in cells_of(facts.owners, seat)]
    lead = player.viziers - max(each.viziers for at, each in enumerate(facts.players) if at != seat)
    return {
        "cards-to-draw": facts.due if is_drawing else 0,
        "elders": time * min(player.elders, 4),
        "fakirs": time * min(player.fakirs, 4),
        "goods": time * len(set(player.hand) - {FAKIR}),
        "other-djinns": time * sum(djinn not in COSTS for djinn in player.djinns),
        "own-oases": time * kinds.count("oasis"),
        "own-villages": time * kinds.count("village"),
        "place-in-order": _worth_of_place(facts, seat, best_moves),
        "powers": time * sum(djinn in COSTS for djinn in player.djinns),
        "spare-goods": time * (len(player.hand) - player.fakirs),
        "turns-in-this-round": sum(marker.seat == seat for marker in facts.track)
        - is_drawing  # a forecast is asked for at a draw, when that turn is all but over
        + facts.queue.count(seat) * (facts.stage == "bid"),
        "vizier-bonus": time * sum(rival.viziers < player.viziers for rival in facts.players),
        "vizier-lead": time * max(-3, min(lead, 3)),
        "viziers": time * player.viziers,
    }


def outlook(facts: Facts, seat: int) -> Hashable:
    """Only between two turns of a round, which is where a search of one turn ends."""
    if facts.stage != "take" or not facts.queue:
        return None
    tiles, palms, palaces = facts.tiles, facts.palms, facts.palaces
    land = [(tiles[at], palms[at], palaces[at]) for at in cells_of(facts.owners, seat)]
    viziers = [each.viziers for each in facts.players]
    return seat, facts.players[seat], facts.track, time_left(facts), *viziers, *land


def share_left(settings: Settings, facts: Facts) -> float:
    """Somebody's camels run out, or the meeples get too few for a move."""
    camels = min(player.camels for player in facts.players)
    meeples = (sum(map(len, facts.meeples)) + len(facts.hand)) / (MEEPLES_PER_TILE * len(CELLS))
    on_board = (meeples - STRANDED) / (1 - STRANDED)
    return max(0, min(camels / settings.box.camels_each(settings.players), on_board, 1))


def board_at_stake(settings: Settings, facts: Facts) -> Facts | None:
    """The board as a player with nothing would find it, which is the same for every bid.

    It is None unless the order of play is being settled, or has just been.
    """
    has_bid = facts.stage == "bid" and facts.track
    if not (has_bid or (facts.stage == "take" and not facts.queue and not facts.used)):
        return None
    nobody = (Player(settings.box.gold, len(CELLS)),) * settings.players
    track = (Marker(0, 0),) * 2
    return facts._replace(stage="take", players=nobody, queue=(), track=track, discards=(), deck=())


def worth_of_best_moves(settings: Settings, board: Facts) -> list[float]:
    """One for each marker, best first."""
    worths = [each.worth for each in promising(settings, board)]
    markers = len(markers_of(settings.players))
    return (worths + [0] * markers)[:markers]


def _worth_of_place(facts: Facts, seat: int, best_moves: list[float]) -> float:
    """Each marker takes the best move that is left. Those yet to bid are taken to bid 0."""
    if not best_moves:
        return 0
    paid = [marker for marker in facts.track if marker.price]
    zeros = [*(Marker(0, each) for each in reversed(facts.queue)), *facts.track[len(paid) :]]
    pairs = zip(paid + zeros, best_moves, strict=False)
    return sum(worth - fmean(best_moves) for marker, worth in pairs if marker.seat == seat)
