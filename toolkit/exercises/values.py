"""Checks of what a position is worth: by minimax, by expectimax, and to a depth."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal

import networkx as nx

from toolkit.exercises.answers import Answer, Wrong, text_of
from toolkit.exercises.positions import small_positions
from toolkit.inputs.errors import shown
from toolkit.language.formatting import seat_name
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.search.values import Number, standing

Solved = dict[State, Number]  # positions and their values, smallest first
Slips = Iterator[tuple[Number, str]]
Counting = Literal["turns", "moves", "early"]  # how depth is counted: rightly, or with a slip
MOST_TURNS = 2


def margin(state: State) -> Number:
    return standing(state)[0]


def share_of_win(state: State) -> Number:
    return Fraction(0 in state.winners(), len(state.winners()))


def backed_up(state: State, by_move: dict[str, Number]) -> Number:
    """P1 wants the most, and P2 the least."""
    if odds := state.odds():
        return sum(odds[move] * value for move, value in by_move.items())
    return (min if state.to_move else max)(by_move.values())


def solved(starts: Sequence[State], at_end: Callable[[State], Number]) -> Solved:
    values: Solved = {}
    for state in small_positions(starts):
        by_move = _by_move(state, values)
        values[state] = backed_up(state, by_move) if by_move else at_end(state)
    return values


def _by_move(state: State, values: Solved) -> dict[str, Number]:
    return {move: values[state.play(move)] for move in state.moves()}


def check_margin(answer: Answer, starts: Sequence[State]) -> str:
    return _check_values(answer, solved(starts, margin), slips_in_search)


def check_winning_chance(answer: Answer, starts: Sequence[State]) -> str:
    return _check_values(answer, solved(starts, share_of_win), _slips_in_win)


def _check_values(answer: Answer, values: Solved, slips: Callable[[State, Solved], Slips]) -> str:
    for state, value in values.items():
        found = answer.number(state, state=state)
        answer.expect(found, value, about_value(state, values), slips(state, values))
    return f"It is right on all {len(values):,} positions."


def check_lookahead(answer: Answer, starts: Sequence[State]) -> str:
    @cache
    def value(state: State, turns: int, counts: Counting = "turns") -> Number:
        if state.to_move is None or not turns:
            return margin(state)
        return backed_up(state, moves_at(state, turns, counts))

    def moves_at(state: State, turns: int, counts: Counting = "turns") -> dict[str, Number]:
        def after(move: str) -> Number:
            end = state.play(move)
            spent = {"turns": end.at_turn_start, "moves": True, "early": state.at_turn_start}
            return value(end, turns - spent[counts], counts)

        return {move: after(move) for move in state.moves()}

    def slips(state: State, turns: int) -> Slips:
        when = "A move ends a turn only if the state after it is at_turn_start."
        yield value(state, turns, "moves"), f"That counts moves. {when}"
        yield (
            value(state, turns, "early"),
            "That asks the state before the move if the turn is over.",
        )
        yield value(state, turns + 1), "That looks one turn too far."
        yield value(state, -1), "That is the value at the end of the game. Do the turns count down?"
        yield from _slips(state, moves_at(state, turns)) if turns else ()

    positions = small_positions(starts)
    for state, turns in product(positions, range(MOST_TURNS + 1)):
        found = answer.number(state, state=state, turns=turns)
        if state.to_move is None:
            answer.expect(found, margin(state), _about_end(state), _slips_in_margin(state))
        else:
            why = _about(state, moves_at(state, turns)) if turns else "No turn is left to look at."
            answer.expect(found, value(state, turns), why, slips(state, turns))
    return f"It is right on {len(positions):,} positions, from 0 to {MOST_TURNS} turns deep."


def check_best_move(answer: Answer, starts: Sequence[State]) -> str:
    values = solved(starts, margin)
    choices = [state for state in values if state.to_move not in (None, CHANCE)]
    for state in choices:
        move = answer(state, view=state.view(state.to_move))
        if not isinstance(move, str) or move not in state.moves():
            raise answer.of_another_kind(move, f"one of the moves {shown(state.moves())}")
        by_move = _by_move(state, values)
        if by_move[move] != values[state]:
            wants = f"{seat_name(state.to_move or 0)} wants the {_extreme(state)}."
            raise Wrong(f"{answer.call} chose {move!r}.\n{_about(state, by_move)}\n{wants}")
    return f"It makes a best move in all {len(choices):,} positions."


def check_outcomes(answer: Answer, starts: Sequence[State]) -> str:
    """On the graphs of random play, in which many paths meet."""
    spreads, whole = random_outcomes(starts), nx.DiGraph()
    for state, right in spreads.items():
        whole.add_node(state)
        for move, odds in random_odds(state).items():
            known = whole.get_edge_data(state, state.play(move), {"odds": 0})
            whole.add_edge(state, state.play(move), odds=known["odds"] + odds)
        graph = whole.subgraph({state, *nx.descendants(whole, state)}).copy()
        ends = [node for node in graph if node.to_move is None]
        why = f"The graph is that of random play from here. It has {len(graph)} nodes."
        if any(count > 1 for _, count in graph.in_degree):
            why += " Some paths meet, so a node's share is a sum, "
            why += "and must be whole before it is passed on."
        elif len(ends) > len(right):
            why += " Some of its ends have the same margin, so their chances add up."
        answer.expect(answer.numbers(state, graph=graph, root=state), dict(right), why)
    return f"It is right on all {len(spreads):,} graphs."


def random_odds(state: State) -> dict[str, Fraction]:
    return state.odds() or {move: Fraction(1, len(state.moves())) for move in state.moves()}


def random_outcomes(starts: Sequence[State]) -> dict[State, dict[Number, Number]]:
    """For each position, how likely random play is to end at each margin."""
    spreads: dict[State, dict[Number, Number]] = {}
    for state in small_positions(starts):
        spread: Counter[Number] = Counter({} if state.moves() else [margin(state)])
        for move, odds in random_odds(state).items():
            spread.update({end: odds * share for end, share in spreads[state.play(move)].items()})
        spreads[state] = dict(sorted(spread.items()))
    return spreads


# What to say


def _extreme(state: State) -> str:
    return "least" if state.to_move else "greatest"


def _about(state: State, by_move: dict[str, Number]) -> str:
    odds = state.odds()
    listed = ", ".join(
        f"{move}{f' (odds {odds[move]})' if odds else ''} → {text_of(value)}"
        for move, value in by_move.items()
    )
    mover = "Chance" if odds else seat_name(state.to_move or 0)
    return f"{mover} is to move, and the moves are worth this to P1: {listed}."


def about_value(state: State, values: Solved) -> str:
    return _about(state, _by_move(state, values)) if state.moves() else _about_end(state)


def _about_end(state: State) -> str:
    winners = " and ".join(map(seat_name, state.winners()))
    return f"The game is over, with the scores {state.scores()}, and won by {winners}."


def _slips_in_margin(state: State) -> Slips:
    yield -margin(state), "That is P2's margin. A value is always P1's, whoever is to move."
    yield state.scores()[0], "That is P1's score. The margin is that less P2's."


def _slips_in_win(state: State, values: Solved) -> Slips:
    if state.moves():
        yield from _slips(state, _by_move(state, values))
        return
    first, second = state.scores()
    if len(state.winners()) > 1:
        yield from ((slip, "A shared win counts as half of one.") for slip in (0, 1))
    elif first == second:
        yield Fraction(1, 2), "The scores are level, but a tie-break decides. Ask state.winners()."
    yield margin(state), "That is the margin. Here only winning counts."


def _alternating(state: State, is_greatest: bool) -> Number:
    values = [_alternating(state.play(move), not is_greatest) for move in state.moves()]
    return (max if is_greatest else min)(values, default=margin(state))


def slips_in_search(state: State, values: Solved) -> Slips:
    """For a search to the end, of the margin."""
    if state.to_move is None:
        yield from _slips_in_margin(state)
        return
    if not any(each.odds() for each in small_positions([state])):
        yield (
            _alternating(state, state.to_move == 0),
            "That takes the greatest and the least in turn, but a player moves twice in a row "
            "here. Ask each state who is to move.",
        )
    yield from _slips(state, _by_move(state, values))


def _slips(state: State, by_move: dict[str, Number]) -> Slips:
    values = list(by_move.values())
    if state.to_move == CHANCE:
        yield sum(values) / len(values), "That is the plain mean, but the odds are not equal."
        yield from (
            (pick(values), "Chance does not choose. Weigh its moves.") for pick in (max, min)
        )
        yield backed_up(state, by_move) / len(values), "The odds add up to 1, so do not divide."
        yield sum(values), "That is the plain sum. Weigh each move by its odds."
        return
    mover, right = seat_name(state.to_move or 0), backed_up(state, by_move)
    again = any(state.play(move).to_move == state.to_move for move in by_move)
    seats = f" {mover} moves again after this, so the seats do not simply alternate." * again
    other = (max if state.to_move else min)(values)
    yield other, f"That is the best for the rival. {mover} wants the {_extreme(state)}.{seats}"
    yield values[0], "That is the first move's value. Are the others tried?"
    yield values[-1], "That is the last move's value. Are the others kept?"
    if right:
        yield -right, f"The sign is wrong. A value is always P1's, whoever is to move.{seats}"
    if state.to_move == 0:
        yield margin(state), "That is the margin now. Test `to_move is None`, since 0 is false too."
    if 0 not in values:
        yield 0, "No move is worth 0. Does your best so far start at 0?"
    yield sum(values) / len(values), f"That is the mean, but {mover} chooses."
