"""The tray below the board: the meeples in hand, and choices that have no place of their own."""

import math
from typing import NamedTuple

from toolkit.catalog.five_tribes.components import CELLS, COLOURS, DJINNS, FAKIR, MARKETS
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.picture.board import crowded_victims, kill_and_label
from toolkit.catalog.five_tribes.picture.cards import djinn_card
from toolkit.catalog.five_tribes.picture.track import discounts
from toolkit.catalog.five_tribes.rules.payments import COSTS, TWO
from toolkit.catalog.five_tribes.rules.turn import moves
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, halo, piece, placed, rect, text
from toolkit.language.writing_systems import wrapped

TRIBE_RULES = {"y": "keep", "w": "keep", "g": "merchant", "b": "builder", "r": "assassin"}
SIDE = 130  # the width of what is in hand, when choices stand beside it


class Choice(NamedTuple):
    move: str
    look: str
    title: str
    detail: str = ""


def draw_tray(settings: Settings, facts: Facts, tray: Box, canvas: Canvas) -> None:
    is_dropping = facts.stage == "drop"
    has_set = facts.stage == "sell" and bool(facts.shown)
    side = 370 if is_dropping else SIDE if facts.hand or has_set else 0
    hand = tray._replace(width=side or tray.width)
    rest = Box(tray.x + side + 6, tray.y + 5, tray.width - side - 10, tray.height - 8)
    if canvas.is_narrow and is_dropping:
        hand, rest = tray._replace(height=88), Box(tray.x + 10, tray.y + 88, tray.width - 20, 68)
    with canvas.place("choices"):
        canvas.add(tray.halo(art.PAPER, 10, stroke=art.EDGE))
        if has_set:
            _draw_set(facts, hand, canvas)
        if is_dropping:
            if canvas.foretells:
                _draw_key(facts.seat, rest, canvas)
        elif facts.stage in ("summon", "keep"):
            _draw_summoned(settings, facts, rest, canvas)
        elif any(discounts(canvas)):
            _draw_discounts(rest, canvas)
        elif facts.stage == "kill" and (cells := crowded_victims(facts, canvas)):
            _draw_victims(settings, facts, cells, rest, canvas)
        elif choices := _choices(settings, facts, canvas):
            _draw_choices(choices, rest, canvas)
        else:
            (_list_tribes if canvas.is_narrow else _draw_tribes)(rest, canvas)
    with canvas.place("hand"):
        canvas.add(hand.halo("none", 10))
        if facts.hand:
            _draw_hand(facts, hand, canvas)


def _draw_hand(facts: Facts, area: Box, canvas: Canvas) -> None:
    """While they are being dropped, each colour can be picked."""
    colours, words = list(dict.fromkeys(facts.hand)), canvas.words
    can_pick = facts.stage == "drop" and canvas.offers_any("drop")
    title = words("picture:pick" if can_pick and len(colours) > 1 else "picture:hand")
    canvas.add(art.heading(title, area.x + 10, area.y + 18, 14, room=area.width - 16))
    pitch = min(40, (area.width - 16 - 20 * len(colours)) / len(facts.hand))
    scale = max(0.6, min(0.9, pitch / 40))  # a large hand overlaps before it gets too small
    x = area.x + 10
    for meeple in colours:
        count, colour = facts.hand.count(meeple), COLOURS[meeple]
        plate = Box(x, area.y + 26, pitch * count + 12, min(56, area.height - 32))
        look = art.meeple(meeple, canvas)
        pieces = [
            piece(meeple, "hand", x + 6 + pitch * (at + 0.5), plate.middle[1], look, scale)
            for at in range(count)
        ]
        if can_pick:
            with canvas.pick(colour, words("label:pick", colour=colour)):
                canvas.add(plate.halo("#f3e3bd"), *pieces)
        else:
            canvas.add(*pieces)
        x += plate.width + 8


def _draw_key(seat: int, area: Box, canvas: Canvas) -> None:
    """What the tags on the tiles mean."""
    x, y, room, words = area.x, area.y, area.width - 44, canvas.words
    canvas.add(art.heading(words("picture:ends"), x, y + 13, 14, room=area.width))
    signs = {
        "collected": placed(-7, 0, art.meeple("b", canvas), scale=0.4) + art.bold(3, 9, 5, 14),
        "camel": placed(0, 0, art.camel(seat, canvas), scale=0.55),
        "points": rect(-16, -8, 32, 16, 4, art.INK) + art.bold("+8", 0, 5, 14, art.GOLD),
    }
    for at, (name, sign) in enumerate(signs.items()):
        down = y + 26 + 17 * at
        meaning = text(words(f"picture:key-{name}"), x + 40, down + 5, 14, art.INK, room, "start")
        canvas.add(placed(x + 17, down, sign), meaning)


def _draw_tribes(area: Box, canvas: Canvas) -> None:
    """With nothing to choose, the tray says what each tribe is for."""
    size = 14 if area.width > 600 else 12
    for (meeple, rule), spot in zip(TRIBE_RULES.items(), area.columns(5, 4), strict=True):
        name = canvas.words(f"picture:{COLOURS[meeple]}")
        lines = wrapped(canvas.words(f"picture:does-{COLOURS[meeple]}"), 18)
        with canvas.place(f"tribe:{COLOURS[meeple]}", rule=f"tribe.{rule}"):
            canvas.add(
                spot.rect("#f8eed6"),
                placed(spot.x + 18, spot.y + 17, art.meeple(meeple, canvas), scale=0.62),
                art.heading(name, spot.x + 34, spot.y + 23, size + 2, room=spot.width - 36),
            )
            for at, words in enumerate(lines):
                y, room = spot.y + 46 + 16 * at, spot.width - 10
                canvas.add(text(words, spot.x + 6, y, size, art.INK, room, "start"))


def _list_tribes(area: Box, canvas: Canvas) -> None:
    """The same in rows, for a narrow screen."""
    for (meeple, rule), spot in zip(TRIBE_RULES.items(), area.rows(5, 2), strict=True):
        (x, _, width, _), y, colour = spot, spot.middle[1], COLOURS[meeple]
        name, does = canvas.words(f"picture:{colour}"), canvas.words(f"picture:does-{colour}")
        left = 134 if width > 400 else 32  # beside a hand there is no room for the names
        with canvas.place(f"tribe:{colour}", rule=f"tribe.{rule}"):
            canvas.add(
                spot.rect("#f8eed6"),
                placed(x + 16, y, art.meeple(meeple, canvas), scale=0.6),
                art.heading(name, x + 32, y + 5, 15, room=90) if width > 400 else "",
                text(does, x + left, y + 5, 15, art.INK, width - left - 4, "start"),
            )


def _draw_set(facts: Facts, area: Box, canvas: Canvas) -> None:
    title = canvas.words("picture:set")
    canvas.add(art.heading(title, area.x + 10, area.y + 18, 14, room=area.width - 16))
    spots = Box(area.x + 8, area.y + 24, area.width - 8, area.height - 28).grid(
        len(facts.shown), 38, 38
    )
    for good, (x, y, scale) in zip(facts.shown, spots, strict=True):
        canvas.add(placed(x, y, placed(19, 21, art.card(good, canvas), scale=1.2), scale=scale))


def _draw_summoned(settings: Settings, facts: Facts, area: Box, canvas: Canvas) -> None:
    shown = [djinn for djinn in facts.shown if djinn in DJINNS]
    spots = area.rows(3, 1) if canvas.is_narrow else area.columns(3)
    for djinn, spot in zip(shown, spots, strict=False):
        move = f"keep {djinn}" if canvas.offers(f"keep {djinn}") else None
        label = canvas.words("label:keep", djinn=djinn)
        with canvas.place(f"djinn:{djinn}", move, label, rule=f"djinn.{djinn}"):
            canvas.add(*djinn_card(settings, djinn, spot, canvas))


def _draw_discounts(area: Box, canvas: Canvas) -> None:
    lines = wrapped(canvas.words("picture:kumarbi"), int(area.width / 8.6))
    for at, words in enumerate(lines):
        canvas.add(art.heading(words, area.x + 4, area.y + 14 + 19 * at, 15))
    top, height = area.y + 4 + 19 * len(lines), 56 if canvas.is_narrow else 42
    spots = Box(area.x + 4, top, area.width - 8, height).columns(7, 6)
    for fakirs, spot in zip(discounts(canvas), spots, strict=False):
        x, y = spot.middle
        with canvas.pick(f"fakirs-{fakirs}", canvas.words("fakirs", fakirs=fakirs)):
            canvas.add(
                spot.halo("#eadffa"),
                placed(x - 14, y, art.card(FAKIR, canvas)),
                art.bold(fakirs, x + 16, y + 7, 20),
            )


def _draw_victims(
    settings: Settings, facts: Facts, cells: list[int], area: Box, canvas: Canvas
) -> None:
    """Those on the tile that is picked, above any other choices."""
    title = art.heading(canvas.words("picture:victim"), area.x, area.y + 13, 14, room=area.width)
    canvas.add(title)
    canvas.picked = CELLS[cells[0]] if len(cells) == 1 else ""
    spots = Box(area.x, area.y + 22, area.width, 56).columns(len(COLOURS))
    for cell in cells:
        with canvas.when(CELLS[cell]):
            for meeple, spot in zip(dict.fromkeys(facts.meeples[cell]), spots, strict=False):
                look = placed(*spot.middle, art.meeple(meeple, canvas))
                place = f"victim:{CELLS[cell]}:{COLOURS[meeple]}"
                with canvas.place(place, *kill_and_label(facts, cell, meeple, canvas)):
                    canvas.add(spot.halo("#f3e3bd"), look)
    if choices := _choices(settings, facts, canvas):
        _draw_choices(choices, Box(area.x, area.y + 88, area.width, area.height - 88), canvas)


def _choices(settings: Settings, facts: Facts, canvas: Canvas) -> list[Choice]:
    if not canvas.offers_any(""):
        return []
    offered = filter(canvas.offers, moves(settings, facts))
    return [choice for move in offered if (choice := _choice(settings, facts, move, canvas))]


def _choice(settings: Settings, facts: Facts, move: str, canvas: Canvas) -> Choice | None:
    """None for a move that is made elsewhere in the picture."""
    words, lamp = canvas.words, art.KINDS["sacred"][2]
    match move.split():
        case ["build", fakirs]:
            gold = (len(facts.hand) + int(fakirs)) * facts.blue_tiles_round(facts.at)
            gain = words("choice:gold", gold=gold * (2 if "echidna" in facts.active else 1))
            return Choice(move, art.COIN, gain, words("choice:spend", fakirs=int(fakirs)))
        case ["invoke" | "use" as verb, djinn, payment]:
            cost = (TWO if verb == "invoke" else COSTS[djinn])[payment]
            title = words(f"choice:{verb}", djinn=djinn)
            return Choice(move, lamp, title, words("payment", **cost._asdict()))
        case ["offer", good]:
            return Choice(move, art.card(good, canvas), words.name(good), words("choice:offer"))
        case ["sell"]:
            gain = words("choice:gold", gold=settings.box.sets[len(facts.shown) - 1])
            return Choice(move, art.COIN, words("choice:sell"), gain)
        case ["skip"] if facts.stage == "buy":
            saving = words("choice:save", gold=MARKETS[facts.tiles[facts.at].kind].price)
            return Choice(move, art.ONWARD, words("choice:skip-buy"), saving)
        case ["skip"]:
            return Choice(move, art.ONWARD, words(f"choice:skip-{facts.stage}"))
        case ["continue" | "end" | "pass"]:
            return Choice(move, art.ONWARD, words(f"choice:{move}"))
    return None


def _draw_choices(choices: list[Choice], area: Box, canvas: Canvas) -> None:
    """A few are drawn large. Many shrink to fit, and give up their icons to their words."""
    across = len(choices) if len(choices) <= 4 else (len(choices) + 1) // 2
    room = area.width if across == len(choices) else area.width * 1.22  # two rows are smaller
    width, height = min(220, room // across), 41.0
    if canvas.is_narrow:
        height = 50  # for a finger
        width = area.width // min(3, math.ceil(len(choices) / (area.height // height)))
    has_icons = width >= (200 if canvas.is_narrow else 130)
    left, y = 42 if has_icons else 8, height / 2
    title_room = 0.9 * (width - left - 11)  # a djinn's name has many wide letters
    spots = area.grid(len(choices), width, height)
    _, lowest, scale = spots[-1]
    spare = area.y + area.height - lowest - height * scale
    spots = [(x, top + spare / 2, scale) for x, top, _ in spots]
    for (move, look, title, detail), spot in zip(choices, spots, strict=True):
        label = f"{title}: {detail}" if detail else title
        with canvas.place(f"choice:{move}", move, label), canvas.moved(*spot):
            canvas.add(
                rect(0, 0, width, height, 0, "transparent"),
                halo(2, 1, width - 9, height - 3, 8, "#fbe7b2"),
                placed(22, y, look, scale=0.95) if has_icons else "",
                art.heading(title, left, y + (-2 if detail else 6), 17, room=title_room),
                text(detail, left, y + 14, 15, art.INK, width - left - 12, "start")
                if detail
                else "",
            )
