"""The one place that reads and writes users' files."""

from __future__ import annotations

import codecs
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from toolkit.core.errors import InvalidInput, nearest, shown, unknown_name
from toolkit.core.limits import MOST_BYTES, MOST_VALUES, check_amount, check_extent
from toolkit.core.parsing import parse_text
from toolkit.core.spelling import Names, field_of
from toolkit.core.typed_text import plain
from toolkit.core.writing import replace_whole

FilePath: TypeAlias = str | os.PathLike[str]

LINE_WIDTH = 96
FORMAT_PREFIX = "boardlab-"


@contextmanager
def inside(place: object) -> Iterator[None]:
    """Put the name of a file or field in front of any complaint about its contents."""
    try:
        yield
    except InvalidInput as error:
        raise type(error)(f"{place}: {error}", *error.args[1:]) from None


def read_data(path: FilePath) -> dict[str, Any]:
    """Read a TOML or JSON file. Any name that does not end in `.toml` is taken for JSON."""
    with inside(path):
        return parse_data(read_bytes(path), is_toml=suffix_of(path) == ".toml")


def suffix_of(path: FilePath) -> str:
    return plain(Path(path).suffix)


def read_bytes(path: FilePath) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise InvalidInput("cannot be read: no file can have that name") from None
    check_amount(len(content), MOST_BYTES, "bytes")
    return content


def parse_data(raw: bytes, is_toml: bool = False) -> dict[str, Any]:
    data = parse_text(decode(raw), is_toml)
    if format_of(data) is None:
        return data
    # These tell what a file is, and so are looked at before its form is read.
    data = Names(["format", "version", "game", "title"]).respell_keys(data)
    names = [name for name in ("format", "game") if isinstance(data.get(name), str)]
    return data | {name: plain(data[name]) for name in names}


def decode(raw: bytes) -> str:
    check_amount(len(raw), MOST_BYTES, "bytes")
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidInput(f"byte {error.start} is not text; save the file as UTF-8") from None
    if "\0" in text:
        raise InvalidInput("it holds zero bytes, so it is damaged or is not saved as UTF-8")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def format_of(data: Mapping[str, Any]) -> str | None:
    """Such as "boardlab-record". Positions and component values have none."""
    for name, value in data.items():
        is_named = isinstance(name, str) and plain(name) == "format" and isinstance(value, str)
        if is_named and plain(value).startswith(FORMAT_PREFIX):
            return plain(value)
    return None


def check_no_format(data: Mapping[str, Any], expected: str) -> None:
    """Refuse a record, say, that is given in place of a position."""
    if found := format_of(data):
        raise InvalidInput(f"expected {expected}, but this file has the format {shown(found)}")


def check_format(data: dict[str, Any], name: str, newest: int) -> None:
    """Refuse a file of another kind, or one from a later Boardlab, before reading on."""
    found = _head_field(data, "format")
    if not (isinstance(found, str) and plain(found) == name):
        cause = "but there is no such field" if found is None else f"found {shown(found)}"
        kind = name.replace(FORMAT_PREFIX, "Boardlab ")
        raise InvalidInput(f"this is not a {kind} file; format: expected {name!r}, {cause}")
    version = _head_field(data, "version")
    if type(version) is not int or version < 1:
        raise InvalidInput(f"version: expected a whole number from 1, found {shown(version)}")
    if version > newest:
        raise InvalidInput(
            f"version: this file has the newer format {shown(version)}, and this Boardlab "
            f"reads up to {newest}; upgrade Boardlab to open it"
        )


def _head_field(data: dict[str, Any], name: str) -> Any:
    value = field_of(data, name)
    if value is None:
        typed = nearest(name, map(str, data), closeness=0.8)
        if typed and plain(typed) != name:
            raise InvalidInput(unknown_name("field", typed, [name]))
    return value


def write_whole(path: FilePath, content: bytes) -> None:
    """Write a file in one step, so that a failure or a kill leaves the old one as it was."""
    try:
        replace_whole(Path(path), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # name the user's file


def write_json(path: FilePath, data: dict[str, Any]) -> None:
    write_whole(path, json_bytes(data))


def json_bytes(data: dict[str, Any]) -> bytes:
    """Raises InvalidInput rather than make a file that is too big to open again."""
    with inside("not saved"):
        check_extent(data, MOST_VALUES)
        # Half of a surrogate pair has no UTF-8, and this writes it as JSON's own escape.
        content = f"{readable_json(data)}\n".encode(errors="backslashreplace")
        check_amount(len(content), MOST_BYTES, "bytes")
    return content


def readable_json(value: Any, indent: str = "") -> str:
    """JSON in which whatever fits on one line stays on one line."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(indent + flat) <= LINE_WIDTH or not isinstance(value, dict | list):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        lines = [inner + readable_json(item, inner) for item in value]
    else:
        lines = [
            f"{inner}{readable_json(name)}: {readable_json(item, inner)}"
            for name, item in value.items()
        ]
    return flat[0] + "\n" + ",\n".join(lines) + "\n" + indent + flat[-1]
