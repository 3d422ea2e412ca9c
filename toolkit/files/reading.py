"""The one place that reads users' files."""

import io
import json
import os
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from toolkit.files.headers import format_of
from toolkit.files.parsing import parse_text
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.limits import MOST_BYTES, check_amount
from toolkit.inputs.names import Names
from toolkit.inputs.normalise import plain

FilePath: TypeAlias = str | os.PathLike[str]


def read_data(path: FilePath) -> dict[str, Any]:
    """Read a TOML or JSON file. Any name that does not end in `.toml` is taken for JSON."""
    with inside(path):
        return parse_data(read_bytes(path), is_toml=suffix_of(path) == ".toml")


def suffix_of(path: FilePath) -> str:
    return plain(Path(path).suffix)


def read_bytes(path: FilePath) -> bytes:
    with _opened(path) as file:
        content = file.read(MOST_BYTES + 1)
    check_amount(len(content), MOST_BYTES, "bytes")
    return content


def read_lines(path: FilePath) -> Generator[str, None, None]:
    """For a file that may outgrow the limit, which then holds for each line."""
    with _opened(path) as file:
        # A kill may have cut the last line in the middle of a character.
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
        while line := text.readline(MOST_BYTES + 1):
            check_amount(len(line), MOST_BYTES, "bytes in a line")
            yield line


@contextmanager
def _opened(path: FilePath) -> Iterator[io.BufferedReader]:
    try:
        with Path(path).open("rb") as file:
            yield file
    except OSError as error:
        raise InvalidInput(f"cannot be read: {error.strerror}") from None
    except InvalidInput:
        raise
    except ValueError:
        raise InvalidInput("cannot be read: no file can have that name") from None


def parse_data(raw: bytes, is_toml: bool = False) -> dict[str, Any]:
    """The fields in the bytes of a JSON or TOML file."""
    data = parse_text(decode(raw), is_toml)
    if format_of(data) is None:
        return data
    # These tell what a file is, and so are looked at before its form is read.
    data = Names(["format", "version", "game", "title"]).find_keys(data)
    names = [name for name in ("format", "game") if isinstance(data.get(name), str)]
    return data | {name: plain(data[name]) for name in names}


def decode(raw: bytes) -> str:
    """The text of a UTF-8 or UTF-16 file, with "\\n" for any line end."""
    check_amount(len(raw), MOST_BYTES, "bytes")
    try:
        text = io.TextIOWrapper(io.BytesIO(raw), json.detect_encoding(raw)).read()
    except UnicodeDecodeError as error:
        advice = "if it is the right file, save it as UTF-8"
        raise InvalidInput(f"byte {error.start} is not text in UTF-8; {advice}") from None
    if "\0" in text:
        raise InvalidInput("it holds zero bytes, so it is damaged or is not text")
    return text
