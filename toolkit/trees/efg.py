"""A move tree in Gambit's format for games in extensive form."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import count

import networkx as nx

from toolkit.adapters.adapted_game import StandIn
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.language.messages import messages_for
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something
from toolkit.records.node import Node
from toolkit.search.values import Values, standing

MOST_NODES = 1_000_000  # once the paths that meet have been pulled apart
CUT_OFF = "cut off"  # the name of a leaf at which the game is not over

# Gambit and OpenSpiel agree on no way to escape these two, so their full-width forms stand in.
STAND_INS = str.maketrans(
    {'"': "\N{FULLWIDTH QUOTATION MARK}", "\\": "\N{FULLWIDTH REVERSE SOLIDUS}"}
)

Onward = dict[int, dict[str, int]]  # for each node, the node that each move leads to


def efg_bytes(graph: nx.DiGraph) -> bytes:
    onward = _checked_moves(graph)
    root = graph.nodes[graph.graph["root"]]["state"]
    seats = _listed(_quoted(seat_name(seat)) for seat in range(root.game.players))
    title = _quoted(messages_for(root.game.name)("game:title"))
    head = [f"EFG 2 R {title} {seats}", _quoted(" ".join(_remarks(graph, onward))), ""]
    return "\n".join([*head, *_Writer(graph, onward).lines(), ""]).encode()


def _checked_moves(graph: nx.DiGraph) -> Onward:
    root = graph.graph["root"]
    if root not in graph:
        raise InvalidInput("an .efg starts at the tree's root, and this part of the tree lacks it")
    if isinstance(graph.nodes[root]["state"], View):
        raise InvalidInput(
            "an .efg needs a tree from a state. One from a view has only guesses at the rivals' "
            "secrets; save it as .graphml"
        )
    if graph.graph["by"] != "move":
        raise InvalidInput(
            'an .efg needs each choice and each draw by itself: make the tree with by="move"'
        )
    onward = {node: _moves_from(graph, node) for node in (root, *nx.descendants(graph, root))}
    links = nx.DiGraph((node, child) for node in onward for child in onward[node].values())
    if not nx.is_directed_acyclic_graph(links):
        raise InvalidInput(
            "this tree comes back to an earlier position, which an .efg cannot do: "
            "make it with merge=False and a depth"
        )
    sizes = {root: 1}
    for node in reversed(list(nx.topological_sort(links))):
        sizes[node] = 1 + sum(sizes[child] for child in onward[node].values())
    if sizes[root] > MOST_NODES:
        raise InvalidInput(
            f"in an .efg no paths meet, so this tree would have {sizes[root]:,} nodes; "
            f"the most is {MOST_NODES:,}"
        )
    return onward


def _moves_from(graph: nx.DiGraph, node: int) -> dict[str, int]:
    """All of them, or none. With only some, a solver would solve another game."""
    state: State = graph.nodes[node]["state"]
    is_over_budget = graph.nodes[node]["cut"] and graph.graph["cut_off"]  # and not just folded
    if is_over_budget or not graph[node]:
        return {}
    named = {edge["moves"][0]: child for child, edge in graph[node].items()}
    # An edge names only one of the moves that lead to the same state.
    by_state = {graph.nodes[child]["state"]: child for child in graph[node] if graph.graph["merge"]}
    onward = {}
    for move in state.moves():
        child = named[move] if move in named else by_state.get(state.play(move))
        if child is None:
            raise InvalidInput(
                f"node {node} lacks the move {move!r}; an .efg needs all of a node's moves, or none"
            )
        onward[move] = child
    return onward


def _remarks(graph: nx.DiGraph, onward: Onward) -> Iterator[str]:
    states = graph.nodes(data="state")
    root = states[graph.graph["root"]]
    yield "Written by Boardlab."
    if not root.game.has_payoffs:
        yield "A payoff is a margin: a player's score minus the best rival's."
    if any(not moves and states[node].to_move is not None for node, moves in onward.items()):
        yield f"This is only a part of the game: leaves named '{CUT_OFF}' are scored as they stand."
    if hides_something(root):
        yield "Any secret from before the root is known to all in this file."


class _Writer:
    """It numbers the information sets and the outcomes as it meets them."""

    def __init__(self, graph: nx.DiGraph, onward: Onward) -> None:
        self._states = graph.nodes(data="state")
        self._root = graph.graph["root"]
        self._onward = onward
        self._game = self._states[self._root].game
        self._seats = range(self._game.players)
        self._memories: dict[Hashable, int] = {}
        self._sets: list[dict[Hashable, int]] = [{} for _ in self._seats]
        self._outcomes: dict[Values, int] = {}
        self._draws = count(1)
        self._cuts = count(1)  # Gambit lets no two nodes share a name
        self._news: dict[tuple[int, str], list[Hashable]] = {}

    def lines(self) -> Iterator[str]:
        """A node, and then all below it, move by move. Each seat's memory goes along."""
        waiting = [(self._root, [0 for _ in self._seats])]
        while waiting:
            node, memories = waiting.pop()
            yield self._line(node, memories)
            for move, child in reversed(self._onward[node].items()):
                waiting.append((child, self._remembered(memories, node, move)))

    def _line(self, node: int, memories: list[int]) -> str:
        state, moves = self._states[node], tuple(self._onward[node])
        if not moves:
            payoffs = standing(state)
            number = self._outcomes.setdefault(payoffs, len(self._outcomes) + 1)
            name = _quoted("" if state.to_move is None else f"{CUT_OFF} {next(self._cuts)}")
            return f't {name} {number} "outcome {number}" {_listed(map(str, payoffs))}'
        if state.to_move == CHANCE:
            odds = (f"{_quoted(move)} {share}" for move, share in state.odds().items())
            return f'c "" {next(self._draws)} "" {_listed(odds)} 0'
        seat, sets = state.to_move, self._sets[state.to_move]
        known = (memories[seat], moves) if self._game.has_secrets else len(sets)
        number = sets.setdefault(known, len(sets) + 1)
        name = _quoted(f"{seat_name(seat)}:{number}")
        return f'p "" {seat + 1} {number} {name} {_listed(map(_quoted, moves))} 0'

    def _remembered(self, memories: list[int], node: int, move: str) -> list[int]:
        """A memory is a number that stands for all that a seat has learnt, in its order.

        A view alone would not do, since it may drop what no longer matters to the rules.
        """
        if not self._game.has_secrets:
            return memories
        if (node, move) not in self._news:
            step = Node(self._states[self._onward[node][move]], Node(self._states[node]), move)
            self._news[node, move] = [_learnt(step, seat) for seat in self._seats]
        known = self._memories
        return [
            memory if news is None else known.setdefault((memory, news), len(known) + 1)
            for memory, news in zip(memories, self._news[node, move], strict=True)
        ]


def _learnt(step: Node, seat: int) -> Hashable:
    """What a seat did, heard and saw in one move. None if it noticed nothing."""
    assert step.parent is not None
    before, view = step.parent.state, step.state.view(seat)
    move = step.move if before.to_move == seat or step.move_is_known_to(seat) else None
    heard = tuple(
        (event.rule, event.sentence, repr(event.values))
        for event in step.events
        if event.is_known_to(seat) and not isinstance(event, StandIn)
    )
    return (move, heard, view) if move or heard or view != before.view(seat) else None


def _quoted(label: str) -> str:
    """Gambit takes no control characters, and only single spaces."""
    shown = "".join(" " if ord(char) < 32 or 127 <= ord(char) < 160 else char for char in label)
    return f'"{" ".join(shown.translate(STAND_INS).split())}"'


def _listed(items: Iterable[str]) -> str:
    return f"{{ {' '.join(items)} }}"
