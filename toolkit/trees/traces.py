"""A record of what a real search did, step by step, to be shown forwards and backwards."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any, NamedTuple

import networkx as nx

from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import viewed_by
from toolkit.records.node import Node
from toolkit.search.budget import Budget, BudgetSpent, deepen
from toolkit.search.depth_first import Call, Note, Search
from toolkit.search.heuristics import NO_HEURISTICS, Heuristics
from toolkit.search.mcts import MonteCarlo, Simulation
from toolkit.search.turns import Edge, edge_of
from toolkit.search.values import Values, standing
from toolkit.search.work import Work
from toolkit.trees.game_tree import ROOT, GameTree

ALGORITHMS = ("minimax", "alpha-beta", "mcts")
MOST_NODES = 5000
DEEPEST = 16


class Finding(NamedTuple):
    """What the search knows of a position from one step on."""

    step: int
    kind: str  # "open", "so-far", "exact", "at least", "at most", "cut", or "sampled"
    values: Values = ()
    visits: int = 0


class Step(NamedTuple):
    what: str
    at: int  # a node of the trace
    node: Node  # what a board should show
    details: dict[str, Any]


class Trace(GameTree):
    """The tree that a search has visited, and the steps by which it did."""

    def __init__(self, state: State, algorithm: str, size: int, own: Heuristics) -> None:
        super().__init__(merge=False)
        self.own = own
        self.usual_visits: int | None = None  # of alpha-beta, without the user's order
        self.algorithm = algorithm
        self.size = size  # the depth in moves, or the number of simulations
        self.steps: list[Step] = []
        self.findings: dict[int, list[Finding]] = defaultdict(list)
        self.parents: dict[int, int] = {}
        self.edge_to = {ROOT: Edge(self.node(state))}

    def child(self, parent: int, node: Node) -> int:
        """The node after a move, which is added when the move is first made."""
        if node.move not in self.moves(parent):
            assert node.parent is not None
            odds = node.parent.state.odds().get(node.move)
            edge = edge_of(node.move, self.node(node.state), odds)
            self.add_moves(parent, [edge])
            self.parents[edge.end], self.edge_to[edge.end] = parent, edge
        return self.moves(parent)[node.move].end

    def in_order(self) -> list[int]:
        """Each node right before those below it."""
        return list(nx.dfs_preorder_nodes(self.graph, ROOT))

    def tell(self, what: str, at: int, node: Node, **details: Any) -> int:
        """Add a step, and give its number."""
        self.steps.append(Step(what, at, node, details))
        return len(self.steps) - 1

    def finding_at(self, at: int, step: int) -> Finding | None:
        count = bisect_right(self.findings[at], step, key=lambda finding: finding.step)
        return self.findings[at][count - 1] if count else None

    def has_step(self, what: str) -> bool:
        return any(step.what == what for step in self.steps)

    @property
    def judge(self) -> Callable[[State], Values] | None:
        return self.own.values if self.own.evaluate else None

    @property
    def cuts(self) -> int:
        return sum(findings[-1].kind == "cut" for findings in self.findings.values() if findings)

    @property
    def visits(self) -> int:
        return len(self.graph) - self.cuts

    @property
    def values_differ(self) -> bool:
        findings = chain(*self.findings.values())
        return len({finding.values for finding in findings if finding.values}) > 1


def trace(state: State, algorithm: str, size: int, own: Heuristics = NO_HEURISTICS) -> Work[Trace]:
    found = Trace(state, algorithm, size, own)
    try:
        yield from _trace_monte_carlo(found) if algorithm == "mcts" else _trace_depth_first(found)
    except BudgetSpent:
        raise InvalidInput(
            f"depth {size}: {algorithm} would visit more than {MOST_NODES:,} positions"
        ) from None
    if own.order and algorithm == "alpha-beta":
        with suppress(BudgetSpent):
            usual = Trace(state, algorithm, size, own._replace(order=None))
            yield from _trace_depth_first(usual)
            found.usual_visits = usual.visits
    return found


def fitting_depth(state: State, nodes: int) -> Work[int]:
    """The greatest depth at which plain minimax stays within so many positions."""

    def search_to(depth: int) -> Work[tuple[int, bool]]:
        return depth, (yield from _reaches_the_end(state, depth, nodes))

    deepest = yield from deepen(search_to, range(1, DEEPEST + 1), is_enough=lambda done: done[1])
    return deepest[0] if deepest else 1


def telling_depth(
    state: State, least: int, own: Heuristics = NO_HEURISTICS
) -> Work[tuple[int, bool]]:
    """The depth from `least` on at which to show alpha-beta, and whether it shows well there.

    It does if it makes a cut among values that differ, or sees all that is left of the game.
    Failing that, this is the first depth at which values differ, or else `least`.
    """
    varied = None
    with suppress(BudgetSpent):
        for depth in range(least, DEEPEST + 1):
            # Minimax must fit at this depth too, so that the two can be compared.
            is_whole = yield from _reaches_the_end(state, depth, MOST_NODES)
            found = Trace(state, "alpha-beta", depth, own)
            yield from _trace_depth_first(found)
            if is_whole or (found.values_differ and found.has_step("cut")):
                return depth, True
            if found.values_differ:
                varied = varied or depth
    return varied or least, False


def _reaches_the_end(state: State, depth: int, nodes: int) -> Work[bool]:
    """Whether plain minimax follows every line to its end. It may raise BudgetSpent."""
    search = Search(False, Budget(nodes), prunes=False, is_one_by_one=True)
    yield from search.work(Call(state, depth))
    return not search.met_horizon


def _trace_depth_first(found: Trace) -> Work[None]:
    search = Search(
        False,
        Budget(MOST_NODES),
        judge=found.judge or standing,
        order=found.own.moves,
        prunes=found.algorithm == "alpha-beta",
        is_one_by_one=True,
        watch=_Watcher(found).note,
    )
    yield from search.work(Call(found.state(ROOT), found.size))


class _Watcher:
    """Turns the notes of a depth-first search into steps."""

    def __init__(self, found: Trace) -> None:
        self._trace = found
        self._line: list[tuple[int, Node]] = []  # entered, and not yet answered

    def note(self, note: Note) -> None:
        found, (what, call, entry, moves) = self._trace, note
        at, node = self._line[-1] if self._line else (ROOT, Node(call.state))
        if what in ("mean", "best"):
            self._line.pop()
        elif self._line and what not in ("improve", "cut"):
            node = Node(call.state, node, call.move)
            at = found.child(at, node)
        bounds = {"alpha": call.alpha, "beta": call.beta}
        step = found.tell(what, at, node, entry=entry, moves=moves, **bounds)
        if entry is None:
            self._line.append((at, node))
            found.findings[at].append(Finding(step, "open"))
        elif what == "cut":
            for move in moves:
                found.findings[found.child(at, node.reach([move]))].append(Finding(step, "cut"))
        else:
            kind = "so-far" if what == "improve" else entry.kind
            found.findings[at].append(Finding(step, kind, entry.values))


def _trace_monte_carlo(found: Trace) -> Work[None]:
    """As a bot would search: from the mover's view, with the unknown pieces dealt afresh."""
    state = found.state(ROOT)
    seat = ALL_SEEING if state.to_move == CHANCE else state.to_move
    search = MonteCarlo(viewed_by(state, seat), Random(0), found.judge)
    found.findings[ROOT].append(Finding(0, "open"))
    for number in range(1, found.size + 1):
        simulation = search.simulate()
        path, node = _tell_descent(found, simulation, number)
        end = node.reach(simulation.play_out)
        told = {"number": number, "margins": simulation.margins}
        found.tell("play-out", path[-1], end, moves=simulation.play_out, **told)
        step = found.tell("back-up", path[-1], end, count=len(simulation.descent), **told)
        tallies = [search.root, *(descent.tally for descent in simulation.descent)]
        for at, tally in zip(path, tallies, strict=True):
            visits = found.findings[at][-1].visits + 1
            found.findings[at].append(Finding(step, "sampled", tuple(tally.values), visits))
        yield number / found.size
    best = found.moves(ROOT)[search.best_move()].end
    node = next(step.node for step in found.steps if step.at == best)
    found.tell("done", best, node, number=found.size, visits=found.findings[best][-1].visits)


def _tell_descent(found: Trace, simulation: Simulation, number: int) -> tuple[list[int], Node]:
    """The path down the tree, and its end as it looked in this simulation's deal."""
    path, node = [ROOT], Node(simulation.start)
    for descent in simulation.descent:
        node = node.reach([descent.move])
        path.append(at := found.child(path[-1], node))
        phase = "draw" if descent.mover == CHANCE else "select" if descent.choice else "expand"
        step = found.tell(phase, at, node, number=number, seat=descent.mover, choice=descent.choice)
        if not found.findings[at]:
            found.findings[at].append(Finding(step, "open"))
    return path, node
