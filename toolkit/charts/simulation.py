"""Charts of simulated games: of one table, or of several side by side."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import pandas as pd
import plotly.graph_objects as go

from toolkit.catalog.registry import find_game, load
from toolkit.charts.styles import GREY, Figure, escaped, hover_text
from toolkit.experiments import summaries
from toolkit.experiments.experiment import column
from toolkit.experiments.summaries import Estimate
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.language.messages import Messages, messages_for

GRID = "rgba(139, 149, 163, 0.25)"
MOST_BARS = 30  # in a histogram
FEWEST_GAMES = 5  # that must have reached a turn for its branching to be drawn
BAR_PIXELS = 12  # the least, for a pattern to show beside a whisker


Estimates = dict[str, Estimate]  # by the name of a bar


class Version(NamedTuple):
    """One table and its look. Colour never stands alone."""

    label: str
    table: pd.DataFrame
    colour: str
    pattern: str
    shape: str


LOOKS = (
    ("#3b82d0", "", "circle"),
    ("#e8871a", "/", "square"),
    ("#2a9d78", ".", "diamond"),
    ("#c765a0", "x", "triangle-up"),
    ("#8a76d6", "-", "star"),
    ("#a39428", "\\", "cross"),
)


def plot_simulation(
    table: pd.DataFrame | Mapping[str, pd.DataFrame], chart: str = "seats", lang: str = "en"
) -> go.Figure:
    """Draw a table from `simulate`, or a dict of up to six, with 95% confidence intervals.

    `chart` is "seats" (wins by seat), "bots" (wins by bot), "length" (turns in a game), "points"
    (by rule) or "branching" (legal moves, turn by turn). The result is a plotly figure.

    >>> import toolkit as tk
    >>> table = tk.simulate("tic-tac-toe", "random", games=10, seed=1, progress=False)
    >>> figure = tk.plot_simulation(table, "length")
    """
    words = messages_for("core", lang)
    tables = table if isinstance(table, Mapping) else {"": table}
    drawn = draw_simulation(tables, chart, words)
    title = {"text": words(f"experiment:{chart}"), "subtitle": {"text": caption(tables, words)}}
    top = 130 if len(tables) > 1 else 100
    return go.Figure(drawn).update_layout(
        template="plotly_white", title=title, height=top + height_of(drawn), margin={"t": top}
    )


def draw_simulation(tables: Mapping[str, pd.DataFrame], chart: str, words: Messages) -> Figure:
    if not isinstance(chart, str) or chart not in CHARTS:
        raise InvalidInput(unknown_name("chart", chart, CHARTS))
    if not 1 <= len(tables) <= len(LOOKS):
        raise InvalidInput(f"expected 1 to {len(LOOKS)} tables, found {len(tables)}")
    for table in tables.values():
        summaries.check_table(table)
    pairs = zip(tables.items(), LOOKS, strict=False)
    versions = [Version(str(label), table, *look) for (label, table), look in pairs]
    figure = CHARTS[chart](versions, words)
    figure["layout"] |= {
        "showlegend": len(tables) > 1,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "margin": {"l": 10, "r": 20, "t": 10, "b": 10},
    }
    return figure


def height_of(figure: Figure) -> int:
    """The pixels that a chart and its axis need, so that bars are neither slivers nor slabs."""
    bars = [trace["y"] for trace in figure["data"] if trace["type"] == "bar"]
    if not bars:
        return 300 + 10 * len(figure["data"])
    groups = len({name for names in bars for name in names})
    roomy = min(260, groups * (40 + 20 * len(bars)))
    return 70 + max(roomy, groups * (10 + BAR_PIXELS * len(bars)))


def caption(tables: Mapping[str, pd.DataFrame], words: Messages) -> str:
    games = sum(len(table) for table in tables.values())
    left_out = sum(int(table[column(0, "win")].isna().sum()) for table in tables.values())
    finished = sum(len(summaries.finished(table)) for table in tables.values())
    counts = {"intervals": games, "left-out": left_out, "forfeited": games - left_out - finished}
    return " ".join(words(f"experiment:{key}", games=n) for key, n in counts.items() if n)


# The five charts


def _wins(wins: Callable[[Any], Estimates], versions: list[Version], words: Messages) -> Figure:
    figure = _bars(versions, [wins(each.table) for each in versions], "{:.0%}", words)
    figure["layout"]["xaxis"] = axis(words("experiment:wins"), tickformat=".0%", range=[0, 1.01])
    fair_shares = {1 / len(summaries.seats_of(each.table)) for each in versions}
    line = {"type": "line", "yref": "paper", "y0": 0, "y1": 1}
    dashes = {"color": GREY, "dash": "dash", "width": 2}
    figure["layout"]["shapes"] = [line | {"x0": x, "x1": x, "line": dashes} for x in fair_shares]
    return figure


def _points(versions: list[Version], words: Messages) -> Figure:
    def by_title(table: pd.DataFrame) -> dict[str, Estimate]:
        game = table["game"].iloc[0]
        rules = load(game).rules if find_game(game) else {}
        return {
            rules[rule].title(words.lang) if rule in rules else rule: each
            for rule, each in summaries.points_by_rule(table).items()
        }

    figure = _bars(versions, [by_title(each.table) for each in versions], "{:.1f}", words)
    figure["layout"]["xaxis"] = axis(words("experiment:points-each"))
    return figure


def _length(versions: list[Version], words: Messages) -> Figure:
    """A histogram, under a strip that has each mean and its interval."""
    lengths = [summaries.finished(each.table)["turns"] for each in versions]
    every = [int(turns) for each in lengths for turns in each] or [0]
    size = math.ceil((max(every) - min(every) + 1) / MOST_BARS)
    bins = {"start": min(every) - 0.5, "end": max(every) + size, "size": size}
    data = []
    for at, (version, turns) in enumerate(zip(versions, lengths, strict=True)):
        histogram = {"type": "histogram", "x": turns.tolist(), "histnorm": "probability"}
        histogram |= {"xbins": bins, "marker": _filled(version), "hoverinfo": "x+y"}
        mean = summaries.mean_of(turns)
        mark: Figure = {"type": "scatter", "x": [known(mean.mean)], "y": [-at], "yaxis": "y2"}
        mark |= {"mode": "markers", "marker": _marker(version, 10), "showlegend": False}
        mark |= _hover(version, {words("experiment:mean"): mean}, "{:.1f}", words)
        mark["error_x"] = whiskers([mean], version.colour)
        data += [histogram | _named(version), mark | _named(version)]
    split = 0.88 - 0.03 * len(versions)
    strip = {"domain": [split, 1], "range": [0.4 - len(versions), 0.6], "showgrid": False}
    strip |= {"tickvals": [(1 - len(versions)) / 2], "ticktext": [words("experiment:mean")]}
    layout = {
        "xaxis": axis(words("experiment:turns"), zeroline=False),
        "yaxis": axis(words("experiment:of-games"), tickformat=".0%", domain=[0, split - 0.02]),
        "yaxis2": axis("", zeroline=False, **strip),
        "bargap": 0.1,
    }
    return {"data": data, "layout": layout}


def _branching(versions: list[Version], words: Messages) -> Figure:
    bands, lines = [], []
    for version in versions:
        fewest = min(FEWEST_GAMES, len(version.table))
        by_turn = summaries.branching_by_turn(version.table).items()
        turns = {turn: each for turn, each in by_turn if each.games >= fewest}
        highs, lows = ([known(each[end]) for each in turns.values()] for end in (2, 1))
        band: Figure = {"type": "scatter", "x": [*turns, *reversed(turns)], "y": highs + lows[::-1]}
        band |= {"mode": "none", "fill": "toself", "fillcolor": version.colour}
        band |= {"opacity": 0.5 / max(2, len(versions)), "hoverinfo": "skip", "showlegend": False}
        means = [each.mean for each in turns.values()]
        line: Figure = {"type": "scatter", "x": list(turns), "y": means}
        line |= {"mode": "lines+markers", "marker": _marker(version, 6)}
        line["line"] = {"dash": "dot" if version.pattern else "solid"}  # so the first shows through
        named = {words("experiment:turn", turn=turn): each for turn, each in turns.items()}
        line |= _hover(version, named, "{:.1f}", words)
        bands.append(band | _named(version))
        lines.append(line | _named(version))
    layout = {
        "xaxis": axis(words("experiment:by-turn"), zeroline=False),
        "yaxis": axis(words("experiment:moves-each"), rangemode="tozero"),
    }
    return {"data": bands + lines, "layout": layout}


CHARTS: dict[str, Callable[[list[Version], Messages], Figure]] = {
    "seats": partial(_wins, summaries.wins_by_seat),
    "length": _length,
    "points": _points,
    "branching": _branching,
    "bots": partial(_wins, summaries.wins_by_bot),
}


# Their parts


def _bars(
    versions: list[Version], estimates: list[Estimates], form: str, words: Messages
) -> Figure:
    data = [
        {
            "type": "bar",
            "orientation": "h",
            "y": [escaped(name) for name in own],
            "x": [known(each.mean) for each in own.values()],
            "error_x": whiskers(list(own.values()), "#737d8b"),
            "marker": _filled(version),
            **_named(version),
            **_hover(version, own, form, words),
        }
        for version, own in zip(versions, estimates, strict=True)
    ]
    names = axis("", type="category", autorange="reversed", showgrid=False, ticksuffix=" ")
    return {"data": data, "layout": {"yaxis": names, "bargap": 0.25}}


def whiskers(estimates: list[Estimate], colour: str) -> Figure:
    return {
        "array": [known(each.high - each.mean) for each in estimates],
        "arrayminus": [known(each.mean - each.low) for each in estimates],
        "color": colour,
        "width": 3,
    }


def _hover(version: Version, own: dict[str, Estimate], form: str, words: Messages) -> Figure:
    texts = [(version.label, name, in_words(each, form, words)) for name, each in own.items()]
    return {"hoverinfo": "text", "hovertext": [hover_text(filter(None, each)) for each in texts]}


def in_words(estimate: Estimate, form: str, words: Messages) -> str:
    mean, low, high = (form.format(each).replace("-", "\N{MINUS SIGN}") for each in estimate[:3])
    if math.isnan(estimate.low):
        return mean if estimate.games else "\N{EN DASH}"
    return words("experiment:interval", mean=mean, low=low, high=high)


def _named(version: Version) -> Figure:
    return {"name": escaped(version.label), "legendgroup": version.colour}


def _filled(version: Version) -> Figure:
    pattern = {"shape": version.pattern, "fillmode": "overlay", "fgcolor": "#fff", "solidity": 0.2}
    return {"color": version.colour, "pattern": pattern, "opacity": 0.65}


def _marker(version: Version, size: int) -> Figure:
    return {"color": version.colour, "symbol": version.shape, "size": size}


def axis(title: str, **own: Any) -> Figure:
    plain_axis = {"automargin": True, "fixedrange": True, "gridcolor": GRID, "zerolinecolor": GREY}
    return plain_axis | {"title": {"text": title}} | own


def known(figure: float) -> float | None:
    """JSON has no NaN."""
    return None if math.isnan(figure) else figure
