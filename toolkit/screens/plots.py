"""plotly.js for our own widgets, from the copy that comes with plotly.

A FigureWidget would put 5 MB into every saved notebook. This is sent once to a page, on request.
"""

from __future__ import annotations

from importlib.resources import files


def plotly_source() -> bytes:
    return (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
