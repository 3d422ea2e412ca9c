"""A few random games on an author's class, so that a mistake shows at once and by name."""

import math
import reprlib
from collections.abc import Callable, Iterator, Mapping
from numbers import Integral, Rational, Real
from random import Random
from typing import Any, NoReturn

from toolkit.adapters.simple.base import Saying, SimpleGame, writes
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.model.seats import CHANCE

MOST_GAMES = 8
MOST_MOVES = 200  # in all the games together

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 100


class PlayCheck:
    def __init__(self, game: SimpleGame[Any]) -> None:
        self._game = game
        self._notation = frozenset(game.all_moves)
        self._rng = Random(0)
        self._call: tuple[Any, ...] = ()  # the last method and its arguments, for a complaint
        self.draws: set[str] = set()  # the moves that it has seen chance make

    def run(self, start: Any, games: int = MOST_GAMES) -> None:
        """Raises InvalidInput, which quotes the call that went wrong."""
        if flaw := _flaw_in_position(self._game, start):
            raise InvalidInput(f"start: {flaw}")
        position = start
        for _ in range(MOST_MOVES):
            if moves := self._look_at(position):
                position = self._play(position, self._rng.choice(moves))
            elif games := games - 1:
                position = start
            else:
                return

    def _look_at(self, position: Any) -> list[str]:
        game, mover = self._game, self._show(position)
        moves = [] if mover is None else self._moves(position, mover)
        for seat in (*range(game.players), None) if writes(game, "view") else ():
            view = self._ask("view", position, seat)
            self._ask("sample", view, seat, self._rng)
            if self._show(view) != mover:
                self._call = "view", position, seat
                self._fail("hides whose move it is, which everyone must know")
            if seat == mover and moves and self._moves(view, mover) != moves:
                self._fail("differs from the moves in the whole position")
        if moves and (wrong := self._rng.choice(game.all_moves)) not in moves:
            self._ask("refusal", position, wrong)
        return moves

    def _show(self, position: Any) -> Any:
        """Ask all that a board asks of a position or a view, and return the mover."""
        self._ask("scores", position)
        self._ask("text", position)
        if (mover := self._ask("to_move", position)) is not None:
            self._ask("prompt", position)
        return mover

    def _moves(self, position: Any, mover: int) -> list[str]:
        if mover != CHANCE:
            moves = list(self._ask("moves", position))
        elif writes(self._game, "odds"):
            self.draws.update(odds := self._ask("odds", position))
            moves = [move for move, share in odds.items() if share]
        else:
            raise InvalidInput("to_move returned tk.CHANCE (-1), so write def odds(self, position)")
        if not moves:
            self._fail("gave no move; if the game is over, to_move must return None")
        for move in moves:
            if not (isinstance(move, str) and move in self._notation):
                self._fail(f"gave {move!r}, which is not in all_moves")
        if len(set(moves)) < len(moves):
            self._fail("gave a move twice")
        return moves

    def _play(self, position: Any, move: str) -> Any:
        after = self._ask("play", position, move)
        if self._ask("play", position, move) != after:
            self._fail("gave two different results; leave luck to tk.CHANCE and odds")
        self._ask("explain", position, move)
        self._ask("seen_by", position)
        return after

    def _ask(self, method: str, *arguments: Any) -> Any:
        """Call one of the author's methods, and check the form of its answer."""
        self._call = method, *arguments
        try:
            answer = getattr(self._game, method)(*arguments)
            if method == "explain" and isinstance(answer, Iterator):
                answer = list(answer)  # it may yield, so run it where its errors are caught
        except Exception as error:
            self._fail(f"raised {error!r}")
        if flaw := _flaw_in_answer(self._game, method, answer):
            self._fail(f"returned {_SHORT.repr(answer)}; {flaw}")
        return answer

    def _fail(self, complaint: str) -> NoReturn:
        method, *arguments = self._call
        shown = ("rng" if each is self._rng else _SHORT.repr(each) for each in arguments)
        raise InvalidInput(f"{method}({', '.join(shown)}) {complaint}")


def _flaw_in_answer(game: SimpleGame[Any], method: str, answer: Any) -> str | None:
    def lists(fits: Callable[[Any], bool]) -> bool:
        return isinstance(answer, list | tuple | range) and all(map(fits, answer))

    def is_score(score: Any) -> bool:
        return _is_number(score) if game.has_payoffs else isinstance(score, Integral)

    seats = range(game.players)
    match method:
        case "play" | "view" | "sample":
            return _flaw_in_position(game, answer)
        case "to_move" if not (answer is None or (is_whole(answer) and answer in (*seats, CHANCE))):
            return f"expected a seat from 0 to {seats[-1]}, tk.CHANCE or None"
        case "moves" if not isinstance(answer, list | tuple):
            return "expected a list of moves"
        case "scores" if not lists(is_score) or len(answer) != len(seats):
            kind = "numbers" if game.has_payoffs else "whole numbers"
            advice = "; fractions need has_payoffs = True" * (
                lists(_is_number) and not lists(is_score)
            )
            return f"expected a list of {len(seats)} {kind}, one for each seat{advice}"
        case "odds" if not (isinstance(answer, Mapping) and all(map(_is_share, answer.values()))):
            return "expected a dict of moves and their whole counts or Fractions"
        case "text" if not isinstance(answer, str):
            return "expected a string"
        case "prompt" | "refusal" if not (answer is None or _is_saying(answer)):
            return "expected self.say(rule, sentence)"
        case "explain" if answer and not lists(_is_saying):
            return "expected a list of self.say(rule, sentence)"
        case "seen_by" if not (answer is None or lists(lambda seat: seat in seats)):
            return "expected a list of seats, or None for everyone"
    return None


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _is_share(share: object) -> bool:
    return isinstance(share, Rational) and float(share) >= 0


def _is_saying(saying: object) -> bool:
    return isinstance(saying, Saying) and isinstance(saying.sentence, str)


def _flaw_in_position(game: SimpleGame[Any], position: Any) -> str | None:
    kind = type(game.start)
    if position is None:
        return "expected a position; is a return missing?"
    if hasattr(kind, "_fields") and type(position) is not kind:
        return f"expected a {kind.__name__}, like the start"
    parts = list(position) if hasattr(kind, "_fields") else [position]
    for part in parts:  # which grows, to reach what tuples hold
        if type(part) is tuple:
            parts.extend(part)
        elif part is not None and type(part) not in (str, int, bool):
            return (
                f"a position cannot hold a {type(part).__name__}; "
                "build it from strings, whole numbers, None and plain tuples"
            )
    return None
