"""OpenSpiel's texts, made fit for a picture and a log."""

import re
import textwrap

from toolkit.adapters.openspiel.snapshots import Snapshot
from toolkit.adapters.openspiel.views import ViewFacts
from toolkit.language.messages import Messages

WIDEST = 64  # letters in a line; a longer one would be drawn too small to read
LONGEST_NEWS = 120

COLOURS_AND_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f]")
GRID = re.compile(r"(?:^[.xoXO]{3,}(?:\n|\Z)){3,}", re.MULTILINE)
FEN = re.compile(r"((?:[1-8a-zA-Z?]{1,8}/){7}[1-8a-zA-Z?]{1,8}) ([wb] .*)")


def caption_and_board(facts: Snapshot | ViewFacts, words: Messages) -> tuple[str, str]:
    if isinstance(facts, Snapshot):
        return "", tidied(str(facts.state)) or words("picture:blank")
    if facts.seat is None:
        return words("picture:hidden"), "?"
    caption = words("picture:known", seat=facts.seat, number=str(facts.seat))
    return caption, tidied(facts.observations[-1].text) or words("picture:blank")


def tidied(text: str) -> str:
    """
    >>> print(tidied("[Round 1][Pot: 2]"))
    [Round 1]
    [Pot: 2]
    >>> print(tidied("x..\\n.o.\\n..."))
    x . .
    . o .
    . . .
    """
    text = COLOURS_AND_CONTROLS.sub("", text).expandtabs()
    if fen := FEN.fullmatch(text.strip()):
        return _chessboard(*fen.groups())
    if "\n" not in text.strip():
        text = text.replace("][", "]\n[")
    # Letters are about twice as high as wide, so a gap after each makes a grid square.
    text = GRID.sub(lambda grid: re.sub(r"(.)", r"\1 ", grid[0]), text)
    lines = [line.rstrip() for line in text.splitlines()]
    return "\n".join(part for line in lines for part in _wrapped(line)).strip("\n")


def _wrapped(line: str) -> list[str]:
    """Only prose and lists. A wide line with many gaps is a row of some board."""
    is_kept = len(line) <= WIDEST or (len(line) <= 2 * WIDEST and "   " in line)
    return [line] if is_kept else textwrap.wrap(line, WIDEST)


def _chessboard(ranks: str, rest: str) -> str:
    """OpenSpiel gives a game of chess as one line of FEN."""
    rows = re.sub(r"\d", lambda run: "." * int(run[0]), ranks).split("/")
    lines = [f"{8 - at}  {' '.join(row)}" for at, row in enumerate(rows)]
    return "\n".join([*lines, "   a b c d e f g h", rest])


def news(before: str, after: str) -> str:
    """The lines that a move has changed in a seat's text.

    >>> news("[Card: 3][Pot: 2]", "[Card: 3][Pot: 4]")
    '[Pot: 4]'
    """
    old = set(tidied(before).splitlines())
    lines = [line for line in tidied(after).splitlines() if line and line not in old]
    return textwrap.shorten(" / ".join(lines), LONGEST_NEWS, placeholder=" …")
