"""Checks of the four steps of Monte Carlo tree search, and of the whole.

The student's tree is a networkx graph. A node is the tuple of the moves that lead to it, and has
a `state`, its `visits` and the `total` of P1's margins in them.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random
from typing import Any

import networkx as nx
from scipy.stats import binom

from toolkit.exercises.answers import Answer, Wrong, is_same, text_of
from toolkit.exercises.positions import small_positions
from toolkit.exercises.values import margin, random_outcomes, solved
from toolkit.inputs.errors import shown
from toolkit.language.formatting import seat_name
from toolkit.model.game import State

Line = tuple[str, ...]
Score = Callable[[float, int, int, float], float]  # of the mover's total, visits, parent's and c

PLAY_OUTS = 600
SPREADS = 30  # how many different ones are sampled
UNLIKELY = 1e-8  # so that luck does not fail a right answer
SIMULATIONS = 400
SEARCHES = 12
TRIES = 3  # a right search may be unlucky once
HUGE_C = 100_000  # beside its bonus no mean matters


def check_play_out(answer: Answer, starts: Sequence[State]) -> str:
    cases: dict[object, State] = {}
    for state, spread in (spreads := random_outcomes(starts)).items():
        cases.setdefault((state.to_move, *spread.items()), state)
    # Every kind of mover must be among them, though chance may move only in larger positions.
    states = [each for at, each in enumerate(cases.values()) if at < SPREADS or each.odds()]
    for state in states[: 2 * SPREADS]:
        results = _play_outs(answer, state, PLAY_OUTS)
        counts, spread = Counter(results), spreads[state]
        if impossible := [each for each in counts if each not in spread]:
            ends = ", ".join(map(text_of, spread))
            raise Wrong(
                f"{answer.call} gave {text_of(impossible[0])}, but P1's margin at the end of the "
                f"game can only be: {ends}."
            )
        for end, odds in spread.items():
            chances = binom(PLAY_OUTS, float(odds))
            if min(chances.cdf(counts[end]), chances.sf(counts[end] - 1)) < UNLIKELY:
                advice = f"Chance draws by its odds: {text_of(state.odds())}."
                raise Wrong(
                    f"{answer.call} gave {text_of(end)} in {counts[end]} of {PLAY_OUTS} calls, but "
                    f"random play does in about {float(odds) * PLAY_OUTS:.0f}.\n"
                    + (advice if state.odds() else "A player makes each move equally often.")
                )
        if _play_outs(answer, state, 30) != results[:30]:
            raise Wrong("The same seed gave other results. Draw from rng, and not from random.")
    return "Its results come as often as they should."


def _play_outs(answer: Answer, state: State, count: int) -> list[Any]:
    rng = Random(0)
    return [answer.number(state, state=state, rng=rng) for _ in range(count)]


def _ucb(total: float, visits: int, parents: int, c: float) -> float:
    return total / visits + c * math.sqrt(math.log(parents) / visits)


SLIPS_IN_UCB: list[tuple[Score, str]] = [
    (lambda t, n, p, c: t / n, "That goes by the mean alone, with no bonus."),
    (lambda t, n, p, c: _ucb(t * n, n, p, c), "That goes by the total, and not by the mean."),
    (lambda t, n, p, c: _ucb(t, n, p, -c), "The bonus is always added, whoever is to move."),
    (lambda t, n, p, c: t / n + c * math.sqrt(p / n), "The logarithm is missing."),
    (lambda t, n, p, c: t / n + c * math.log(p) / n, "The square root is missing."),
]


def check_select(answer: Answer, starts: Sequence[State]) -> str:
    rng = Random(0)
    states = [state for state in small_positions(starts) if not state.odds()]
    forks = [next(s for s in states if s.to_move == seat and s.moves()[1:]) for seat in (0, 1)]
    cases = []
    for most, state, c in product([2, 4, 8, 30, 200], forks * 20, [1, 2]):
        visits = [rng.randint(1, most) for _ in state.moves()]
        cases.append((state, c, [(rng.randint(-each, each), each) for each in visits]))
    cases.sort(key=lambda case: sum(visits for _, visits in case[2]))

    def picks(score: Score, sign: int, c: float, tallies: list[tuple[int, int]]) -> list[int]:
        parents = 1 + sum(visits for _, visits in tallies)
        scores = [score(sign * total, visits, parents, c) for total, visits in tallies]
        return [at for at, each in enumerate(scores) if is_same(each, max(scores))]

    def chosen(state: State, c: float, tallies: list[tuple[int, int]]) -> int:
        tree, node = nx.DiGraph(), ()
        tree.add_node(node, state=state, visits=1 + sum(n for _, n in tallies), total=0)
        for move, (total, visits) in zip(state.moves(), tallies, strict=True):
            tree.add_node((move,), state=state.play(move), visits=visits, total=total)
            tree.add_edge(node, (move,))
        children = list(tree.successors(node))
        if (child := answer(state, tree=tree, node=node, c=c)) not in children:
            raise answer.of_another_kind(child, f"one of the node's children, {children}")
        return children.index(child)

    # One choice says little about its cause, so a slip must explain them all.
    choices = [chosen(*case) for case in cases]

    def explains(score: Score, turns_round: bool = True) -> bool:
        return all(
            choice in picks(score, -1 if state.to_move and turns_round else 1, c, tallies)
            for choice, (state, c, tallies) in zip(choices, cases, strict=True)
        )

    for choice, (state, c, tallies) in zip(choices, cases, strict=True):
        sign, parents = -1 if state.to_move else 1, 1 + sum(visits for _, visits in tallies)
        if choice not in picks(_ucb, sign, c, tallies):
            chosen(state, c, tallies)
            mover = seat_name(state.to_move or 0)
            lines = [f"{answer.call} chose {state.moves()[choice]!r}."]
            lines.append(f"The node has {parents} visits, and {mover} is to move.")
            lines += [
                f"{move}: total {total}, visits {visits}, so its score for {mover} is "
                f"{sign * total / visits + 0:.2f} + {_ucb(0, visits, parents, c):.2f}."
                for move, (total, visits) in zip(state.moves(), tallies, strict=True)
            ]
            if explains(_ucb, turns_round=False):
                lines.append("A total is P1's. For P2, turn its sign round.")
            lines += [said for slip, said in SLIPS_IN_UCB if explains(slip)]
            raise Wrong("\n".join(lines))
    return f"It chooses rightly in all {len(cases)} trees."


def _tree_of(start: State, lines: Iterable[Line]) -> nx.DiGraph:
    """Parents come first. Each node has figures of its own, which an answer must not lose."""
    tree = nx.DiGraph()
    tree.add_node((), state=start, visits=9, total=2)
    for line in lines:
        state = tree.nodes[line[:-1]]["state"].play(line[-1])
        tree.add_node(line, state=state, visits=max(1, 9 - 2 * len(line)), total=-1)
        tree.add_edge(line[:-1], line)
    return tree


def _about(node: dict[str, Any]) -> str:
    return f"visits {shown(node.get('visits'))} and total {shown(node.get('total'))}"


def check_expand(answer: Answer, starts: Sequence[State]) -> str:
    start = next(
        s for s in small_positions(starts) if s.moves() and len(s.play(s.moves()[0]).moves()) > 2
    )
    first = (start.moves()[0],)
    for node, tried, seed in product([(), first], range(3), range(4)):
        state = start.play(*node) if node else start
        lines = [node] * bool(node) + [(*node, move) for move in state.moves()[:tried]]
        before, tree = _tree_of(start, lines), _tree_of(start, lines)
        child = answer(state, tree=tree, node=node, rng=Random(seed))
        answer.arguments = (before, node, Random(seed))
        untried = [(*node, move) for move in state.moves()[tried:]]
        if child not in untried:
            raise answer.of_another_kind(child, f"one of the children that are missing: {untried}")
        if set(tree.edges) != {*before.edges, (node, child)} or len(tree) != len(before) + 1:
            raise Wrong(
                f"{answer.call} should add one node, {child}, and an edge to it from {node}."
            )
        if tree.nodes[child].get("state") != state.play(child[-1]):
            raise Wrong(
                f"After {answer.call}, the new node's state is not that after {child[-1]!r}."
            )
        if [tree.nodes[child].get(name) for name in ("visits", "total")] != [0, 0]:
            found = _about(tree.nodes[child])
            raise Wrong(f"After {answer.call}, the new node has {found}. Both start at 0.")
    return "It adds one new child each time."


def check_back_up(answer: Answer, starts: Sequence[State]) -> str:
    start = state = starts[0]
    line: list[str] = []
    while state.moves() and len(line) < 4:
        line.append(state.moves()[0])
        state = state.play(line[-1])
    paths = [tuple(line[:depth]) for depth in range(len(line) + 1)]
    lines = [*paths[1:], *((move,) for move in start.moves()[1:2])]
    for node, result in product(paths, (1, -1, 0)):
        before, tree = _tree_of(start, lines), _tree_of(start, lines)
        answer(None, tree=tree, node=node, result=result)
        answer.arguments = (before, node, result)
        for each, old in before.nodes.items():
            is_on_path = each == node[: len(each)]
            right = old | {
                "visits": old["visits"] + is_on_path,
                "total": old["total"] + is_on_path * result,
            }
            if (found := tree.nodes[each]) != right:
                advice = "A total is always P1's, and is added to."
                if found == old or not is_on_path:
                    advice = "The node itself and all above it count the result, and no others."
                raise Wrong(
                    f"After {answer.call}, the node {each} has {_about(found)}. It had "
                    f"{_about(old)}, and should now have {_about(right)}.\n{advice}"
                )
    return "The result reaches every node on the path, and no other."


def check_search(answer: Answer, starts: Sequence[State]) -> str:
    values = solved(starts, margin)

    def best(state: State) -> list[str]:
        return [move for move in state.moves() if values[state.play(move)] == values[state]]

    telling = [state for state in values if not state.odds() and best(state) != state.moves()]
    states = telling[:: max(1, len(telling) // SEARCHES)]
    for state, simulations in product(states, (1, 2, 3, 10, 40)):
        _searched(answer, state, simulations, 0)
    for state in states:
        for seed in range(TRIES):
            visits = _visits(_searched(answer, state, SIMULATIONS, seed))
            if 2 * sum(visits.get(move, 0) for move in best(state)) > SIMULATIONS * (
                1 + len(best(state)) / len(state.moves())
            ):
                break
        else:
            raise Wrong(
                f"{answer.call} spent its visits so: {visits}. Nearly all should go to "
                f"{' or '.join(best(state))}.\nDoes it select until a node is over or has a move "
                "untried, and back up the result of a play-out from the new node?"
            )
    for state in states:
        visits = _visits(_searched(answer, state, 40, 0, c=HUGE_C))
        if max(visits.values()) > min(visits.values()) + 1:
            raise Wrong(
                f"{answer.call} spent its visits so: {visits}. With so great a c they should be "
                "even.\nIs c handed on to select?"
            )
    return f"Its counts add up, and it settles on the best move in all {len(states)} positions."


def _visits(tree: nx.DiGraph) -> dict[str, int]:
    return {child[0]: tree.nodes[child]["visits"] for child in tree.successors(())}


def _searched(answer: Answer, state: State, simulations: int, seed: int, **more: int) -> nx.DiGraph:
    tree = answer(state, state=state, simulations=simulations, rng=Random(seed), **more)
    answer.arguments = (state, simulations, Random(seed), *more.values())
    if not (isinstance(tree, nx.DiGraph) and () in tree):
        raise answer.of_another_kind(tree, "a tree whose root is ()")
    for node, own in tree.nodes.items():
        if not {"state", "visits", "total"} <= own.keys():
            raise Wrong(f"After {answer.call}, the node {node} lacks its state, visits or total.")
    if (visits := tree.nodes[()]["visits"]) != simulations:
        raise Wrong(f"After {answer.call}, the root has {visits} visits. Each simulation is one.")
    for node, own in tree.nodes.items():
        below = sum(tree.nodes[child]["visits"] for child in tree.successors(node))
        if own["state"].to_move is None:
            is_right = own["visits"] and own["total"] == own["visits"] * margin(own["state"])
            rule = f"The game is over there, so each visit adds {margin(own['state'])}."
        else:
            is_right = own["visits"] == below + bool(node)
            rule = f"Its children have {below} visits. A simulation ends at a node only when "
            rule += "that is new, or the game is over."
        if not is_right:
            raise Wrong(f"After {answer.call}, the node {node} has {_about(own)}.\n{rule}")
    return tree
