"""A payoff table as a heat map."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from toolkit.charts.styles import VALUE_SCALE, Figure, escaped, hover_text
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import exactly, signed
from toolkit.language.messages import Messages, messages_for
from toolkit.search.payoffs import Payoffs

if TYPE_CHECKING:
    import plotly.graph_objects as go


def plot_payoffs(table: Payoffs, lang: str = "en") -> go.Figure:
    """Draw a table from `tk.payoffs` as a plotly heat map, with its words in `lang`.

    Dominated choices are struck out, and the equilibrium is framed.

    >>> import toolkit as tk
    >>> game = tk.load("khiva", components={"carpets": [1], "tea": [2] * 6})  # small, so quick
    >>> figure = tk.plot_payoffs(tk.payoffs(game.new(seed=3)))
    """
    import plotly.graph_objects as go  # which the explorer, and so the site, does without

    if not isinstance(table, Payoffs):
        raise InvalidInput(f"expected a table from payoffs; found {type(table).__name__}")
    words = messages_for(table.game, lang)
    key = hover_text([words("payoffs:key")], width=100)  # plotly wraps no text by itself
    title = {"text": escaped(table.title(words)), "subtitle": {"text": key}, "y": 1, "pad_t": 28}
    return go.Figure(draw_payoffs(table, words)).update_layout(
        template="plotly_white", title=title, height=250 + 44 * len(table.rows), margin={"t": 110}
    )


def draw_payoffs(table: Payoffs, words: Messages, is_solved: bool = True) -> Figure:
    if not is_solved:
        rows, columns = dict.fromkeys(table.rows, 0.0), dict.fromkeys(table.columns, 0.0)
        table = replace(table, row_mix=rows, column_mix=columns, value=0)
        table = replace(table, dominated_rows={}, dominated_columns={}, equilibria=[])
    heat_map = {
        "type": "heatmap",
        "z": [[float(value) for value in row] for row in table.table],
        "text": _cells(table),
        "texttemplate": "%{text}",
        "textfont": {"size": 13},
        "hovertext": [
            [_hover(table, row, each, words) for each in table.columns] for row in table.rows
        ],
        "hoverinfo": "text",
        "colorscale": VALUE_SCALE,
        "zmid": table.value if table.is_constant_sum else None,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    # A column's label may be slanted, and a second line would then run into its neighbour.
    across = _axis(table.seats[1], table.column_mix, table.dominated_columns, ": ", words)
    down = _axis(table.seats[0], table.row_mix, table.dominated_rows, "<br>", words)
    return {
        "data": [heat_map],
        "layout": {
            "xaxis": across,
            "yaxis": down | {"autorange": "reversed"},
            "shapes": _shapes(table),
            "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
            "hoverlabel": {"align": "left"},
        },
    }


def _cells(table: Payoffs) -> list[list[str]]:
    if table.is_constant_sum and not table.is_to_the_end:
        return [[signed(value) for value in row] for row in table.table]
    if table.is_constant_sum:
        return [[exactly(value) for value in row] for row in table.table]
    rows = map(zip, table.table, table.column_table)
    return [[f"{exactly(one)}, {exactly(other)}" for one, other in row] for row in rows]


def _axis(
    seat: int, mix: dict[str, float], dominated: dict[str, str], gap: str, words: Messages
) -> Figure:
    def tick(choice: str) -> str:
        name = f"<s>{escaped(choice)}</s>" if choice in dominated else escaped(choice)
        return f"<b>{name}{gap}{mix[choice]:.0%}</b>" if mix[choice] else name

    return {
        "title": {"text": escaped(words("payoffs:axis", seat=seat))},
        "tickvals": list(range(len(mix))),
        "ticktext": [tick(choice) for choice in mix],
        "ticks": "",
        "ticklabeloverflow": "allow",  # or a slanted last one is dropped
        "automargin": True,
        "fixedrange": True,
        "showgrid": False,
        "zeroline": False,
    }


def _shapes(table: Payoffs) -> list[Figure]:
    rows, columns = list(enumerate(table.rows)), list(enumerate(table.columns))
    veil = {"type": "rect", "line": {"width": 0}, "fillcolor": "rgba(200, 204, 210, 0.25)"}
    pure = [
        (row, column)
        for down, across, _ in ([] if table.is_constant_sum else table.equilibria)
        for row, column in product(down, across)
        if down[row] == across[column] == 1
    ]
    frame = {"type": "rect", "line": {"color": "#1f9d55", "width": 4}}
    return [
        *(
            veil | {"x0": -0.5, "x1": len(columns) - 0.5, "y0": y - 0.5, "y1": y + 0.5}
            for y, row in rows
            if row in table.dominated_rows
        ),
        *(
            veil | {"x0": x - 0.5, "x1": x + 0.5, "y0": -0.5, "y1": len(rows) - 0.5}
            for x, column in columns
            if column in table.dominated_columns
        ),
        *(
            frame | {"x0": x - 0.47, "x1": x + 0.47, "y0": y - 0.46, "y1": y + 0.46}
            for y, row in rows
            for x, column in columns
            if (table.row_mix[row] and table.column_mix[column]) or (row, column) in pure
        ),
    ]


def _hover(table: Payoffs, row: str, column: str, words: Messages) -> str:
    lines = []
    sides = ((row, table.dominated_rows), (column, table.dominated_columns))
    for seat, (choice, dominated) in zip(table.seats, sides, strict=True):
        key = "payoffs:dominated" if choice in dominated else "payoffs:choice"
        lines.append(words(key, seat=seat, choice=choice, better=dominated.get(choice, "")))
    return hover_text(lines)
