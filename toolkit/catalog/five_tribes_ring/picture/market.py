"""The column beside the ring: the djinns for sale, the decks, and what each colour does."""

from typing import Any

from toolkit.catalog.five_tribes_ring.components import COLOURS, MARKET_SIZE
from toolkit.catalog.five_tribes_ring.picture import art
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts
from toolkit.drawing.svg import Canvas, bold, halo, piece, placed, rect, text
from toolkit.language.messages import Messages

LEFT, WIDTH = 548, 262
CARD_HEIGHT = 62


def draw_market(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    words = canvas.words
    buying = facts.stage == "buy"
    title = words("picture:market-price" if buying else "picture:market", price=facts.djinn_price)
    with canvas.place("market"):
        canvas.add(bold(title, LEFT + 2, 31, 19, art.INK, WIDTH, "start"))
        for slot in range(MARKET_SIZE):
            top = 42 + slot * (CARD_HEIGHT + 9)
            if slot < len(facts.market):
                _draw_djinn(settings, facts.market[slot], top, canvas)
            else:
                canvas.add(free_slot(top))
        if not facts.market:
            empty = words("picture:sold-out")
            canvas.add(text(empty, LEFT + WIDTH / 2, 150, 17, art.FAINT_INK))


def free_slot(top: float) -> str:
    dashes = {"stroke": art.EDGE, "stroke_width": 1.5, "stroke_dasharray": "6 5"}
    return rect(LEFT, top, WIDTH, CARD_HEIGHT, 10, "none", **dashes)


def about_djinn(settings: Settings, djinn: str, words: Messages) -> str:
    points, ability = _worth(settings, djinn, words)
    return words("picture:djinn", djinn=djinn, points=points, ability=ability)


def _worth(settings: Settings, djinn: str, words: Messages) -> tuple[int, str]:
    figures = settings.box.djinn_figures()
    return figures[f"{djinn}_points"], words(f"ability:{djinn}", **figures)


def _draw_djinn(settings: Settings, djinn: str, top: float, canvas: Canvas) -> None:
    words = canvas.words
    label = f"{words('phrase:buy', what=djinn)}. {about_djinn(settings, djinn, words)}"
    with canvas.place(f"market:{djinn}", move=f"buy {djinn}", label=label):
        canvas.add(*djinn_card(settings, djinn, LEFT, top, canvas.words))


def djinn_card(
    settings: Settings, djinn: str, left: float, top: float, words: Messages
) -> list[str]:
    points, ability = _worth(settings, djinn, words)
    return [
        halo(left, top, WIDTH, CARD_HEIGHT, 10, art.NIGHT),
        piece(djinn, "market", left + 29, top + 31, art.DJINNS[djinn], scale=1.2),
        bold(words.name(djinn), left + 58, top + 26, 19, art.GOLD, 120, "start"),
        text(ability, left + 58, top + 50, 16, "#fff", WIDTH - 62, "start"),
        text(words("points", score=points), left + WIDTH - 10, top + 25, 17, "#fff", anchor="end"),
    ]


def draw_decks(facts: Facts, left: float, top: float, canvas: Canvas) -> None:
    decks = (
        ("djinns", len(facts.djinn_deck), art.NIGHT),
        ("goods", len(facts.goods_deck), art.CLAY),
        ("score", len(facts.score_deck), art.LEAF),
    )
    rim: dict[str, Any] = {"stroke": art.PAPER, "stroke_width": 1.5}
    with canvas.place("decks", rule="setup.cards"):
        for column, (name, count, colour) in enumerate(decks):
            pile = [
                rect(4, 5, 76, 56, 7, colour, **rim) if count > 1 else "",
                halo(0, 0, 76, 56, 7, colour, opacity=1 if count else 0.45, **rim),
                bold(count, 38, 25, 21, "#fff"),
                text(canvas.words(f"picture:deck-{name}"), 38, 45, 16, "#fff", 72),
            ]
            canvas.add(placed(left + 91 * column, top, *pile))


def draw_legend(canvas: Canvas) -> None:
    title = canvas.words("picture:legend")
    with canvas.place("legend", rule="land.control"):
        canvas.add(halo(LEFT, 0, WIDTH, 174, 10, art.PAPER, fill_opacity=0.75))
        canvas.add(text(title, LEFT + 12, 24, 17, art.FAINT_INK, WIDTH - 20, "start"))
    for row, (letter, colour) in enumerate(COLOURS.items()):
        y, effect = 46 + 27.5 * row, canvas.words(f"picture:legend-{colour}")
        with canvas.place(f"legend:{colour}", rule=f"action.{colour}"):
            canvas.add(placed(LEFT + 25, y, art.meeple(letter), scale=0.62))
            canvas.add(text(effect, LEFT + 47, y + 6, 17, art.INK, WIDTH - 52, "start"))
