"""Each player's mat: coins, points, killed whites, loot and cards."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from toolkit.catalog.five_tribes_ring.picture import art
from toolkit.catalog.five_tribes_ring.picture.market import about_djinn
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import TURN_CARD_SEAT, Facts, Player, owner
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import (
    Canvas,
    bold,
    dot,
    halo,
    piece,
    placed,
    rect,
    seat_badge,
    text,
    tooltip,
)
from toolkit.language.messages import Messages

MAT_PITCH = 118
WIDTH, HEIGHT = 394, 108

PILES = (
    ("coins", art.COIN, "action.yellow"),
    ("points", art.POINTS, "score.blue"),
    ("killed", art.KILLED, "score.kills"),
    ("loot", art.SACK, "score.loot"),
)


def score_places(seat: int, rule: str) -> list[str]:
    piles = [f"{pile}:{seat}" for pile, _, scored_by in PILES if scored_by == rule]
    return piles or [f"{rule}:{seat}"]


def draw_mats(settings: Settings, facts: Facts, across: int, canvas: Canvas) -> None:
    for seat, player in enumerate(facts.players):
        row, column = divmod(seat, across)
        left, top = 10 + column * (WIDTH + 12), row * MAT_PITCH
        has_turn = facts.stage != "over" and seat == owner(settings, facts)
        rim = {"stroke": SEAT_STYLES[seat].colour, "stroke_width": 4 if has_turn else 1}
        with canvas.place(f"mat:{seat}"):
            canvas.add(halo(left, top, WIDTH, HEIGHT, 12, art.PAPER, **rim))
            canvas.add(seat_badge(seat, left + 38, top + 26))
        _draw_piles(player, seat, left + 74, top, canvas)
        _draw_cards(settings, player, seat, left + 12, top + 57, canvas)


def _draw_piles(player: Player, seat: int, left: float, top: float, canvas: Canvas) -> None:
    for column, (pile, icon, rule) in enumerate(PILES):
        x = left + 79 * column
        caption = canvas.words(f"picture:{pile}", count=getattr(player, pile))
        with canvas.place(f"{pile}:{seat}", rule=rule):
            canvas.add(
                halo(x, top + 6, 75, 46, 8, art.PAPER),
                placed(x + 21, top + 21, icon),
                bold(getattr(player, pile), x + 39, top + 29, 21, art.INK, anchor="start"),
                text(caption, x + 8, top + 49, 15, art.FAINT_INK, 68, "start"),
            )


def _draw_cards(
    settings: Settings, player: Player, seat: int, left: float, top: float, canvas: Canvas
) -> None:
    cards = list(_cards(settings, player, seat, canvas.words))
    room = WIDTH - 24
    squeeze = min(1, room / max(1, sum(width + 6 for width, *_ in cards)))
    with canvas.place(f"cards:{seat}"):
        canvas.add(rect(left, top, room, 44, 0, "none"))
        if not cards:
            empty = canvas.words("picture:no-cards")
            canvas.add(text(empty, left, top + 28, 16, art.FAINT_INK, anchor="start"))
        x = left
        for width, kind, rule, face in cards:
            with canvas.place(f"{rule}:{seat}", rule=rule):
                middle = x + width * squeeze / 2
                canvas.add(piece(kind, f"cards:{seat}", middle, top + 22, face, squeeze))
            x += (width + 6) * squeeze


def _cards(
    settings: Settings, player: Player, seat: int, words: Messages
) -> Iterator[tuple[int, str, str, str]]:
    """For each kind of card that the player holds: its width, name, rule and face."""
    for held, kind, rule in (
        (seat == TURN_CARD_SEAT, "turn-card", "score.turn-card"),
        (player.proviso, "proviso", "score.proviso"),
    ):
        if held:
            name = text(words(f"picture:{kind}"), 0, 5, 15, art.INK, 72)
            yield 76, kind, rule, _card(76, art.SAND, name, words(f"{rule}:title"))
    for pile in ("goods", "cards", "djinns"):
        for card, copies in Counter(getattr(player, pile)).items():
            kind = f"score-{card}" if pile == "cards" else card
            yield 36, kind, f"score.{pile}", card_face(settings, words, pile, card, copies)


def card_face(settings: Settings, words: Messages, pile: str, card: Any, copies: int = 1) -> str:
    """One of a player's goods, score cards or djinns."""
    if pile == "goods":
        return _card(36, "#fff", art.GOODS[card], words.name(card), copies)
    if pile == "cards":
        figure = bold(card, 0, 8, 22, "#fff")
        return _card(36, art.LEAF, figure, words("picture:score-card", value=card), copies)
    emblem = placed(0, 0, art.DJINNS[card], scale=0.85)
    return _card(36, art.NIGHT, emblem, about_djinn(settings, card, words), copies)


def _card(width: int, colour: str, face: str, about: str, copies: int = 1) -> str:
    card = tooltip(about) + halo(-width / 2, -21, width, 42, 5, colour, stroke=art.EDGE)
    if copies == 1:
        return card + face
    count = bold(copies, 0, 5, 14, art.INK)
    return card + face + placed(13, 16, dot(0, 0, 9.5, art.GOLD), count)
