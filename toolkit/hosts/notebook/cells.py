"""Telling that a cell is run again, to close its old widgets and to offer their work."""

import os
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import DOMWidget

_made_by: dict[str, tuple[str, list[DOMWidget]]] = {}  # for each cell, its last run and its widgets
_counted: dict[str, tuple[str, int]] = {}  # for each cell, its last run and the origins given in it


def _request() -> dict[str, Any]:
    kernel = getattr(get_ipython(), "kernel", None)
    return kernel.get_parent() if kernel else {}


def _cell_and_run() -> tuple[str, str]:
    """Not every client names its cells. A click on a widget is no cell, and has no code."""
    request = _request()
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    return (cell, request["header"]["msg_id"]) if cell else ("", "")


def is_in_named_cell() -> bool:
    """Whether a client such as JupyterLab is running a cell. nbconvert names none."""
    return "cellId" in _request().get("metadata", {})


def notebook_name() -> str:
    return os.environ.get("JPY_SESSION_NAME", "")


def cell_name() -> str:
    """Empty unless a client that names its cells is running one."""
    return f"{notebook_name()} {_cell_and_run()[0]}" if is_in_named_cell() else ""


def next_origin() -> str:
    """Names a new widget by its notebook, cell and place in that. A restart changes none."""
    cell, run = _cell_and_run()
    last_run, count = _counted.get(cell, (run, 0))
    number = count + 1 if cell and last_run == run else 1
    _counted[cell] = run, number
    return f"{notebook_name()} {cell} {number}"


def close_when_rerun(widget: DOMWidget) -> None:
    """Close the widgets of this cell's last run, which Jupyter would keep for ever."""
    cell, run = _cell_and_run()
    if not cell:
        return
    last_run, widgets = _made_by.get(cell, (run, []))
    if last_run != run:
        while widgets:
            widgets.pop().close()
    _made_by[cell] = run, [*widgets, widget]
