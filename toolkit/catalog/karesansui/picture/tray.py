"""The tray beside the garden: the tiles in hand, and the buttons that decide about them."""

from typing import Any

from toolkit.catalog.karesansui.components import orientations, turned
from toolkit.catalog.karesansui.guidance import tiles_to_lay
from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.picture.tile_art import HEIGHT, WIDTH, tile
from toolkit.catalog.karesansui.state import Facts
from toolkit.drawing.svg import Canvas, halo, piece, placed, rect, text
from toolkit.language.formatting import seat_name

LEFT, TOP, PANEL_WIDTH, PANEL_HEIGHT = 622, 46, 268, 274
HAND_X, HAND_Y, HAND_SCALE = LEFT + 88, TOP + 64, 1.35
SIDE_X = LEFT + 218
BUTTONS_TOP = TOP + 150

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


def draw_tray(facts: Facts, canvas: Canvas) -> None:
    canvas.add(rect(LEFT, TOP, PANEL_WIDTH, PANEL_HEIGHT, 10, art.PANEL))
    to_lay = list(dict.fromkeys(tiles_to_lay(facts)))
    with canvas.place("hand"):
        canvas.add(placed(HAND_X, HAND_Y, tile_rim(HAND_SCALE)))
        if canvas.offers_any("lay "):
            _draw_turnable(to_lay, canvas)
        else:
            _draw_still(facts, canvas)
    if facts.placing and facts.drawn:
        waiting = tile(facts.drawn, canvas)
        canvas.add(piece(f"tile {facts.drawn}", "hand", SIDE_X, TOP + 112, waiting, 0.45))
        canvas.add(text(canvas.words("picture:drawn"), SIDE_X, TOP + 145, 15, art.PALE))
    if facts.stage == "over" or canvas.offers("meditate"):
        words = canvas.words("picture:over" if facts.stage == "over" else "picture:action")
        canvas.add(text(words, LEFT + PANEL_WIDTH / 2, TOP + 200, 18, art.PAPER, PANEL_WIDTH - 12))
    _draw_buttons(facts, canvas)


def _draw_still(facts: Facts, canvas: Canvas) -> None:
    first, *others = [facts.placing or facts.drawn] if not facts.brought else facts.brought
    if first:
        canvas.add(piece(f"tile {first}", "hand", HAND_X, HAND_Y, tile(first, canvas), HAND_SCALE))
    for index, other in enumerate(others):
        x = LEFT + 46 + 80 * index
        canvas.add(piece(f"tile {other}", "hand", x, BUTTONS_TOP + 24, tile(other, canvas), 0.62))


def _draw_turnable(to_lay: list[str], canvas: Canvas) -> None:
    for index, name in enumerate(to_lay):
        for face in orientations(name):
            with canvas.when(face):
                _draw_in_hand(name, face, glides=index == 0 and face == name, canvas=canvas)
                if canvas.offers(f"discard {name}"):
                    label = canvas.words("picture:discard-free")
                    _button(f"discard {name}", label, LEFT + 10, TOP + 228, 248, canvas)
    if len(to_lay) > 1:
        columns, scale = (3, 0.62) if len(to_lay) <= 3 else (6, 0.32)
        for index, name in enumerate(to_lay):
            row, column = divmod(index, columns)
            x = LEFT + 8 + 252 / columns * (column + 0.5)
            y = BUTTONS_TOP + 8 + (HEIGHT * scale + 10) * (row + 0.5)
            face = placed(0, 0, tile(name, canvas), scale=scale)
            with canvas.pick(name, canvas.words.name(name)):
                canvas.add(placed(x, y, tile_rim(scale), face))


def _draw_in_hand(name: str, face: str, glides: bool, canvas: Canvas) -> None:
    look = tile(face, canvas)
    if glides:
        look = piece(f"tile {name}", "hand", HAND_X, HAND_Y, look, HAND_SCALE)
    else:
        look = placed(HAND_X, HAND_Y, look, scale=HAND_SCALE)
    if turned(face) == face:
        canvas.add(look)
        return
    with canvas.pick(turned(face), canvas.words("picture:turn-tile"), key="r"):
        caption = text(canvas.words("picture:turn"), HAND_X, TOP + 140, 16, art.GOLD, 170)
        canvas.add(placed(HAND_X, HAND_Y, tile_rim(HAND_SCALE)), look, caption)


def _draw_buttons(facts: Facts, canvas: Canvas) -> None:
    moves, for_rivals = ANSWERS.get(facts.stage, []), ""
    if facts.stage == "choose":
        moves = ["place", "store", "discard"] + ["place held"] * bool(facts.player.held)
        for_rivals = "give"
    elif facts.stage == "gardener" and facts.player.gardener == "collector":
        for_rivals = "take"
    for index, move in enumerate(moves):
        row, column = divmod(index, 2)
        label = canvas.words(f"picture:{move.replace(' ', '-')}")
        _button(move, label, LEFT + 10 + 128 * column, BUTTONS_TOP + 41 * row, 120, canvas)
    pitch = 256 / len(facts.rivals)
    for column, seat in enumerate(sorted(facts.rivals) if for_rivals else ()):
        label = canvas.words(f"picture:{for_rivals}", seat=seat)
        move = f"{for_rivals} {seat_name(seat)}"
        _button(move, label, LEFT + 10 + pitch * column, BUTTONS_TOP + 82, pitch - 8, canvas)


def _button(move: str, label: str, x: float, y: float, width: float, canvas: Canvas) -> None:
    fill, ink = (art.PAPER, art.INK) if canvas.offers(move) else (art.NIGHT, art.PALE)
    size = 17 if width > 100 else 15
    caption = text(label, x + width / 2, y + 22, size, ink, width - 6, font_weight=600)
    with canvas.place(f"button:{move}", move=move, label=label):
        canvas.add(halo(x, y, width, 32, 8, fill), caption)


def draw_held(facts: Facts, seat: int, x: float, y: float, scale: float, canvas: Canvas) -> None:
    held = facts.players[seat].held
    with canvas.place(f"held:{seat}", rule="store.use"):
        canvas.add(placed(x, y, tile_rim(scale, stroke=art.PALE, stroke_dasharray="4 3")))
        if held:
            canvas.add(piece(f"tile {held}", f"held:{seat}", x, y, tile(held, canvas), scale))
        else:
            canvas.add(text(canvas.words("picture:held"), x, y + 5, 15, art.PALE))
