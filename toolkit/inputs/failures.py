"""Saying how a user's own code has failed, and where."""

import traceback
from pathlib import Path

LONGEST_REASON = 300  # characters
PACKAGE = Path(__file__).parents[1]


def raised(error: BaseException) -> str:
    """The error, and the last place in the user's own code that it came through."""
    text = " ".join(f"{type(error).__name__}: {error}".split())[:LONGEST_REASON].removesuffix(":")
    return f"raised {text}{place_of(error)}"


def place_of(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    return place_among([(each.filename, each.lineno, each.name) for each in frames])


def place_among(frames: list[tuple[str, object, str]]) -> str:
    """Of a stack's files, lines and functions, outermost first."""
    own = [each for each in frames if _is_own(each[0])]
    return " (in {2}, line {1})".format(*own[-1]) if own else ""


def _is_own(file: str) -> bool:
    libraries = (PACKAGE, Path(traceback.__file__).parent)
    is_installed = "site-packages" in file or "dist-packages" in file or file.startswith("<frozen")
    return not (is_installed or any(map(Path(file).is_relative_to, libraries)))
