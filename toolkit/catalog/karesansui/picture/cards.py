"""A player's famous-garden card and gardener card."""

from toolkit.catalog.karesansui.components import CELLS, COLUMNS
from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.scoring import fits
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Player
from toolkit.drawing.svg import Canvas, bold, halo, line, placed, rect, text, tooltip
from toolkit.language.writing_systems import wrapped
from toolkit.model.seats import HIDDEN

CARD_HEIGHT = 108
GARDEN_CARD_WIDTH, GARDENER_CARD_WIDTH = 176, 142


def _blank(width: float, is_face_up: bool) -> str:
    fill = art.PAPER if is_face_up else art.INDIGO
    return halo(0, 0, width, CARD_HEIGHT, 8, fill)


def _back(width: float, title: str, state: str) -> str:
    waves = "".join(
        f"M{x} 100a11 11 0 0 1 22 0m-17 0a6 6 0 0 1 12 0" for x in range(5, int(width) - 22, 22)
    )
    return (
        _blank(width, False)
        + line(waves, "#7f9bd0", 1.2)
        + bold(title, width / 2, 40, 17, art.PAPER)
        + text(state, width / 2, 64, 16, art.PAPER)
    )


def garden_card(settings: Settings, player: Player, canvas: Canvas) -> str:
    """With its top left corner at (0, 0). Cells that are already right turn green."""
    words = canvas.words
    if player.card not in settings.box.cards:
        state = words("picture:secret" if player.card else "picture:none")
        return _back(GARDEN_CARD_WIDTH, words("picture:garden-card"), state)
    card, name = settings.box.cards[player.card], words.name(player.card)
    wanted = card.wanted()
    listed = [words("picture:wanted", stone=kind, cell=CELLS[at]) for at, kind in wanted.items()]
    parts = [
        tooltip(f"{name}: {words('list:comma').join(listed)}"),
        _blank(GARDEN_CARD_WIDTH, True),
        bold(name, 7, 19, 15, art.INK, 136, "start"),
        bold(card.points, 169, 20, 18, art.VERMILION, anchor="end"),
    ]
    for cell in range(len(CELLS)):
        x, y = 5.5 + 33 * (cell % COLUMNS), 26 + 26 * (cell // COLUMNS)
        is_done = cell in wanted and fits(wanted[cell], player.stones[cell])
        parts.append(rect(x, y, 32, 25, 0, "#a9d397" if is_done else "#e2dac4"))
        if wanted.get(cell) == "any":
            parts.append(bold(words("picture:any"), x + 16, y + 17, 15, art.INK, 32))
        elif cell in wanted:
            parts.append(placed(x + 15, y + 12, art.STONES[wanted[cell]], scale=0.42))
    return "".join(parts)


def gardener_card(player: Player, canvas: Canvas) -> str:
    words = canvas.words
    if player.gardener in ("", HIDDEN):
        state = words("picture:secret" if player.gardener else "picture:none")
        return _back(GARDENER_CARD_WIDTH, words("picture:gardener-card"), state)
    rule = f"gardener.{player.gardener}"
    parts = [tooltip(words(rule)), _blank(GARDENER_CARD_WIDTH, True)]
    parts.append(bold(words(f"{rule}:title"), 8, 21, 16, art.INK, 128, "start"))
    for row, each in enumerate(wrapped(words(f"{rule}:card"), 16)):
        parts.append(text(each, 8, 44 + 18 * row, 15, art.FAINT_INK, anchor="start"))
    if player.gardener_used:
        parts.append(bold(words("picture:used"), 134, 100, 16, art.VERMILION, anchor="end"))
    return "".join(parts)


def draw_cards(
    settings: Settings,
    player: Player,
    seat: int,
    at: tuple[float, float, float],
    canvas: Canvas,
    is_own: bool = False,
) -> None:
    """`at` is the top left corner and the scale. Only one's own gardener is a control."""
    x, y, scale = at
    label = canvas.words("gardener.use:title")
    with canvas.place(f"gardener:{seat}", move="gardener" if is_own else None, label=label):
        canvas.add(placed(x, y, gardener_card(player, canvas), scale=scale))
    with canvas.place(f"card:{seat}", rule="score.garden"):
        left = x + (GARDENER_CARD_WIDTH + 10) * scale
        canvas.add(placed(left, y, garden_card(settings, player, canvas), scale=scale))
