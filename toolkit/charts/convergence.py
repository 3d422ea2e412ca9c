"""How CFR+ converges: its exploitability, above how often it makes each move at one position."""

from collections.abc import Mapping, Sequence
from math import log10

from toolkit.charts.styles import GREY, Figure, escaped
from toolkit.language.messages import Messages
from toolkit.search.values import Number

DASHES = ("solid", "dash", "dot", "dashdot")
LEAST = 1e-9  # 0 has no place on a logarithmic axis


def draw_convergence(
    steps: Sequence[tuple[int, float, Mapping[str, Number]]], last_round: int, words: Messages
) -> Figure:
    rounds, gains, policies = zip(*steps, strict=True)
    line = {"type": "scatter", "mode": "lines+markers", "x": rounds, "marker": {"size": 4}}
    falling = {"y": [max(LEAST, gain) for gain in gains], "line": {"color": GREY}}
    shares = [
        line
        | {"y": [policy[move] for policy in policies], "yaxis": "y2", "name": escaped(move)}
        | {"line": {"dash": DASHES[at % len(DASHES)]}}
        for at, move in enumerate(policies[0])
    ]

    def axis(title: str, **more: object) -> Figure:
        look = {"fixedrange": True, "automargin": True, "gridcolor": "#8884", "zeroline": False}
        return {"title": {"text": words(f"cfr:{title}")}, **look, **more}

    return {
        "data": [line | falling | {"name": words("cfr:gain"), "showlegend": False}, *shares],
        "layout": {
            "xaxis": axis(
                "rounds", type="log", range=[-0.05, log10(last_round) + 0.05], anchor="y2", dtick=1
            ),
            "yaxis": axis("gain", type="log", domain=[0.55, 1], dtick=1, exponentformat="power"),
            "yaxis2": axis("share", range=[-0.05, 1.05], domain=[0, 0.48], tickformat=".0%"),
            "legend": {"y": 0.48},
            "margin": dict.fromkeys("lrtb", 10),
        },
    }
