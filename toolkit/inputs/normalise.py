"""The differences that keyboards make to a name, and that do not change what it means."""

from __future__ import annotations

import re
import unicodedata

LONGEST_NAME = 1_000  # Unicode's normal form can take quadratic time, and no name is so long

# Marks of direction and joining, which come along unseen from Persian text, and byte-order marks.
_UNSEEN = re.compile("[\u061c\u200b\u200c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_HYPHEN = re.compile("[\u2010\u2212]")
_DIGIT = re.compile(r"\d")


def narrowed(text: str) -> str:
    """With full-width characters and the digits of any script as ASCII.

    >>> narrowed("P\N{FULLWIDTH DIGIT ONE}\N{EXTENDED ARABIC-INDIC DIGIT TWO}")
    'P12'
    """
    if text.isascii() or len(text) > LONGEST_NAME:
        return text
    text = _HYPHEN.sub("-", unicodedata.normalize("NFKC", _UNSEEN.sub("", text)))
    return _DIGIT.sub(lambda digit: str(int(digit[0])), text)


def folded(text: str) -> str:
    """Narrowed, and in small letters."""
    return narrowed(text).casefold()


def plain(text: str) -> str:
    """Two spellings are the same name if this makes them equal.

    >>> plain(" Take  A")
    'take a'
    """
    return " ".join(folded(text).split())
