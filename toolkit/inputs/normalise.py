"""The differences that keyboards make to a name, and that do not change what it means."""

import re
import unicodedata

LONGEST_NAME = 1_000  # Unicode's normal form can take quadratic time, and no name is so long

# Marks of direction and joining, which come along unseen from Persian text, and byte-order marks.
UNSEEN = "\u061c\u200b\u200c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff"
HYPHENS = "\u2010\u2011\u2013\u2212"


def folded(text: str) -> str:
    """The text in small letters, with full-width characters and all digits as ASCII.

    >>> folded("P\N{FULLWIDTH DIGIT ONE}\N{EXTENDED ARABIC-INDIC DIGIT TWO}")
    'p12'
    """
    if text.isascii() or len(text) > LONGEST_NAME:
        return text.casefold()
    text = unicodedata.normalize("NFKC", re.sub(f"[{UNSEEN}]", "", text))
    text = re.sub(f"[{HYPHENS}]", "-", text)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text).casefold()


def plain(text: str) -> str:
    """The text folded, and without stray spaces. Spellings that this makes equal are one name.

    >>> plain(" Take  A")
    'take a'
    """
    return " ".join(folded(text).split())
