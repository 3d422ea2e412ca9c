"""How much a file may hold. `docs/formats.md` has the same figures in a table.

Each is far above real use. They are there so that a wrong or damaged file is refused at once,
where it would otherwise fill the memory or keep the kernel busy.
"""

from collections.abc import Mapping

from toolkit.inputs.errors import InvalidInput

MOST_BYTES = 10_000_000
MOST_CHARACTERS = 1_000_000  # of TOML or Fluent, which are much slower to read than JSON
DEEPEST = 32  # lists and tables inside one another
LONGEST_WORD = 200  # a number, or a name without quotes
MOST_VALUES = 1_000_000  # in a file
MOST_FORM_VALUES = 100_000  # in a position, a step, component values, or a lesson's progress
MOST_MOVES = 100_000  # in a record, with all its variations
MOST_STEPS = 1_000
MOST_SCRIPT = 1_000  # moves in the script that a lesson adds to every step
LONGEST_LEARNER = 100  # characters in a name that is typed in the page
LONGEST_PLAYER = 20  # characters in a player's name, which goes into every sentence
LARGEST_NUMBER = 1_000_000_000

_FLAT = (str, int)


def check_amount(amount: int, most: int, things: str) -> None:
    if amount > most:
        raise InvalidInput(f"it has more than {most:,} {things}, which is the limit")


def too_deep(deepest: int = DEEPEST) -> InvalidInput:
    return InvalidInput(f"it is nested too deeply; the limit is {deepest} levels")


def check_extent(data: object, most: int = MOST_FORM_VALUES, deepest: int = DEEPEST) -> None:
    """Refuse data that is too big or too deep, as is a list that holds itself."""
    waiting, values = [(data, 1)], 0
    while waiting:
        value, depth = waiting.pop()
        if isinstance(value, Mapping | list | tuple):
            values += len(value)
            check_amount(values, most, "values")
            if depth > deepest:
                raise too_deep(deepest)
            parts = value.values() if isinstance(value, Mapping) else value
            waiting += [(part, depth + 1) for part in parts if type(part) not in _FLAT]
