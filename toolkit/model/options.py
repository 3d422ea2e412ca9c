"""The choices that a game offers before it starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from toolkit.inputs.arguments import is_whole
from toolkit.inputs.errors import InvalidInput, nearest, shown
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain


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


def check_players_listed(listed: int, players: int) -> None:
    if listed != players:
        raise InvalidInput(f"players: {listed} are listed, but this game has {players}")
