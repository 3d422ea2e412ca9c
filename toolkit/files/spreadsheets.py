"""What a file needs so that a spreadsheet shows it as it is."""

import re
from typing import TypeVar

Cell = TypeVar("Cell")

# Excel in Japanese takes the full-width signs for the start of a formula too.
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
# What it would turn into a number, a date, a time or a truth value.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(rf"true|false|(?=.*\d)(?:[\d\W]|e|[ap]m|{_MONTH}|[年月日])++", re.IGNORECASE)


def as_text(value: Cell) -> Cell | str:
    """A spreadsheet would run text that is like a formula. Numbers stay as they are.

    >>> as_text("=1+1"), as_text("Aya"), as_text(-3)
    ("'=1+1", 'Aya', -3)
    """
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{value}" if is_formula else value


def as_name(name: str) -> str:
    """It would also read a name such as 007 as a number, and 3-1 as a date.

    >>> as_name("007"), as_name("=1+1"), as_name("Aya")
    ("'007", "'=1+1", 'Aya')
    """
    return f"'{name}" if _NOT_TEXT.fullmatch(name.strip()) else as_text(name)
