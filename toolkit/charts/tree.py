"""A move tree as a plotly figure."""

import textwrap
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import Any

import networkx as nx
import plotly.graph_objects as go

from toolkit.charts import styles
from toolkit.charts.layout import Layout, tidy_layout
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import line_of, seat_name
from toolkit.language.messages import Messages, messages_for
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE

ROW_HEIGHT = 30
MOST_ROWS = 36  # past this the rows shrink, and labels are left to the hover text
LABEL_CHARACTERS = 130  # about what fits across a notebook
PARENTS_ON_HOVER = 4
# Keeps a label readable where edges pass behind it.
HALO = ", ".join(f"{x}px {y}px 1px white" for x in (-1.5, 0, 1.5) for y in (-1.5, 0, 1.5))

EDGE_STYLES = {
    "choice": {"color": styles.GREY, "width": 1.3},
    "draw": {"color": styles.DRAW_COLOUR, "width": 1.3, "dash": "dash"},
    "alike": {"color": styles.SECRET_COLOUR, "width": 1.8, "dash": "dot"},
    "meeting": {"color": styles.MEETING_COLOUR, "width": 1, "dash": "dot"},
}


def plot_tree(graph: nx.DiGraph, title: str | None = None, lang: str = "en") -> go.Figure:
    """Draw a graph from `move_tree`, or a part of one, from left to right.

    A node's shape and colour show who is to move. Hover over it for its moves and scores.
    The result is a plotly figure, with `title` as its heading and its words in `lang`.

    >>> import toolkit as tk
    >>> graph = tk.move_tree(tk.load("kuhn-poker").new(), depth=3, by="move")
    >>> figure = tk.plot_tree(graph, title="Kuhn poker")
    """
    _check_graph(graph)
    words = messages_for("core", lang)
    layout = tidy_layout(graph)
    figure = go.Figure([*_edge_traces(graph, layout, words), *_node_traces(graph, layout, words)])
    if layout.rows <= MOST_ROWS:
        figure.add_trace(_label_trace(graph, layout))

    by = graph.graph.get("by", "move")
    layers = max(layer for layer, _ in layout.places.values())
    ticks = list(range(0, layers + 1, 1 + layers // 25))
    heading = title or words(f"chart:title-{by}", nodes=len(graph), depth=layers)
    samples = graph.graph.get("samples")
    caveats = [graph.graph.get("cut_off"), samples and words("chart:sampled", samples=samples)]
    notes = " ".join(filter(None, caveats)) or words("chart:hover")
    figure.update_layout(
        template="plotly_white",
        title={"text": styles.escaped(heading), "subtitle": {"text": styles.escaped(notes)}},
        height=max(340, 190 + ROW_HEIGHT * min(layout.rows, MOST_ROWS)),
        margin={"l": 20, "r": 20, "t": 80, "b": 90},
        legend={"orientation": "h", "yref": "container", "y": 0.01, "yanchor": "bottom"},
        hovermode="closest",
        hoverlabel={"align": "left"},
        xaxis={"title": words(f"chart:axis-{by}"), "tickvals": ticks, "zeroline": False},
        yaxis={"visible": False, "range": [layout.rows, -1.2]},
    )
    return figure


def _check_graph(graph: Any) -> None:
    if not isinstance(graph, nx.DiGraph):
        raise InvalidInput(f"expected a graph from move_tree; found {type(graph).__name__}")
    if not graph:
        raise InvalidInput("the graph has no nodes")
    for node, state in graph.nodes(data="state"):
        if not isinstance(state, State | View):
            raise InvalidInput(f"node {node!r} has no 'state'; make the graph with move_tree")


def _edge_traces(graph: nx.DiGraph, layout: Layout, words: Messages) -> Iterator[go.Scatter]:
    points: dict[str, list[tuple[float | None, float | None]]] = defaultdict(list)
    for parent, child, data in graph.edges(data=True):
        kind = "draw" if "odds" in data else "choice"
        if layout.parents.get(child) != parent:
            kind = "meeting"
        points[kind] += [*_course(layout.places[parent], layout.places[child]), (None, None)]
    for number, nodes in enumerate(graph.graph.get("information_sets", ())):
        places = sorted(layout.places[node] for node in nodes if node in graph)
        side = -0.5 - 0.6 * (number % 4)  # so that sets in one layer do not run together
        for start, end in pairwise(places):
            points["alike"] += [*_course(start, end, side), (None, None)]
    for kind, style in EDGE_STYLES.items():
        if points[kind]:
            x, y = zip(*points[kind], strict=True)
            name = words(f"chart:edge-{kind}")
            yield go.Scatter(x=x, y=y, mode="lines", line=style, name=name, hoverinfo="skip")


def _course(
    start: tuple[int, float], end: tuple[int, float], side: float = 1
) -> list[tuple[float, float]]:
    """A straight line, or a bow for an edge that would run through the nodes of other layers."""
    (x0, y0), (x1, y1) = start, end
    if x1 == x0 + 1:
        return [start, end]
    points = []
    for step in range(17):
        along = step / 16
        bow = side * 4 * along * (1 - along)
        x, y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
        points.append((x + 0.15 * bow, y) if x0 == x1 else (x, y - 0.8 * bow))
    return points


def _node_traces(graph: nx.DiGraph, layout: Layout, words: Messages) -> Iterator[go.Scatter]:
    by_mover: dict[int | None, list[Hashable]] = defaultdict(list)
    for node, state in graph.nodes(data="state"):
        by_mover[state.to_move].append(node)
    size = 12 if layout.rows <= MOST_ROWS else 7
    for mover in (*range(len(SEAT_STYLES)), CHANCE, None):
        if not (nodes := by_mover[mover]):
            continue
        name, colour, shape = styles.style_of(mover, words)
        shapes = [f"{shape}-open" if graph.nodes[node].get("cut") else shape for node in nodes]
        yield go.Scatter(
            x=[layout.places[node][0] for node in nodes],
            y=[layout.places[node][1] for node in nodes],
            mode="markers",
            name=name,
            marker={"color": colour, "symbol": shapes, "size": size},
            customdata=nodes,
            hovertext=[_hover(graph, node, words) for node in nodes],
            hoverinfo="text",
        )


def _hover(graph: nx.DiGraph, node: Hashable, words: Messages) -> str:
    state = graph.nodes[node]["state"]
    edges = [data for *_, data in graph.in_edges(node, data=True)]
    lines = [_edge_text(data, words) for data in edges[:PARENTS_ON_HOVER]] or [words("chart:start")]
    if len(edges) > PARENTS_ON_HOVER:
        lines.append(words("chart:more-parents", count=len(edges) - PARENTS_ON_HOVER))
    scores = ", ".join(f"{seat_name(seat)} {score}" for seat, score in enumerate(state.scores()))
    lines += [words("chart:scores", scores=scores), styles.style_of(state.to_move, words).name]
    if number := graph.nodes[node].get("information_set"):
        lines.append(words("chart:information-set", number=number))
    if graph.nodes[node].get("cut"):
        lines.append(words("chart:cut"))
    return styles.hover_text(lines)


def _edge_text(edge: dict[str, Any], words: Messages) -> str:
    notes = [words("chart:lines", count=edge["lines"])] if edge.get("lines", 1) > 1 else []
    if "odds" in edge:
        notes.append(words("chart:summed-odds" if notes else "chart:odds", odds=str(edge["odds"])))
    moves = ", ".join(edge.get("moves", ()))
    seen = [event.text(words.lang) for event in edge.get("seen", ())]
    return " ".join([f"{moves} ({'; '.join(notes)})" if notes else moves, *seen])


def _label_trace(graph: nx.DiGraph, layout: Layout) -> go.Scatter:
    """Each node's moves: after a leaf, and above any other node."""
    layers = max(layer for layer, _ in layout.places.values())
    room = max(2, LABEL_CHARACTERS // (layers + 1))
    forks = set(layout.parents.values())
    labels, sides, x, y = [], [], [], []
    for child, parent in layout.parents.items():
        edge = graph.edges[parent, child]
        label = line_of(edge.get("moves", ()))
        if "odds" in edge and edge.get("lines", 1) == 1:
            label += f" ({edge['odds']})"
        layer, row = layout.places[child]
        labels.append(styles.escaped(textwrap.shorten(label, room, placeholder="…")))
        sides.append("top center" if child in forks else "middle right")
        x.append(layer)
        y.append(row)
    # An unseen point keeps room at the right for the last layer's labels.
    return go.Scatter(
        x=[*x, layers + 0.9],
        y=[*y, 0],
        text=[*labels, ""],
        textposition=[*sides, "middle right"],
        mode="markers+text",
        marker={"size": 12, "opacity": 0},
        textfont={"size": 11, "shadow": HALO},
        hoverinfo="skip",
        showlegend=False,
    )
