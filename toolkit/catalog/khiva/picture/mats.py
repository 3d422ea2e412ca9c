"""Each player's mat, at the end of their road: cards, gems, and banked and unscored tokens."""

from toolkit.catalog.khiva.components import value_of
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.picture.desert import Layout
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts, Player
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, halo, piece, placed, seat_badge, text, tooltip
from toolkit.model.seats import HIDDEN

LEFT, WIDTH, HEIGHT = 558, 334, 98
ROOM = 256  # left of the played card


def draw_mats(settings: Settings, facts: Facts, layout: Layout, canvas: Canvas) -> None:
    for seat, player in enumerate(facts.players):
        top = layout.row(seat) - HEIGHT / 2
        rim = {"stroke": SEAT_STYLES[seat].colour, "stroke_width": 2}
        with canvas.place(f"board:{seat}"):
            canvas.add(halo(LEFT, top, WIDTH, HEIGHT, 12, art.PAPER, **rim))
            canvas.add(seat_badge(seat, LEFT + 35, top + 20))
        with canvas.place(f"gems:{seat}", rule="score.gems"):
            canvas.add(_plate(LEFT + 67, top + 5, 54), placed(LEFT + 81, top + 19, art.GEM))
            canvas.add(bold(player.gems, LEFT + 95, top + 27, 20, art.INK, anchor="start"))
        _draw_hand(player, top + 20, canvas)
        _draw_banked(player, seat, top + 37, canvas.remembers or facts.stage == "over", canvas)
        _draw_unscored(player, seat, top + 82, canvas)
        _draw_played(settings, player, seat, top + HEIGHT / 2, canvas)


def _plate(x: float, y: float, width: float) -> str:
    return halo(x, y, width, 29, 7, art.PAPER)


def _draw_hand(player: Player, y: float, canvas: Canvas) -> None:
    pitch = min(24, 110 / max(1, len(player.hand) - 1))
    for index, card in enumerate(player.hand):
        canvas.add(placed(LEFT + 136 + pitch * index, y, art.small_card(card)))


def _draw_banked(player: Player, seat: int, top: float, face_up: bool, canvas: Canvas) -> None:
    piles = (
        ("tea", art.TEA, player.tea),
        ("carpets", art.CARPET, tuple(map(value_of, player.carpets))),
        ("salt", art.SALT, player.salt),
    )
    for column, (name, icon, values) in enumerate(piles):
        x, ink = LEFT + 6 + 86 * column, art.INK if values else art.FAINT_INK
        count = f"\N{MULTIPLICATION SIGN}{len(values)}"
        worth = f"={sum(values)}" if face_up and values else ""
        with canvas.place(f"{name}:{seat}", rule=f"score.{name}" if face_up else "tokens.hidden"):
            canvas.add(
                _plate(x, top, 84),
                placed(x + 15, top + 15, icon, scale=0.72, opacity=None if values else 0.45),
                text(count + worth, x + 30, top + 21, 16, ink, anchor="start"),
            )


def _draw_unscored(player: Player, seat: int, y: float, canvas: Canvas) -> None:
    squeeze = min(1, ROOM / (39 * max(1, len(player.unscored))))
    with canvas.place(f"unscored:{seat}", rule="score.carpets"):
        canvas.add(_plate(LEFT + 6, y - 15, ROOM))
        for index, carpet in enumerate(player.unscored):
            face = tooltip(canvas.words("picture:carpet", carpet=carpet)) + art.carpet(carpet)
            x = LEFT + 8 + 39 * squeeze * (index + 0.5)
            canvas.add(piece(f"carpet {carpet}", f"unscored:{seat}", x, y - 1, face, squeeze))
        if not player.unscored:
            note = canvas.words("picture:unscored")
            canvas.add(text(note, LEFT + 10, y + 4, 15, art.FAINT_INK, anchor="start"))


def _draw_played(settings: Settings, player: Player, seat: int, y: float, canvas: Canvas) -> None:
    x, card = LEFT + WIDTH - 36, player.playing
    with canvas.place(f"played:{seat}", rule="camel.lowest"):
        if card:
            face = art.large_card(card, settings.box.slots_on(card) if card != HIDDEN else 0)
            canvas.add(piece(f"card {card}", f"played:{seat}", x, y, face, 0.8))
        else:
            dashes = {"stroke": art.BRICK, "stroke_dasharray": "5 4"}
            canvas.add(halo(x - 28, y - 39, 56, 78, 7, "none", **dashes))
