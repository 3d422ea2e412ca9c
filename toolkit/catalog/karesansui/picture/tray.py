"""The tray beside the garden: the tiles in hand, and the buttons that decide about them."""

from typing import Any, NamedTuple

from toolkit.catalog.karesansui.components import orientations, turned
from toolkit.catalog.karesansui.guidance import tiles_to_lay
from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.picture.tile_art import HEIGHT, WIDTH, tile
from toolkit.catalog.karesansui.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, halo, piece, placed, rect, text
from toolkit.language.formatting import seat_name

HAND_SCALE = 1.35


class Tray(NamedTuple):
    panel: Box
    hand: tuple[float, float]
    held: tuple[float, float]
    drawn: tuple[float, float]  # where the drawn tile waits while the held one is laid
    buttons: Box  # three rows of them


BESIDE = Tray(Box(622, 46, 268, 274), (710, 110), (840, 88), (840, 158), Box(632, 196, 248, 114))
BELOW = Tray(Box(6, 0, 468, 168), (92, 66), (218, 42), (218, 112), Box(266, 5, 202, 158))

ANSWERS = {
    "offer": ["accept", "decline"],
    "steal": ["steal", "allow"],
    "after-held": ["place", "store"],
    "after-drawn": ["place held", "done"],
    "bonus": ["stay"],
}


def tile_rim(scale: float, fill: str = art.NIGHT, **style: Any) -> str:
    width, height = WIDTH * scale + 4, HEIGHT * scale + 4
    return halo(-width / 2, -height / 2, width, height, 4, fill, **style)


def draw_tray(facts: Facts, seat: int, tray: Tray, canvas: Canvas) -> None:
    canvas.add(tray.panel.rect(art.PANEL, 10))
    with canvas.place("hand"):
        canvas.add(placed(*tray.hand, tile_rim(HAND_SCALE)))
        if canvas.offers_any("lay "):
            _draw_turnable(list(dict.fromkeys(tiles_to_lay(facts))), tray, canvas)
        elif canvas.offers("place"):
            _draw_turnable([facts.drawn], tray, canvas)
        else:
            _draw_still(facts, tray, canvas)
    if facts.placing and facts.drawn:
        x, y = tray.drawn
        canvas.add(piece(f"tile {facts.drawn}", "hand", x, y, tile(facts.drawn, canvas), 0.45))
        canvas.add(text(canvas.words("picture:drawn"), x, y + 33, 15, art.PALE))
    if facts.stage == "over" or canvas.offers("meditate"):
        words = canvas.words("picture:over" if facts.stage == "over" else "picture:action")
        canvas.add(text(words, *tray.buttons.middle, 18, art.PAPER, tray.buttons.width - 12))
    _draw_buttons(facts, tray, canvas)
    draw_held(facts, seat, *tray.held, 0.68, canvas)


def _draw_still(facts: Facts, tray: Tray, canvas: Canvas) -> None:
    first, *others = [facts.placing or facts.drawn] if not facts.brought else facts.brought
    if first:
        canvas.add(piece(f"tile {first}", "hand", *tray.hand, tile(first, canvas), HAND_SCALE))
    for other, box in zip(others, tray.buttons.rows(2)[0].columns(3), strict=False):
        canvas.add(piece(f"tile {other}", "hand", *box.middle, tile(other, canvas), 0.55))


def _draw_turnable(to_lay: list[str], tray: Tray, canvas: Canvas) -> None:
    canvas.picked = canvas.picked or to_lay[0]
    for index, name in enumerate(to_lay):
        for face in orientations(name):
            with canvas.when(face):
                _draw_in_hand(name, face, index == 0 and face == name, tray, canvas)
                if canvas.offers(f"discard {name}"):
                    label = canvas.words("picture:discard-free")
                    _button(f"discard {name}", label, tray.buttons.rows(3, 4)[-1], canvas)
    if len(to_lay) > 1:
        area = tray.buttons
        if canvas.offers_any("discard "):
            area = area._replace(height=area.height * 2 / 3)
        width, height = area.width / 3, max(HEIGHT * 0.7, area.height / 3)
        for name, spot in zip(to_lay, area.grid(len(to_lay), width, height), strict=True):
            scale = (width - 10) / WIDTH
            face = placed(0, 0, tile(name, canvas), scale=scale)
            with canvas.pick(name, canvas.words.name(name)), canvas.moved(*spot):
                canvas.add(rect(0, 0, width, height, 0, "transparent"))
                canvas.add(placed(width / 2, height / 2, tile_rim(scale), face))


def _draw_in_hand(name: str, face: str, glides: bool, tray: Tray, canvas: Canvas) -> None:
    (x, y), look = tray.hand, tile(face, canvas)
    if glides:
        look = piece(f"tile {name}", "hand", x, y, look, HAND_SCALE)
    else:
        look = placed(x, y, look, scale=HAND_SCALE)
    if turned(face) == face:
        canvas.add(look)
        return
    with canvas.pick(turned(face), canvas.words("picture:turn-tile"), key="r"):
        caption = text(canvas.words("picture:turn"), x, y + 76, 16, art.GOLD, 170)
        canvas.add(placed(x, y, tile_rim(HAND_SCALE)), look, caption * canvas.offers_any(""))


def _draw_buttons(facts: Facts, tray: Tray, canvas: Canvas) -> None:
    moves, for_rivals = ANSWERS.get(facts.stage, []), ""
    if facts.stage == "choose":
        moves = ["place", "store", "discard"] + ["place held"] * bool(facts.player.held)
        for_rivals = "give"
    elif facts.stage == "gardener" and facts.player.gardener == "collector":
        for_rivals = "take"
    *rows, last = tray.buttons.rows(3, 4 if canvas.is_narrow else 9)
    for move, box in zip(moves, [box for row in rows for box in row.columns(2)], strict=False):
        _button(move, canvas.words(f"picture:{move.replace(' ', '-')}"), box, canvas)
    if for_rivals:
        for seat, box in zip(sorted(facts.rivals), last.columns(len(facts.rivals)), strict=True):
            label = canvas.words(f"picture:{for_rivals}", seat=seat)
            _button(f"{for_rivals} {seat_name(seat)}", label, box, canvas)


def _button(move: str, label: str, box: Box, canvas: Canvas) -> None:
    fill, ink = (art.PAPER, art.INK) if canvas.offers(move) else (art.NIGHT, art.PALE)
    (x, y), size = box.middle, 17 if box.width > 100 else 15
    caption = text(label, x, y + 6, size, ink, box.width - 6, font_weight=600)
    with canvas.place(f"button:{move}", move=move, label=label):
        canvas.add(box.halo(fill), caption)


def draw_held(facts: Facts, seat: int, x: float, y: float, scale: float, canvas: Canvas) -> None:
    held = facts.players[seat].held
    with canvas.place(f"held:{seat}", rule="store.use"):
        canvas.add(placed(x, y, tile_rim(scale, stroke=art.PALE, stroke_dasharray="4 3")))
        if held:
            canvas.add(piece(f"tile {held}", f"held:{seat}", x, y, tile(held, canvas), scale))
        else:
            canvas.add(text(canvas.words("picture:held"), x, y + 5, 15, art.PALE))
