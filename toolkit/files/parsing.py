"""From the text of a JSON or TOML file to its data. `json` and `tomllib` do the parsing."""

import json
import re
import tomllib
from typing import Any

from toolkit.inputs import limits
from toolkit.inputs.errors import InvalidInput, shown
from toolkit.inputs.normalise import HYPHENS, UNSEEN, folded

# Strings and comments, which stay as they are written. JSON has only the third kind. A string
# that is never closed matches too, so that a damaged file is gone through only once.
_FREE_TEXT = (
    r'"""(?:[^"\\]+|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']+|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]+|\\.)*+"?'
    r"|'[^'\n]*'?"
    r"|#.*"
)
# What people type outside them, and the parsers would refuse.
_CAPITALS = r"[=:\uff1d\uff1a]\s*(?!NaN|Infinity)[^\W\d]+"  # a value such as True
_OTHER_KEYBOARDS = rf"(?![\0-\x7f])[\d\s\uff08-\uff5e{HYPHENS}{UNSEEN}]"  # digits, spaces, signs
_TO_FOLD = re.compile(f"{_FREE_TEXT}|({_CAPITALS}|{_OTHER_KEYBOARDS})")

_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{limits.LONGEST_WORD + 1}}}")
_DEEP_KEY = re.compile(rf"(\.[\w \t-]*+){{{limits.DEEPEST}}}")  # a.b.c nests as brackets do


def parse_text(text: str, is_toml: bool) -> dict[str, Any]:
    if not text.strip():
        raise InvalidInput("the file is empty")
    if is_toml:
        limits.check_amount(len(text), limits.MOST_CHARACTERS, "characters")
    text = _TO_FOLD.sub(lambda found: folded(found[1]) if found[1] else found[0], text)
    _check_bare_words(re.sub(_FREE_TEXT, " ", text))
    try:
        data = tomllib.loads(text) if is_toml else json.loads(text, object_pairs_hook=_no_repeats)
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError as error:
        cause = _toml_cause(error, text) if is_toml else _json_cause(error)
        raise InvalidInput(f"not valid {'TOML' if is_toml else 'JSON'}: {cause}") from None
    if not isinstance(data, dict):
        raise InvalidInput("expected named fields between { and }")
    limits.check_extent(data, limits.MOST_VALUES)
    return data


def _json_cause(error: ValueError) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return str(error)
    text, rest = error.doc, error.doc[error.pos :]
    if re.search(r"(?m)^\w+ *=", text):
        return "it looks like TOML, and then its name must end in .toml"
    if not text.lstrip().startswith(("{", "[", "/", "#")):
        return f"this is some other kind of file, which begins {shown(text.lstrip()[:30])}"
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return f"it breaks off at line {error.lineno}, so it may have been saved or sent in part"
    place = f"there is a mistake at line {error.lineno}, column {error.colno}"
    if rest.startswith(("/", "#", "]", "}")) or error.msg.startswith("Illegal trailing"):
        return f"{place}; JSON allows no comments, and no comma before a closing bracket"
    return f"{place}, at or just before {shown(rest[:20])}; check the commas, quotes and brackets"


def _toml_cause(error: ValueError, text: str) -> str:
    reason, _, place = str(error).rpartition(" (at ")
    reason = reason[:1].lower() + reason[1:]
    if not (line := re.match(r"line (\d+)", place)):
        return f"it ends in the middle of something; check the quotes and brackets ({reason})"
    typed = text.split("\n")[int(line[1]) - 1].strip()
    return f"there is a mistake in line {line[1]}, {shown(typed)} ({reason})"


def _check_bare_words(syntax: str) -> None:
    """Refuse a very long number or dotted key, on which a parser would spend quadratic time."""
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
