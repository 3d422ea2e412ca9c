"""A simple game's positions as JSON, and back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from toolkit.adapters.adapted_game import reachable_from
from toolkit.adapters.simple.base import SimpleGame, writes
from toolkit.adapters.simple.play_check import PlayCheck
from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput, inside, nearest, shown
from toolkit.inputs.limits import check_extent
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import folded, plain

DEEPEST = 20  # tuples inside tuples


class Positions:
    """A NamedTuple is written by its fields, and any other position as the field "position"."""

    def __init__(self, game: SimpleGame[Any], legal_moves: Callable[[Any], Sequence[str]]) -> None:
        self._game = game
        self._legal_moves = legal_moves
        self._is_named = hasattr(game.start, "_fields")
        self._fields: tuple[str, ...] = game.start._fields if self._is_named else ("position",)

    @cached_property
    def reachable(self) -> dict[Any, Any] | None:
        """Every position that play can reach, or None if they are too many."""
        play, moves = self._game.play, self._legal_moves
        return reachable_from(self._game.start, lambda at: (play(at, move) for move in moves(at)))

    def write(self, position: Any) -> dict[str, Any]:
        return dict(zip(self._fields, to_jsonable_python(self._parts(position)), strict=True))

    def read(self, data: object) -> Any:
        """The position exactly as written or, if that is refused, as a small game spells it."""
        if not isinstance(data, Mapping):
            raise InvalidInput(f"expected named fields, found {shown(data)}")
        check_extent(data)
        given = getattr(self._game.start, "_field_defaults", {})
        given = given | Names(self._fields).read_keys("field", data)
        parts = []
        for name in self._fields:
            with inside(name):
                if name not in given:
                    raise InvalidInput("this field is required")
                check_extent(given[name], deepest=DEEPEST)
                parts.append(_as_tuples(given[name]))
        try:
            return self._checked(self._joined(parts))
        except InvalidInput:
            for meant in self._reachable_spellings(parts):
                return self._checked(meant)
            raise

    def _checked(self, position: Any) -> Any:
        game = self._game
        if position == game.start:
            return game.start
        if not writes(game, "check") and self.reachable is not None:
            if position not in self.reachable:
                raise InvalidInput(self._why_unreachable(position))
            return self.reachable[position]  # the game's own, which has no True for a 1
        try:
            game.check(position)
        except InvalidInput:
            raise
        except Exception as error:
            raise InvalidInput(f"position: checking it raised {error!r}") from error
        with inside("position: the rules cannot play on from it"):
            PlayCheck(game).run(position, games=1)
        return position

    def _reachable_spellings(self, parts: list[Any]) -> Iterator[Any]:
        """With its spaces as typed, since they may be empty cells; then tidied; then without."""
        if self.reachable:
            used = [set(_text_in(column)) for column in self._columns()]
            for space in (None, " ", ""):
                meant = self._joined(list(map(_in_characters, parts, used, [space] * len(used))))
                if meant in self.reachable:
                    yield self.reachable[meant]

    def _why_unreachable(self, position: Any) -> str:
        fields = zip(self._fields, self._parts(position), self._columns(), strict=True)
        for name, value, seen in fields:
            if value not in seen:
                found = shown(to_jsonable_python(value))
                others = [repr(each) for each in to_jsonable_python(seen)]
                example = nearest(found, others) or others[len(others) // 2]
                return f"{name}: no play leads to {found}; one that can occur is {example}"
        return f"{', '.join(self._fields)}: each can occur, but no play leads to them together"

    def _columns(self) -> Iterator[tuple[Any, ...]]:
        """For each field, its value in every reachable position."""
        return zip(*map(self._parts, self.reachable or ()), strict=True)

    def _parts(self, position: Any) -> tuple[Any, ...]:
        return tuple(position) if self._is_named else (position,)

    def _joined(self, parts: list[Any]) -> Any:
        return type(self._game.start)(*parts) if self._is_named else parts[0]


def _in_characters(value: Any, used: set[str], space: str | None) -> Any:
    """A character that the game uses stays as it is, since k and K may be different pieces."""
    if isinstance(value, tuple):
        return tuple(_in_characters(part, used, space) for part in value)
    if not isinstance(value, str):
        return value
    known = Names(filter(plain, used))
    # What `plain` leaves nothing of is a space or an unseen mark.
    meant = {c: (known.find(c) or c) if plain(c) else folded(c) for c in set(value) - used}
    text = value.translate(str.maketrans(meant))
    return text if space is None else space.join(text.split())


def _text_in(value: Any) -> str:
    if isinstance(value, tuple):
        return "".join(map(_text_in, value))
    return value if isinstance(value, str) else ""


def _as_tuples(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(_as_tuples, value))
    if value is None or isinstance(value, str | bool):
        return value
    if is_whole(value):
        return int(value)
    raise InvalidInput(f"expected text, a whole number or a list of them, found {shown(value)}")
