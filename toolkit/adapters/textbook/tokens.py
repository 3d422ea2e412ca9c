"""The words, numbers, labels and braces of one of Gambit's files, read one at a time."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.limits import LARGEST_NUMBER
from toolkit.inputs.normalise import plain

Item = TypeVar("Item")

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[^\s,{}"]+|[{}"]', re.DOTALL)  # a comma is as a space
_NUMBER = re.compile(
    r"[-+]?(\d{1,40}/0*[1-9]\d{0,39}|(\d{1,40}\.?|\d{0,40}\.\d{1,40})(e[-+]?\d\d?)?)"
)


class BadLine(InvalidInput):
    """Its arguments are the whole complaint, the line's number, and what is wrong there."""

    def __str__(self) -> str:
        return str(self.args[0])


class Tokens:
    def __init__(self, text: str) -> None:
        self._text = text
        self._matches = _TOKEN.finditer(text)
        self._next = next(self._matches, None)
        self._last, self._last_at = "", 0

    @property
    def ahead(self) -> str:
        """The next token. It is empty at the end."""
        return self._next[0] if self._next else ""

    @property
    def is_at_label(self) -> bool:
        return self.ahead.startswith('"')

    def complaint(self, cause: str) -> BadLine:
        """About the token that was taken last."""
        line = self._text.count("\n", 0, self._last_at) + 1
        return BadLine(f"line {line}: {cause}", line, cause)

    def take(self, expected: str, fits: Callable[[str], object] = bool) -> str:
        token = self.ahead
        if self._next:
            self._last_at, self._next = self._next.start(), next(self._matches, None)
        if token == '"':
            raise self.complaint("this quotation mark is never closed")
        if not (token and fits(token)):
            found = shown(token) if token else "the end of the file"
            advice = '; labels need straight quotes (")' if token[:1] in ("“", "”", "„") else ""
            if "{" in self._last[1:]:
                advice = "; is a quotation mark missing before it?"
            raise self.complaint(f"expected {expected}, found {found}{advice}")
        self._last = token
        return token

    def word(self, expected: str, *words: str) -> str:
        return plain(self.take(expected, lambda token: plain(token) in words))

    def label(self, expected: str) -> str:
        """On one line, with single spaces."""
        token = self.take(f"{expected} in quotes", lambda token: token.startswith('"'))
        return " ".join(re.sub(r'\\(["\\])', r"\1", token[1:-1]).split())

    def whole(self, expected: str) -> int:
        return int(self.take(expected, lambda token: token.isdecimal() and len(token) < 10))

    def number(self, expected: str) -> Fraction:
        number = Fraction(plain(self.take(expected, lambda token: _NUMBER.fullmatch(plain(token)))))
        if abs(number) > LARGEST_NUMBER:
            raise self.complaint(f"a number may be at most {LARGEST_NUMBER:,} in size")
        return number

    def listed(self, expected: str, item: Callable[[], Item]) -> list[Item]:
        self.word(f"{{ before {expected}", "{")
        items = []
        while self.ahead != "}":
            items.append(item())
        self.take("}")
        return items
