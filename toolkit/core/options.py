"""The choices that a game offers before it starts."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from toolkit.core.errors import InvalidInput, nearest, shown
from toolkit.core.spelling import Names
from toolkit.core.typed_text import plain


@dataclass(frozen=True)
class Choice:
    """An option with a few named values. The first is the default."""

    name: str
    rule: str
    values: tuple[int | str, ...]

    @property
    def default(self) -> int | str:
        return self.values[0]

    def check(self, value: Any) -> Any:
        if is_whole(value) and value in self.values:
            return self.values[self.values.index(value)]
        names = [each for each in self.values if isinstance(each, str)]
        if (name := Names(names).find(value)) is not None:
            return name
        listed = ", ".join(map(repr, self.values))
        advice = _advice(value, names)
        raise InvalidInput(f"{self.name}: {shown(value)} is not one of {listed}{advice}")


@dataclass(frozen=True)
class Limit:
    """An option that is a number from 1 up, or None for no limit."""

    name: str
    rule: str
    default: int
    most: int

    def check(self, value: Any) -> int | None:
        if value is None or (isinstance(value, str) and plain(value) == "none"):  # TOML has no None
            return None
        if is_whole(value) and 1 <= value <= self.most:
            return int(value)
        raise InvalidInput(
            f"{self.name}: expected a whole number from 1 to {self.most}, "
            f"or None for no limit; found {shown(value)}{_advice(value, ['none'])}"
        )


Option = Choice | Limit


def _advice(value: Any, names: list[str]) -> str:
    if isinstance(value, str) and plain(value).isdecimal():
        return " (a number is written without quotes)"
    guess = nearest(value, names) if isinstance(value, str) else None
    return f"; did you mean {guess!r}?" if guess else ""


def settle_options(offered: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    """A checked value for every option: the given one, or else its default."""
    given = Names(option.name for option in offered).read_keys("option", given)
    return {option.name: option.check(given.get(option.name, option.default)) for option in offered}


def is_whole(value: Any) -> bool:
    """2.0 and True equal whole numbers but are none. NumPy's integers are."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def check_count(name: str, value: Any, least: int) -> None:
    """For an argument that is a whole number, or None."""
    if value is not None and not (is_whole(value) and value >= least):
        raise InvalidInput(f"{name}: expected a whole number from {least}, found {value!r}")


def check_between(name: str, value: Any, most: int) -> None:
    if not (is_whole(value) and 1 <= value <= most):
        raise InvalidInput(f"{name}: expected a whole number from 1 to {most:,}, found {value!r}")


def check_seconds(seconds: Any) -> None:
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and 0 < seconds < math.inf):
        raise InvalidInput(f"seconds: expected a number above 0, found {seconds!r}")


def check_by(by: Any) -> None:
    """For the unit in which a depth is counted."""
    if by not in ("move", "turn"):
        raise InvalidInput(f"by: expected 'move' or 'turn', found {by!r}")


def check_players_listed(listed: int, players: int) -> None:
    if listed != players:
        raise InvalidInput(f"players: {listed} are listed, but this game has {players}")


def check_seed(seed: Any) -> int | None:
    if seed is None:
        return None
    if not is_whole(seed):
        raise InvalidInput(f"seed: expected a whole number, found {seed!r}")
    return int(seed)
