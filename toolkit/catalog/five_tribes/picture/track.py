"""The turn-order track, and the queue of markers that wait to bid."""

from toolkit.catalog.five_tribes.components import PRICES, ZERO_SPOTS
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.rules.bidding import bid_move, cost_of, steps_to_zero
from toolkit.catalog.five_tribes.rules.selling import is_last_round
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, piece, placed, rect, text

SPOTS = (*PRICES, *[0] * (ZERO_SPOTS - 1))
HEIGHT = 102


def discounts(canvas: Canvas) -> list[int]:
    """The numbers of fakirs with which some bid is on offer."""
    counts = range(len(PRICES))
    return [n for n in counts if any(canvas.offers(bid_move(price, n)) for price in PRICES)]


def spot_boxes(box: Box) -> list[Box]:
    return Box(box.x + 4, box.y + 37, box.width - 8, 59).columns(len(SPOTS), 2)


def draw_track(facts: Facts, box: Box, canvas: Canvas) -> None:
    is_last = is_last_round(facts) and facts.stage != "over"
    title = canvas.words("picture:last-round" if is_last else "picture:track")
    ink, right = art.RED if is_last else art.INK, box.x + box.width
    with canvas.place("track"):
        canvas.add(
            box.halo(art.PAPER, 10, stroke=art.EDGE),
            art.heading(title, box.x + 9, box.y + 24, 17, ink, box.width * 0.405),
        )
        for price, spot in zip(SPOTS, spot_boxes(box), strict=True):
            figure = placed(spot.middle[0], spot.y, art.bold(price, 0, 18, 18))
            canvas.add(spot.rect("#f3e3bd", 6), figure)
        if facts.queue:
            queue = canvas.words("picture:queue")
            x = right - 27 * len(facts.queue) - 8
            canvas.add(text(queue, x, box.y + 24, 14, art.FAINT_INK, box.width - 256, "end"))
        for at, seat in enumerate(facts.queue):
            x, look = right + 8 - 27 * (len(facts.queue) - at), art.marker(seat, canvas)
            canvas.add(piece(f"marker-{seat}", "queue", x, box.y + 20, look, 0.9))
        zeros = 0
        for price, seat in facts.track:
            x, y = (spot_boxes(box)[SPOTS.index(price) + zeros] if price in SPOTS else box).middle
            zeros = min(zeros + (price == 0), ZERO_SPOTS - 1)
            canvas.add(piece(f"marker-{seat}", "track", x, y + 11, art.marker(seat, canvas)))


def draw_bids(box: Box, canvas: Canvas) -> None:
    """With Kumarbi, the fakirs are picked in the tray, and each spot shows its lower price."""
    offered = discounts(canvas)
    if not any(offered):
        _draw_spots(box, 0, canvas)
        return
    for fakirs in offered:
        with canvas.when(f"fakirs-{fakirs}"):
            _draw_spots(box, fakirs, canvas)


def _draw_spots(box: Box, fakirs: int, canvas: Canvas) -> None:
    spots = spot_boxes(box)
    for price, spot in zip(PRICES, spots, strict=False):
        if fakirs > steps_to_zero(price):
            continue
        if not price:  # the three zero spots are one choice
            spot = spot._replace(width=spots[-1].x + spot.width - spot.x)
        move, gold = bid_move(price, fakirs), cost_of(price, fakirs)
        label = canvas.words("label:bid", price=price, gold=gold, fakirs=fakirs)
        with canvas.place(f"spot:{price}", move, label):
            canvas.add(spot.halo("transparent", 6))
            if price and canvas.offers(move):
                figure = art.bold(gold, 0, 5.5, 15) if fakirs else ""
                coin = rect(-12, -12, 24, 24, 12, art.GOLD) if fakirs else art.COIN
                canvas.add(placed(spot.middle[0], spot.y + 40, coin, figure))
