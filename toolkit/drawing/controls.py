"""The controls in an editor's picture: buttons, tabs, steppers and counters."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from math import ceil
from typing import NamedTuple, TypeVar

from toolkit.drawing.box import Box
from toolkit.drawing.column import COLUMN_WIDTH, Column
from toolkit.drawing.svg import Canvas, bold, dot, line, placed, rect, seat_badge, tag, text
from toolkit.language.formatting import seat_name
from toolkit.language.writing_systems import wrapped

Item = TypeVar("Item")

WIDTH, HEIGHT = 960, 520
COUNTER_WIDTH, COUNTER_HEIGHT = 62, 80
ROW = COLUMN_WIDTH, 44  # of a control that has a row of the column to itself
TABS_IN_A_ROW, COUNTERS_IN_A_ROW = 5, 4  # in the column
FINGER = 42  # the least width and height of a control there
HEADING_LETTERS = 36  # in a row of the column

INK, PLATE, EDGE, CHOSEN = "#2e2720", "#fffdf7", "#8d8471", "#ffe08a"

TICK = dot(0, 0, 9.5, "#fff") + dot(0, 0, 8, INK) + line("M-4 0L-1 3 4-3", "#fff", 2.2)
CROSS = line("M-11-11L11 11M11-11L-11 11", "#c8321e", 5)


class Tabs(NamedTuple):
    pages: tuple[str, ...]
    page: str  # the open one
    seats: int
    seat: int | None  # whose page is open, if it is one seat's


class Controls(Column):
    """A canvas, and what each move would say. That sentence is also its control's name.

    On a phone, a control that is drawn outside any panel is a panel of its own.
    """

    def __init__(self, canvas: Canvas, sentence_of: Callable[[str], str], tabs: Tabs) -> None:
        super().__init__(canvas)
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
        is_off = not (is_on or self.canvas.offers(move))
        with self.panel(box, ROW) as plate, self.place(move, caption, is_on):
            parts = [plate.halo(fill, stroke=rim)]
            parts += [placed(*plate.middle, art)] if art else []
            parts += _caption(caption, plate)
            parts += [placed(plate.x + plate.width - 4, plate.y + 4, TICK)] if is_on else []
            self.canvas.add(tag("g", *parts, opacity=0.4 if is_off else None))

    def command(self, move: str, box: Box) -> None:
        """A button whose caption is the word for its move: `clear-board` for `clear board`."""
        self.button(move, box, self.word(move.replace(" ", "-")))

    def switch(self, move: str, box: Box, caption: str, is_on: bool) -> None:
        """A check box."""
        square = rect(-9, -9, 18, 18, 3, "#fff", stroke=INK)
        mark = line("M-5 0L-1 5 6-5", INK, 3) if is_on else ""
        with self.panel(box, ROW) as plate, self.place(move, caption, is_on):
            self.canvas.add(
                plate.halo(CHOSEN if is_on else PLATE, stroke=EDGE),
                placed(plate.x + 18, plate.middle[1], square, mark),
                *_caption(caption, plate._replace(x=plate.x + 26, width=plate.width - 26)),
            )

    def tabs(self, wide: Box) -> None:
        """The pages from the left of the box, and the seats up to its right or in a second row."""
        pages, page, seats, seat = self._tabs
        rows = 2 if self.canvas.is_narrow and len(pages) + seats > TABS_IN_A_ROW else 1
        with self.panel(wide, (COLUMN_WIDTH, 50 * rows - 6)) as box:
            if rows == 2:
                of_pages, of_seats = box.rows(2)
            else:
                width = 70 * seats - 6
                of_pages = box._replace(width=min(box.width - width - 6, 156 * len(pages)))
                of_seats = box._replace(x=box.x + box.width - width, width=width)
            for name, tab in zip(pages, of_pages.columns(len(pages)), strict=True):
                self.button(f"page {name}", tab, self.word(f"tab-{name}"), is_on=name == page)
            self.seats("seat", of_seats, seat)

    def seats(self, verb: str, wide: Box, chosen: int | None) -> None:
        with self.panel(wide, ROW) as box:
            for seat, part in enumerate(box.columns(self._tabs.seats)):
                move = f"{verb} {seat_name(seat)}"
                self.button(move, part, art=seat_badge(seat, 0, 0), is_on=seat == chosen)

    def stepper(self, what: str, box: Box, shown: object, steps: Sequence[int] = (-1, 1)) -> None:
        """Buttons on both sides of a number. Its moves are like `coins +1`."""
        half, size = len(steps) // 2, FINGER if self.canvas.is_narrow else 34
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
        rows = ceil(len(shown) / COUNTERS_IN_A_ROW)
        narrow = COUNTER_WIDTH * COUNTERS_IN_A_ROW, COUNTER_HEIGHT * rows
        with self.panel(box, narrow) as area:
            spots = area.grid(len(shown), COUNTER_WIDTH, COUNTER_HEIGHT)
            for kind, spot in zip(shown, spots, strict=True):
                with self.canvas.moved(*spot):
                    self._counter(f"{what} {kind}", pile.count(kind), look(kind))

    def _counter(self, what: str, count: int, art: str) -> None:
        plate = rect(0, 0, 58, 75, 8, CHOSEN if count else "#ece5d3")
        badge = dot(0, 0, 12, "#fff") + dot(0, 0, 11, INK) + bold(count, 0, 5.5, 16, "#fff")
        self.canvas.add(plate, placed(29, 24, art))
        self._step(what, -1, Box(0, 48, 29, 27))
        self._step(what, 1, Box(29, 48, 29, 27))
        self.canvas.add(placed(51, 6, badge) if count else "")

    def _step(self, what: str, step: int, box: Box) -> None:
        if abs(step) == 1:
            sign = line("M-6 0H6" + "M0-6V6" * (step > 0), INK, 2.6)
        else:
            figure = f"{step:+}".replace("-", "\N{MINUS SIGN}")
            sign = bold(figure, 0, 6, 16, INK)
        self.button(f"{what} {step:+}", box, art=sign)

    def heading(self, words: str, x: float, y: float, room: float, colour: str = INK) -> None:
        is_row = self.canvas.is_narrow and not self._is_in_panel
        for each in wrapped(words, HEADING_LETTERS) if is_row else [words]:
            with self.panel(Box(x, y - 16, room, 18), (COLUMN_WIDTH, 18)) as box:
                self.canvas.add(bold(each, x, y, 17, colour, box.width, "start"))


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
