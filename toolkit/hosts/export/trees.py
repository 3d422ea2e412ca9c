"""A move tree as a deck of slides, or as a file for other programs."""

from typing import Any

import networkx as nx

from toolkit.coach.verdict_text import verdict_note, verdict_sentence
from toolkit.hosts.export.deck import Deck
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import messages_for
from toolkit.model.game import State
from toolkit.model.move_words import in_words
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.screens.explorer.tree_pane import STAR, label_of
from toolkit.screens.position.telling import Viewpoint
from toolkit.search.turns import Edge
from toolkit.search.work import finish
from toolkit.trees.game_tree import ROOT
from toolkit.trees.move_tree import complete_depth, move_tree
from toolkit.trees.saving import FORMATS
from toolkit.trees.secret_analysis import tree_for

MOST_IN_A_PAGE, MOST_IN_A_FILE = 2000, 20_000  # positions
USUAL_NODES, USUAL_DEPTH = 300, 6  # of a page, unless it is given a depth


def tree_page(state: State, depth: int | None, lang: str) -> str:
    """With the values that the explorer would show, for the seat to move."""
    words, analysis = messages_for(state.game.name, lang), tree_for(state)
    deck = Deck(words("export:tree", game=words("game:title")), lang)
    if not depth:
        small = move_tree(state, USUAL_DEPTH, by="move", merge=False, max_nodes=USUAL_NODES)
        depth = max(1, complete_depth(small))
    graph = _whole_tree(state, depth, False, MOST_IN_A_PAGE)
    for number in nx.dfs_preorder_nodes(graph, ROOT):
        if graph[number]:
            finish(analysis.expand(analysis.node(graph.nodes[number]["state"])))
    seat = max(state.to_move or 0, 0)
    secrets = [words("tree:secret-note")] * state.game.has_secrets

    def entry(number: int, node: Node, after: int | None, label: str) -> dict[str, Any]:
        position = analysis.node(node.state)
        start = analysis.node(node.parent.state) if node.parent else None
        verdict, odds = analysis.verdict_of(start, Edge(position, (node.move,))), node.state.odds()
        worth = (node.parent and analysis.worth(position)) or verdict
        about = [verdict_sentence(worth, seat, words), *secrets]
        slide = deck.add(node, Viewpoint(ALL_SEEING, lang), after, paragraphs=about)
        below = {edge["moves"][0]: child for child, edge in graph[number].items()}
        edges = [edge for edge in analysis.edges(position, "move") if edge.moves[0] in below]
        values = {edge.moves[0]: analysis.value_to_mover(position, edge) for edge in edges}
        children = []
        for move in sorted(values, key=lambda move: -values[move]):
            star = STAR * (not odds and values[move] == max(values.values()))
            text = star + label_of(in_words(node.state, [move], words), odds.get(move))
            children.append(entry(below[move], node.reach([move]), slide, text))
        mover = node.parent.state.to_move if node.parent else None
        note = verdict_note(verdict, seat, words)
        return {"label": label, "note": note, "seat": mover, "slide": slide, "children": children}

    deck.contents.append(entry(ROOT, Node(state), None, words("export:start")))
    return deck.html()


def tree_file(suffix: str, state: State, depth: int | None) -> bytes:
    # An .efg repeats a merged node, so there merging would take some lines past the depth.
    merge = suffix == "graphml" or depth is None
    return FORMATS[suffix](_whole_tree(state, depth, merge, MOST_IN_A_FILE))


def _whole_tree(state: State, depth: int | None, merge: bool, most: int) -> nx.DiGraph:
    graph = move_tree(state, depth, by="move", merge=merge, max_nodes=most)
    if graph.graph["cut_off"]:
        asked = "the whole game has" if depth is None else f"{depth} moves make"
        advice = f"give --depth {complete_depth(graph)} or less"
        raise InvalidInput(f"{asked} more than {most:,} positions; {advice}")
    return graph
