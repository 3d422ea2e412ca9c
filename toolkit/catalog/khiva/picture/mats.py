"""Each player's mat, at the end of their road: cards, gems, and banked and unscored tokens."""

from toolkit.catalog.khiva.components import value_of
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts, Player
from toolkit.drawing.box import Box
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, dot, halo, piece, placed, seat_badge, text, tooltip
from toolkit.model.seats import HIDDEN

WIDTH, NARROW_WIDTH, HEIGHT = 334, 455, 98
PLAYED_WIDTH = 78  # at the right end


def draw_mat(settings: Settings, facts: Facts, seat: int, canvas: Canvas) -> None:
    """With its top left corner at (0, 0)."""
    player, width = facts.players[seat], NARROW_WIDTH if canvas.is_narrow else WIDTH
    rim = {"stroke": SEAT_STYLES[seat].colour, "stroke_width": 2}
    with canvas.place(f"board:{seat}"):
        canvas.add(halo(0, 0, width, HEIGHT, 12, art.PAPER, **rim), seat_badge(seat, 35, 20))
    with canvas.place(f"gems:{seat}", rule="score.gems"):
        canvas.add(_plate(67, 5, 54), placed(81, 19, art.GEM))
        canvas.add(bold(player.gems, 95, 27, 20, art.INK, anchor="start"))
    room = width - PLAYED_WIDTH
    _draw_hand(player, canvas)
    _draw_banked(player, seat, room, canvas.remembers or facts.stage == "over", canvas)
    _draw_unscored(player, seat, room, canvas)
    _draw_played(settings, player, seat, width - 36, canvas)


def _plate(x: float, y: float, width: float) -> str:
    return halo(x, y, width, 29, 7, art.PAPER)


def _draw_hand(player: Player, canvas: Canvas) -> None:
    pitch = min(24, 110 / max(1, len(player.hand) - 1))
    for index, card in enumerate(player.hand):
        canvas.add(placed(136 + pitch * index, 20, art.small_card(card)))


def _draw_banked(player: Player, seat: int, room: float, face_up: bool, canvas: Canvas) -> None:
    """Each pile wears the number of its tokens, and beside it is what they are worth."""
    piles = (
        ("tea", art.TEA, player.tea),
        ("carpets", art.CARPET, tuple(map(value_of, player.carpets))),
        ("salt", art.SALT, player.salt),
    )
    for (name, icon, values), box in zip(piles, Box(6, 37, room, 29).columns(3, 2), strict=True):
        x, y, points = box.x, box.middle[1], sum(values) if face_up else "?"
        with canvas.place(f"{name}:{seat}", rule=f"score.{name}" if face_up else "tokens.hidden"):
            canvas.add(
                _plate(x, box.y, box.width),
                placed(x + 14, y, icon, scale=0.72, opacity=None if values else 0.45),
            )
            if values:
                unit, left = canvas.words("picture:points"), 39 + 11 * len(str(points))
                canvas.add(
                    tooltip(canvas.words("picture:banked", count=len(values), points=points)),
                    dot(x + 24, y + 6, 9, art.DUSK),
                    bold(len(values), x + 24, y + 11, 14, "#fff"),
                    bold(points, x + 36, y + 6, 16, art.INK, anchor="start"),
                    text(unit, x + left, y + 6, 14, art.INK, box.width + 4 - left, "start"),
                )


def _draw_unscored(player: Player, seat: int, room: float, canvas: Canvas) -> None:
    squeeze = min(1, room / (39 * max(1, len(player.unscored))))
    with canvas.place(f"unscored:{seat}", rule="score.carpets"):
        canvas.add(_plate(6, 67, room))
        for index, carpet in enumerate(player.unscored):
            face = tooltip(canvas.words("picture:carpet", carpet=carpet)) + art.carpet(carpet)
            x = 8 + 39 * squeeze * (index + 0.5)
            canvas.add(piece(f"carpet {carpet}", f"unscored:{seat}", x, 82, face, squeeze))
        if not player.unscored:
            note = canvas.words("picture:unscored")
            canvas.add(text(note, 10, 86, 15, art.FAINT_INK, anchor="start"))


def _draw_played(settings: Settings, player: Player, seat: int, x: float, canvas: Canvas) -> None:
    y, card = HEIGHT / 2, player.playing
    with canvas.place(f"played:{seat}", rule="camel.lowest"):
        if card:
            face = art.large_card(card, settings.box.slots_on(card) if card != HIDDEN else 0)
            canvas.add(piece(f"card {card}", f"played:{seat}", x, y, face, 0.8))
        else:
            dashes = {"stroke": art.BRICK, "stroke_dasharray": "5 4"}
            canvas.add(halo(x - 28, y - 39, 56, 78, 7, "none", **dashes))
