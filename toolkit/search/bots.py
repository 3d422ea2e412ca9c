"""Computer players. A bot gets a view, so it knows only what its seat knows."""

import inspect
import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol, TypeAlias

from toolkit.inputs.arguments import (
    check_by,
    check_count,
    check_function,
    check_seconds,
    check_seed,
)
from toolkit.inputs.errors import InvalidInput, inside, shown, unknown_name
from toolkit.model.abilities import (
    HasProspects,
    HasWideTurns,
    is_small,
    moves_to_try,
    needs_secrets,
)
from toolkit.model.game import Game, State, View, draw_by_odds
from toolkit.model.seats import CHANCE
from toolkit.search.equilibria.equilibrium import of_whole_game
from toolkit.search.finder import find_turns
from toolkit.search.heuristics import Evaluation, Heuristics, Order
from toolkit.search.lookahead import Horizon, Lookahead
from toolkit.search.mcts import MonteCarlo
from toolkit.search.sources import judged
from toolkit.search.turns import LONGEST_TURN
from toolkit.search.values import SAME, Number, values_of
from toolkit.search.work import Work, as_part, finish


class Bot(Protocol):
    """Anything with this method can take a seat."""

    def choose(self, view: View) -> str:
        """Choose one of `view.moves()`, for the seat whose view it is."""


BotLike: TypeAlias = str | Bot | Callable[[View], str]  # what `as_bot` takes


class FunctionBot:
    """A plain function of a view, in a bot's clothes."""

    def __init__(self, function: Callable[[View], str]) -> None:
        self.function = function
        self.name = _function_name(function)

    def choose(self, view: View) -> str:
        return self.function(view)


class RandomBot:
    """Picks any legal move, each as likely as the next."""

    name = "random"

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        return self._rng.choice(_choices(view))

    def policy(self, view: View) -> dict[str, Number]:
        return dict.fromkeys(_choices(view), Fraction(1, len(view.moves())))


class Thinking(NamedTuple):
    work: Work[None]
    best_move: Callable[[], str]  # so far, after any step of the work


class ThinkingBot(ABC):
    """One whose choice takes long, so that a screen has it made a little at a time."""

    def choose(self, view: View) -> str:
        work, best_move = self.think(view)
        finish(work)
        return best_move()

    @abstractmethod
    def think(self, view: View) -> Thinking:
        """Begin to choose."""


class GreedyBot(ThinkingBot):
    """Plays for the best expected margin at the end of this turn, and looks no further.

    It adds in whatever prospects the game sees, such as virtue saved up for a stone.
    """

    name = "greedy"

    # About how many lines it follows for one choice. Past that it samples the rest of the turn.
    LINES = 3000
    GUESSES = 12  # at how the secrets lie

    def __init__(self, seed: int | None = None, lines: int | None = None) -> None:
        check_count("lines", lines, least=1)
        self._rng = Random(seed)
        self._lines = lines or self.LINES
        self.budget = {"lines": lines}

    def think(self, view: View) -> Thinking:
        moves = _choices(view)
        values: dict[str, Number] = {}

        def best_move() -> str:
            return _any_best(values, self._rng) if values else moves[0]

        return Thinking(self._rate(view, values), best_move)

    def _rate(self, view: View, values: dict[str, Number]) -> Work[None]:
        """Fill `values`, a move at a time."""
        if len(view.moves()) == 1:
            return
        assert view.seat is not None
        game, seat = view.game, view.seat
        moves = moves_to_try(game)(view.facts)
        if _is_scoreless(game, moves):
            values |= dict.fromkeys(moves, 0)
            return
        affordable = math.ceil(self._lines / len(moves))
        deals = min(self.GUESSES, affordable) if needs_secrets(game, view.facts) else 1
        guesses = [view.sample(self._rng).facts for _ in range(deals)]
        share = self._lines / len(moves) / len(guesses)
        for done, move in enumerate(moves):
            total: Number = 0
            for each in guesses:
                total += yield from self._value(game, game.play(each, move, None), seat, share, 1)
                yield done / len(moves)
            values[move] = total

    def _value(
        self, game: Game[Any], facts: Any, seat: int, lines: float, length: int
    ) -> Work[Number]:
        if game.at_turn_start(facts) or length == LONGEST_TURN:
            return _greedy_value(game, facts, seat)
        yield None
        mover, moves = game.to_move(facts), moves_to_try(game)(facts)
        if _is_scoreless(game, moves):
            moves = moves[:1]
        elif lines < len(moves) and mover == CHANCE:
            moves = [draw_by_odds(State(game, facts), self._rng)]
        elif lines < len(moves):
            moves = [self._rng.choice(moves)]
        share, values = lines / len(moves), []
        for move in moves:
            after = game.play(facts, move, None)
            values.append((yield from self._value(game, after, seat, share, length + 1)))
        if mover == seat or len(moves) == 1:
            return max(values)
        if mover == CHANCE:
            odds = game.odds(facts)
            return sum(float(odds[move]) * value for move, value in zip(moves, values, strict=True))
        return sum(values) / len(values)  # a rival's answer, of which it assumes nothing


def _is_scoreless(game: Game[Any], moves: Sequence[str]) -> bool:
    return moves[0].startswith(game.scoreless_moves)


def _greedy_value(game: Game[Any], facts: Any, seat: int) -> Number:
    scores: list[float] = list(State(game, facts).scores())
    if isinstance(game, HasProspects):
        scores = [score + game.prospects(facts, at) for at, score in enumerate(scores)]
    return values_of(game, scores)[seat]


class AlphaBetaBot:
    """Searches to a depth, and there asks the user's evaluation, or else the game's forecast.

    It averages over draws by their odds, and over some guesses at what its seat cannot see.
    """

    name = "alphabeta"
    DEPTH = 2
    DEEPEST = 200  # for one that deepens until its time is up
    NODES = 200_000
    GUESSES = 4

    def __init__(
        self,
        seed: int | None = None,
        evaluate: Evaluation | None = None,
        depth: int | None = None,
        by: str = "move",
        order: Order | None = None,
        seconds: float | None = None,
        max_nodes: int | None = None,
        guesses: int | None = None,
    ) -> None:
        check_count("depth", depth, least=1)
        check_count("max_nodes", max_nodes, least=1)
        check_count("guesses", guesses, least=1)
        check_by(by)
        check_seconds(seconds)
        self._rng = Random(seed)
        self._own = Heuristics(evaluate, order).checked()
        self._horizon = Horizon(depth or (self.DEEPEST if seconds else self.DEPTH), by == "turn")
        self._nodes = max_nodes or (math.inf if seconds else self.NODES)
        self._seconds = seconds
        self._guesses = guesses or self.GUESSES
        self.budget: dict[str, Any] = {
            "evaluate": evaluate and _function_name(evaluate),
            "depth": depth,
            "by": by == "turn" and by,
            "order": order and _function_name(order),
            "seconds": seconds,
            "max_nodes": max_nodes,
            "guesses": guesses,
        }

    def choose(self, view: View) -> str:
        moves = _choices(view)
        if len(moves) == 1:
            return moves[0]
        guesses = Counter(view.sample(self._rng) for _ in range(self._guesses))
        assert view.seat is not None
        search = Lookahead(guesses, self._own._replace(searcher=view.seat))
        return _any_best(search.rate(self._horizon, self._nodes, self._seconds), self._rng)


class MctsBot(ThinkingBot):
    """Searches by Monte Carlo, for a number of simulations or of seconds at each choice."""

    name = "mcts"
    SIMULATIONS = 1000

    def __init__(
        self, seed: int | None = None, simulations: int | None = None, seconds: float | None = None
    ) -> None:
        check_count("simulations", simulations, least=1)
        check_seconds(seconds)
        self._rng = Random(seed)
        self._simulations = simulations or (math.inf if seconds else self.SIMULATIONS)
        self._seconds = seconds or math.inf
        self.budget = {"simulations": simulations, "seconds": seconds}

    def think(self, view: View) -> Thinking:
        simulations = self._simulations if len(_choices(view)) > 1 else 1
        search = MonteCarlo(view, Random(self._rng.getrandbits(64)))

        def work() -> Work[None]:
            # Simulations seldom find the best route of a wide turn. The finder takes as long as
            # some hundreds of them, so a small budget goes without.
            is_ample = simulations >= MctsBot.SIMULATIONS and self._seconds == math.inf
            if is_ample and isinstance(view.game, HasWideTurns):
                search.simulate()  # so that there is a move to make at any time
                turns = yield from as_part(find_turns(view.sample(Random(0)), judged), 0, 100)
                search.follow_up(turns[0].moves)
            yield from search.run(simulations, self._seconds)

        return Thinking(work(), search.best_move)


class EasyMctsBot(MctsBot):
    name = "mcts-easy"
    SIMULATIONS = 30


class HardMctsBot(MctsBot):
    name = "mcts-hard"
    SIMULATIONS = 6000


class EquilibriumBot(RandomBot):
    """Plays its part of an equilibrium of the whole game, which must be small."""

    name = "equilibrium"

    def choose(self, view: View) -> str:
        policy = self.policy(view)
        return self._rng.choices(list(policy), list(map(float, policy.values())))[0]

    def policy(self, view: View) -> dict[str, Number]:
        _choices(view)
        with inside("no equilibrium"):
            return finish(of_whole_game(view.game)).policy(view)


# Those that a menu offers, and that a record can name.
BOTS: dict[str, type[RandomBot | GreedyBot | MctsBot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "mcts-easy": EasyMctsBot,
    "mcts": MctsBot,
    "mcts-hard": HardMctsBot,
    "equilibrium": EquilibriumBot,
}
ALL_BOTS: dict[str, Callable[..., Bot]] = {**BOTS, "alphabeta": AlphaBetaBot}


def bots_for(game: Game[Any]) -> list[str]:
    """The names of those that can play it."""
    return [name for name in BOTS if name != "equilibrium" or is_small(game)]


def bot(name: str, seed: int | None = None, **settings: Any) -> Bot:
    """Make a computer player, whose `choose(view)` gives a move.

    `name` is "random", "greedy", "mcts-easy", "mcts", "mcts-hard", "equilibrium" or "alphabeta".
    With a `seed` it makes the same choices every time. The settings are its budget for each
    choice: `lines` for the greedy bot, and `simulations`, `seconds` or both for the "mcts" bots.

    "alphabeta" looks `depth` moves ahead, or turns with `by="turn"`, and there asks your
    `evaluate(state, seat)` for a number. `order(state)` lists the moves as it is to try them.

    >>> import toolkit as tk
    >>> state = tk.load("tic-tac-toe").new().play("a1").play("b1").play("a2").play("b2")
    >>> tk.bot("mcts", seed=1, simulations=100).choose(state.view(0))
    'a3'
    >>> def points(state, seat):
    ...     return state.scores()[seat] - state.scores()[1 - seat]
    >>> tk.bot("alphabeta", evaluate=points, depth=2).choose(state.view(0))
    'a3'
    """
    if not isinstance(name, str) or name not in ALL_BOTS:
        raise InvalidInput(unknown_name("bot", name, ALL_BOTS))
    known = [each for each in inspect.signature(ALL_BOTS[name]).parameters if each != "seed"]
    for setting in settings:
        if setting not in known:
            listed = " and ".join(filter(None, [", ".join(known[:-1]), *known[-1:]]))
            advice = f"; it has {listed}" if known else ""
            raise InvalidInput(f"{setting}: the {name} bot has no such setting{advice}")
    return ALL_BOTS[name](check_seed(seed), **settings)


def as_bot(given: Any, seed: int | None = None) -> Bot:
    """From whatever a user may give for one: a bot, a function of a view, or a name of ours."""
    if isinstance(given, type):
        raise InvalidInput(f"expected a bot and not its class; write {given.__name__}()")
    if callable(getattr(given, "choose", None)):
        player: Bot = given
        return player
    if callable(given):
        check_function(_function_name(given), given, "view")
        return FunctionBot(given)
    if not isinstance(given, str):
        kinds = "a bot's name, a function of a view, or an object with choose(view)"
        raise InvalidInput(f"expected {kinds}; found {shown(given)}")
    return bot(given, seed)


def _function_name(function: Any) -> str:
    named = function.func if isinstance(function, partial) else function
    return str(getattr(named, "__name__", type(named).__name__)).strip("<>")


def name_of(player: Bot) -> str:
    return str(getattr(player, "name", type(player).__name__))


def own_budget(player: Bot) -> dict[str, Any]:
    """The settings that one of our bots was given in place of its usual ones."""
    budget = player.budget if isinstance(player, GreedyBot | AlphaBetaBot | MctsBot) else {}
    return {name: size for name, size in budget.items() if size}


def label_of(player: Bot) -> str:
    """Its name, and for one of ours any budget of its own.

    >>> label_of(bot("mcts", simulations=50))
    'mcts simulations=50'
    """
    settings = (f"{name}={size}" for name, size in own_budget(player).items())
    return " ".join([name_of(player), *settings])


def _any_best(values: dict[str, Number], rng: Random) -> str:
    """Sums of odds differ in their last digits, which must not break a tie."""
    most = max(values.values())
    return rng.choice([move for move, value in values.items() if most - value < SAME])


def _choices(view: View) -> list[str]:
    if not isinstance(view, View):
        found = type(view).__name__
        raise InvalidInput(f"a bot takes a view, such as state.view(0); found {found}")
    if view.seat is None or view.seat != view.to_move:
        raise InvalidInput("this view's seat is not to move, so there is nothing to choose")
    if not view.moves():
        raise InvalidInput("this view's seat is to move, but the rules leave it no legal move")
    return view.moves()
