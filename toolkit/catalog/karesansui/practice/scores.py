"""Questions on the score of the large garden in the picture, which is the mover's."""

from toolkit.catalog.karesansui.practice.moments import SMALL_GARDEN, Moment
from toolkit.catalog.karesansui.scoring import broken_edges
from toolkit.catalog.karesansui.state import Player
from toolkit.model.events import Event
from toolkit.model.syllabus import Quiz

# What people answer who miss a pattern, see one that is not there, or mix up the points.
PATTERN_POINTS = {
    "score.symmetry": [0, 5, 10, 2],
    "score.circles": [0, 8, 2, 10, 4],
    "score.knight": [0, 5, 10, 15],
    "score.diagonal": [0, 7, 14, 21],
    "score.triad": [0, 15, 5, 10],
    "score.horai": [0, 4, 8, 2],
    "score.boat": [0, 8, 4, 5],
}


def score(rule: str, episode: Moment) -> Quiz | None:
    facts = episode.before
    if facts.stage not in ("act", "rest"):  # a tile in hand might seem to count
        return None
    points = episode.game.score_sheet(facts, facts.turn)[rule]
    if not (mistakes := _mistakes(rule, facts.player, points, episode)):
        return None
    # Once it is answered, what scores lights up in the garden.
    places = (f"{rule}:{facts.turn}",)
    marked = [Event(episode.game.name, "answer", "marked", places=places)] if points else []
    quiz = Quiz("score", {"seat": facts.turn}, points, mistakes, plays=False, reasons=marked)
    return quiz._replace(among=[points, *mistakes] if rule in PATTERN_POINTS else ())


def _mistakes(rule: str, player: Player, points: int, episode: Moment) -> list[int]:
    """There are none if the garden is too large, or has nothing to show of the rule."""
    tiles = [face for face in player.garden if face]
    moss, stones = [face for face in tiles if "m" in face], [kind for kind in player.stones if kind]
    is_small, bare = 3 <= len(tiles) <= SMALL_GARDEN, len(tiles) - len(moss)
    match rule:
        case "score.sand" if is_small and 1 < points < bare:
            return [bare]
        case "score.moss" if is_small and moss:
            # Two points a corner, or one a tile, or they miscount the tiles.
            return [2 * "".join(moss).count("m"), len(moss), points + 2, len(moss) + 1]
        case "score.breaks" if 3 <= len(tiles) <= 6 and len(broken_edges(player.garden)) <= 3:
            return [points // 2 or 7, points - 2, points + 2]  # a point a break, or a miscount
        case "score.kinds" if len(stones) > 2:
            return [2 * len(stones), points // 2]
        case "score.garden" if stones:
            worth = episode.game.components.cards[player.card].points
            return [0, worth, worth // 2, 2 * len(stones)]
        case "score.symmetry" | "score.circles":
            is_staged = episode.before.turn == 0 and len(tiles) <= 10 and not player.virtue
            return PATTERN_POINTS[rule] if is_staged else []
    return PATTERN_POINTS.get(rule, []) if stones else []


def tie(episode: Moment) -> Quiz | None:
    game, facts = episode.game, episode.before
    ranks = [game.rank(facts, seat) for seat in (0, 1)]
    if facts.stage != "act" or ranks[0][0] != ranks[1][0] or ranks[0][0] < 2:
        return None
    answer = "both" if ranks[0] == ranks[1] else str(ranks.index(max(ranks)))
    return Quiz("tie", {"points": ranks[0][0]}, answer, ["0", "1", "both"], "who", plays=False)
