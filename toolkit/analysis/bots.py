"""Computer players. A bot gets a view, so it knows only what its seat knows."""

from __future__ import annotations

import math
from random import Random
from typing import Any, Protocol

from toolkit.analysis.mcts import MonteCarlo
from toolkit.analysis.work import Work, finish
from toolkit.core.errors import InvalidInput, unknown_name
from toolkit.core.options import check_count, check_seconds, check_seed
from toolkit.core.seats import CHANCE, margin
from toolkit.core.state import State, View, draw_by_odds


class Bot(Protocol):
    """Anything with this method can take a seat."""

    def choose(self, view: View) -> str: ...


class RandomBot:
    """Picks any legal move, each as likely as the next."""

    name = "random"

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        return self._rng.choice(_choices(view))


class GreedyBot:
    """Plays for the best expected margin at the end of this turn, and looks no further.

    It adds in whatever prospects the game sees, such as virtue saved up for a stone.
    """

    name = "greedy"

    # About how many lines it follows for one choice. Past that it samples the rest of the turn.
    LINES = 3000
    LONGEST_TURN = 200
    GUESSES = 12  # at how the secrets lie

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        moves = _choices(view)
        if len(moves) == 1:
            return moves[0]
        assert view.seat is not None
        moves = list(view.game.worth_trying(view._facts))
        is_secret = view.game.is_secret_choice(view._facts)
        guesses = [view.sample(self._rng) for _ in range(self.GUESSES if is_secret else 1)]
        share = self.LINES / len(moves) / len(guesses)
        values = [
            sum(self._value(guess.play(move), view.seat, share, 1) for guess in guesses)
            for move in moves
        ]
        # Sums of odds differ in their last digits, which must not break a tie.
        best = [
            move for move, value in zip(moves, values, strict=True) if max(values) - value < 1e-9
        ]
        return self._rng.choice(best)

    def _value(self, state: State, seat: int, lines: float, length: int) -> float:
        if state.at_turn_start or length == self.LONGEST_TURN:
            game, scores = state.game, enumerate(state.scores())
            return margin(
                [score + game.prospects(state._facts, each) for each, score in scores], seat
            )
        moves = list(state.game.worth_trying(state._facts))
        if lines < len(moves):
            moves = [self._any_move(state, moves)]
        share = lines / len(moves)
        values = [self._value(state.play(move), seat, share, length + 1) for move in moves]
        if state.to_move == seat or len(moves) == 1:
            return max(values)
        if state.to_move == CHANCE:
            odds = state.odds()
            return sum(float(odds[move]) * value for move, value in zip(moves, values, strict=True))
        return sum(values) / len(values)  # a rival's answer, of which it assumes nothing

    def _any_move(self, state: State, moves: list[str]) -> str:
        if state.to_move == CHANCE:
            return draw_by_odds(state, self._rng)
        return self._rng.choice(moves)


class MctsBot:
    """Searches by Monte Carlo, for a number of simulations or of seconds at each choice."""

    name = "mcts"
    SIMULATIONS = 800

    def __init__(
        self, seed: int | None = None, simulations: int | None = None, seconds: float | None = None
    ) -> None:
        check_count("simulations", simulations, least=1)
        check_seconds(seconds)
        self._rng = Random(seed)
        self._simulations = simulations or (math.inf if seconds else self.SIMULATIONS)
        self._seconds = seconds or math.inf
        self.has_own_budget = bool(simulations or seconds)

    def choose(self, view: View) -> str:
        search, work = self.think(view)
        finish(work)
        return search.best_move()

    def think(self, view: View) -> tuple[MonteCarlo, Work[None]]:
        """A search, and the work that runs it. After any step of that, it has a best move."""
        simulations = self._simulations if len(_choices(view)) > 1 else 1
        search = MonteCarlo(view, Random(self._rng.getrandbits(64)))
        return search, search.run(simulations, self._seconds)


class EasyMctsBot(MctsBot):
    name = "mcts-easy"
    SIMULATIONS = 30


class HardMctsBot(MctsBot):
    name = "mcts-hard"
    SIMULATIONS = 6000


BOTS: dict[str, type[RandomBot | GreedyBot | MctsBot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "mcts-easy": EasyMctsBot,
    "mcts": MctsBot,
    "mcts-hard": HardMctsBot,
}


def bot(name: str, seed: int | None = None, **settings: Any) -> Bot:
    """A bot by name. With a seed, it makes the same choices every time."""
    if not isinstance(name, str) or name not in BOTS:
        raise InvalidInput(unknown_name("bot", name, BOTS))
    known = ("simulations", "seconds") if issubclass(BOTS[name], MctsBot) else ()
    for setting in settings:
        if setting not in known:
            advice = f"; it has {' and '.join(known)}" if known else ""
            raise InvalidInput(f"{setting}: the {name} bot has no such setting{advice}")
    return BOTS[name](check_seed(seed), **settings)


def _choices(view: View) -> list[str]:
    if not isinstance(view, View):
        raise InvalidInput(
            f"a bot takes a view, such as state.view(0); found {type(view).__name__}"
        )
    if view.seat is None or not view.moves():
        raise InvalidInput("this view's seat is not to move, so there is nothing to choose")
    return view.moves()
