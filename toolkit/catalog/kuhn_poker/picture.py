"""The picture of Kuhn poker: a card at each end of the table, the pot, and the four moves."""

from toolkit.catalog.kuhn_poker.state import Hand
from toolkit.drawing.box import Box
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, dot, halo, line, placed, rect, seat_badge, shape, text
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
    canvas.background(WIDTH, HEIGHT, ROOM)
    canvas.add(
        rect(20, 20, 660, 376, 130, FELT, stroke=RAIL, stroke_width=16),
        text("J < Q < K", 350, 82, 24, IVORY, font_weight=600),
    )
    _draw_pot(hand, canvas)
    for seat in (0, 1):
        _draw_seat(hand, seat, canvas)
    for at, move in enumerate(("check", "bet", "call", "fold")):
        _draw_button(move, 26 + 165 * at, canvas)


def _draw_pot(hand: Hand, canvas: Canvas) -> None:
    pot = canvas.words("table:pot", chips=hand.stake(0) + hand.stake(1))
    canvas.add(dot(350, 212, 100, DARK_FELT), bold(pot, 350, 282, 22, IVORY, 120))
    for seat, x in enumerate((316, 384)):
        glow = halo(x - 33, 136, 66, 120, 33, "none")
        chips = [placed(x, 222 - 52 * at, _chip(seat)) for at in range(hand.stake(seat))]
        with canvas.place(f"stake:{seat}"):
            canvas.add(glow, *chips)
        if seat == hand.bettor:
            for move in ("bet", "call"):
                canvas.ghost(move, placed(x, 170, _chip(seat), opacity=0.5))


def _draw_seat(hand: Hand, seat: int, canvas: Canvas) -> None:
    x, card = CARD_X[seat], hand.cards[seat : seat + 1]
    said = " · ".join(canvas.words(f"table:{move}") for move in hand.bets[seat::2])
    canvas.add(rect(x - 37, 62, 74, 40, 20, IVORY))
    canvas.add(seat_badge(seat, x, 82, 1.2), text(said, x, 330, 21, IVORY, 180))
    has_folded = "fold" in hand.bets[seat::2]
    with canvas.place(f"card:{seat}", rule="showdown"):
        art = _card(card, has_won=hand.winner == seat)
        canvas.add(placed(x, 206, art, opacity=0.45 if has_folded else None))


def _card(card: str, has_won: bool) -> str:
    blank = Box(-62, -88, 124, 176)
    if not card:
        return blank.halo(DARK_FELT, 12, stroke=IVORY, stroke_dasharray="6 8")
    paper = blank.halo(IVORY, 12, stroke=GOLD if has_won else None, stroke_width=9)
    if card == HIDDEN:
        back = rect(-53, -79, 106, 158, 7, BLUE)
        diamonds = line("M0-66L42 0 0 66-42 0ZM0-50L32 0 0 50-32 0Z", GOLD, 2)
        return paper + back + diamonds + bold("?", 0, 13, 38, IVORY)
    letter = bold(card, 0, 56, 76, INK)
    return paper + placed(0, -34, HEADWEAR[card], line("M-25 12H25", INK, 5), scale=1.15) + letter


def _chip(seat: int) -> str:
    style = SEAT_STYLES[seat]
    notches = dot(0, 0, 21, "none", stroke=IVORY, stroke_width=6, stroke_dasharray="8 14")
    glyph = text(style.glyph, 0, 7, 21, IVORY)
    return dot(0, 0, 26, IVORY) + dot(0, 0, 24, style.colour) + notches + glyph


def _draw_button(move: str, x: int, canvas: Canvas) -> None:
    """One that is not legal stays, so that a click on it can be answered with the rule."""
    fill, ink = (IVORY, INK) if canvas.offers(move) else ("#3b332e", "#b9aea4")
    caption = canvas.words(f"table:{move}")
    with canvas.place(move, move, caption):
        canvas.add(halo(x, 415, 153, 74, 29, fill), bold(caption, x + 76, 460, 24, ink, 130))
