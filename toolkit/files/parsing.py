"""From the text of a JSON or TOML file to its data.

The text is split into its strings and comments, which are never changed, and the syntax between
them, which is put as the parsers want it.
"""

from __future__ import annotations

import json
import re
import tomllib
import unicodedata
from typing import Any

from toolkit.inputs import limits
from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.normalise import narrowed

# A string that is never closed matches too, so that the text is gone through only once.
_STRING = r'"(?:[^"\\\n]+|\\.)*+"?'
_ONLY_IN_TOML = (
    r'"""(?:[^"\\]+|\\[\s\S]|"(?!""))*+"{0,5}',
    r"'''(?:[^']+|'(?!''))*+'{0,5}",
    r"'[^'\n]*'?",
    r"#.*",
)
_JSON_TEXT = re.compile(f"({_STRING})")
_TOML_TEXT = re.compile(f"({'|'.join([*_ONLY_IN_TOML, _STRING])})")
_GAP = '"'  # stands in the syntax for a string or a comment

_CAPITALS = re.compile(r"[=:]\s*(True|TRUE|False|FALSE|Null|NULL)\b")
_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{limits.LONGEST_WORD + 1}}}")
_DEEP_KEY = re.compile(rf'(\.[\w" \t-]*+){{{limits.DEEPEST}}}')  # a.b.c nests as brackets do


def parse_text(text: str, is_toml: bool) -> dict[str, Any]:
    if not text.strip():
        raise InvalidInput("the file is empty")
    if is_toml:
        limits.check_amount(len(text), limits.MOST_CHARACTERS, "characters")
    text = _with_standard_syntax(text, is_toml)
    try:
        data = tomllib.loads(text) if is_toml else json.loads(text, object_pairs_hook=_no_repeats)
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError as error:
        may_be_toml = not is_toml and re.search(r"(?m)^\w+ *=", text)
        advice = "; if it is TOML, its name must end in .toml" if may_be_toml else ""
        raise InvalidInput(f"not valid {'TOML' if is_toml else 'JSON'}: {error}{advice}") from None
    if not isinstance(data, dict):
        raise InvalidInput("expected named fields between { and }")
    limits.check_extent(data, limits.MOST_VALUES)
    return data


def _with_standard_syntax(text: str, is_toml: bool) -> str:
    most_strings = 2 * limits.MOST_VALUES  # each value may have a name
    parts = (_TOML_TEXT if is_toml else _JSON_TEXT).split(text, maxsplit=most_strings + 2)
    limits.check_amount(len(parts) // 4, limits.MOST_VALUES, "values")
    syntax = _GAP.join(parts[::2])
    if not syntax.isascii():
        syntax = syntax.translate({ord(char): _as_ascii(char) for char in set(syntax)})
    _check_syntax(syntax)
    parts[::2] = _CAPITALS.sub(lambda word: word[0].lower(), syntax).split(_GAP)
    return "".join(parts)


def _as_ascii(char: str) -> str:
    narrow = narrowed(char)
    # A new quotation mark would move the strings' ends, and a raised 2 is no digit of a number.
    is_safe = narrow not in ('"', "'", "#") and unicodedata.category(char) != "No"
    return narrow if is_safe and len(narrow) <= 1 else char


def _check_syntax(syntax: str) -> None:
    """Refuse what would take a parser too long, or too much memory."""
    for signs in (",", "[{"):
        limits.check_amount(sum(map(syntax.count, signs)), limits.MOST_VALUES, "values")
    if _DEEP_KEY.search(syntax):
        raise limits.too_deep()
    if word := _LONG_WORD.search(syntax):
        raise InvalidInput(
            f"{shown(word[0])} is too long for a number or a name; "
            f"the limit is {limits.LONGEST_WORD} characters"
        )


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field {shown(name)} is given twice")
        fields[name] = value
    return fields
