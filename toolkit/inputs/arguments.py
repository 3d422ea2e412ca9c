"""Checks of the numbers and words that public calls take."""

import inspect
import math
from numbers import Integral, Real
from typing import Any

from toolkit.inputs.errors import InvalidInput, shown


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


def check_function(name: str, function: Any, *parameters: str) -> None:
    """For a user's function, so that a wrong one is refused now, and not in the midst of a run."""
    wanted = f"{name}: expected a function of ({', '.join(parameters)})"
    if not callable(function):
        raise InvalidInput(f"{wanted}, found {shown(function)}")
    try:
        signature = inspect.signature(function)
    except ValueError:  # some that are written in C do not tell
        return
    try:
        signature.bind(*parameters)
    except TypeError:
        raise InvalidInput(f"{wanted}, found one of ({', '.join(signature.parameters)})") from None


def check_seed(seed: Any) -> int | None:
    if seed is None:
        return None
    if not is_whole(seed):
        raise InvalidInput(f"seed: expected a whole number, found {seed!r}")
    return int(seed)
