"""Boardlab: learn, play and analyse board games in JupyterLab.

>>> import toolkit as tk
>>> state = tk.load(tk.games()[0]).new(seed=7)
>>> state.play(state.moves()[0]) == state
False
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from toolkit.adapters.openspiel.game import from_openspiel as from_openspiel
    from toolkit.adapters.simple.base import SimpleGame as SimpleGame
    from toolkit.catalog.registry import games as games
    from toolkit.catalog.registry import load as load
    from toolkit.catalog.registry import register as register
    from toolkit.charts.payoffs import plot_payoffs as plot_payoffs
    from toolkit.charts.simulation import plot_simulation as plot_simulation
    from toolkit.charts.tree import plot_tree as plot_tree
    from toolkit.coach.best_turns import best_turns as best_turns
    from toolkit.conformance.suite import BrokenPromise as BrokenPromise
    from toolkit.conformance.suite import check_game as check_game
    from toolkit.experiments.simulation import simulate as simulate
    from toolkit.hosts.notebook.board import Board as Board
    from toolkit.hosts.notebook.board import Review as Review
    from toolkit.hosts.notebook.classroom import Classroom as Classroom
    from toolkit.hosts.notebook.explorer import Explorer as Explorer
    from toolkit.hosts.notebook.lesson import Lesson as Lesson
    from toolkit.hosts.notebook.results import Results as Results
    from toolkit.hosts.notebook.what_if import WhatIf as WhatIf
    from toolkit.hosts.notebook.workshop import Workshop as Workshop
    from toolkit.inputs.errors import InvalidInput as InvalidInput
    from toolkit.model.errors import IllegalMove as IllegalMove
    from toolkit.model.seats import CHANCE as CHANCE
    from toolkit.records.record import Record as Record
    from toolkit.search.bots import bot as bot
    from toolkit.search.payoffs import payoffs as payoffs
    from toolkit.search.solver import solve as solve
    from toolkit.trees.move_tree import move_tree as move_tree
    from toolkit.trees.saving import save_tree as save_tree

# The module of each public name, which is imported when the name is first used.
_MODULES = {
    "Board": "hosts.notebook.board",
    "BrokenPromise": "conformance.suite",
    "CHANCE": "model.seats",
    "Classroom": "hosts.notebook.classroom",
    "Explorer": "hosts.notebook.explorer",
    "IllegalMove": "model.errors",
    "InvalidInput": "inputs.errors",
    "Lesson": "hosts.notebook.lesson",
    "Record": "records.record",
    "Results": "hosts.notebook.results",
    "Review": "hosts.notebook.board",
    "SimpleGame": "adapters.simple.base",
    "WhatIf": "hosts.notebook.what_if",
    "Workshop": "hosts.notebook.workshop",
    "best_turns": "coach.best_turns",
    "bot": "search.bots",
    "check_game": "conformance.suite",
    "from_openspiel": "adapters.openspiel.game",
    "games": "catalog.registry",
    "load": "catalog.registry",
    "move_tree": "trees.move_tree",
    "payoffs": "search.payoffs",
    "plot_payoffs": "charts.payoffs",
    "plot_simulation": "charts.simulation",
    "plot_tree": "charts.tree",
    "register": "catalog.registry",
    "save_tree": "trees.saving",
    "simulate": "experiments.simulation",
    "solve": "search.solver",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'toolkit' has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"toolkit.{_MODULES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
