"""Closing the widgets that a cell made, when the cell is run again. Jupyter keeps them for ever."""

from __future__ import annotations

from IPython.core.getipython import get_ipython
from ipywidgets import DOMWidget

_made_by: dict[str, tuple[str, list[DOMWidget]]] = {}  # for each cell, its last run and its widgets


def close_when_rerun(widget: DOMWidget) -> None:
    """Close the widgets of this cell's last run, and note this one for the next."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    # Not every client names its cells. A click on a widget is no cell, and has no code.
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    if not cell:
        return
    run = request["header"]["msg_id"]
    last_run, widgets = _made_by.get(cell, (run, []))
    if last_run != run:
        while widgets:
            widgets.pop().close()
    _made_by[cell] = run, [*widgets, widget]
