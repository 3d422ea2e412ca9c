"""Questions on the score. Each is asked between turns, when no piece is in anyone's hand."""

from toolkit.catalog.five_tribes.practice.asking import Moment, holder, named, quiz
from toolkit.catalog.five_tribes.scoring import PALACE_POINTS, VIZIER_BONUS
from toolkit.catalog.five_tribes.state import Facts
from toolkit.model.game import State
from toolkit.model.syllabus import Quiz

MOST_TILES = 4  # more would be a test of adding up
EARLY = 80  # meeples on the board, while a whole score is still a short sum


def points(line: str, djinn: str, moment: Moment) -> Quiz | None:
    """One line of the score sheet: the mover's, or that of the player who has a djinn."""
    facts = moment.before
    if facts.stage not in ("bid", "take"):
        return None
    seat = holder(facts, djinn) if djinn else facts.seat
    if seat is None or (line == "tiles" and facts.owners.count(seat) > MOST_TILES):
        return None
    if not (answer := moment.game.score_sheet(facts, seat)[f"score.{line}"]):
        return None
    mistakes = _mistakes(line, facts, seat, answer)
    if djinn:
        plain = moment.game.score_sheet(facts.with_player(seat, djinns=()), seat)[f"score.{line}"]
        if plain == answer:
            return None
        mistakes = [plain, *mistakes]
    asked = quiz(moment, "points", answer, mistakes, seat=seat, line=line)
    return asked._replace(plays=False, point_at=[f"camels:{seat}"] * (line == "tiles"))


def _mistakes(line: str, facts: Facts, seat: int, answer: int) -> list[int]:
    player = facts.players[seat]
    owned = [cell for cell, owner in enumerate(facts.owners) if owner == seat]
    values = sum(facts.tiles[cell].value for cell in owned)
    built = sum(facts.palms[cell] + facts.palaces[cell] for cell in owned)
    goods = len(player.hand) - player.fakirs
    return {
        "gold": [player.gold // 3, player.gold // 5, 2 * player.gold],
        "viziers": [answer - VIZIER_BONUS, answer + VIZIER_BONUS, player.viziers],
        "elders": [player.elders, 3 * player.elders, answer + VIZIER_BONUS],
        "djinns": [len(player.djinns), 0, 2 * answer],
        "tiles": [values, values + built, values + PALACE_POINTS * built, len(owned)],
        "goods": [goods, len(player.hand), 3 * goods],
    }[line]


def winner(is_tie: bool, moment: Moment) -> Quiz | None:
    facts = moment.before
    if facts.stage != "take" or len("".join(facts.meeples)) < EARLY:
        return None
    ended = State(moment.game, facts._replace(stage="over"))
    winners = ended.winners()
    if is_tie != (len(winners) > 1):
        return None
    answer = "both" if is_tie else f"P{winners[0] + 1}"
    asked = named(quiz(moment, "winner", answer, ["P1", "P2", "both"]), "winner")
    return asked._replace(plays=False, reasons=[ended.prompt()])
