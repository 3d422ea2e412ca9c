"""What a file needs so that a spreadsheet shows it as it is."""

from typing import TypeVar

Cell = TypeVar("Cell")

# Excel in Japanese takes the full-width signs for the start of a formula too.
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def as_text(value: Cell) -> Cell | str:
    """A spreadsheet would run text that starts like a formula. Numbers stay numbers.

    >>> as_text("=1+1"), as_text("Aya"), as_text(-3)
    ("'=1+1", 'Aya', -3)
    """
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
