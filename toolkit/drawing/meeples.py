"""The artwork of meeples in five colours, about 40 wide and centred on (0, 0)."""

from toolkit.drawing.svg import dot, line, shape

_INK = "#3d2b17"

STAR = "M0-7L2.1-2.4 7-1.9 3.3 1.5 4.3 6.4 0 3.9-4.3 6.4-3.3 1.5-7-1.9-2.1-2.4Z"

BODY = (
    "M0-20c5 0 8 3.5 8 8c0 1.6-.4 3-1.2 4.2c6 1.6 13.2 4.4 13.2 8"
    "c0 3.4-5 4.2-9.2 3.8c2 4.6 7.2 9.6 7.2 13.5c0 2-1.5 2.5-3.5 2.5h-8"
    "c-2.5 0-3.5-7.5-6.5-7.5s-4 7.5-6.5 7.5h-8c-2 0-3.5-.5-3.5-2.5"
    "c0-3.9 5.2-8.9 7.2-13.5c-4.2.4-9.2-.4-9.2-3.8c0-3.6 7.2-6.4 13.2-8"
    "c-.8-1.2-1.2-2.6-1.2-4.2c0-4.5 3-8 8-8z"
)

# Each colour wears a symbol, so that it can be told apart without its colour.
LOOKS = {
    "b": ("#2668c9", shape(STAR, "#fff")),
    "y": ("#f7c51e", dot(0, 0, 5.5, _INK) + dot(0, 0, 3, "#f7c51e")),
    "w": ("#ffffff", shape("M0-6.5L5.5 0 0 6.5-5.5 0Z", _INK)),
    "g": ("#23884a", shape("M0-6L6 5H-6Z", "#fff")),
    "r": ("#d3362d", line("M-4-4L4 4M4-4L-4 4", "#fff", 2.8)),
}
