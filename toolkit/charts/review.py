"""The course of a reviewed game: one seat's expected margin, with the turning points on it."""

from collections.abc import Sequence

from toolkit.charts.styles import GREY, Figure, hover_text, style_of
from toolkit.coach.judging import Choice
from toolkit.coach.review import Findings, Luck
from toolkit.language.formatting import signed
from toolkit.language.messages import Messages
from toolkit.model.seats import CHANCE

MARK_WIDTH, MARK_HEIGHT = 0.025, 0.45  # about, as shares of the line's length and height


def draw_course(
    findings: Findings, seat: int, points: Sequence[Choice | Luck], at: int, words: Messages
) -> Figure:
    """Each point carries its move's number, or its own place in `points`, for a click to use."""
    course = {number: float(each.values[seat]) for number, each in findings.course.items()}
    first, last = findings.line[0].depth, findings.line[-1].depth
    line = {
        "type": "scatter",
        "name": "course",
        "x": list(course),
        "y": list(course.values()),
        "customdata": [{"number": number} for number in course],
        "mode": "lines",
        "line": {"color": style_of(seat, words).colour, "width": 2},
        "fill": "tozeroy",
        "fillcolor": "rgba(139, 149, 163, 0.2)",
        "hoverinfo": "text",
        "hovertext": [
            hover_text([words("review:at", number=number, value=signed(value))])
            for number, value in course.items()
        ],
    }
    order = range(len(points))[::-1]  # so that the first lies on top
    looks = [
        style_of(each.ratings.seat if isinstance(each, Choice) else CHANCE, words)
        for each in reversed(points)
    ]
    numbers = [each.node.depth for each in reversed(points)]
    marks = {
        "type": "scatter",
        "name": "turning points",
        "x": numbers,
        "y": _apart(course, numbers, last - first),
        "customdata": [{"point": index} for index in order],
        "mode": "markers+text",
        "text": [str(index + 1) for index in order],
        "textfont": {"color": "#fff", "size": 11, "weight": 700},
        "marker": {
            "color": [each.colour for each in looks],
            "symbol": [each.shape for each in looks],
            "size": 19,
            "opacity": 1,
        },
        "hoverinfo": "none",
        "cliponaxis": False,
    }
    axis = {"fixedrange": True, "showgrid": False, "automargin": True}
    whole_moves = {"dtick": 1} if last - first < 10 else {}
    whole_game = {} if findings.is_complete else {"range": [first, last]}  # which the line fills
    now = {"type": "line", "x0": at, "x1": at, "yref": "paper", "y0": 0, "y1": 1}
    return {
        "data": [line, marks],
        "layout": {
            "margin": {"l": 30, "r": 12, "t": 10, "b": 20},
            "xaxis": axis | {"zeroline": False} | whole_moves | whole_game,
            "yaxis": axis | {"zerolinecolor": GREY, "nticks": 5},
            "shapes": [now | {"line": {"color": "#ffb000", "width": 2}, "layer": "below"}],
            "showlegend": False,
            "dragmode": False,
            "hovermode": "closest",
        },
    }


def _apart(course: dict[int, float], numbers: list[int], length: int) -> list[float]:
    """The marks' heights: on the line, or above or below it where they would cover one another."""
    heights = [0, *course.values()]
    step = MARK_HEIGHT * ((max(heights) - min(heights)) or 1)
    rows: dict[int, int] = {}
    for number in sorted(numbers):
        taken = [row for other, row in rows.items() if number - other < MARK_WIDTH * length]
        rows[number] = min((0, 1, -1, 2), key=taken.count)
    return [_between(course, number) + step * rows[number] for number in numbers]


def _between(course: dict[int, float], number: int) -> float:
    """The height of the line at a move inside a turn."""
    before = max(each for each in course if each <= number)
    after = min((each for each in course if each >= number), default=before)
    share = (number - before) / (after - before or 1)
    return course[before] + share * (course[after] - course[before])
