"""The controls in an editor's picture: buttons, tabs, steppers and counters."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple, TypeVar

from toolkit.drawing.svg import Canvas, bold, dot, halo, line, placed, rect, seat_badge, tag, text
from toolkit.language.formatting import seat_name
from toolkit.language.writing_systems import wrapped

Item = TypeVar("Item")

WIDTH, HEIGHT = 960, 520
COUNTER_WIDTH, COUNTER_HEIGHT = 62, 80

INK, PLATE, EDGE, CHOSEN = "#2e2720", "#fffdf7", "#8d8471", "#ffe08a"

TICK = dot(0, 0, 9.5, "#fff") + dot(0, 0, 8, INK) + line("M-4 0L-1 3 4-3", "#fff", 2.2)
CROSS = line("M-11-11L11 11M11-11L-11 11", "#c8321e", 5)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def rect(self, fill: str, rx: float = 8, **style: Any) -> str:
        return rect(*self, rx, fill, **style)

    def halo(self, fill: str, rx: float = 8, **style: Any) -> str:
        return halo(*self, rx, fill, **style)

    def columns(self, count: int, gap: float = 6) -> list[Box]:
        """
        >>> [column.x for column in Box(0, 0, 110, 30).columns(2, gap=10)]
        [0.0, 60.0]
        """
        pitch = (self.width + gap) / count
        return [self._replace(x=self.x + pitch * at, width=pitch - gap) for at in range(count)]

    def rows(self, count: int, gap: float = 6) -> list[Box]:
        pitch = (self.height + gap) / count
        return [self._replace(y=self.y + pitch * at, height=pitch - gap) for at in range(count)]

    def grid(self, count: int, width: float, height: float) -> list[tuple[float, float, float]]:
        """The top left corner and the scale for each of so many things, in rows.

        They shrink if they must, since a user's own box may hold more kinds than ours.
        """
        scale = 1.0
        while (self.width // (width * scale)) * (self.height // (height * scale)) < count:
            scale *= 0.95
        across = int(self.width // (width * scale))
        return [
            (self.x + at % across * width * scale, self.y + at // across * height * scale, scale)
            for at in range(count)
        ]


class Tabs(NamedTuple):
    pages: tuple[str, ...]
    page: str  # the open one
    seats: int
    seat: int | None  # whose page is open, if it is one seat's


class Controls:
    """A canvas, and what each move would say. That sentence is also its control's name."""

    def __init__(self, canvas: Canvas, sentence_of: Callable[[str], str], tabs: Tabs) -> None:
        self.canvas = canvas
        self._sentence_of = sentence_of
        self._tabs = tabs

    def word(self, key: str, /, **values: object) -> str:
        return self.canvas.words(f"palette:{key}", **values)

    def label(self, move: str, caption: str = "") -> str:
        sentence = self._sentence_of(move)
        return f"{caption}: {sentence}" if caption else sentence

    @contextmanager
    def place(
        self, move: str, caption: str = "", is_on: bool | None = None, glows: bool = False
    ) -> Iterator[None]:
        """Whatever is drawn inside makes the move, if it is on offer."""
        canvas = self.canvas
        offered = move if canvas.offers(move) else None
        label = offered and self.label(move, caption)
        with (
            nullcontext() if glows else canvas.quiet(),
            canvas.place(f"control:{move}", offered, label, is_on=is_on),
        ):
            yield

    def button(
        self, move: str, box: Box, caption: str = "", art: str = "", is_on: bool | None = None
    ) -> None:
        """`art` is centred on the button. One that `is_on` is gold, and has a tick."""
        fill, rim = (CHOSEN, INK) if is_on else (PLATE, EDGE)
        parts = [box.halo(fill, stroke=rim)]
        parts += [placed(*box.middle, art)] if art else []
        parts += _caption(caption, box)
        parts += [placed(box.x + box.width - 4, box.y + 4, TICK)] if is_on else []
        is_off = not (is_on or self.canvas.offers(move))
        with self.place(move, caption, is_on):
            self.canvas.add(tag("g", *parts, opacity=0.4 if is_off else None))

    def command(self, move: str, box: Box) -> None:
        """A button whose caption is the word for its move: `clear-board` for `clear board`."""
        self.button(move, box, self.word(move.replace(" ", "-")))

    def switch(self, move: str, box: Box, caption: str, is_on: bool) -> None:
        """A check box."""
        square = rect(-9, -9, 18, 18, 3, "#fff", stroke=INK)
        mark = line("M-5 0L-1 5 6-5", INK, 3) if is_on else ""
        with self.place(move, caption, is_on):
            self.canvas.add(
                box.halo(CHOSEN if is_on else PLATE, stroke=EDGE),
                placed(box.x + 18, box.middle[1], square, mark),
                *_caption(caption, box._replace(x=box.x + 26, width=box.width - 26)),
            )

    def tabs(self, box: Box) -> None:
        """The pages from the left of the box, and the seats up to its right."""
        pages, page, seats, seat = self._tabs
        seats_width = 70 * seats - 6
        room = min(box.width - seats_width - 6, 156 * len(pages))
        for name, tab in zip(pages, box._replace(width=room).columns(len(pages)), strict=True):
            self.button(f"page {name}", tab, self.word(f"tab-{name}"), is_on=name == page)
        self.seats("seat", box._replace(x=box.x + box.width - seats_width, width=seats_width), seat)

    def seats(self, verb: str, box: Box, chosen: int | None) -> None:
        for seat, part in enumerate(box.columns(self._tabs.seats)):
            move = f"{verb} {seat_name(seat)}"
            self.button(move, part, art=seat_badge(seat, 0, 0), is_on=seat == chosen)

    def stepper(self, what: str, box: Box, shown: object, steps: Sequence[int] = (-1, 1)) -> None:
        """Buttons on both sides of a number. Its moves are like `coins +1`."""
        half, size = len(steps) // 2, 34
        self.canvas.add(box.rect("#fff", stroke=EDGE, stroke_width=0.6))
        for at, step in enumerate(steps):
            x = box.x + size * at if at < half else box.x + box.width - size * (len(steps) - at)
            self._step(what, step, Box(x, box.y, size, box.height))
        x, y = box.middle
        room = box.width - size * len(steps) - 4
        self.canvas.add(bold(shown, x, y + 7, 20, INK, room))

    def counters(
        self,
        what: str,
        box: Box,
        kinds: Sequence[Item],
        pile: Sequence[Item],
        look: Callable[[Item], str],
    ) -> None:
        """How many of each kind a pile holds. The moves are like `tea 5 +1`."""
        shown = list(dict.fromkeys((*kinds, *pile)))
        spots = box.grid(len(shown), COUNTER_WIDTH, COUNTER_HEIGHT)
        for kind, spot in zip(shown, spots, strict=True):
            count = pile.count(kind)
            plate = rect(0, 0, 58, 75, 8, CHOSEN if count else "#ece5d3")
            badge = dot(0, 0, 12, "#fff") + dot(0, 0, 11, INK) + bold(count, 0, 5.5, 16, "#fff")
            with self.canvas.moved(*spot):
                self.canvas.add(plate, placed(29, 24, look(kind)))
                self._step(f"{what} {kind}", -1, Box(0, 48, 29, 27))
                self._step(f"{what} {kind}", 1, Box(29, 48, 29, 27))
                self.canvas.add(placed(51, 6, badge) if count else "")

    def _step(self, what: str, step: int, box: Box) -> None:
        if abs(step) == 1:
            sign = line("M-6 0H6" + "M0-6V6" * (step > 0), INK, 2.6)
        else:
            figure = f"{step:+}".replace("-", "\N{MINUS SIGN}")
            sign = bold(figure, 0, 6, 16, INK)
        self.button(f"{what} {step:+}", box, art=sign)

    def heading(self, words: str, x: float, y: float, room: float, colour: str = INK) -> None:
        self.canvas.add(bold(words, x, y, 17, colour, room, "start"))


def _caption(words: str, box: Box) -> list[str]:
    """In the middle of a box, on two lines if it is long and they fit."""
    x, y = box.middle
    room = box.width - 10
    lines = wrapped(words, int(room / 8.6)) if box.height >= 40 else [words]
    return [
        text(each, x, y + 5.5 + 18 * (at - (len(lines) - 1) / 2), 16, INK, room, font_weight=600)
        for at, each in enumerate(lines)
        if each
    ]
