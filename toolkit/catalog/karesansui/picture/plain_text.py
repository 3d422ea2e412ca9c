"""Karesansui as text, for terminals and screen readers."""

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, ROWS
from toolkit.catalog.karesansui.state import Facts, Player
from toolkit.language.messages import Messages


def text(facts: Facts, words: Messages) -> str:
    lines = [words("plain:pile", pile=len(facts.pile), discards=" ".join(facts.discards) or "-")]
    if in_hand := " ".join(filter(None, (facts.placing, facts.drawn, *facts.brought))):
        lines.append(words("plain:hand", tiles=in_hand))
    for seat, player in enumerate(facts.players):
        cards = {field: words.name(getattr(player, field)) or "-" for field in ("card", "gardener")}
        if player.gardener_used:
            cards["gardener"] = words("plain:used", gardener=player.gardener)
        held = player.held or "-"
        lines.append(words("plain:player", seat=seat, virtue=player.virtue, held=held, **cards))
        lines.append(garden_text(player, words))
    return "\n".join(lines)


def garden_text(player: Player, words: Messages) -> str:
    # Each cell is named, since a screen reader gives no sense of columns.
    faces = [f"{cell} {face or '-':4}" for cell, face in zip(CELLS, player.garden, strict=True)]
    rows = ["  ".join(faces[row * COLUMNS : (row + 1) * COLUMNS]) for row in range(ROWS)]
    standing = [words("plain:monk", cell=CELLS[player.monk])] if player.monk is not None else []
    stones = zip(CELLS, player.stones, strict=True)
    standing += [words("picture:wanted", stone=kind, cell=cell) for cell, kind in stones if kind]
    return "\n".join(f"  {row}" for row in (*rows, words("list:comma").join(standing)) if row)
