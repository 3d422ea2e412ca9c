"""What a position is worth with best play, and how sure that is."""

import math
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count
from typing import Any

from toolkit.inputs.arguments import check_by, check_count, check_seconds
from toolkit.model.abilities import MayBeSmall
from toolkit.model.game import State, check_state
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something
from toolkit.search.budget import Budget, BudgetSpent, deepen
from toolkit.search.depth_first import Search
from toolkit.search.equilibria.equilibrium import Equilibrium, covering, find_equilibrium
from toolkit.search.equilibria.stages import Unsolvable
from toolkit.search.ratings import DEALS, error_of_mean, guesses, rate_from_view
from toolkit.search.solution import Solution
from toolkit.search.values import SAME, Number, Values, expected, with_tie_break, without_tie_break
from toolkit.search.verdicts import meets_a_secret
from toolkit.search.work import Work, finish

DEFAULT_MAX_NODES = 200_000
# A tie-break tips a margin by so little that the nearest plain fraction is the margin itself.
TIP, PLAINEST = Fraction(1, 2**127 - 1), 10**15


def solve(
    state: State,
    depth: int | None = None,
    *,
    by: str = "move",
    seconds: float | None = None,
    max_nodes: int | None = None,
    open_hand: bool = False,
) -> Solution:
    """Work out what a state is worth with best play, and which moves are best.

    It looks `depth` moves ahead, or with `by="turn"` whole turns; None is to the end. The budget
    is `seconds`, `max_nodes` or both, and otherwise 200,000 nodes. If that is too little, the
    answer is that of the deepest search that finished, and says so. One move deep always does.

    It goes by what the mover knows: an equilibrium in a small game, and otherwise an estimate.
    With `open_hand`, every seat sees every hand. The result is a `Solution`.

    >>> import toolkit as tk
    >>> solution = tk.solve(tk.load("tic-tac-toe").new().play("a1"))
    >>> solution.best, solution.value, solution.exact
    (['b2'], Fraction(0, 1), True)
    >>> tk.solve(tk.load("kuhn-poker").new()).value
    Fraction(-1, 18)
    """
    _check_arguments(state, depth, by, seconds, max_nodes)
    nodes = max_nodes or (math.inf if seconds else DEFAULT_MAX_NODES)
    solver = _Solver(
        state, by, bool(open_hand), Budget(nodes, time.monotonic() + (seconds or math.inf))
    )
    return solver.solve(depth)


class _Solver:
    def __init__(self, state: State, by: str, open_hand: bool, budget: Budget) -> None:
        self._state, self._by, self._budget = state, by, budget
        self._mover = None if state.to_move == CHANCE else state.to_move
        self._open_hand = open_hand and state.game.has_secrets
        # Our adapters' games begin before any deal, so all seats know their start.
        is_start = isinstance(state.game, MayBeSmall) and state == state.game.new()
        self._is_known = self._open_hand or is_start or not hides_something(state)
        self._needs_equilibrium = False

    def solve(self, depth: int | None) -> Solution:
        state, is_whole = self._state, depth is None and not self._open_hand
        if is_whole and state.game.has_secrets and (found := finish(covering(state))):
            return self._in_equilibrium(found)
        if is_whole and self._mover is not None and not self._is_known:
            return self._estimated()

        # Half the budget goes on the whole question, and the rest on ever deeper parts of it.
        half, solution = self._share(0.5), None
        with suppress(BudgetSpent):
            solution = finish(self._search(depth, self._by, half))
        if is_whole and self._is_known and self._needs_equilibrium:
            with suppress(Unsolvable):
                return self._in_equilibrium(finish(find_equilibrium(state, self._share(0.5))))
        solution = solution or self._deepened(depth, half.spent)
        # In our own games a secret may be far off. In others, such a search has seen little.
        is_blind = solution.stops_at_secrets and isinstance(state.game, MayBeSmall)
        return self._estimated() if is_whole and is_blind and self._mover is not None else solution

    def _share(self, share: float) -> Budget:
        now = time.monotonic()
        return Budget(self._budget.nodes * share, now + (self._budget.deadline - now) * share)

    def _deepened(self, depth: int | None, spent: int) -> Solution:
        shallow = finish(self._search(0 if depth == 0 else 1, "move", Budget(spent=spent)))
        if shallow.cut_off_at is None:
            return shallow
        rest, first = replace(self._budget, spent=shallow.nodes), 1 if self._by == "turn" else 2
        deepening = deepen(
            lambda reach: self._search(reach, self._by, rest),
            count(first) if depth is None else range(first, depth + 1),
            is_enough=lambda solution: solution.cut_off_at is None,
        )
        return replace(finish(deepening) or shallow, nodes=rest.spent)

    def _search(self, depth: int | None, by: str, budget: Budget) -> Work[Solution]:
        """Of the state or, if it has secrets, of several guesses at them."""
        state, stopped = self._state, set()
        deals = [state] if self._is_known else guesses(state.view(self._mover), DEALS)

        def stops_at(each: State) -> bool:
            if meets_a_secret(each):
                stopped.add(each)
            return each in stopped

        keeps_secrets = state.game.has_secrets and self._is_known and not self._open_hand
        judge = partial(with_tie_break, tip=TIP)
        search = Search(
            by == "turn", budget, judge=judge, stops_at=stops_at if keeps_secrets else None
        )
        try:
            results = []
            for deal in deals:
                results.append((yield from search.solve(deal, depth)))
        finally:
            self._needs_equilibrium |= search.met_cycle or search.met_mix or bool(stopped)
        values, by_move = results[0] if self._is_known else _means(results, self._mover)
        is_duel = state.game.players == 2 and state.game.is_constant_sum
        return replace(
            self._solution(values, by_move),
            method="max-n" if not is_duel else "expectimax" if search.met_chance else "alpha-beta",
            nodes=budget.spent,
            by=by,
            cut_off_at=depth if search.met_horizon else None,
            open_hand=self._open_hand and (search.met_secret or hides_something(state)),
            repeats=search.met_cycle,
            stops_at_secrets=bool(stopped),
            error=None
            if self._is_known
            else error_of_mean([v[self._mover or 0] for v, _ in results]),
        )

    def _in_equilibrium(self, found: Equilibrium) -> Solution:
        state, policy = self._state, found.policy(self._state)
        if self._mover is None:
            by_move = {move: found.values_at(state.play(move)) for move in policy}
        else:
            by_move, seat = found.move_values(state), self._mover
            best = max(by_move.values(), key=lambda values: values[seat])
            if best[seat] - expected(policy, by_move)[seat] > SAME and found.method != "CFR+":
                policy = {}  # play never comes here, and the equilibrium does not mind a bad move
        error = float(found.exploitability) if found.method == "CFR+" else None
        return replace(
            self._solution(expected(policy, by_move) if policy else best, by_move, SAME),
            method=found.method,
            nodes=sum(len(stage.states) for stage in found.induction.stages.values()),
            policy={} if self._mover is None else policy,
            may_have_others=found.may_have_others and state.game.has_secrets,
            error=error,
        )

    def _estimated(self) -> Solution:
        budget = replace(self._budget, nodes=self._budget.nodes / DEALS)
        ratings = finish(rate_from_view(self._state.view(self._mover), ending=budget))
        best = ratings.verdict(ratings.ranked[0])
        by_move = {move: ratings.values(move) for move in ratings.verdicts}
        method = "guesses" if best.remark else "estimate"
        return replace(self._solution(best.values, by_move, SAME), method=method, error=best.error)

    def _solution(self, values: Values, by_move: Mapping[str, Values], same: float = 0) -> Solution:
        seat = self._mover or 0
        most = max((each[seat] for each in by_move.values()), default=0)
        best = [move for move, each in by_move.items() if most - each[seat] <= same]
        return Solution(
            game=self._state.game.name,
            seat=seat,
            values=list(map(_plain, values)),
            move_values={move: _plain(each[seat]) for move, each in by_move.items()},
            best=[] if self._mover is None else best,
            method="",
        )


def _means(
    results: Sequence[tuple[Values, dict[str, Values]]], mover: int | None
) -> tuple[Values, dict[str, Values]]:
    """The mover must make one move for all guesses. Chance's moves may differ between them."""
    shares = dict.fromkeys(range(len(results)), Fraction(1, len(results)))
    if mover is None or not results[0][1]:
        return expected(shares, {at: values for at, (values, _) in enumerate(results)}), {}
    by_move = {
        move: expected(shares, {at: each[move] for at, (_, each) in enumerate(results)})
        for move in results[0][1]
    }
    return max(by_move.values(), key=lambda values: values[mover]), by_move


def _plain(value: Number) -> Number:
    """Without its share of any tie-break."""
    if isinstance(value, float):
        return value
    plain = Fraction(value).limit_denominator(PLAINEST)
    return without_tie_break(plain if abs(plain - value) <= 1000 * TIP else Fraction(value))


def _check_arguments(state: Any, depth: Any, by: Any, seconds: Any, max_nodes: Any) -> None:
    check_state(state)
    check_by(by)
    check_count("depth", depth, least=0)
    check_count("max_nodes", max_nodes, least=1)
    check_seconds(seconds)
