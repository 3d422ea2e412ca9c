"""A few random games on an author's class, so that a mistake shows at once and by name."""

from __future__ import annotations

import reprlib
from collections.abc import Iterator, Mapping
from numbers import Rational
from random import Random
from typing import Any, NoReturn

from toolkit.adapters.simple.base import Saying, SimpleGame, writes
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.model.seats import CHANCE

MOST_GAMES = 8
MOST_MOVES = 200  # in all the games together

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 100


class PlayCheck:
    def __init__(self, game: SimpleGame[Any]) -> None:
        self._game = game
        self._notation = frozenset(game.all_moves)
        self._has_secrets = writes(game, "view")
        self._rng = Random(0)
        self._call: tuple[str, tuple[Any, ...]] = ("", ())  # the last one, for a complaint to quote
        self.draws: set[str] = set()  # the moves that it has seen chance make

    def run(self, start: Any, games: int = MOST_GAMES) -> None:
        """Raises InvalidInput, which quotes the call that went wrong."""
        if flaw := self._flaw_in(start):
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
        mover, seats = self._show(position), range(self._game.players)
        moves = [] if mover is None else self._moves(position, mover)
        for seat in (*seats, None) if self._has_secrets else ():
            view = self._position_from("view", position, seat)
            self._position_from("sample", view, seat, self._rng)
            if self._show(view) != mover:
                self._call = "view", (position, seat)
                self._fail("hides whose move it is, which everyone must know")
            if seat == mover and mover is not None and self._moves(view, mover) != moves:
                self._fail("differs from the moves in the whole position")
        wrong = self._rng.choice(self._game.all_moves)
        if moves and wrong not in moves:
            self._check_saying(self._ask("refusal", position, wrong))
        return moves

    def _show(self, position: Any) -> Any:
        """Ask all that a board asks of a position or a view, and return the mover."""
        players = self._game.players
        scores = self._ask("scores", position)
        is_list = isinstance(scores, list | tuple) and len(scores) == players
        if not (is_list and all(isinstance(score, int) or is_whole(score) for score in scores)):
            self._wrong(scores, f"a list of {players} whole numbers, one for each seat")
        if not isinstance(text := self._ask("text", position), str):
            self._wrong(text, "a string")
        mover = self._ask("to_move", position)
        if mover is not None:
            if not (is_whole(mover) and mover in (*range(players), CHANCE)):
                self._wrong(mover, f"a seat from 0 to {players - 1}, tk.CHANCE or None")
            self._check_saying(self._ask("prompt", position))
        return mover

    def _moves(self, position: Any, mover: int) -> list[str]:
        moves = self._odds(position) if mover == CHANCE else self._ask("moves", position)
        if not isinstance(moves, list | tuple):
            self._wrong(moves, "a list of moves")
        if not moves:
            self._fail("gave no move; if the game is over, to_move must return None")
        for move in moves:
            if not (isinstance(move, str) and move in self._notation):
                self._fail(f"gave {move!r}, which is not in all_moves")
        if len(set(moves)) < len(moves):
            self._fail("gave a move twice")
        return list(moves)

    def _odds(self, position: Any) -> list[str]:
        if not writes(self._game, "odds"):
            raise InvalidInput("to_move returned tk.CHANCE (-1), so write def odds(self, position)")
        odds = self._ask("odds", position)
        if not isinstance(odds, Mapping) or not all(
            isinstance(share, Rational) and float(share) >= 0 for share in odds.values()
        ):
            self._wrong(odds, "a dict of moves and their whole counts or Fractions")
        self.draws.update(odds)
        return [move for move, share in odds.items() if share]

    def _play(self, position: Any, move: str) -> Any:
        after = self._position_from("play", position, move)
        if self._ask("play", position, move) != after:
            self._fail("gave two different results; leave luck to tk.CHANCE and odds")
        sayings = self._ask("explain", position, move) or ()
        if isinstance(sayings, Saying) or not isinstance(sayings, list | tuple):
            self._wrong(sayings, "a list of self.say(rule, sentence)")
        for saying in sayings:
            self._check_saying(saying, may_be_none=False)
        seats, known = self._ask("seen_by", position), range(self._game.players)
        is_list = isinstance(seats, list | tuple | range) and all(seat in known for seat in seats)
        if not (seats is None or is_list):
            self._wrong(seats, "a list of seats, or None for everyone")
        return after

    def _check_saying(self, saying: Any, may_be_none: bool = True) -> None:
        if saying is None and may_be_none:
            return
        if not (isinstance(saying, Saying) and isinstance(saying.sentence, str)):
            self._wrong(saying, "self.say(rule, sentence)")
        if saying.rule not in list(self._game.rules):
            self._fail(f"names an {unknown_name('rule', saying.rule, self._game.rules)}")

    def _position_from(self, method: str, *arguments: Any) -> Any:
        position = self._ask(method, *arguments)
        if flaw := self._flaw_in(position):
            self._fail(f"returned {_SHORT.repr(position)}: {flaw}")
        return position

    def _flaw_in(self, position: Any) -> str:
        kind = type(self._game.start)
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
        return ""

    def _ask(self, method: str, *arguments: Any) -> Any:
        self._call = method, arguments
        try:
            answer = getattr(self._game, method)(*arguments)
            # Only `explain` may yield. Run it here, where its errors are caught.
            return list(answer) if method == "explain" and isinstance(answer, Iterator) else answer
        except Exception as error:
            raise InvalidInput(f"{self._quoted()} raised {error!r}") from error

    def _quoted(self) -> str:
        method, arguments = self._call
        shown = ("rng" if each is self._rng else _SHORT.repr(each) for each in arguments)
        return f"{method}({', '.join(shown)})"

    def _wrong(self, answer: Any, expected: str) -> NoReturn:
        self._fail(f"returned {_SHORT.repr(answer)}; expected {expected}")

    def _fail(self, complaint: str) -> NoReturn:
        raise InvalidInput(f"{self._quoted()} {complaint}")
