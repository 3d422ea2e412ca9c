"""What Persian and Japanese writing need that English does not."""

import re
import unicodedata

RIGHT_TO_LEFT = ("fa",)
UNSPACED = ("ja",)  # no space goes between words, and so none in place of a line break

_RIGHT_TO_LEFT_LETTER = re.compile("[\u05d0-\u08ff]")
_SIGNED_NUMBER = re.compile(r"[+\N{MINUS SIGN}]\d+(\.\d+)?")
_END = "\N{POP DIRECTIONAL ISOLATE}"


def runs_right_to_left(text: str) -> bool:
    return _RIGHT_TO_LEFT_LETTER.search(text) is not None


def with_signs_in_place(text: str) -> str:
    """In a right-to-left sentence, the sign of a number would move to its other side."""
    if not runs_right_to_left(text):
        return text
    return _SIGNED_NUMBER.sub(lambda found: f"\N{LEFT-TO-RIGHT ISOLATE}{found[0]}{_END}", text)


def in_own_direction(text: str) -> str:
    """For text in a picture or a chart, which run left to right in every language."""
    own = re.sub("\u2068[^\u2068]*?\u2069", "", text)  # a player's name has no say in it
    is_turned = runs_right_to_left(own if any(map(str.isalpha, own)) else text)
    return f"\N{RIGHT-TO-LEFT ISOLATE}{text}{_END}" if is_turned else text


def listed(items: list[str], comma: str, direction: str) -> str:
    """Numbers and Latin names would otherwise join up, and run left to right as one."""
    if direction == "ltr":
        return comma.join(items)
    apart = comma.join(f"\N{FIRST STRONG ISOLATE}{item}{_END}" for item in items)
    return f"\N{RIGHT-TO-LEFT ISOLATE}{apart}{_END}"


def width_of(text: str) -> int:
    """In the widths of a Latin letter.

    >>> width_of("take A"), width_of("禅僧")
    (6, 4)
    """
    if text.isascii():
        return len(text)
    shown = (char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def cut_to(text: str, width: int) -> str:
    """
    >>> cut_to("Sara", 7), cut_to("Alexandria", 7)
    ('Sara', 'Alexan…')
    """
    if width_of(text) <= width:
        return text
    while width_of(text) >= width:
        text = text[:-1]
    return f"{text}…"


def wrapped(text: str, width: int) -> list[str]:
    """Lines that break at spaces, or between Japanese characters.

    >>> wrapped("Most moss tiles", 10), wrapped("苔のタイルが最も多い。", 10)
    (['Most moss', 'tiles'], ['苔のタイル', 'が最も多', 'い。'])
    """
    lines = [""]
    # Japanese may break before any character but a closing mark.
    for piece in re.findall(r" *(?:[\u3000-\u9fff][、。」ー]*|[^ \u3000-\u9fff]+)", text):
        if lines[-1] and width_of(lines[-1] + piece) > width:
            lines.append(piece.lstrip())
        else:
            lines[-1] += piece
    return lines
