"""Calling a student's function, and saying what is wrong with what it gives."""

import io
import math
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from contextlib import redirect_stdout
from fractions import Fraction
from numbers import Real
from typing import Any

from toolkit.inputs.errors import shown
from toolkit.inputs.failures import raised
from toolkit.model.game import State, View

CLOSE = 1e-6  # a student may work in floats
MOST_PRINTED, LONGEST_LINE = 40, 200
MOST_CAUSES = 3


class Wrong(Exception):
    """About the answer's last call. The text says what is wrong."""


class Answer:
    """A student's function. It remembers its last call, which is the one to show."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = getattr(function, "__name__", "answer")
        self.position: State | View | None = None
        self.arguments: tuple[Any, ...] = ()
        self.call = self.name
        self._printed = io.StringIO()

    def __call__(self, at: State | View | None, **arguments: Any) -> Any:
        """`at` is the position to show. The arguments' names stand for any that are long."""
        self.position, self.arguments = at, tuple(arguments.values())
        listed = (name if _is_long(each) else text_of(each) for name, each in arguments.items())
        self.call = f"{self.name}({', '.join(listed)})"
        self._printed = io.StringIO()
        try:
            with redirect_stdout(self._printed):  # thousands of calls would flood the page
                return self.function(*self.arguments)
        except (NotImplementedError, Wrong):
            raise
        except RecursionError:
            advice = " Does each call get the state that play returns?" * (at is not None)
            raise Wrong(
                f"{self.call} calls itself without end. When should it stop?{advice}"
            ) from None
        except Exception as error:
            is_over = at is not None and at.to_move is None
            note = "\nThe game is over here." * is_over
            raise Wrong(f"{self.call} {raised(error)}.{note}") from None

    def point_to(self, position: State | None, *arguments: Any) -> None:
        """For a fault that is not that of the last call."""
        self.position, self.arguments, self._printed = position, arguments, io.StringIO()

    @property
    def printed(self) -> str:
        """A paragraph with the start of what the last call printed, if anything."""
        lines = [line[:LONGEST_LINE] for line in self._printed.getvalue().splitlines()]
        shortened = lines[:MOST_PRINTED] + ["…"] * (len(lines) > MOST_PRINTED)
        return "\n".join(["\n\nIn that call it printed:", *shortened]) if lines else ""

    def number(self, at: State | View | None, **arguments: Any) -> Any:
        if not is_number(found := self(at, **arguments)):
            raise self.of_another_kind(found, "a number")
        return found

    def numbers(self, at: State | View | None, **arguments: Any) -> dict[Any, Any]:
        found = self(at, **arguments)
        if not (isinstance(found, Mapping) and all(map(is_number, found.values()))):
            raise self.of_another_kind(found, "a dict of numbers")
        return dict(found)

    def of_another_kind(self, found: Any, wanted: str) -> Wrong:
        advice = " Is a return missing?" if found is None else ""
        kind = "a position" if isinstance(found, State | View) else shown(found)
        return Wrong(f"{self.call} gave {kind}, and not {wanted}.{advice}")

    def expect(
        self, found: Any, right: Any, why: str = "", slips: Iterable[tuple[Any, str]] = ()
    ) -> None:
        """`slips` are what common mistakes would give, each with what to say of it."""
        if not is_same(found, right):
            # On a small position, two mistakes may well give the same.
            causes = list(dict.fromkeys(said for slip, said in slips if is_same(found, slip)))
            advice = "\nOr: ".join(causes[:MOST_CAUSES])
            # Decimals are easier to compare with decimals, unless rounding makes them alike.
            own, rounded = text_of(found), text_of(right, in_decimals=True)
            should = rounded if "." in own and own != rounded else text_of(right)
            gave = f"{self.call} gave {own}, but it should be {should}."
            raise Wrong("\n".join(filter(None, [gave, why, advice])))


def is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and not math.isnan(value)


def is_same(one: Any, other: Any) -> bool:
    """For numbers, and dicts of them in which a 0 may be left out."""
    if isinstance(one, Mapping):
        keys: Collection[Hashable] = {*one, *other}
        return all(is_same(one.get(key, 0), other.get(key, 0)) for key in keys)
    return bool(one == other or abs(one - other) < CLOSE)


def _is_long(value: Any) -> bool:
    if isinstance(value, Mapping):
        return not all(map(is_number, value.values()))
    return not isinstance(value, Real | str | tuple | list | None) or len(str(value)) > 40


def text_of(value: Any, in_decimals: bool = False) -> str:
    """
    >>> text_of({"bet": Fraction(1, 3), "check": 2 / 3})
    "{'bet': 1/3, 'check': 0.6667}"
    """
    if isinstance(value, Mapping):
        keys = sorted(value) if all(map(is_number, value)) else value
        return "{" + ", ".join(f"{key!r}: {text_of(value[key], in_decimals)}" for key in keys) + "}"
    if isinstance(value, Fraction) and value.denominator < 1000 and not in_decimals:
        return str(value)
    return f"{round(float(value), 4) + 0:g}" if isinstance(value, Real) else repr(value)
