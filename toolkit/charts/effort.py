"""Where a search spent its effort, as an icicle or a sunburst."""

from toolkit.charts.styles import Figure, escaped
from toolkit.language.messages import Messages
from toolkit.trees.game_tree import ROOT
from toolkit.trees.traces import Trace

SHAPES = ("icicle", "sunburst")
LEAST_SHARE = 0.004  # anything thinner could not be seen
LEVELS_SHOWN = 5
# The tree's colours for values, pale enough for dark labels to be read on any of them.
PALE_SCALE = [[0, "#f09a4f"], [0.5, "#f6f1e7"], [1, "#73a7e8"]]


def efforts(trace: Trace) -> dict[int, int]:
    """The simulations through each node, or the positions visited at it and below it."""
    found: dict[int, int] = {}
    for node in reversed(trace.in_order()):
        last = trace.findings[node][-1]
        below = sum(found[child] for child in trace.graph[node])
        found[node] = last.visits if trace.algorithm == "mcts" else below + (last.kind != "cut")
    return found


def draw_effort(trace: Trace, shape: str, seat: int, words: Messages) -> Figure:
    """A part's colour shows the value to `seat` that the search ended with."""
    effort = efforts(trace)
    parts = [each for each in trace.in_order() if effort[each] > LEAST_SHARE * effort[ROOT]]
    ids = {node: str(number) for number, node in enumerate(parts)}
    chart = {
        "type": shape,
        "ids": list(ids.values()),
        "parents": ["" if node == ROOT else ids[trace.parents[node]] for node in parts],
        "labels": [
            escaped("".join(trace.edge_to[node].moves) or words("effort:here")) for node in parts
        ],
        "values": [effort[node] for node in parts],
        "branchvalues": "total",
        "maxdepth": LEVELS_SHOWN,
        "texttemplate": "%{label}<br>%{value:,}",
        "hovertemplate": "%{label}: %{value:,} (%{percentRoot:.0%})<extra></extra>",
        "textfont": {"color": "#1b1b1b"},
        "leaf": {"opacity": 1},
        "marker": {
            "colors": [float(trace.findings[node][-1].values[seat]) for node in parts],
            "colorscale": PALE_SCALE,
            "line": {"color": "#fff", "width": 1},
        },
    }
    margin = {"l": 4, "r": 4, "t": 24, "b": 4}
    layout = {"margin": margin, "uniformtext": {"minsize": 10, "mode": "hide"}}
    return {"data": [chart], "layout": layout}
