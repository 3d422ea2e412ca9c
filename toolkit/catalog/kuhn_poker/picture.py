"""The picture of Kuhn poker: a card at each end of the table, the pot, and the four moves."""

from toolkit.catalog.kuhn_poker.state import Hand
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, dot, line, placed, seat_badge, shape, tag, text
from toolkit.model.seats import HIDDEN

WIDTH, HEIGHT = 700, 500
ROOM, RAIL, FELT, DARK_FELT = "#26201d", "#74492a", "#1d6547", "#17523a"
IVORY, INK, RED, BLUE, GOLD = "#fffaf0", "#2e2720", "#b3261e", "#27467d", "#f0b93a"
CARD_X = (150, 550)

# A cap, a coronet and a crown.
HEADWEAR = {
    "J": shape("M-26 10Q-24-16 0-16 24-16 26 10Z", BLUE) + line("M8-13Q18-32 34-28", RED, 5),
    "Q": shape("M-24 10L-30-16-13-4 0-24 13-4 30-16 24 10Z", RED)
    + "".join(dot(x, y, 4.5, GOLD) for x, y in ((-30, -18), (0, -26), (30, -18))),
    "K": shape("M-27 10V-22L-13-6 0-20 13-6 27-22V10Z", GOLD) + line("M0-20V-36M-6-30H6", GOLD, 4),
}


def draw(hand: Hand, canvas: Canvas) -> None:
    canvas.width, canvas.height = WIDTH, HEIGHT
    felt = {"fill": FELT, "stroke": RAIL, "stroke_width": 16}
    canvas.add(
        tag("rect", width=WIDTH, height=HEIGHT, rx=16, fill=ROOM),
        tag("rect", x=20, y=20, width=660, height=376, rx=130, **felt),
        text("J < Q < K", 350, 82, 24, "middle", fill=IVORY, font_weight=600),
    )
    _draw_pot(hand, canvas)
    for seat in (0, 1):
        _draw_seat(hand, seat, canvas)
    for at, move in enumerate(("check", "bet", "call", "fold")):
        _draw_button(move, 26 + 165 * at, canvas)


def _draw_pot(hand: Hand, canvas: Canvas) -> None:
    pot = canvas.words("table:pot", chips=hand.stake(0) + hand.stake(1))
    canvas.add(
        dot(350, 212, 100, DARK_FELT),
        text(pot, 350, 282, 22, "middle", 120, fill=IVORY, font_weight=700),
    )
    for seat, x in enumerate((316, 384)):
        halo = tag(
            "rect", x=x - 33, y=136, width=66, height=120, rx=33, fill="none", class_="bl-halo"
        )
        chips = [placed(x, 222 - 52 * at, _chip(seat)) for at in range(hand.stake(seat))]
        with canvas.place(f"stake:{seat}"):
            canvas.add(halo, *chips)
        if seat == hand.bettor:
            for move in ("bet", "call"):
                canvas.ghost(move, placed(x, 170, _chip(seat), opacity=0.5))


def _draw_seat(hand: Hand, seat: int, canvas: Canvas) -> None:
    x, card = CARD_X[seat], hand.cards[seat : seat + 1]
    said = " · ".join(canvas.words(f"table:{move}") for move in hand.bets[seat::2])
    canvas.add(tag("rect", x=x - 31, y=65, width=62, height=34, rx=17, fill=IVORY))
    canvas.add(seat_badge(seat, x, 82), text(said, x, 330, 21, "middle", 180, fill=IVORY))
    has_folded = "fold" in hand.bets[seat::2]
    with canvas.place(f"card:{seat}", rule="showdown"):
        art = _card(card, has_won=hand.winner == seat)
        canvas.add(placed(x, 206, art, opacity=0.45 if has_folded else None))


def _card(card: str, has_won: bool) -> str:
    box = {"x": -62, "y": -88, "width": 124, "height": 176, "rx": 12, "class_": "bl-halo"}
    if not card:
        return tag("rect", fill=DARK_FELT, stroke=IVORY, stroke_dasharray="6 8", **box)
    paper = tag("rect", fill=IVORY, stroke=GOLD if has_won else None, stroke_width=9, **box)
    if card == HIDDEN:
        back = tag("rect", x=-53, y=-79, width=106, height=158, rx=7, fill=BLUE)
        diamonds = line("M0-66L42 0 0 66-42 0ZM0-50L32 0 0 50-32 0Z", GOLD, 2)
        return paper + back + diamonds + text("?", 0, 13, 38, "middle", fill=IVORY, font_weight=700)
    letter = text(card, 0, 56, 76, "middle", fill=INK, font_weight=700)
    return paper + placed(0, -34, HEADWEAR[card], line("M-25 12H25", INK, 5), scale=1.15) + letter


def _chip(seat: int) -> str:
    style = SEAT_STYLES[seat]
    notches = tag(
        "circle", r=21, fill="none", stroke=IVORY, stroke_width=6, stroke_dasharray="8 14"
    )
    glyph = text(style.glyph, 0, 6, 18, "middle", fill=IVORY)
    return dot(0, 0, 26, IVORY) + dot(0, 0, 24, style.colour) + notches + glyph


def _draw_button(move: str, x: int, canvas: Canvas) -> None:
    """One that is not legal stays, so that a click on it can be answered with the rule."""
    fill, ink = (IVORY, INK) if canvas.offers(move) else ("#3b332e", "#b9aea4")
    caption = canvas.words(f"table:{move}")
    with canvas.place(move, move, caption):
        canvas.add(
            tag("rect", x=x, y=422, width=153, height=58, rx=29, fill=fill, class_="bl-halo"),
            text(caption, x + 76, 459, 24, "middle", 130, fill=ink, font_weight=700),
        )
