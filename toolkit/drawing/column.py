"""A wide picture's panels, put one below another for a phone."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, rect

COLUMN_WIDTH = 380  # about as many pixels as a phone gives it
MARGIN, GAP = 5, 8
ENDLESS = 100_000  # the picture's foot cuts the background off


class Column:
    """On a wide canvas it changes nothing, so one piece of code draws both pictures.

    >>> from toolkit.language.messages import messages_for
    >>> column = Column(Canvas(messages_for("core"), is_narrow=True))
    >>> column.begin("#fff")
    >>> with column.panel(Box(600, 0, 760, 40), narrow=(190, 160)) as box:
    ...     box, column.canvas.width
    (Box(x=600, y=0, width=190, height=160), 390)
    >>> column.canvas.height
    336.0
    """

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._is_in_panel = False

    def begin(self, colour: str) -> None:
        """In place of the wide picture's background. The height grows with each panel."""
        self.canvas.width, self.canvas.height = COLUMN_WIDTH + 2 * MARGIN, GAP
        self.canvas.add(rect(0, 0, self.canvas.width, ENDLESS, 8, colour))

    @contextmanager
    def panel(self, wide: Box, narrow: tuple[float, float] | None = None) -> Iterator[Box]:
        """What is drawn in the box that this gives comes next in the column, and fills its width.

        `narrow` is another width and height for the box. A panel inside another stays in its place.
        """
        canvas = self.canvas
        if self._is_in_panel or not canvas.is_narrow:
            yield wide
            return
        box = Box(wide.x, wide.y, *narrow) if narrow else wide
        scale = round(COLUMN_WIDTH / box.width, 2)
        self._is_in_panel = True
        with canvas.moved(MARGIN - box.x * scale, canvas.height - box.y * scale, scale):
            yield box
        self._is_in_panel = False
        canvas.height += box.height * scale + GAP
