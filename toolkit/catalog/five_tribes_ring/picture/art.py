"""The ring game's artwork. Pieces are centred on (0, 0); scenery stands on it."""

from functools import cache

from toolkit.drawing import wares
from toolkit.drawing.meeples import BODY, LOOKS, STAR
from toolkit.drawing.svg import dot, line, placed, shape, tag

SAND = "#f2dcae"
PAPER = "#fffaf0"
INK = "#3d2b17"
FAINT_INK = "#6f5737"
EDGE = "#a9824a"
GOLD = "#f3c24b"
NIGHT = "#35327c"
CLAY = "#a8452b"
LEAF = "#2b7a46"


@cache
def meeple(letter: str) -> str:
    """About 40 wide and high."""
    colour, symbol = LOOKS[letter]
    body = shape(BODY, colour, stroke=INK, stroke_width=1.6)
    return body + placed(0, 2, symbol)


COIN = wares.coin(12)
POINTS = dot(0, 0, 12, "#2668c9") + placed(0, 0, shape(STAR, "#fff"), scale=1.25)
KILLED = tag("g", meeple("w"), transform="rotate(-70) scale(.62)")
SACK = wares.SACK

# Each about 28 wide and high.
GOODS = {
    "dates": line("M0-13V-4M0-9L-7-1M0-9L7-1", LEAF)
    + "".join(
        tag("ellipse", cx=x, cy=y, rx=4, ry=6.5, fill="#7a3b1c", stroke=PAPER)
        for x, y in ((-7, 4), (7, 4), (0, 6))
    ),
    **wares.GOODS,
}

# Each about 32 wide and high, to be drawn on NIGHT.
DJINNS = {
    "lamp": wares.LAMP,
    "purse": shape("M-5-7C-17 2-15 14 0 14S17 2 5-7L9-14H-9Z", GOLD)
    + line("M-6-7H6M-3 1H3V7H-3Z", NIGHT),
    "bazaar": shape("M-11-13H11L15-3Q11 2 7.5-3Q4 2 0-3Q-4 2-7.5-3Q-11 2-15-3Z", GOLD)
    + line("M-11 0V13H11V0M-11 7H11", GOLD),
    "caravan": shape("M-14 3Q-13-10-6-9Q-1-9 2-2Q7 0 7-9L9-13 16-10V-7H12Q12 5 3 5Z", GOLD)
    + line("M-12 3V14M-8 4V14M-1 4V14M3 4V14", GOLD),
    "scroll": shape("M-13-13H8Q11-13 11-9V7H15Q15 14 10 14H-6Q-9 14-9 10V-6H-15Q-16-11-13-13", GOLD)
    + line("M-4-7H7M-4-2H7M-4 3H4", NIGHT, 1.6),
    "dagger": shape("M-7 2Q6-4 14-15Q14 0-2 8Z", GOLD) + line("M-10-1L1 11M-5 6L-12 13", GOLD, 3),
    "broom": line("M13-14L0 1", GOLD, 3)
    + shape("M-3-2L4 4Q1 12-3 15L-15 6Q-9 4-3-2Z", GOLD)
    + line("M-4 5L-9 10M-1 7L-5 12", NIGHT, 1.2),
    "river": "".join(line(f"M-14 {y}q3.5-6 7 0t7 0t7 0t7 0", GOLD, 2.6) for y in (-8, 0, 8)),
    "crowd": "".join(
        dot(x, y, 4, GOLD) + shape(f"M{x - 6} {y + 14}q0-9 6-9t6 9z", GOLD)
        for x, y in ((-10, -1), (10, -1), (0, -10))
    ),
    "crown": shape("M-12 7L-15-9-6-2 0-13 6-2 15-9 12 7Z", GOLD) + line("M-11 11H11", GOLD, 3),
}

PALM = line("M0 0Q5-24 1-46", "#8b6238", 5) + shape(
    "M1-46Q-16-60-27-40Q-13-50 1-46Q-20-46-19-26Q-11-42 1-46Q21-45 20-26Q12-41 1-46"
    "Q16-61 29-42Q14-50 1-46Q-2-64-15-64Q-4-56 1-46Q5-65 17-64Q7-57 1-46Z",
    "#4c9152",
)
TENT = (
    shape("M-32 0L-24-20Q-8-24 0-36Q8-24 24-20L32 0Z", "#c4674a")
    + shape("M-9 0Q-2-10 0-22Q2-10 9 0Z", "#6b3320")
    + line("M-24-20Q0-14 24-20", SAND)
)
PALACE = (
    shape("M-36 0V-52H-27V-26H27V-52H36V0Z", "#d9ae6c")
    + shape("M-18-26C-30-48-6-50 0-66C6-50 30-48 18-26Z", "#5aa9a6")
    + shape("M-38-52Q-38-60-31.5-67Q-25-60-25-52ZM25-52Q25-60 31.5-67Q38-60 38-52Z", "#5aa9a6")
    + shape("M-7 0V-11Q-7-17 0-21Q7-17 7-11V0Z", "#8b6238")
)
