"""Values that say how sure they are, and the two ways of getting them within a budget."""

import math
from collections.abc import Collection, Mapping
from fractions import Fraction
from itertools import chain, count
from random import Random
from statistics import NormalDist, fmean, pvariance, variance
from typing import Literal, NamedTuple, get_args

from toolkit.model.abilities import is_secret_draw, is_small
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something
from toolkit.search.budget import Budget, BudgetSpent, deepen
from toolkit.search.depth_first import Call, Search
from toolkit.search.equilibria.equilibrium import Equilibrium, covering
from toolkit.search.forecast import forecast, is_resting_point
from toolkit.search.mcts import MonteCarlo
from toolkit.search.values import Values, expected, with_tie_break
from toolkit.search.work import Work

Basis = Literal["estimated", "cut-off", "proved"]
LEAST_SURE_FIRST: tuple[Basis, ...] = get_args(Basis)
# What a value rests on, where its basis alone would mislead:
# - "equilibrium": the players mix their moves, or go by what they believe
# - "one-of-several": that, and another equilibrium may give other values
# - "guesses": the game was solved to its end, for each of several guesses at the secrets
# - "this-turn": it is the score at the end of this turn, with no forecast
Remark = Literal["", "equilibrium", "one-of-several", "guesses", "this-turn"]

MEASURING = 0.35  # the share of an estimate's simulations that count towards it
HOPELESS = 4  # a deeper search is not begun if it looks like costing this many times what is left
SMALL_GAME_NODES = 50_000
Z_95 = NormalDist().inv_cdf(0.975)  # standard errors in half of a 95% interval


class Verdict(NamedTuple):
    values: Values
    basis: Basis
    error: float = 0  # if estimated: half the width of a 95% interval
    turns: int = 0  # if cut off: after how many turns, at the least
    remark: Remark = ""

    @property
    def reach(self) -> float:
        """How well founded it is. Sampling is done where no search gets to the end of the turn."""
        if self.basis == "proved" or self.remark == "guesses":
            return math.inf
        return self.turns if self.basis == "cut-off" else 0.5


def static_verdict(state: State) -> Verdict:
    """The forecast of a state as it stands, with no search."""
    return Verdict(_forecast(state), "proved" if state.to_move is None else "cut-off")


def verdict_in(found: Equilibrium, values: Values) -> Verdict:
    """Of values that an equilibrium gives."""
    if found.method == "CFR+":
        return Verdict(values, "estimated", float(found.exploitability), remark="equilibrium")
    if not found.root.game.has_secrets:
        return Verdict(values, "proved")
    return Verdict(
        values, "proved", remark="one-of-several" if found.may_have_others else "equilibrium"
    )


def look_ahead(
    states: Collection[State], nodes: int, most_turns: float = math.inf, open_hand: bool = False
) -> Work[dict[State, Verdict] | None]:
    """Search all the states equally far, turn by turn, as far as a budget of nodes reaches.

    The result is None if it does not even reach the end of this turn. Unless hands are open, a
    line stops where something is hidden.
    """
    if most_turns == math.inf and (proofs := (yield from _to_the_end(states, open_hand))):
        return proofs
    budget = Budget(nodes + len(states))
    found: dict[State, Verdict] = {}
    costs = [0]  # of each pass, in nodes

    def search_to(further: int) -> Work[bool]:
        """Bring `found` so many turns past this one, and say whether to stop there."""
        deeper, spent_before = {}, budget.spent
        for state in dict.fromkeys(states):
            if state not in found or found[state].basis != "proved":
                deeper[state] = yield from _search_turns(state, further, budget, open_hand)
                yield budget.spent / budget.nodes
        costs.append(budget.spent - spent_before)
        last_cost, cost = costs[-2:]
        if cost == last_cost and all(each.basis != "proved" for each in deeper.values()):
            return True  # every line has come to a deal or to its end
        found.update(deeper)
        next_cost = cost * cost / (last_cost or len(states))
        return further + 1 >= most_turns or next_cost > HOPELESS * (budget.nodes - budget.spent)

    yield from deepen(search_to, count(), is_enough=bool)
    return found or None


def _search_turns(state: State, further: int, budget: Budget, open_hand: bool) -> Work[Verdict]:
    """To the end of this turn, and so many turns further."""
    turns = further + (not is_resting_point(state.game, state.facts))
    search = Search(
        True, budget, judge=_forecast, stops_at=is_deal if open_hand else meets_a_secret
    )
    values = yield from search.work(Call(state, turns))
    is_proved = not (search.met_horizon or search.met_cycle)
    return Verdict(values, "proved" if is_proved else "cut-off", turns=turns)


def _to_the_end(states: Collection[State], open_hand: bool) -> Work[dict[State, Verdict] | None]:
    """A small game has no forecast, so a search that stops short would call every move equal."""
    search, proofs = Search(True, Budget(SMALL_GAME_NODES), judge=with_tie_break), {}
    for state in states:
        if not is_small(state.game):
            return None
        if state.to_move is None or (open_hand and state.game.has_secrets):
            try:
                proofs[state] = Verdict((yield from search.work(Call(state, None))), "proved")
            except BudgetSpent:
                return None
        elif found := (yield from covering(state)):
            proofs[state] = verdict_in(found, found.values_at(state))
        else:
            return None
    return None if search.met_cycle else proofs


def estimate(view: View, simulations: int, seed: int = 0) -> Work[dict[str, Verdict]]:
    """Each move's mean result with the best play that a Monte Carlo search finds after it.

    The search first explores, and then measures what it has found. The interval allows for
    sampling alone, and not for better play that it has missed.
    """
    rng = Random(seed)
    search, moves = MonteCarlo(view, rng), view.game.moves(view.facts)
    results: dict[str, list[Values]] = {move: [] for move in moves}
    rounds = max(2, round(MEASURING * simulations / len(moves)))
    measuring = rng.sample(list(moves) * rounds, rounds * len(moves))
    # At random, since a rival's secret choices would fall into step with any fixed order.
    exploring = rng.choices(moves, k=max(0, simulations - len(measuring)))
    for done, move in enumerate([*exploring, *measuring]):
        search.explores = done < len(exploring)
        margins = search.simulate(move).margins
        if not search.explores:
            results[move].append(margins)
        yield done / (len(exploring) + len(measuring))
    spread = pvariance([float(each[search.seat]) for each in chain(*results.values())])
    verdicts = {}
    for move, found in results.items():
        # A few results can agree by luck, so the spread of all results counts as one more of them.
        own = variance([float(each[search.seat]) for each in found]) + spread / len(found)
        means = tuple(map(fmean, zip(*found, strict=True)))
        verdicts[move] = Verdict(means, "estimated", error=Z_95 * math.sqrt(own / len(found)))
    return verdicts


def backed_up(mover: int, odds: Mapping[str, Fraction], by_move: Mapping[str, Verdict]) -> Verdict:
    """A position's verdict from those of all its moves. It is as doubtful as any of them."""
    bases = {verdict.basis for verdict in by_move.values()}
    basis = next(each for each in LEAST_SURE_FIRST if each in bases)
    turns = min((each.turns for each in by_move.values() if each.basis == "cut-off"), default=0)
    remark = max(each.remark for each in by_move.values() if each.basis == basis)
    if mover == CHANCE:
        values = expected(odds, {move: each.values for move, each in by_move.items()})
        error = math.hypot(*(odds[move] * each.error for move, each in by_move.items()))
        return Verdict(values, basis, error, turns, remark)
    best = max(by_move.values(), key=lambda verdict: verdict.values[mover])
    if best.basis == "cut-off":
        return best._replace(turns=turns)
    error = best.error or max(each.error for each in by_move.values())
    return Verdict(best.values, basis, error, turns, remark)


def is_deal(state: State) -> bool:
    """A deal has far too many outcomes to search through, and scores nothing by itself."""
    return is_secret_draw(state.game, state.facts)


def meets_a_secret(state: State) -> bool:
    """Past here, a search of states would credit some mover with what they cannot know."""
    return state.game.has_secrets and (is_deal(state) or hides_something(state))


def _forecast(state: State) -> Values:
    return forecast(state.game, state.facts)
