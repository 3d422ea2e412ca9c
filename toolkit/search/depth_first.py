"""One depth-first search: minimax with alpha-beta, expectimax or max-n, as each node needs.

It is written as if it recursed, but where it would call itself it yields a `Call`, and `work`
sends the answer back. So a line can be far longer than Python's own stack.
"""

import math
from collections.abc import Callable, Generator, Hashable, Sequence
from fractions import Fraction
from typing import Any, Literal, NamedTuple, cast

from toolkit.model.abilities import is_small
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_secret_choice
from toolkit.model.tuples import quick_to_replace
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.equilibria.methods import solve_stage
from toolkit.search.equilibria.play import Play
from toolkit.search.equilibria.sourcing import move_values_in, values_in
from toolkit.search.equilibria.stages import Path, Stage, Unsolvable, ends_a_secret_round
from toolkit.search.sources import by_odds, by_way_of
from toolkit.search.values import SAME, Number, Values, expected, standing
from toolkit.search.work import Work

# How a position got its value.
Answer = Literal["known", "over", "horizon", "cycle", "mean", "best"]
Kind = Literal["exact", "at least", "at most"]  # a pruned search gives only a bound

NODES_PER_PAUSE = 16
WIDEST_ROUND = 4000  # ways in which the secret choices of a large game can fall together


@quick_to_replace
class Call(NamedTuple):
    """`alpha` and `beta` are what seat 0 and seat 1 can already force, as seat 0's margin."""

    state: State
    depth: int | None  # how much further to look; None is to the end
    move: str = ""  # the one that led here
    alpha: Number = -math.inf
    beta: Number = math.inf


# It yields a call and is sent the answer, or it yields as any long work does, to pause.
Recursion = Generator[Call | float | None, Any, Values]


class Entry(NamedTuple):
    values: Values
    kind: Kind = "exact"
    is_cut_off: bool = False  # some line below it met the horizon


Table = dict[Hashable, Entry]  # by position and depth


class Note(NamedTuple):
    """One thing that a search has just done, for whoever watches it."""

    what: Literal["enter", "improve", "cut"] | Answer
    call: Call  # with alpha and beta as they now stand
    entry: Entry | None = None
    moves: Sequence[str] = ()  # the best so far, or those that are cut


class Search:
    """`judge` values a position past which the search does not look.

    It stops at its depth, and wherever `stops_at` says so. Without `prunes` it is plain minimax.
    Every mover sees the whole state, but secret choices that follow one another are solved as one,
    unless the search `is_one_by_one`. `order` lists a mover's moves as they are to be tried. In its
    last turn it follows only one outcome of the `late_draws`, which `judge` cannot tell apart.
    Searches that are alike may share a `table` of what they have found.
    """

    def __init__(
        self,
        by_turn: bool,
        budget: Budget,
        *,
        judge: Callable[[State], Values] = standing,
        order: Callable[[State], list[str]] = State.moves,
        stops_at: Callable[[State], bool] | None = None,
        late_draws: tuple[str, ...] = (),
        prunes: bool = True,
        is_one_by_one: bool = False,
        watch: Callable[[Note], None] | None = None,
        table: Table | None = None,
    ) -> None:
        self._by_turn = by_turn
        self._budget = budget
        self._judge = judge
        self._order = order
        self._stops_at = stops_at
        self._late_draws = late_draws
        self._prunes = prunes
        self._is_one_by_one = is_one_by_one
        self._watch = watch
        self._table = {} if table is None else table
        # Used as a stack, since hashing a position again to take it off would be slow.
        self._on_the_line: dict[Hashable, Call] = {}
        self._calls = 0
        self._lines = 1.0  # how many there would be, if all had as many choices as this one
        # What the search has met, which says how far its values can be trusted.
        self.met_horizon = False
        self.met_cycle = False
        self.met_chance = False
        self.met_secret = False
        self.met_mix = False

    def solve(
        self, state: State, depth: int | None, only_best: bool = False
    ) -> Work[tuple[Values, dict[str, Values]]]:
        """The values of a state and of each of its moves. Those are not pruned, so ties show.

        With `only_best` they still show, but a worse move may get only a bound.
        """
        call = Call(state, depth)
        self._visit(state, state.to_move)
        if state.to_move is None or depth == 0:
            return self._leaf(call, state.to_move), {}
        self._on_the_line[_key(state, depth)] = call
        if self._begins_a_round(state):
            play = yield from self.solve_round(state, depth)
            return play.values_at(state), move_values_in(play, state)
        by_move = {}
        for move in self._order(state) if only_best else state.moves():
            values = yield from self.work(self._after(call, move))
            by_move[move] = by_way_of(state, [move], values)
            if only_best and len(values) == 2 and state.game.is_constant_sum:
                slack = 2 * SAME * max(1, abs(float(values[0])))  # or a bound passes for a tie
                if state.to_move == 0:
                    call = call._replace(alpha=max(call.alpha, values[0] - slack))
                elif state.to_move == 1:
                    call = call._replace(beta=min(call.beta, values[0] + slack))
        if state.to_move == CHANCE:
            return expected(state.odds(), by_move), by_move
        seat = state.to_move
        return max(by_move.values(), key=lambda values: values[seat]), by_move

    def solve_round(self, state: State, depth: int | None) -> Work[Play]:
        """An equilibrium of the secret choices that begin here."""
        play, calls = yield from self._round(Call(state, depth))
        for done, call in enumerate(calls):
            play.induction.values[call.state] = yield from self.work(call)
            yield done / len(calls)
        return (yield from _solved(play))

    def _begins_a_round(self, state: State) -> bool:
        return state.game.has_secrets and not self._is_one_by_one and is_secret_choice(state)

    def _round(self, call: Call) -> Work[tuple[Play, list[Call]]]:
        """The round, still to be solved, and a search for each way in which it can end."""
        stage, depth = Stage(call.state), call.depth
        self.met_mix = True

        def is_exit(before: State, path: Path) -> bool:
            if len(stage.exits) > WIDEST_ROUND and not is_small(before.game):
                raise BudgetSpent
            return (path.length == depth and not self._by_turn) or ends_a_secret_round(before, path)

        def depth_after(path: Path) -> int | None:
            return depth and depth - (path.state.at_turn_start if self._by_turn else path.length)

        try:
            yield from stage.explore(is_exit, self._budget)
        except Unsolvable as refusal:
            raise BudgetSpent(refusal) from None
        calls = [Call(path.state, depth_after(path)) for path in stage.exits]
        return Play(call.state, {call.state: stage}, solve_stage), calls

    def work(self, call: Call) -> Work[Values]:
        stack: list[Recursion] = []
        while True:
            key = None if call.depth == 0 else _key(call.state, call.depth)
            answer: Any = self._at_once(call, key)
            if answer is None:
                stack.append(self._search(call, key))
            self._calls += 1
            if self._calls % NODES_PER_PAUSE == 0:
                yield None
            while stack:
                try:
                    asked = stack[-1].send(answer)
                except StopIteration as returned:
                    stack.pop()
                    answer = returned.value
                    continue
                if isinstance(asked, Call):
                    call = asked
                    break
                answer = yield None
            else:
                return cast(Values, answer)

    def _at_once(self, call: Call, key: Hashable) -> Values | None:
        """The values of a position whose moves need not be tried. Any other goes on the line."""
        state, depth = call.state, call.depth
        if (known := self._table.get(key)) and _settles(known, call.alpha, call.beta):
            self.met_horizon |= known.is_cut_off
            return self._answer("known", call, known)
        mover = state.to_move
        self._visit(state, mover)
        if mover is None or depth == 0 or (self._stops_at and self._stops_at(state)):
            return self._leaf(call, mover)
        if self._on_the_line.setdefault(key, call) is not call:
            if not self.met_cycle:  # what is stored from now on holds only for lines from here
                self._table = dict(self._table)
            self.met_cycle = True
            return self._answer("cycle", call, Entry(self._judge(state)))
        return None

    def _search(self, call: Call, key: Hashable) -> Recursion:
        state, depth = call.state, call.depth
        mover, moves = state.to_move, state.moves()
        assert mover is not None
        if self._watch:
            self._watch(Note("enter", call))
        lines, met_horizon, self.met_horizon = self._lines, self.met_horizon, False
        self._widen(len(moves))
        kind: Kind = "exact"
        if mover == CHANCE:
            # An average needs every part exactly, so alpha and beta start afresh below a draw.
            is_alike = depth == 1 and moves[0].startswith(self._late_draws)
            odds, by_move = {moves[0]: Fraction(1)} if is_alike else state.odds(), {}
            for move in moves[:1] if is_alike else moves:
                by_move[move] = yield self._after(Call(state, depth), move)
            values = by_odds(state, odds, by_move)
        elif self._begins_a_round(state):
            play, calls = yield from self._round(call)
            self._widen(len(calls))
            for each in calls:
                play.induction.values[each.state] = yield each
            values = values_in((yield from _solved(play)), state)
        else:
            values, kind = yield from self._choose(call, mover)
        self._on_the_line.popitem()
        self._lines = lines
        entry = self._table[key] = Entry(values, kind, self.met_horizon)
        self.met_horizon |= met_horizon
        return self._answer("mean" if mover == CHANCE else "best", call, entry)

    def _widen(self, choices: int) -> None:
        self._lines *= choices
        if self._lines > self._budget.lines:
            raise BudgetSpent

    def _choose(self, call: Call, seat: int) -> Generator[Call, Values, tuple[Values, Kind]]:
        """Of moves that are equally good for the mover, the first is taken."""
        now, moves = call, self._order(call.state)
        best: Values = ()
        chosen = ""
        for tried, move in enumerate(moves, start=1):
            values = yield self._after(now, move)
            if best and values[seat] <= best[seat]:
                continue
            best, chosen = values, move
            # Pruning is sound only if one's gain is the other's loss.
            if self._prunes and len(best) == 2 and call.state.game.is_constant_sum:
                if seat == 0 and best[0] > now.alpha:
                    now = now._replace(alpha=best[0])
                elif seat == 1 and best[0] < now.beta:
                    now = now._replace(beta=best[0])
            if self._watch:
                self._watch(Note("improve", now, Entry(best), [move]))
            if now.alpha >= now.beta:
                if self._watch and moves[tried:]:
                    self._watch(Note("cut", now, Entry(best), moves[tried:]))
                break
        best = by_way_of(call.state, [chosen], best)
        if best[0] <= call.alpha:
            return best, "at most"
        return best, "at least" if best[0] >= call.beta else "exact"

    def _after(self, call: Call, move: str) -> Call:
        child, depth = call.state.play(move), call.depth
        if depth is not None and (child.at_turn_start or not self._by_turn):
            depth -= 1
        return Call(child, depth, move, call.alpha, call.beta)

    def _visit(self, state: State, mover: int | None) -> None:
        self._budget.spend_a_node()
        if mover == CHANCE:
            self.met_chance = True
        elif mover is not None and state.game.has_secrets and not self.met_secret:
            self.met_secret = state.view(mover).facts != state.facts

    def _leaf(self, call: Call, mover: int | None) -> Values:
        self.met_horizon |= mover is not None
        values = self._judge(call.state)
        if self._watch:
            self._watch(Note("over" if mover is None else "horizon", call, Entry(values)))
        return values

    def _answer(self, what: Answer, call: Call, entry: Entry) -> Values:
        if self._watch:
            self._watch(Note(what, call, entry))
        return entry.values


def _key(state: State, depth: int | None) -> Hashable:
    """A search stays in one game, so it can compare bare facts, which is quicker than states."""
    return state.game.identity(state.facts), depth


def _settles(known: Entry, alpha: Number, beta: Number) -> bool:
    if known.kind == "exact":
        return True
    return known.values[0] >= beta if known.kind == "at least" else known.values[0] <= alpha


def _solved(play: Play) -> Work[Play]:
    try:
        yield from play.induction.run()
    except Unsolvable as refusal:
        raise BudgetSpent(refusal) from None
    return play
