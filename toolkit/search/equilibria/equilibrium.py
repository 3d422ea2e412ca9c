"""`tk.equilibrium`: strategies from which no seat gains by turning away."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, get_args

from toolkit.inputs.arguments import check_count
from toolkit.inputs.errors import inside
from toolkit.language.formatting import exactly
from toolkit.language.messages import messages_for
from toolkit.model.abilities import is_small
from toolkit.model.game import Game, State, View, check_state
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.equilibria.methods import Method, method_for, solve_stage
from toolkit.search.equilibria.play import Play
from toolkit.search.equilibria.stages import Stage, Unsolvable, split_into_stages
from toolkit.search.values import SAME, Number, expected
from toolkit.search.work import Work, finish

MOST_NODES = 200_000
GAMES_KEPT = 8
NO_ROOT = 1e-6  # an exploitability that rounding does not explain

_WHOLE_GAMES: dict[Game[Any], Equilibrium | Unsolvable] = {}


class Equilibrium(Play):
    """What `tk.equilibrium` has found.

    `values` has what each seat can expect, and `exact` says whether those are exact fractions.
    `policy(state)` gives the mover's strategy at a later state, and `beliefs(state)` what they
    believe there. `exploitability` is what a seat could gain by changing its strategy, as a mean.

    >>> import toolkit as tk
    >>> found = tk.equilibrium(tk.load("kuhn-poker").new())
    >>> found.exact, found.exploitability, found.method
    (True, Fraction(0, 1), 'linear program')
    """

    def __init__(self, root: State, stages: Mapping[State, Stage]) -> None:
        super().__init__(root, stages, solve_stage)
        self.asked = root  # the state whose values are wanted

    @property
    def values(self) -> list[Number]:
        """What each seat can expect from the state that was given, by what its mover knows."""
        state = self.asked
        is_guessed = state != self.root and state.to_move != CHANCE
        beliefs = self.beliefs(state) if is_guessed else {state: 1}
        values = expected(beliefs, {each: self.values_at(each) for each in beliefs})
        return [each + Fraction() for each in values]

    @cached_property
    def exact(self) -> bool:
        """Whether every value is an exact fraction, and not a float."""
        found = self.induction.values.values()
        return not any(isinstance(each, float) for values in found for each in values)

    @cached_property
    def exploitability(self) -> Number:
        """What a seat gains by its best response to the others, as a mean over the seats."""
        seats = range(self.root.game.players)
        most = [finish(self.best_reply(seat)).values_at(self.root)[seat] for seat in seats]
        return max(Fraction(), (sum(most) - sum(self.values_at(self.root))) / len(seats))

    @cached_property
    def method(self) -> Method:
        """The least sure of those that it took."""
        values, stages = self.induction.values, self.induction.stages.values()
        used = {method_for(each, each.terms(values)) for each in stages if len(each.choosers) > 1}
        method: Method = max(used, key=get_args(Method).index, default="backward induction")
        has_fallen_back = method == "root finding" and self.exploitability > NO_ROOT
        return "CFR+" if has_fallen_back else method

    @cached_property
    def may_have_others(self) -> bool:
        """Whether another equilibrium might give other values."""
        ends = [values for state, values in self.induction.values.items() if state.to_move is None]
        sums = [sum(values) for values in ends] or [0]
        players = self.root.game.players
        return players > 2 or (players == 2 and max(sums) - min(sums) > SAME)

    def text(self, lang: str = "en") -> str:
        """The values, and how sure they are, in words."""
        words = messages_for(self.root.game.name, lang)
        sentences = [
            words("solution:value", seat=seat, value=exactly(value))
            for seat, value in enumerate(self.values)
        ]
        if self.exact:
            sentences.append(words("equilibrium:exact"))
        else:
            sentences.append(words("equilibrium:near", gain=f"{float(self.exploitability):.1g}"))
        if self.may_have_others:
            sentences.append(words("equilibrium:others"))
        return " ".join(sentences)

    def __repr__(self) -> str:
        return self.text()


def equilibrium(state: State, *, max_nodes: int | None = None) -> Equilibrium:
    """Find strategies from which no seat gains by turning away, even in a game with secrets.

    If `state` holds a secret, the game is solved from its start, since beliefs come from the play
    so far. It raises InvalidInput, and says why, if a player can forget or the game has more than
    `max_nodes` states in which someone moves. The default is 200,000.

    >>> import toolkit as tk
    >>> start = tk.load("kuhn-poker").new()
    >>> found = tk.equilibrium(start)
    >>> found.values
    [Fraction(-1, 18), Fraction(1, 18)]
    >>> found.policy(start.play("deal J").play("deal K"))
    {'check': Fraction(2, 3), 'bet': Fraction(1, 3)}
    """
    check_state(state)
    check_count("max_nodes", max_nodes, least=1)
    root = state.game.new(0) if hides_something(state) else state
    with inside("no equilibrium"):
        found = finish(find_equilibrium(root, Budget(max_nodes or MOST_NODES)))
        if state != root and not found.covers(state):
            raise Unsolvable("this state holds a secret, and play from the start cannot reach it")
    found.asked = state
    return found


def find_equilibrium(root: State, budget: Budget) -> Work[Equilibrium]:
    """Raises Unsolvable."""
    found = Equilibrium(root, (yield from stages_within(root, budget)))
    yield from found.induction.run()
    return found


def stages_within(root: State, budget: Budget) -> Work[dict[State, Stage]]:
    try:
        return (yield from split_into_stages(root, budget))
    except BudgetSpent:
        raise Unsolvable(f"the game has more than {budget.nodes:,} states to move in") from None


def of_whole_game(game: Game[Any]) -> Work[Equilibrium]:
    """That of a small game from its start, which is worked out once. Raises Unsolvable.

    In mid-game it is the only sound source of beliefs, since those come from the play so far.
    """
    if not is_small(game):
        raise Unsolvable(f"{game.name} is too large to solve from its start")
    found = _WHOLE_GAMES.get(game)
    if found is None:
        try:
            found = yield from find_equilibrium(game.new(), Budget(MOST_NODES))
        except Unsolvable as refusal:
            found = refusal
        if len(_WHOLE_GAMES) == GAMES_KEPT:
            del _WHOLE_GAMES[next(iter(_WHOLE_GAMES))]
        _WHOLE_GAMES[game] = found
    if isinstance(found, Unsolvable):
        raise Unsolvable(*found.args)
    return found


def covering(later: State | View) -> Work[Equilibrium | None]:
    """The whole game's equilibrium, if there is one and play can come to this."""
    try:
        found = yield from of_whole_game(later.game)
    except Unsolvable:
        return None
    return found if found.covers(later) else None
