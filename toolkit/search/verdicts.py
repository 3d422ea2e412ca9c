"""Values that say how sure they are, and the two ways of getting them within a budget."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from itertools import chain, count
from random import Random
from statistics import NormalDist, pvariance, variance
from typing import Any, Literal, NamedTuple, get_args

from toolkit.model.abilities import is_secret_draw, is_small
from toolkit.model.game import Game, State, View
from toolkit.model.notation import begins_with
from toolkit.model.secrets import hides_something
from toolkit.search.budget import Budget, BudgetSpent, deepen
from toolkit.search.depth_first import Call, Search, Table
from toolkit.search.equilibria.equilibrium import Equilibrium, covering
from toolkit.search.equilibria.sourcing import values_in
from toolkit.search.forecast import is_resting_point
from toolkit.search.mcts import MonteCarlo, Simulation
from toolkit.search.sources import by_odds, by_way_of, judged, over_guesses, scored, sourced
from toolkit.search.turns import LONGEST_TURN
from toolkit.search.values import Values
from toolkit.search.work import Work

Basis = Literal["estimated", "cut-off", "proved"]
LEAST_SURE_FIRST: tuple[Basis, ...] = get_args(Basis)
# What a value rests on, where its basis alone would mislead:
# - "equilibrium": the players mix their moves, or go by what they believe
# - "one-of-several": that, and another equilibrium may give other values
# - "guesses": the game was solved to its end, for each of several guesses at the secrets
# - "this-turn": it is the score at the end of this turn, with no forecast
# - "evaluation": it is in the terms of a user's own evaluation, even at the end of the game
Remark = Literal["", "equilibrium", "one-of-several", "guesses", "this-turn", "evaluation"]
Moves = Callable[[State], list[str]]  # those that a search tries
Line = tuple[str, ...]  # of moves

MEASURING = 0.35  # the share of an estimate's simulations that count towards it
HOPELESS = 4  # a deeper search is not begun if it looks like costing this many times what is left
GROWTH = 8  # times `next_nodes`, for each turn after the next
LINES_PER_NODE = 2.5  # that a search of one turn may get through, since its lines meet
PROBES = 24
SMALL_GAME_NODES = 50_000
Z_95 = NormalDist().inv_cdf(0.975)  # standard errors in half of a 95% interval


class Verdict(NamedTuple):
    values: Values
    basis: Basis
    error: float = 0  # if estimated: how far the luck of sampling alone may have moved it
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
    return Verdict(judged(state), "proved" if state.to_move is None else "cut-off")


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
    states: Collection[State],
    nodes: int,
    most_turns: float = math.inf,
    open_hand: bool = False,
    next_nodes: float = math.inf,
    moves: Moves = State.moves,
    table: Table | None = None,
) -> Work[dict[State, Verdict] | None]:
    """Search all the states equally far, turn by turn, as far as a budget of nodes reaches.

    The result is None if it does not even reach the end of this turn. The next may take
    `next_nodes`, and only if that is enough do later ones get more. Unless hands are open, a line
    stops where something is hidden. Calls that are alike may share a `table` of this turn.
    """
    if most_turns == math.inf and (proofs := (yield from _to_the_end(states, open_hand))):
        return proofs
    if not states or (yield from _is_turn_too_wide(states, nodes, moves)):
        return None
    budget = Budget(nodes + len(states))
    found: dict[State, Verdict] = {}
    costs = [0]  # of each pass, in nodes
    new_search = partial(_search_of, next(iter(states)).game, budget, open_hand, moves)

    def search_to(further: int) -> Work[bool]:
        """Bring `found` so many turns past this one, and say whether to stop there."""
        deeper, spent_before = {}, budget.spent
        search = new_search(None if further else table)  # for all, since their lines may meet
        for state in dict.fromkeys(states):
            if state not in found or found[state].basis != "proved":
                deeper[state] = yield from _search_turns(search, state, further)
                if search.met_cycle:  # what it has stored holds only for lines from this state
                    search = new_search(None)
                yield budget.spent / budget.nodes
        costs.append(budget.spent - spent_before)
        last_cost, cost = costs[-2:]
        is_as_before = further and cost == last_cost
        if is_as_before and all(each.basis != "proved" for each in deeper.values()):
            return True  # every line has come to a deal or to its end
        found.update(deeper)
        allowed = next_nodes * (GROWTH if further else 1)
        budget.nodes = min(nodes + len(states), budget.spent + allowed)
        next_cost = cost * cost / (last_cost or len(states))
        return further + 1 >= most_turns or next_cost > HOPELESS * (budget.nodes - budget.spent)

    yield from deepen(search_to, count(), is_enough=bool)
    return found or None


def leaving_out(first_words: tuple[str, ...]) -> Moves:
    """The legal moves that do not begin so, unless there is no other."""

    def moves(state: State) -> list[str]:
        legal = state.moves()
        return [move for move in legal if not begins_with(move, first_words)] or legal

    return moves if first_words else State.moves


def _is_turn_too_wide(states: Collection[State], nodes: int, moves: Moves) -> Work[bool]:
    """Judged by a few random lines, since a search would spend all its nodes to find out."""
    open_states = [each for each in states if not is_resting_point(each.game, each.facts)]
    if not open_states or not open_states[0].game.search_turns:
        return False
    lines, rng = 0.0, Random(0)
    for state in rng.choices(open_states, k=PROBES):
        lines += _lines_like_one(state, moves, rng) * len(open_states) / PROBES
        if lines > LINES_PER_NODE * nodes:
            return True
        yield None
    return False


def _lines_like_one(state: State, moves: Moves, rng: Random) -> int:
    """How many would end the turn, if each had as many choices as one random line has."""
    lines = 1
    for _ in range(LONGEST_TURN):
        if is_resting_point(state.game, state.facts):
            break
        choices = moves(state)
        lines *= len(choices)
        state = state.play(rng.choice(choices))
    return lines


def _search_of(
    game: Game[Any], budget: Budget, open_hand: bool, moves: Moves, table: Table | None
) -> Search:
    stops_at = is_deal if open_hand else meets_a_secret
    return Search(
        True,
        budget,
        judge=judged,
        order=moves,
        stops_at=stops_at if game.has_secrets else None,
        late_draws=game.late_draws,
        table=table,
    )


def _search_turns(search: Search, state: State, further: int) -> Work[Verdict]:
    """To the end of this turn, and so many turns further."""
    turns = further + (not is_resting_point(state.game, state.facts))
    search.met_horizon = False
    values = yield from search.work(Call(state, turns))
    is_proved = not (search.met_horizon or search.met_cycle)
    return Verdict(values, "proved" if is_proved else "cut-off", turns=turns)


def _to_the_end(states: Collection[State], open_hand: bool) -> Work[dict[State, Verdict] | None]:
    """A small game has no forecast, so a search that stops short would call every move equal."""
    search, proofs = Search(True, Budget(SMALL_GAME_NODES), judge=scored), {}
    for state in states:
        if not is_small(state.game):
            return None
        if state.to_move is None or (open_hand and state.game.has_secrets):
            try:
                proofs[state] = Verdict((yield from search.work(Call(state, None))), "proved")
            except BudgetSpent:
                return None
        elif found := (yield from covering(state)):
            proofs[state] = verdict_in(found, values_in(found, state))
        else:
            return None
    return None if search.met_cycle else proofs


def estimate(view: View, simulations: int, seed: int = 0) -> Work[dict[str, Verdict]]:
    """Each move's mean result with the best play that a Monte Carlo search finds after it."""
    lines = [(move,) for move in view.game.moves(view.facts)]
    found = yield from estimate_lines(view, lines, simulations, seed)
    return {move: verdict for (move,), verdict in found.items()}


def estimate_lines(
    view: View, lines: Sequence[Line], simulations: int, seed: int
) -> Work[dict[Line, Verdict]]:
    """The search first explores, and then measures what it has found.

    The error allows for sampling alone, and not for better play that it has missed.
    """
    rng = Random(seed)
    search = MonteCarlo(view, rng)
    results: dict[Line, list[Values]] = {line: [] for line in lines}
    rounds = max(2, round(MEASURING * simulations / len(lines)))
    measuring = rng.sample(list(lines) * rounds, rounds * len(lines))
    # At random, since a rival's secret choices would fall into step with any fixed order.
    exploring = rng.choices(lines, k=max(0, simulations - len(measuring)))
    for done, line in enumerate([*exploring, *measuring]):
        search.explores = done < len(exploring)
        simulation = search.simulate(line)
        if not search.explores:
            results[line].append(_result_of(simulation))
        yield done / (len(exploring) + len(measuring))
    return mean_results(results, search.seat)


def mean_results(results: Mapping[Line, Sequence[Values]], seat: int) -> dict[Line, Verdict]:
    spread = pvariance([float(each[seat]) for each in chain(*results.values())])
    verdicts = {}
    for line, found in results.items():
        # A few results can agree by luck, so the spread of all results counts as one more of them.
        own = variance([float(each[seat]) for each in found]) + spread / len(found)
        error = Z_95 * math.sqrt(own / len(found))
        verdicts[line] = Verdict(over_guesses(found), "estimated", error)
    return verdicts


def _result_of(simulation: Simulation) -> Values:
    start, descent, play_out, margins, facts = simulation
    end = sourced(margins, State(start.game, facts), is_forecast=True)
    return by_way_of(start, [*(step.move for step in descent), *play_out], end)


def backed_up(state: State, by_move: Mapping[str, Verdict]) -> Verdict:
    """A position's verdict from those after all its moves. It is as doubtful as any of them."""
    bases = {verdict.basis for verdict in by_move.values()}
    basis = next(each for each in LEAST_SURE_FIRST if each in bases)
    turns = min(each.turns for each in by_move.values() if each.basis == basis)
    remark = max(each.remark for each in by_move.values() if each.basis == basis)
    if odds := state.odds():
        values = by_odds(state, odds, {move: each.values for move, each in by_move.items()})
        error = math.hypot(*(odds[move] * each.error for move, each in by_move.items()))
        return Verdict(values, basis, error, turns, remark)
    move, best = max(by_move.items(), key=lambda each: each[1].values[state.to_move or 0])
    values = by_way_of(state, [move], best.values)
    if best.basis == "cut-off":
        return best._replace(values=values, turns=turns)
    error = best.error or max(each.error for each in by_move.values())
    return Verdict(values, basis, error, turns, remark)


def before(state: State, moves: Sequence[str], end: State, verdict: Verdict) -> Verdict:
    """The verdict of the end of some moves, as seen from their start."""
    turns = verdict.turns + (verdict.basis == "cut-off" and is_resting_point(end.game, end.facts))
    return verdict._replace(values=by_way_of(state, moves, verdict.values), turns=turns)


def is_deal(state: State) -> bool:
    """A deal has far too many outcomes to search through, and scores nothing by itself."""
    return is_secret_draw(state.game, state.facts)


def is_large_deal(state: State) -> bool:
    return is_deal(state) and not is_small(state.game)


def meets_a_secret(state: State) -> bool:
    """Past here, a search of states would credit some mover with what they cannot know."""
    return state.game.has_secrets and (is_deal(state) or hides_something(state))
