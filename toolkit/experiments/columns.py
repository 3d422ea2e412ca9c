"""The columns that a user adds to a table of games. Each is a function of a game's record."""

import math
import re
from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np

from toolkit.inputs.arguments import check_function
from toolkit.inputs.errors import InvalidInput, inside, shown
from toolkit.records.record import Record

Column: TypeAlias = Callable[[Record], Any]
Columns: TypeAlias = tuple[tuple[str, Column], ...]

OURS = r"number|game|seed|finished|turns|moves|winner|branching|record|p\d+_(bot|win|score(\..*)?)"


def checked_columns(given: Any) -> Columns:
    with inside("columns"):
        if not isinstance(given, Mapping | None):
            example = '{"first": lambda record: record.moves[0]}'
            raise InvalidInput(f"expected a dict such as {example}, found {shown(given)}")
        columns = tuple((given or {}).items())
        for name, function in columns:
            if not isinstance(name, str):
                raise InvalidInput(f"expected text for a name, found {shown(name)}")
            if re.fullmatch(OURS, name):
                raise InvalidInput(f"{name!r} is the name of one of the table's own columns")
            check_function(name, function, "record")
    return columns


def cells_of(columns: Columns, record: Record, number: int) -> dict[str, Any]:
    cells, end = {}, record.node
    for name, function in columns:
        try:
            value = function(record)
        except Exception as error:
            error.add_note(f"It was raised by the column {name!r}, in game {number}.")
            raise
        with inside(f"columns: {name}"):
            cells[name] = _plain(value)
        record.visit(end)  # a column may have gone back in it
    return cells


def _plain(value: Any) -> Any:
    """As a file of finished games would give it back."""
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real) and not math.isinf(value):
        return None if math.isnan(value) else float(value)
    raise InvalidInput(f"expected a finite number, text, True, False or None; found {shown(value)}")
