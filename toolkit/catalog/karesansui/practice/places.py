"""Questions on where something may go, or ends up."""

from collections.abc import Sequence

from toolkit.catalog.karesansui.components import CELLS, COLUMNS
from toolkit.catalog.karesansui.practice.moments import (
    SMALL_GARDEN,
    Moment,
    refusal_of,
    words_for,
)
from toolkit.catalog.karesansui.state import Player, cell_place
from toolkit.model.syllabus import Quiz

WRONG_STARTS = ("a2", "c2", "e1")
CORNER_TO_CORNER = 2  # the remoteness of a cell that touches another only so
CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")


def where(rule: str, refusing: Sequence[str], episode: Moment) -> Quiz | None:
    """The move's own cell, among others that rules refuse. The first rule must refuse one."""
    facts, about = episode.before, words_for(episode)
    player, words = facts.players[facts.actor], episode.move.split()
    if not (episode.told(rule, "laid", "walked", "set", "done") and player.laid <= SMALL_GARDEN):
        return None
    if words[0] == "lay" and (facts.stage != "lay" or facts.drawn):  # which tile is meant?
        return None
    own = [word for word in words if word in CELLS][-1]
    refused = {}
    for cell in (each for each in CELLS if each == own or each not in words):
        reason = refusal_of(episode, " ".join(cell if word == own else word for word in words))
        if reason and reason.rule in refusing:
            refused[cell] = reason

    def order(cell: str) -> tuple[int, bool, int]:
        is_unlike = bool(player.garden[CELLS.index(cell)]) != bool(player.garden[CELLS.index(own)])
        return refusing.index(refused[cell].rule), is_unlike, _remoteness(player, words[0], cell)

    monk = "" if player.monk is None or words[0] not in ("walk", "stone") else CELLS[player.monk]
    if rule == "place.adjacent":  # gardens grow to the right, so the left of a pair would be it
        refused.pop(CELLS[(CELLS.index(own) + 1) % len(CELLS)], None)
    wrong = sorted(refused.keys() - {monk}, key=lambda cell: (order(cell), cell))[:3]
    # Neither the monk nor the only tile among the options may give the answer away.
    if own == monk or len(wrong) < 3 or order(wrong[0])[:2] != (0, False):
        return None
    is_any_taken = order(wrong[-1])[1]  # nobody would lay a tile on another
    if rule == "place.adjacent" and (is_any_taken or order(wrong[0])[2] != CORNER_TO_CORNER):
        return None

    def place(cell: str) -> str:
        return cell_place(facts.actor, CELLS.index(cell))

    question = f"where-{'muso' if rule == 'gardener.muso' else words[0]}"
    reasons = list({refused[cell].text(): refused[cell] for cell in wrong}.values())
    values = about | {"seat": facts.actor}
    return Quiz(question, values, own, wrong, place=place, plays=False, reasons=reasons)


def _remoteness(player: Player, verb: str, cell: str) -> int:
    """The nearer a wrong cell is to the garden or the monk, the likelier it is to be tried."""
    if player.monk is None:
        return cell not in WRONG_STARTS
    laid = [at for at, face in enumerate(player.garden) if face]
    row, column = divmod(CELLS.index(cell), COLUMNS)
    anchors = laid if verb == "lay" else [player.monk]
    return min((at // COLUMNS - row) ** 2 + (at % COLUMNS - column) ** 2 for at in anchors)


def turned_corner(episode: Moment) -> Quiz | None:
    tile, face = episode.before.placing, episode.move.split()[-1]
    if episode.before.stage != "lay" or tile == face or tile.count("s") != 3:
        return None
    mark = tile.strip("s")
    values = {"seat": episode.before.actor, "mark": mark}
    return Quiz("corner", values, CORNERS[face.index(mark)], CORNERS, "corner")


def first_thief(episode: Moment) -> Quiz | None:
    told, facts = episode.told("steal.priority"), episode.before
    laid = [player.laid for player in facts.players]
    if not told or episode.move != "place" or max(laid) > SMALL_GARDEN:
        return None
    first, second, *_ = told.values["rivals"]
    if first == facts.rivals[0] and laid[first] < laid[second]:  # either idea would be right
        return None
    values, place = {"seat": facts.turn}, "garden:{}".format
    return Quiz("thief", values, told.values["rival"], facts.rivals, "seat", place)
