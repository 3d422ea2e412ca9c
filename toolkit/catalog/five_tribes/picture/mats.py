"""What each player holds."""

from collections import Counter

from toolkit.catalog.five_tribes.components import COLOURS, ELDER, VIZIER
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.picture.cards import DJINN_PITCH, djinn_card
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Player, player_place
from toolkit.drawing.box import Box
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, placed, rect, seat_badge, tag, text, tooltip
from toolkit.language.formatting import seat_name
from toolkit.model.seats import HIDDEN


def is_face_up(facts: Facts, seat: int, canvas: Canvas) -> bool:
    """Whether this picture may show a player's gold and resource cards."""
    return canvas.seat == seat or canvas.remembers or facts.stage == "over"


def draw_mats(settings: Settings, facts: Facts, area: Box, canvas: Canvas) -> None:
    pitch = (area.height + 5) / len(facts.players)
    mover = None if facts.stage in ("over", "refill") else facts.seat
    for seat, player in enumerate(facts.players):
        mat = Box(area.x, area.y + pitch * seat, area.width, pitch - 5)
        rim = {"stroke": SEAT_STYLES[seat].colour, "stroke_width": 4 if seat == mover else 1}
        is_open = is_face_up(facts, seat, canvas)
        with canvas.place(player_place(seat)):
            canvas.add(mat.halo(art.PAPER, 10, **rim), seat_badge(seat, mat.x + 34, mat.y + 20))
            _draw_counts(facts, seat, is_open, mat, canvas)
            _draw_cards(player, is_open, Box(mat.x + 8, mat.y + 37, mat.width - 16, 26), canvas)
            if not player.hand and not player.djinns:
                x, y = mat.middle
                note = canvas.words("picture:nothing")
                canvas.add(text(note, x, y + 22, 15, art.FAINT_INK, mat.width - 20))
            below = Box(mat.x + 6, mat.y + 65, mat.width - 10, mat.height - 67)
            _draw_djinns(settings, player, facts.used if seat == mover else (), below, canvas)


def _draw_counts(facts: Facts, seat: int, is_open: bool, mat: Box, canvas: Canvas) -> None:
    player, words = facts.players[seat], canvas.words
    counts = {
        "gold": (art.COIN, player.gold if is_open else "?"),
        "camels": (placed(0, 0, art.camel(seat, canvas), scale=0.8), player.camels),
        VIZIER: (placed(0, 0, art.meeple(VIZIER, canvas), scale=0.6), player.viziers),
        ELDER: (placed(0, 0, art.meeple(ELDER, canvas), scale=0.6), player.elders),
    }
    height = 50 if canvas.is_narrow else 30  # for a finger
    boxes = Box(mat.x + 66, mat.y + 20 - height / 2, mat.width - 70, height).columns(4, 2)
    for (what, (look, count)), spot in zip(counts.items(), boxes, strict=True):
        move = label = None
        if facts.stage == "kill" and what in COLOURS and count:
            move = f"kill {seat_name(seat)} {COLOURS[what]}"
            label = words("label:kill-kept", seat=seat, colour=COLOURS[what])
        with canvas.place(f"held:{seat}:{what}", move, label):
            canvas.add(
                tooltip(words(f"picture:{COLOURS.get(what, what)}")),
                spot.rect("transparent", class_="bl-halo" if move else None),
                placed(spot.x + 14, mat.y + 20, look),
                art.heading(count, spot.x + 28, mat.y + 27, 19, room=30),
            )


def _draw_cards(player: Player, is_open: bool, area: Box, canvas: Canvas) -> None:
    held = Counter(player.hand if is_open else [HIDDEN] * len(player.hand))
    pitch = min(46, area.width / max(1, len(held)))
    for at, (card, count) in enumerate(sorted(held.items())):
        name = canvas.words("picture:face-down") if card == HIDDEN else canvas.words.name(card)
        face = placed(12, 0, art.card(card, canvas), scale=0.85)
        figure = art.heading(count, 26, 6, 16, room=20)
        x, y = area.x + pitch * at, area.middle[1]
        canvas.add(placed(x, y, tooltip(name), face, figure, scale=min(1, pitch / 40)))


def _draw_djinns(
    settings: Settings, player: Player, used: tuple[str, ...], area: Box, canvas: Canvas
) -> None:
    """Whole cards if there is room, and otherwise names. One that has been used is pale."""
    are_whole = DJINN_PITCH * len(player.djinns) <= area.height
    width, height = (
        (area.width, DJINN_PITCH) if are_whole else (118, 28) if canvas.is_narrow else (71, 19)
    )
    spots = area.grid(len(player.djinns), width, height)
    for djinn, spot in zip(player.djinns, spots, strict=True):
        if are_whole:
            parts = djinn_card(settings, djinn, Box(0, 0, width - 2, height - 4), canvas)
        else:
            parts = [
                tooltip(canvas.words(f"brief:{djinn}")),
                rect(0, 0, width - 2, height - 2, 5, art.NIGHT),
                text(
                    canvas.words.name(djinn), width / 2 - 1, height / 2 + 4, 14, "#fff", width - 9
                ),
            ]
        with canvas.place(f"djinn:{djinn}", rule=f"djinn.{djinn}"), canvas.moved(*spot):
            canvas.add(tag("g", *parts, opacity=0.55 if djinn in used else None))
