"""The artwork of a bazaar's wares, each about 28 wide and centred on (0, 0)."""

from toolkit.drawing.svg import dot, line, shape

_PAPER, _INK, _GOLD, _CLAY = "#fffaf0", "#3d2b17", "#f3c24b", "#a8452b"

SACK = shape("M-5-7C-16 2-14 13 0 13S16 2 5-7L8-13H-8Z", "#8b6238") + line("M-6-7H6", "#f2dcae", 2)
LAMP = (
    shape("M-16-3L-6 1Q2-6 10 1Q10 8 3 9L6 13H-5L-2 9Q-10 8-16-3Z", _GOLD)
    + line("M9 0C19-5 18 7 8 6M-15-7Q-11-10-14-14", _GOLD)
    + dot(2, -5, 2, _GOLD)
)
GOODS = {
    "silk": shape("M-11-10H8V2Q8 9 13 12H-6Q-11 9-11 2Z", "#c5408a")
    + line("M-7-4H4M-7 1H4M-5 6H5", "#ffd9ec", 1.4),
    "spice": shape("M-10 2Q-4-4 0-13Q4-4 10 2Z", "#e2701d")
    + shape("M-13 2H13Q11 12 0 12T-13 2", _INK),
    "pottery": shape("M-6-13H6L4-7C15-2 11 9 5 13H-5C-11 9-15-2-4-7Z", _CLAY)
    + line("M-8 2L-4-1 0 2 4-1 8 2", _PAPER, 1.5),
    "jewels": shape("M-7-10H7L13-3 0 12-13-3Z", "#1592a8")
    + line("M-12-3H12M-4-9L-5-3 0 10 5-3 4-9", "#d9f7fb", 1.1),
}


def coin(radius: float) -> str:
    rim = "#a9761a"
    return dot(0, 0, radius, rim) + dot(0, 0, radius - 1.5, _GOLD) + line("M-3-3H3V3H-3Z", rim)
