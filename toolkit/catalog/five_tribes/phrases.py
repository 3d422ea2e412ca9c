"""Five Tribes' moves in words. A sowing, a purchase and a sale are one phrase each."""

from collections.abc import Sequence
from typing import Any

from toolkit.catalog.five_tribes.components import CELL_NUMBERS, CELLS
from toolkit.catalog.five_tribes.rules.payments import COSTS, TWO
from toolkit.catalog.five_tribes.state import Facts
from toolkit.language.messages import Messages
from toolkit.model.abilities import Phrase, Played, leading

Line = Sequence[Played[Facts]]


def phrase(line: Line, words: Messages) -> Phrase:
    if whole := _sowing(line, words) or _purchase(line, words) or _sale(line, words):
        return whole
    key, values = _one_move(*line[0])
    return Phrase(words(f"phrase:{key}", **values), goes_without_saying=key in ("continue", "end"))


def _one_move(facts: Facts, move: str, after: Facts) -> tuple[str, dict[str, Any]]:
    """Its message, and the values for that."""
    verb, *rest = move.split()
    match verb, *rest:
        case "bid", price, *kumarbi:
            return verb, {"price": int(price), "fakirs": int(kumarbi[1]) if kumarbi else 0}
        case "drop" | "kill", cell, colour if cell in CELL_NUMBERS:
            return verb, {"cell": cell, "colour": colour}
        case "kill", rival, colour:
            return "kill-kept", {"rival": rival, "players": len(facts.players), "colour": colour}
        case "build", fakirs:
            gold = after.players[facts.seat].gold - facts.player.gold
            return verb, {"gold": gold, "fakirs": int(fakirs)}
        case "invoke" | "use", djinn, payment:
            cost = TWO if verb == "invoke" else COSTS[djinn]
            return verb, {"djinn": djinn, **cost[payment]._asdict()}
        case "draw" | "deal", card:
            return verb, {"card": card}
        case "place", colour:
            return verb, {"colour": colour}
    return f"skip-{facts.stage}" if verb == "skip" else verb, {"what": rest}


def _sowing(line: Line, words: Messages) -> Phrase | None:
    """None for a single move, and for a sowing that the line does not finish."""
    is_whole = line[0].move.startswith("take")
    drops = leading(line[is_whole:], "drop")
    moves = is_whole + len(drops)
    if moves < 2 or drops[-1].after.stage == "drop":
        return None
    before, move, after = drops[-1]
    _, end, colour = move.split()
    cell = CELL_NUMBERS[end]
    key = "collected" if after.owners[cell] == before.owners[cell] else "claimed"
    gain = words(f"phrase:{key}", colour=colour, count=before.meeples[cell].count(colour[0]) + 1)
    key = "sow" if is_whole else "sow-on"
    return Phrase(words(f"phrase:{key}", start=CELLS[before.path[0]], end=end, gain=gain), moves)


def _purchase(line: Line, words: Messages) -> Phrase | None:
    cards = []
    for facts, move, _ in leading(line, "buy"):
        row = facts.row[: int(move.removeprefix("buy "))]
        # Which of two like cards is bought changes the row that is left.
        cards.append(words("phrase:card", card=row[-1], nth=row.count(row[-1])))
    return Phrase(words("phrase:buy", cards=cards), len(cards)) if cards else None


def _sale(line: Line, words: Messages) -> Phrase | None:
    offers = len(leading(line, "offer"))
    if not leading(line[offers:], "sell"):
        return None
    return Phrase(words("phrase:sell", cards=line[offers].before.shown), offers + 1)
