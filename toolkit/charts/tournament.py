"""A tournament's cross-table, beside each bot's result over all its games."""

import math

import plotly.graph_objects as go

from toolkit.charts.simulation import axis, in_words, known, whiskers
from toolkit.charts.styles import GREY, VALUE_SCALE, Figure, escaped, hover_text
from toolkit.experiments.summaries import Estimate
from toolkit.experiments.tournaments import Tournament
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages, messages_for
from toolkit.language.writing_systems import width_of

ROW_PIXELS = 44
LEAST_ROW_PIXELS = 22  # in a large class
LETTERS_ACROSS = 50  # that the columns' headings have room for


def plot_tournament(tournament: Tournament, lang: str = "en") -> go.Figure:
    """Draw a tournament's cross-table and standings, with 95% intervals, as a plotly figure.

    >>> import toolkit as tk
    >>> bots = {"greedy": "greedy", "random": "random"}
    >>> found = tk.tournament("tic-tac-toe", bots, games=4, seconds=None, progress=False)
    >>> figure = tk.plot_tournament(found)
    """
    if not isinstance(tournament, Tournament):
        found = type(tournament).__name__
        raise InvalidInput(f"expected the result of tk.tournament, found {found}")
    words, game = messages_for("core", lang), tournament.game
    kind, form = ("payoff", "{:.2f}") if game.has_payoffs else ("wins", "{:.0%}")
    names = list(tournament.standings.index)
    places = list(range(1, len(names) + 1))
    ticks = {"tickvals": places, "showgrid": False, "zeroline": False}
    labels, heads = _headings(names)
    overall = axis(words(f"tournament:overall-{kind}"), domain=[0.7, 1], zeroline=False)
    layout: Figure = {
        "xaxis": axis("", domain=[0, 0.66], side="top", ticktext=heads, **ticks),
        "xaxis2": overall,
        "yaxis": axis("", ticktext=labels, range=[len(names) + 0.5, 0.5], **ticks),
    }
    if not game.has_payoffs:
        overall |= {"tickformat": ".0%", "range": [-0.04, 1.04]}
        fair: Figure = {"type": "line", "xref": "x2", "yref": "paper", "y0": 0, "y1": 1}
        fair |= {"x0": 1 / game.players, "x1": 1 / game.players, "layer": "below"}
        layout["shapes"] = [fair | {"line": {"color": GREY, "dash": "dash", "width": 2}}]
    data = [_cells(tournament, form, words), _overall(tournament, form, words)]
    key = f"{words(f'tournament:key-{kind}')}<br>{_caption(tournament, words)}"
    rows = max(LEAST_ROW_PIXELS * len(names), min(ROW_PIXELS * len(names), 500))
    return go.Figure({"data": data, "layout": layout}).update_layout(
        template="plotly_white",
        title={"text": words("tournament:title"), "subtitle": {"text": key}, "y": 1, "pad_t": 28},
        showlegend=False,
        height=190 + rows,
        margin={"t": 130, "b": 60, "r": 20},
    )


def _headings(names: list[str]) -> tuple[list[str], list[str]]:
    """Of the rows, and of the columns. Those go by rank if the names would not fit side by side."""
    if len(names) * max(map(width_of, names)) <= LETTERS_ACROSS:
        return [f"{escaped(name)} " for name in names], list(map(escaped, names))
    ranks = [f"({place})" for place in range(1, len(names) + 1)]
    return [f"{escaped(name)} {rank} " for name, rank in zip(names, ranks, strict=True)], ranks


def _cells(tournament: Tournament, form: str, words: Messages) -> Figure:
    names, met = list(tournament.standings.index), tournament.meetings
    places = list(range(1, len(names) + 1))

    def label(mean: float) -> str:
        return "" if math.isnan(mean) else form.format(mean).replace("-", "\N{MINUS SIGN}")

    def hover(bot: str, rival: str) -> str:
        if bot == rival:
            return ""
        return _hover(
            words("tournament:against", bot=bot, rival=rival), met[bot, rival], form, words
        )

    means = tournament.cross_table.to_numpy().tolist()
    cells: Figure = {"type": "heatmap", "x": places, "y": places, "xgap": 2, "ygap": 2}
    cells |= {"z": [list(map(known, row)) for row in means], "showscale": False}
    cells |= {"text": [list(map(label, row)) for row in means], "texttemplate": "%{text}"}
    cells |= {"hovertext": [[hover(bot, rival) for rival in names] for bot in names]}
    cells |= {"hoverinfo": "text", "hoverongaps": False, "colorscale": VALUE_SCALE}
    if not tournament.game.has_payoffs:
        (_, worst), (_, even), (_, best) = VALUE_SCALE
        scale = [[0, worst], [1 / tournament.game.players, even], [1, best]]
        cells |= {"zmin": 0, "zmax": 1, "colorscale": scale}
    return cells


def _overall(tournament: Tournament, form: str, words: Messages) -> Figure:
    table, has_payoffs = tournament.standings, tournament.game.has_payoffs
    shown = ["payoff", "payoff_low", "payoff_high"] if has_payoffs else ["share", "low", "high"]
    counted = table[shown].assign(games=table["games"] - table["unfinished"])
    found = {name: Estimate(*figures) for name, *figures in counted.itertuples()}
    return {
        "type": "scatter",
        "mode": "markers",
        "xaxis": "x2",
        "x": [known(each.mean) for each in found.values()],
        "y": list(range(1, len(found) + 1)),
        "error_x": whiskers(list(found.values()), "#737d8b"),
        "marker": {"color": VALUE_SCALE[-1][1], "size": 10},
        "hoverinfo": "text",
        "hovertext": [_hover(name, each, form, words) for name, each in found.items()],
    }


def _hover(title: str, estimate: Estimate, form: str, words: Messages) -> str:
    games = words("tournament:games", games=estimate.games)
    return hover_text([title, in_words(estimate, form, words), games])


def _caption(tournament: Tournament, words: Messages) -> str:
    counts = {
        "experiment:intervals": len(tournament.games),
        "tournament:forfeits": len(tournament.forfeits),
        "experiment:left-out": int((tournament.games["winner"] == "unfinished").sum()),
    }
    return " ".join(words(key, games=count) for key, count in counts.items() if count)
