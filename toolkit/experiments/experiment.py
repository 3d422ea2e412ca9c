"""One experiment, and how each of its games becomes a row of its table."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeAlias

from toolkit.experiments.columns import Columns, cells_of
from toolkit.experiments.players import Player
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.limits import LONGEST_PLAYER
from toolkit.language.formatting import seat_name
from toolkit.model.game import Game, State, draw_by_odds
from toolkit.model.seats import CHANCE
from toolkit.records.record import Record
from toolkit.search.bots import Bot
from toolkit.search.match import blaming_bot
from toolkit.search.work import Work

Row: TypeAlias = dict[str, Any]
NextMove: TypeAlias = Callable[[State], str]

TURNS_TRACED = 100  # for branching, so that a row stays small however long its game is


def column(seat: int, what: str) -> str:
    """
    >>> column(0, "score")
    'p1_score'
    """
    return f"{seat_name(seat).lower()}_{what}"


class Forfeit(Exception):
    """The mover's bot has lost a tournament's game by its own fault. The text says what it did."""


class Luck(NamedTuple):
    """All that is random in one game."""

    set_up: int  # a seed
    bots: Random
    draws: Random


@dataclass(frozen=True)
class Experiment:
    """A game's row follows from these and its number, wherever and whenever it is played."""

    game: Game[Any]
    players: tuple[Player, ...]
    seed: int
    rotate: bool
    move_limit: int
    fingerprint: str  # of the game's rules, the bots and the columns
    start: State | None = None  # in place of a new set-up for each game
    columns: Columns = ()
    keeps_lines: bool = False  # each row has its game's moves

    def play(self, number: int, next_move: NextMove | None = None) -> Work[Row]:
        """Unless the moves are wanted, it keeps only the state at hand and a few counts."""
        next_move = next_move or self.seat_bots(number)
        state, course, line, forfeit = self._start_of(number), _Course(), [], None
        try:
            while state.to_move is not None and course.moves < self.move_limit:
                before, state = state, state.play(move := next_move(state))
                course.note(before, state)
                if self.keeps_lines or self.columns:
                    line.append(move)
                yield None
        except Forfeit as fault:
            forfeit = fault
        row: Row = {"number": number, "game": self.game.name}
        if self.start is None:
            row["seed"] = self.luck(number).set_up
        row |= course.figures(state) | _seats(state, self.seated(number)) | course.branching()
        if self.columns:
            row["columns"] = cells_of(self.columns, self.record(number, line), number)
        return (
            row
            | self.remarks(number, state, forfeit)
            | ({"line": line} if self.keeps_lines else {})
        )

    def seat_bots(self, number: int) -> NextMove:
        """What moves for them, and for chance, in one game."""
        seated, luck = self.seated(number), self.luck(number)
        bots = [player.for_a_game(luck.bots) for player in seated]

        def next_move(state: State) -> str:
            mover = state.to_move
            assert mover is not None
            if mover == CHANCE:
                return draw_by_odds(state, luck.draws)
            who = f"game {number}: {seat_name(mover)}'s bot ({seated[mover].label})"
            return self.ask(bots[mover], state, who)

        return next_move

    def record(self, number: int, line: Iterable[str]) -> Record:
        record = Record(self._start_of(number))
        for move in line:
            record.play(move)
        with suppress(InvalidInput):  # the names may be alike
            record.names = [_shortened(each.label) for each in self.seated(number)]
        return record

    def _start_of(self, number: int) -> State:
        return self.start or self.game.new(self.luck(number).set_up)

    # What a tournament does in another way

    def seated(self, number: int) -> tuple[Player, ...]:
        shift = number % len(self.players) if self.rotate else 0
        return self.players[shift:] + self.players[:shift]

    def luck(self, number: int) -> Luck:
        rng = Random(f"{self.seed} {number}")
        return Luck(rng.getrandbits(32), rng, rng)

    def ask(self, bot: Bot, state: State, who: str) -> str:
        """A legal move, in its standard spelling."""
        with blaming_bot(state.to_move or 0, who):
            return str(state.checked(bot.choose(state.view(state.to_move))))

    def remarks(self, number: int, end: State, forfeit: Forfeit | None) -> Row:
        return {}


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


def _shortened(name: str) -> str:
    """Long names often differ only at one end, so both ends are kept."""
    half = LONGEST_PLAYER // 2
    return name if len(name) <= LONGEST_PLAYER else f"{name[:half]}…{name[1 - half :]}"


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
