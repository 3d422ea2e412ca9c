"""Five Tribes as text, for terminals and screen readers. What lies face down is left out."""

from collections.abc import Iterable

from toolkit.catalog.five_tribes.components import CELLS, COLOURS
from toolkit.catalog.five_tribes.rules.selling import is_last_round
from toolkit.catalog.five_tribes.state import NOBODY, Facts, Player
from toolkit.language.messages import Messages
from toolkit.language.players import called


def text(facts: Facts, words: Messages) -> str:
    lines = [_tile(facts, cell, words) for cell in range(len(CELLS))]
    lists = {
        "track": [f"{called(seat)} ({price})" for price, seat in facts.track],
        "queue": [called(seat) for seat in facts.queue],
        "row": facts.row,
        "djinns": facts.djinn_row,
        "path": [CELLS[cell] for cell in facts.path],
        "hand": [COLOURS[meeple] for meeple in facts.hand],
        "shown": facts.shown,
    }
    lines += [
        words(f"plain:{name}", items=names(items, words)) for name, items in lists.items() if items
    ]
    piles = {"deck": facts.deck_size, "discards": len(facts.discards), "bag": len(facts.bag)}
    lines.append(words("plain:piles", **piles))
    lines += [_player(player, seat, words) for seat, player in enumerate(facts.players)]
    if is_last_round(facts) and facts.stage != "over":
        lines.append(words("picture:last-round"))
    return "\n".join(lines)


def _tile(facts: Facts, cell: int, words: Messages) -> str:
    kind, value = facts.tiles[cell]
    meeples = names((COLOURS[meeple] for meeple in facts.meeples[cell]), words)
    parts = [words("plain:tile", cell=CELLS[cell], kind=kind, value=value, meeples=meeples)]
    if facts.owners[cell] != NOBODY:
        parts.append(words("plain:camel", seat=facts.owners[cell]))
    for name, counts in (("palms", facts.palms), ("palaces", facts.palaces)):
        if counts[cell]:
            parts.append(words(f"plain:{name}", count=counts[cell]))
    return words("punctuation:semicolon").join(parts)


def _player(player: Player, seat: int, words: Messages) -> str:
    counts = {name: getattr(player, name) for name in ("camels", "viziers", "elders")}
    djinns = names(player.djinns, words)
    return words("plain:player", seat=seat, cards=len(player.hand), djinns=djinns, **counts)


def names(items: Iterable[str], words: Messages) -> str:
    return words("list:comma").join(map(words.name, items)) or "-"
