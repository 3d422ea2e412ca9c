"""A move tree as GraphML, which holds only text, numbers and truth values."""

import io
import json
import re
from collections.abc import Mapping
from typing import Any

import networkx as nx

from toolkit.language.formatting import line_of, seat_name
from toolkit.language.messages import messages_for
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def graphml_bytes(graph: nx.DiGraph) -> bytes:
    plain = nx.DiGraph(**_writable(_about(graph)))
    for node, data in graph.nodes(data=True):
        plain.add_node(node, **_writable(_node(data)))
    for node, child, data in graph.edges(data=True):
        plain.add_edge(node, child, **_writable(_edge(data)))
    file = io.BytesIO()
    nx.write_graphml_xml(plain, file)
    return file.getvalue()


def _about(graph: nx.DiGraph) -> dict[str, Any]:
    shown = next(iter(graph.nodes(data="state")))[1]
    about = {name: graph.graph.get(name) for name in ("by", "merge", "depth", "cut_off", "samples")}
    if isinstance(shown, View):
        about["viewer"] = "spectator" if shown.seat is None else seat_name(shown.seat)
    return about | {
        "game": shown.game.name,
        "options": _json(dict(shown.game.options)),
        "root": str(graph.graph["root"]),  # a node's id is text in GraphML
    }


def _node(data: Mapping[str, Any]) -> dict[str, Any]:
    shown: State | View = data["state"]
    game, mover = shown.game, shown.to_move
    return {
        "label": "end" if mover is None else "chance" if mover == CHANCE else seat_name(mover),
        "text": game.text(shown.facts, messages_for(game.name)),
        "scores": _json(shown.scores()),
        "position": _json(shown.to_position()) if isinstance(shown, State) else None,
        **{name: data.get(name) for name in ("depth", "cut", "information_set", "basis")},
        **{name: _json(data[name]) for name in ("values", "worth") if name in data},
        "error": None if data.get("error") is None else float(data["error"]),
    }


def _edge(data: Mapping[str, Any]) -> dict[str, Any]:
    odds = data.get("odds")
    return {
        "label": line_of(data["moves"]),
        "moves": _json(data["moves"]),
        "lines": data["lines"],
        "odds": None if odds is None else str(odds),
        "probability": None if odds is None else float(odds),
        "seen": " ".join(event.text() for event in data.get("seen", ())) or None,
    }


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=float)  # JSON has no fractions


def _writable(attributes: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", value) if type(value) is str else value
        for name, value in attributes.items()
        if value is not None
    }
