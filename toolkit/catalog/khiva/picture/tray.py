"""The tray along the bottom: the viewer's hand, and the buttons for a mover's choices."""

from toolkit.catalog.khiva.components import colour_of, value_of
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.picture.desert import Layout, footprints
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, bold, halo, piece, placed, seat_badge, tag, text
from toolkit.model.seats import HIDDEN

CARD_PITCH = 82
CHOICES_LEFT = 540

Button = tuple[str, str, str, str]  # its move, its icon, its name and its terms


def draw_tray(settings: Settings, facts: Facts, layout: Layout, canvas: Canvas) -> None:
    seat = _whose_hand(facts, canvas)
    choices = _choices(settings, facts, canvas)
    has_hand = seat is not None and not (choices and canvas.is_narrow)  # the mat shows it too
    with canvas.place("hand"):
        if has_hand and seat is not None:
            right = CHOICES_LEFT if choices else canvas.width
            _draw_hand(settings, facts, seat, right, layout, canvas)
        elif not choices and (facts.stage == "over" or HIDDEN in facts.players[0].hand):
            note = canvas.words(f"picture:{'over' if facts.stage == 'over' else 'hands-secret'}")
            canvas.add(text(note, canvas.width / 2, layout.bottom + 84, 22, "#fff"))
    with canvas.place("choices"):
        width = canvas.width - 16 if canvas.is_narrow else 352
        left = CHOICES_LEFT if has_hand else (canvas.width - width) / 2
        _draw_choices(choices, Box(left, layout.bottom + 20, width, 104), canvas)
    _draw_previews(settings, facts, seat, layout, canvas)


def _whose_hand(facts: Facts, canvas: Canvas) -> int | None:
    """The viewer's. Someone who sees everything gets the hand that is being picked from."""
    if canvas.seat is not None:
        return canvas.seat
    is_open = facts.stage == "pick" and HIDDEN not in facts.players[facts.picker].hand
    return facts.picker if is_open else None


def _draw_hand(
    settings: Settings, facts: Facts, seat: int, right: float, layout: Layout, canvas: Canvas
) -> None:
    player, words, y = facts.players[seat], canvas.words, layout.bottom + 68
    pitch = min(CARD_PITCH, (right - 90) / max(1, len(player.hand)))
    left = max(84, (right - pitch * len(player.hand)) / 2)
    canvas.add(seat_badge(seat, left - 40, y))
    marks = {
        facts.players[seat - 1].passed: "received",
        player.passing: "passing",
        player.playing: "playing",
    }
    verb = "pass" if facts.stage == "pick" and player.playing else "play"
    deed = words(f"picture:{verb}ing")
    for index, card in enumerate(player.hand):
        x, slots = left + pitch * (index + 0.5), settings.box.slots_on(card)
        lift = 9 * (card in (player.playing, player.passing))
        label = f"{deed} {words('picture:card', card=card, slots=slots)}"
        with canvas.place(f"card:{card}", move=f"{verb} {card}", label=label):
            face = art.large_card(card, slots)
            canvas.add(piece(f"card {card}", "hand", x, y - lift, face, pitch / CARD_PITCH))
        if card in marks:
            mark = words(f"picture:{marks[card]}")
            canvas.add(bold(mark, x, y + 73, 17, art.GOLD, pitch))


def _choices(settings: Settings, facts: Facts, canvas: Canvas) -> list[Button]:
    words = canvas.words
    if facts.stage == "trade":
        salt_terms = words("picture:salt-terms", value=facts.salt_pile[0])
        carpet_terms = words("picture:draw-terms", count=len(facts.carpet_pile))
        return [
            ("salt", art.SALT, words("picture:salt"), salt_terms),
            ("carpet", art.CARPET, words("picture:draw"), carpet_terms),
        ]
    if facts.stage != "boost":
        return []
    card, choices = facts.players[facts.driver].playing, []
    for gems in range(settings.box.slots_on(card) + 1):
        row = [placed(22 * (at - (gems - 1) / 2), 0, art.GEM, scale=0.9) for at in range(gems)]
        icon = "".join(row) or placed(0, 0, art.camel(facts.colour), scale=0.55)
        steps = words("picture:steps", steps=value_of(card) + gems)
        choices.append((f"boost {gems}", icon, words("picture:boost", gems=gems), steps))
    return choices


def _draw_choices(choices: list[Button], area: Box, canvas: Canvas) -> None:
    for index, (move, icon, name, terms) in enumerate(choices):
        pitch, size = area.width / len(choices), 17 if area.width / len(choices) > 100 else 13
        x, label = area.x + pitch * (index + 0.5), canvas.words("list:comma").join((name, terms))
        with canvas.place(f"choice:{move}", move, label), canvas.moved(x, area.y):
            canvas.add(
                halo(6 - pitch / 2, 0, pitch - 12, area.height, 12, art.PAPER),
                placed(0, 28, icon, scale=1.2),
                bold(name, 0, 68, size, art.INK, pitch - 30),
                text(terms, 0, 90, size - 1, art.FAINT_INK, pitch - 16),
            )


def _draw_previews(
    settings: Settings, facts: Facts, seat: int | None, layout: Layout, canvas: Canvas
) -> None:
    if facts.stage == "boost":
        card = facts.players[facts.driver].playing
        for gems in range(settings.box.slots_on(card) + 1):
            marks = footprints(facts, layout, facts.colour, facts.driver, value_of(card) + gems)
            canvas.ghost(f"boost {gems}", *marks)
    if facts.stage != "pick" or seat is None:
        return
    player = facts.players[seat]
    for card in player.hand:
        marks = footprints(facts, layout, colour_of(card), seat, value_of(card))
        if card == player.playing and canvas.foretells:
            canvas.add(tag("g", *marks, pointer_events="none"))  # so that a tap shows it too
        else:
            canvas.ghost(f"play {card}", *marks)
