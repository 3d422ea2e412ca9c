"""A record of what a real search did, step by step, to be shown forwards and backwards."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import viewed_by
from toolkit.records.node import Node
from toolkit.search.depth_first import BudgetSpent, Call, Note, Search, Value
from toolkit.search.mcts import Descent, MonteCarlo, Simulation
from toolkit.search.work import Work

ALGORITHMS = ("minimax", "alpha-beta", "mcts")
MOST_NODES = 5000
DEEPEST = 16


class Finding(NamedTuple):
    """What the search knows of a position from one step on."""

    step: int
    kind: str  # "open", "so-far", "exact", "at least", "at most", "cut", or "sampled"
    values: tuple[Value, ...] = ()
    visits: int = 0


@dataclass(eq=False)
class Visit:
    """A place in the searched tree."""

    node: Node
    parent: Visit | None = None
    children: dict[str, Visit] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def child(self, node: Node) -> Visit:
        return self.children.setdefault(node.move, Visit(node, self))

    def finding_at(self, step: int) -> Finding | None:
        count = bisect_right(self.findings, step, key=lambda finding: finding.step)
        return self.findings[count - 1] if count else None

    def walk(self) -> list[Visit]:
        """Parents before children."""
        found, waiting = [], [self]
        while waiting:
            found.append(waiting.pop())
            waiting += reversed(found[-1].children.values())
        return found


class Step(NamedTuple):
    what: str
    visit: Visit
    node: Node  # what a board should show
    details: dict[str, Any]


@dataclass(eq=False)
class Trace:
    algorithm: str
    size: int  # the depth in moves, or the number of simulations
    root: Visit
    steps: list[Step] = field(default_factory=list)

    def tell(self, what: str, visit: Visit, node: Node | None = None, **details: Any) -> int:
        self.steps.append(Step(what, visit, node or visit.node, details))
        return len(self.steps) - 1


def trace(state: State, algorithm: str, size: int) -> Work[Trace]:
    found = Trace(algorithm, size, Visit(Node(state)))
    if algorithm == "mcts":
        yield from _trace_monte_carlo(found)
        return found
    watcher = _Watcher(found)
    search = Search(False, MOST_NODES, prunes=algorithm == "alpha-beta", watch=watcher.note)
    try:
        yield from search.work(Call(state, size))
    except BudgetSpent:
        raise InvalidInput(
            f"depth {size}: {algorithm} would visit more than {MOST_NODES:,} positions"
        ) from None
    return found


def fitting_depth(state: State, nodes: int) -> Work[int]:
    """The greatest depth at which plain minimax stays within so many positions."""
    for depth in range(1, DEEPEST + 1):
        search = Search(False, nodes, prunes=False)
        try:
            yield from search.work(Call(state, depth))
        except BudgetSpent:
            return max(1, depth - 1)
        if not search.met_horizon:
            break
    return depth


class _Watcher:
    """Turns the notes of a depth-first search into steps."""

    def __init__(self, found: Trace) -> None:
        self._trace = found
        self._line: list[Visit] = []  # entered, and not yet answered

    def note(self, note: Note) -> None:
        what, call, entry, moves = note
        if what in ("improve", "cut"):
            visit = self._line[-1]
        elif what in ("mean", "best"):
            visit = self._line.pop()
        elif self._line:
            visit = self._line[-1].child(self._line[-1].node.reach([call.move]))
        else:
            visit = self._trace.root
        step = self._trace.tell(
            what, visit, entry=entry, moves=moves, alpha=call.alpha, beta=call.beta
        )
        if entry is None:
            self._line.append(visit)
            visit.findings.append(Finding(step, "open"))
        elif what == "cut":
            for move in moves:
                visit.child(visit.node.reach([move])).findings.append(Finding(step, "cut"))
        else:
            kind = "so-far" if what == "improve" else entry.kind
            visit.findings.append(Finding(step, kind, entry.values))


def _trace_monte_carlo(found: Trace) -> Work[None]:
    """As a bot would search: from the mover's view, with the unknown pieces dealt afresh."""
    state = found.root.node.state
    seat = ALL_SEEING if state.to_move == CHANCE else state.to_move
    search = MonteCarlo(viewed_by(state, seat), Random(0))
    found.root.findings.append(Finding(0, "open"))
    for number in range(1, found.size + 1):
        simulation = search.simulate()
        path = _tell_descent(found, simulation, number)
        end = path[-1][1].reach(simulation.play_out)
        told = {"number": number, "margins": simulation.margins}
        found.tell("play-out", path[-1][0], end, moves=simulation.play_out, **told)
        step = found.tell("back-up", path[-1][0], end, count=len(simulation.descent), **told)
        tallies = [search.root, *(descent.tally for descent in simulation.descent)]
        for (visit, _), tally in zip(path, tallies, strict=True):
            visits = visit.findings[-1].visits + 1
            visit.findings.append(Finding(step, "sampled", tuple(tally.values), visits))
        yield number / found.size
    best = found.root.children[search.best_move()]
    found.tell("done", best, number=found.size, visits=best.findings[-1].visits)


def _tell_descent(found: Trace, simulation: Simulation, number: int) -> list[tuple[Visit, Node]]:
    """The path, with each place as it looked in this simulation's deal."""
    path = [(found.root, Node(simulation.start))]
    for descent in simulation.descent:
        node = path[-1][1].reach([descent.move])
        visit = path[-1][0].child(node)
        path.append((visit, node))
        step = found.tell(
            _phase(descent), visit, node, number=number, seat=descent.mover, choice=descent.choice
        )
        if not visit.findings:
            visit.findings.append(Finding(step, "open"))
    return path


def _phase(descent: Descent) -> str:
    if descent.mover == CHANCE:
        return "draw"
    return "expand" if descent.choice is None else "select"
