"""A small SVG builder for boards. All text is escaped on its way in.

A picture talks to the board widget through `data-` attributes:

- `data-move`: a legal move, made by clicking here; `data-try`: one that the rules will refuse
- `data-place`: a name by which events point at this part of the board
- `data-piece`, with `data-home` and `data-at`: a piece that glides from picture to picture.
  On a group, `data-at` is the origin and the scale of what is inside.
- `data-ghost`: shown only while its move is pointed at
- `data-rule`: opens that rule
- `data-pick`: picks something up, such as one way round of a tile; `data-when`: shown only
  while that is picked. This happens in the page alone, and makes no move.
- `data-key`: a key that clicks this
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial
from html import escape
from typing import Any, TypeVar, cast

from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.language.players import given_name
from toolkit.language.writing_systems import cut_to, in_own_direction, width_of

SEAM = "<!---->"  # after each top-level element, so that only those that change are sent and drawn

FONT = "system-ui, 'Segoe UI', 'Noto Sans', sans-serif"
MONOSPACE = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LETTER_WIDTH = 0.5  # of the font's size: exact for Japanese, and a fair guess for the rest
BOLD_LETTER_WIDTH, THIN_LETTERS = 0.64, "Ifijlrt "
BADGE_ROOM, BADGE_LETTERS, SMALLEST_NAME = 49, 10, 13

Shape = TypeVar("Shape", bound=Callable[..., str])


def remembered(draw: Shape) -> Shape:
    """A board is drawn anew after every click, and most of its shapes are as they were."""
    return cast(Shape, lru_cache(maxsize=4096, typed=True)(draw))


def tag(name: str, *children: str, **attributes: Any) -> str:
    """An element. In attribute names, `_` stands for `-`, and a last `_` is dropped.

    >>> tag("circle", r=2.5, stroke_width=1, class_="dot")
    '<circle r="2.5" stroke-width="1" class="dot"/>'
    """
    start = f"<{name}{_attributes(attributes)}"
    return f"{start}>{''.join(children)}</{name}>" if children else f"{start}/>"


def text(
    words: object,
    x: float,
    y: float,
    size: float,
    fill: str | None = None,
    room: float | None = None,
    anchor: str = "middle",
    **style: Any,
) -> str:
    """Words that would be wider than `room`, as a translation may be, are set smaller."""
    if room is not None:
        size = min(size, room / (LETTER_WIDTH * max(1, width_of(str(words)))))
    return _text(str(words), x=x, y=y, font_size=size, text_anchor=anchor, fill=fill, **style)


@remembered
def _text(words: str, **attributes: Any) -> str:
    return tag("text", escape(in_own_direction(words)), **attributes)


@remembered
def rect(x: float, y: float, width: float, height: float, rx: float, fill: str, **more: Any) -> str:
    """A rectangle whose corners have the radius `rx`."""
    return tag("rect", x=x, y=y, width=width, height=height, rx=rx, fill=fill, **more)


@remembered
def dot(x: float, y: float, radius: float, fill: str, **style: Any) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **style)


bold = partial(text, font_weight=700)
# A halo lights up while its place can be clicked, or is pointed at.
halo = partial(rect, class_="bl-halo")
round_halo = partial(dot, class_="bl-halo")


@remembered
def line(path: str, colour: str, width: float = 2) -> str:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **ends)


@remembered
def shape(path: str, fill: str, **style: Any) -> str:
    return tag("path", d=path, fill=fill, **style)


def tooltip(words: str) -> str:
    return tag("title", escape(words))


@remembered
def placed(x: float, y: float, *children: str, scale: float = 1, **more: Any) -> str:
    """A group whose origin is at (x, y)."""
    return tag("g", *children, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3g})", **more)


@remembered
def piece(kind: str, home: str, x: float, y: float, art: str, scale: float = 1) -> str:
    """`home` is the place where it stands. To shift it, use `Canvas.moved` and not `placed`."""
    at = f"{x:.1f} {y:.1f} {scale:.3g}"
    return placed(x, y, art, scale=scale, data_piece=kind, data_home=home, data_at=at)


def seat_badge(seat: int, x: float, y: float, scale: float = 1) -> str:
    """A seat's name on its colour, 56 wide and 28 high, centred on (x, y)."""
    style = SEAT_STYLES[seat]
    pill = rect(-28, -14, 56, 28, 14, style.colour)
    if not (name := given_name(seat)):
        label = bold(f"{style.glyph} {seat_name(seat)}", 0, 6, 17, "#fff")
        return placed(x, y, pill, label, scale=scale)
    # A player's own name needs all the room, so the seat's shape goes on the corner.
    corner = dot(-27, -14, 7, "#fff") + text(style.glyph, -27, -10.5, 10, style.colour)
    return placed(x, y, tooltip(name), pill, corner, _name_on_badge(name), scale=scale)


def _name_on_badge(name: str) -> str:
    """All of it, or else its first word. The browser fits it to a length, so no font spills."""
    shown = name if width_of(name) <= BADGE_LETTERS else cut_to(name.split()[0], BADGE_LETTERS)
    letters = width_of(shown) - 0.4 * sum(map(shown.count, THIN_LETTERS))
    ems = max(1, letters) * (BOLD_LETTER_WIDTH if shown.isascii() else LETTER_WIDTH)
    size = min(17, max(SMALLEST_NAME, BADGE_ROOM / ems))
    fitted: dict[str, Any] = {"textLength": min(BADGE_ROOM, size * ems)}
    return bold(shown, 0, 0.35 * size, size, "#fff", lengthAdjust="spacingAndGlyphs", **fitted)


def _attributes(attributes: dict[str, Any]) -> str:
    given = attributes.items()
    return "".join([_attribute(name, value) for name, value in given if value is not None])


@lru_cache(maxsize=8192, typed=True)
def _attribute(name: str, value: Any) -> str:
    shown = f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
    return f' {name.rstrip("_").replace("_", "-")}="{shown}"'


class Canvas:
    """What a game draws on. Without `legal` moves the picture is a still one.

    >>> from toolkit.language.messages import messages_for
    >>> canvas = Canvas(messages_for("core"), legal=["roll"])
    >>> with canvas.place("die", "roll"):
    ...     canvas.add('<rect width="40" height="40" class="bl-halo"/>')
    >>> canvas.ghost("roll", '<circle cx="20" cy="20" r="5"/>')
    >>> canvas.offers("roll"), canvas.offers("hold")
    (True, False)
    """

    def __init__(
        self,
        words: Messages,
        seat: int | None = None,
        legal: Sequence[str] | None = None,
        remembers: bool = True,
        is_narrow: bool = False,
        foretells: bool = True,
        facing: int | None = None,
    ) -> None:
        self.words = words
        self.seat = seat  # whose view this is, if it is one seat's
        self.remembers = remembers  # whether to show what all have seen but now lies face down
        self.is_narrow = is_narrow  # for a phone, which shows the picture about 385 pixels wide
        self.foretells = foretells  # whether to show what a move would bring
        self.facing = facing if seat is None else seat  # from whose side the table is seen
        self.width = 0.0
        self.height = 0.0
        self._legal = legal
        self._parts: list[str] = []
        self._depth = 0  # of groups that are open
        self._seam = "" if legal is None else SEAM
        self._shared: dict[str, str] = {}
        self.picked: str | None = None  # at first; by default the first `when` with a legal move

    @property
    def is_live(self) -> bool:
        return self._legal is not None

    def add(self, *parts: str) -> None:
        """Add SVG to the picture. Each part is one element, such as "<circle r='9'/>", or empty."""
        if self._depth:
            self._parts.extend(parts)
        else:
            self._parts.extend(part + self._seam for part in parts if part)

    def background(self, width: float, height: float, colour: str, rx: float = 16) -> None:
        """Set the picture's size, and fill it."""
        self.width, self.height = width, height
        self.add(rect(0, 0, width, height, rx, colour))

    def icon(self, art: str, width: float, height: float) -> None:
        """Make the whole picture of one piece of art, which is centred on (0, 0)."""
        self.width, self.height = width, height
        self.add(placed(width / 2, height / 2, art))

    def offers(self, move: str | None) -> bool:
        """Say whether this picture lets the user make the move."""
        return move in (self._legal or ())

    def offers_any(self, prefix: str) -> bool:
        return any(move.startswith(prefix) for move in self._legal or ())

    def reuse(self, name: str, art: str) -> str:
        """Art that the picture holds once. Pictures on one page share names, so equal names
        must always mean equal art."""
        self._shared[name] = art
        return tag("use", href=f"#bl-{name}")

    @contextmanager
    def _group(self, **attributes: Any) -> Iterator[None]:
        self._depth += 1
        self.add(f"<g{_attributes(attributes)}>")
        yield
        self._depth -= 1
        self.add("</g>")

    def pick(self, name: str, label: str, key: str | None = None) -> AbstractContextManager[None]:
        return self._group(
            data_pick=name, data_key=key, role="button", tabindex=0, aria_label=label
        )

    @contextmanager
    def when(self, picked: str) -> Iterator[None]:
        """Group what is shown only while something is picked."""
        start = len(self._parts)
        with self._group(data_when=picked):
            yield
        if self.picked is None and any("data-move=" in part for part in self._parts[start:]):
            self.picked = picked

    def quiet(self) -> AbstractContextManager[None]:
        """For so many legal moves that it would not help if they all glowed."""
        return self._group(class_="bl-quiet")

    def moved(self, x: float, y: float, scale: float = 1) -> AbstractContextManager[None]:
        """Draw with the origin at (x, y)."""
        if (x, y, scale) == (0, 0, 1):
            return nullcontext()  # the page would redraw a group as a whole
        at, size = f"{x:.1f} {y:.1f}", f"{scale:.3g}"
        return self._group(transform=f"translate({at}) scale({size})", data_at=f"{at} {size}")

    def spotlight(self, place: str, *parts: str) -> None:
        """Draw something that appears only while a line of the score points at `place`."""
        if self.is_live:
            self.add(tag("g", *parts, data_place=place, class_="bl-spotlight"))

    def place(
        self,
        name: str,
        move: str | None = None,
        label: str | None = None,
        rule: str | None = None,
        key: str | None = None,
        is_on: bool | None = None,
    ) -> AbstractContextManager[None]:
        """Group what is drawn inside as one place. A click on it tries `move`, or opens `rule`.

        Give the shape that should light up the class `bl-halo`. `is_on` is for a control that
        stays pressed, such as a tab.
        """
        attributes: dict[str, Any] = {"data_place": name}
        if self.offers(move):
            attributes |= {"data_move": move, "data_key": key, "role": "button", "tabindex": 0}
            attributes["aria_label"] = label or move
            attributes["aria_pressed"] = None if is_on is None else str(is_on).lower()
        elif self._legal is not None:
            attributes |= {"data_try": move, "data_rule": rule}
        return self._group(**attributes)

    def ghost(self, move: str, *parts: str) -> None:
        """Draw something that appears only while a legal move is pointed at."""
        if self.offers(move) and self.foretells:
            self.add(tag("g", *parts, data_ghost=move))

    def finish(self, description: str, widest: float = math.inf) -> str:
        shared = [
            tag("defs", tag("g", art, id=f"bl-{name}"))
            for name, art in sorted(self._shared.items())
        ]
        return tag(
            "svg",
            *(part + self._seam for part in ("", tag("desc", escape(description)), *shared)),
            *self._parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            width=min(self.width, widest),
            font_family=FONT,
            data_picked=self.picked,
            role="img" if self._legal is None else "group",
            aria_label=self.words("game:title"),
            style="max-width: 100%; height: auto; direction: ltr",  # a board is never mirrored
            lang=self.words.lang,
        )
