"""The row of resource cards, and the djinns on offer."""

from toolkit.catalog.five_tribes.components import DJINNS_ON_OFFER, FAKIR, MARKETS, ROW_LENGTH
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, piece, placed, rect, text, tooltip
from toolkit.model.seats import HIDDEN

DJINN_PITCH = 50


def free_slot(box: Box) -> str:
    return box.rect("none", 6, stroke=art.EDGE, stroke_dasharray="5 4")


def resource_card(card: str, number: int, box: Box, canvas: Canvas) -> list[str]:
    x, fill = box.middle[0], "#eadffa" if card == FAKIR else art.PAPER
    name = canvas.words.name(card)
    return [
        box.halo(fill, 6, stroke=art.EDGE),
        art.bold(number, box.x + 9, box.y + 15, 14, art.FAINT_INK),
        piece(f"card-{card}", "row", x + 2, box.y + 21, art.card(card, canvas), 1.1),
        text(name, x, box.y + box.height - 6, 14, art.INK, box.width - 8),
    ]


def draw_row(facts: Facts, box: Box, canvas: Canvas) -> None:
    rows = box.rows(2 if canvas.is_narrow else 1, 5)
    *slots, deck = [slot for row in rows for slot in row.columns((ROW_LENGTH + 1) // len(rows), 5)]
    is_buying = facts.stage in ("buy", "second-card")
    furthest = max(market.reach for market in MARKETS.values())
    with canvas.place("row"):
        canvas.add(box.halo("none", 6))
        canvas.add(*map(free_slot, slots[len(facts.row) :]))
        for number, (card, slot) in enumerate(zip(facts.row, slots, strict=False), start=1):
            move = f"buy {number}" if is_buying and number <= furthest else None
            label = canvas.words("label:buy", card=card, number=number)
            with canvas.place(f"card:{number}", move, label):
                canvas.add(*resource_card(card, number, slot, canvas))
    x, y = deck.middle
    with canvas.place("supply", rule="cleanup.empty"):
        piles = {"deck": facts.deck_size, "discards": len(facts.discards), "bag": len(facts.bag)}
        canvas.add(tooltip(canvas.words("plain:piles", **piles)), deck.rect("transparent"))
        for look, count, down in (
            (art.card(HIDDEN, canvas), facts.deck_size, -14),
            (art.SACK, len(facts.bag), 14),
        ):
            canvas.add(
                placed(x - 16, y + down, look, scale=0.9),
                art.heading(count, x, y + down + 6, 17),
            )


def djinn_card(settings: Settings, djinn: str, spot: Box, canvas: Canvas) -> list[str]:
    """Its name, its points and a few words on what it does."""
    x, y, width, height = spot
    points: dict[str, int] = settings.box.djinns  # type: ignore[assignment]
    brief = canvas.words(f"brief:{djinn}")
    return [
        spot.halo(art.NIGHT),
        placed(x + 19, y + 14, canvas.reuse("ft-lamp", art.LAMP), scale=0.68),
        art.heading(canvas.words.name(djinn), x + 37, y + 20, 17, art.GOLD, width - 70),
        rect(x + width - 31, y + 4, 26, 20, 10, art.GOLD),
        art.bold(points[djinn], x + width - 18, y + 19.5, 16),
        text(brief, x + 8, y + height / 2 + 16, 15, "#fff", width - 20, "start"),
    ]


def draw_djinn_row(settings: Settings, facts: Facts, area: Box, canvas: Canvas) -> None:
    first = area._replace(height=DJINN_PITCH - 4)
    slots = [first._replace(y=area.y + DJINN_PITCH * at) for at in range(DJINNS_ON_OFFER)]
    with canvas.place("djinn-row"):
        canvas.add(area.halo("none"))
        canvas.add(*map(free_slot, slots[len(facts.djinn_row) :]))
        for djinn, slot in zip(facts.djinn_row, slots, strict=False):
            with canvas.place(f"djinn:{djinn}", rule=f"djinn.{djinn}"):
                canvas.add(*djinn_card(settings, djinn, slot, canvas))
