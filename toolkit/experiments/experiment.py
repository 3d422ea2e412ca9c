"""One experiment, and how each of its games becomes a row of its table."""

from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from toolkit.experiments.players import Player
from toolkit.language.formatting import seat_name
from toolkit.model.game import Game, State, draw_by_odds
from toolkit.model.seats import CHANCE
from toolkit.search.match import blaming_bot
from toolkit.search.work import Work

Row: TypeAlias = dict[str, Any]

TURNS_TRACED = 100  # for branching, so that a row stays small however long its game is


def column(seat: int, what: str) -> str:
    """
    >>> column(0, "score")
    'p1_score'
    """
    return f"{seat_name(seat).lower()}_{what}"


@dataclass(frozen=True)
class Experiment:
    """A game's row follows from these and its number, wherever and whenever it is played."""

    game: Game[Any]
    players: tuple[Player, ...]
    seed: int
    rotate: bool
    move_limit: int
    fingerprint: str  # of the game's rules and of the bots

    def play(self, number: int) -> Work[Row]:
        """It keeps no record, only the state at hand and a few counts."""
        rng = Random(f"{self.seed} {number}")
        set_up = rng.getrandbits(32)
        shift = number % len(self.players) if self.rotate else 0
        seated = self.players[shift:] + self.players[:shift]
        bots = [player.for_a_game(rng) for player in seated]

        state, course = self.game.new(set_up), _Course()
        while (mover := state.to_move) is not None and course.moves < self.move_limit:
            before = state
            if mover == CHANCE:
                state = state.play(draw_by_odds(state, rng))
            else:
                who = f"game {number}: {seat_name(mover)}'s bot ({seated[mover].label})"
                with blaming_bot(mover, who):
                    state = state.play(bots[mover].choose(state.view(mover)))
            course.note(before, state)
            yield None
        row = {"number": number, "game": self.game.name, "seed": set_up}
        return row | course.figures(state) | _seats(state, seated) | course.branching()


class _Course:
    """A turn counts only if a player moves in it, since some games deal between turns."""

    def __init__(self) -> None:
        self.moves = 0
        self._turns = 0
        self._widths: list[float] = []
        self._choices = self._offered = 0  # in this turn

    def note(self, before: State, after: State) -> None:
        self.moves += 1
        if before.to_move != CHANCE:
            self._choices += 1
            self._offered += len(before.moves())
        if self._choices and after.at_turn_start:
            self._turns += 1
            if self._turns <= TURNS_TRACED:
                self._widths.append(self._offered / self._choices)
            self._choices = self._offered = 0

    def figures(self, end: State) -> Row:
        return {
            "finished": end.to_move is None,
            "turns": self._turns,
            "moves": self.moves,
            "winner": " ".join(map(seat_name, end.winners())) or "unfinished",
        }

    def branching(self) -> Row:
        return {"branching": " ".join(f"{round(width, 2):g}" for width in self._widths)}


def _number(score: float) -> float:
    """A table has no fractions."""
    return score if isinstance(score, int) else float(score)


def _seats(end: State, seated: tuple[Player, ...]) -> Row:
    winners, scores = end.winners(), end.scores()
    row: Row = {}
    for seat, player in enumerate(seated):
        row[column(seat, "bot")] = player.label
        row[column(seat, "win")] = (seat in winners) / len(winners) if winners else None
        row[column(seat, "score")] = _number(scores[seat])
    for seat in range(len(seated)):
        row |= {
            column(seat, rule): _number(points) for rule, points in end.score_sheet(seat).items()
        }
    return row
