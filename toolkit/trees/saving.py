"""Move trees as files for other programs."""

import os

import networkx as nx

from toolkit.files.reading import FilePath, suffix_of
from toolkit.files.writing import write_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State, View
from toolkit.trees.efg import efg_bytes
from toolkit.trees.graphml import graphml_bytes

FORMATS = {"efg": efg_bytes, "graphml": graphml_bytes}


def save_tree(graph: nx.DiGraph, path: FilePath) -> None:
    """Write a tree from `tk.move_tree` or an explorer as `.efg` or `.graphml`, by the suffix.

    GraphML takes any tree. An `.efg` needs one made from a state with `by="move"`. If anything
    fails, an older file of the name is left whole.

    >>> import tempfile, toolkit as tk
    >>> graph = tk.move_tree(tk.load("kuhn-poker").new(), depth=None, by="move")
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     tk.save_tree(graph, f"{folder}/kuhn.efg")
    """
    if not (isinstance(graph, nx.DiGraph) and "by" in graph.graph and _has_states(graph)):
        raise InvalidInput(f"expected a tree from tk.move_tree; found {type(graph).__name__}")
    suffix = suffix_of(path)[1:] if isinstance(path, str | os.PathLike) else ""
    if suffix not in FORMATS:
        raise InvalidInput(f"path: expected a name that ends in .efg or .graphml, found {path!r}")
    write_whole(path, FORMATS[suffix](graph))


def _has_states(graph: nx.DiGraph) -> bool:
    states = [state for _, state in graph.nodes(data="state")]
    return bool(states) and all(isinstance(state, State | View) for state in states)
