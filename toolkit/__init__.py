"""Boardlab: learn, play and analyse board games in JupyterLab.

>>> import toolkit as tk
>>> state = tk.load(tk.games()[0]).new(seed=7)
>>> state.play(state.moves()[0]) == state
False
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from toolkit.analysis.bots import bot
from toolkit.analysis.finder import best_turns
from toolkit.analysis.payoffs import payoffs
from toolkit.analysis.solver import solve
from toolkit.core.errors import IllegalMove, InvalidInput
from toolkit.core.record import Record
from toolkit.core.registry import load, register
from toolkit.core.seats import CHANCE
from toolkit.core.simple.base import SimpleGame

# This import registers the games, and puts the function in place of the subpackage's name.
from toolkit.games import games
from toolkit.openspiel import from_openspiel

if TYPE_CHECKING:
    from toolkit.analysis.experiments.simulation import simulate
    from toolkit.analysis.trees import move_tree
    from toolkit.charts.payoffs import plot_payoffs
    from toolkit.charts.simulation import plot_simulation
    from toolkit.charts.tree import plot_tree
    from toolkit.conformance.suite import BrokenPromise, check_game
    from toolkit.export.tree_files import save_tree
    from toolkit.widgets.board import Board
    from toolkit.widgets.classroom import Classroom
    from toolkit.widgets.explorer import Explorer
    from toolkit.widgets.lesson import Lesson
    from toolkit.widgets.results import Results
    from toolkit.widgets.review import Review
    from toolkit.widgets.what_if import WhatIf
    from toolkit.widgets.workshop import Workshop

__all__ = [
    "CHANCE",
    "Board",
    "BrokenPromise",
    "Classroom",
    "Explorer",
    "IllegalMove",
    "InvalidInput",
    "Lesson",
    "Record",
    "Results",
    "Review",
    "SimpleGame",
    "WhatIf",
    "Workshop",
    "best_turns",
    "bot",
    "check_game",
    "from_openspiel",
    "games",
    "load",
    "move_tree",
    "payoffs",
    "plot_payoffs",
    "plot_simulation",
    "plot_tree",
    "register",
    "save_tree",
    "simulate",
    "solve",
]

# These are seldom needed, or need networkx, plotly or the widgets, which are slow to import.
_ON_FIRST_USE = {
    "Board": "toolkit.widgets.board",
    "BrokenPromise": "toolkit.conformance.suite",
    "Classroom": "toolkit.widgets.classroom",
    "Explorer": "toolkit.widgets.explorer",
    "Lesson": "toolkit.widgets.lesson",
    "Results": "toolkit.widgets.results",
    "Review": "toolkit.widgets.review",
    "WhatIf": "toolkit.widgets.what_if",
    "Workshop": "toolkit.widgets.workshop",
    "check_game": "toolkit.conformance.suite",
    "move_tree": "toolkit.analysis.trees",
    "plot_payoffs": "toolkit.charts.payoffs",
    "plot_simulation": "toolkit.charts.simulation",
    "plot_tree": "toolkit.charts.tree",
    "save_tree": "toolkit.export.tree_files",
    "simulate": "toolkit.analysis.experiments.simulation",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'toolkit' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name]), name)


def __dir__() -> list[str]:
    return __all__
