"""The one place that reads and writes users' files."""

from __future__ import annotations

import codecs
import json
import os
import tomllib
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from toolkit.core.errors import InvalidInput

FilePath: TypeAlias = str | os.PathLike[str]

LINE_WIDTH = 96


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
        return parse_data(read_bytes(path), is_toml=Path(path).suffix.lower() == ".toml")


def read_bytes(path: FilePath) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InvalidInput(f"cannot be read: {error.strerror}") from None


def parse_data(raw: bytes, is_toml: bool = False) -> dict[str, Any]:
    text = decode(raw)
    if not text.strip():
        raise InvalidInput("the file is empty")
    try:
        data = tomllib.loads(text) if is_toml else json.loads(text, object_pairs_hook=_no_repeats)
    except RecursionError:
        raise InvalidInput("it is nested too deeply") from None
    except ValueError as error:
        raise InvalidInput(f"not valid {'TOML' if is_toml else 'JSON'}: {error}") from None
    if not isinstance(data, dict):
        raise InvalidInput("expected named fields between { and }")
    return data


def decode(raw: bytes) -> str:
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidInput(f"byte {error.start} is not text; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"the field {name!r} is given twice")
        fields[name] = value
    return fields


def check_format(data: dict[str, Any], name: str, newest: int) -> None:
    """Refuse a file of another kind, or one from a later Boardlab, before reading on."""
    if data.get("format") != name:
        found = f"found {data['format']!r}" if "format" in data else "but there is no such field"
        kind = name.replace("boardlab-", "Boardlab ")
        raise InvalidInput(f"this is not a {kind} file; format: expected {name!r}, {found}")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise InvalidInput(f"version: expected a whole number from 1, found {version!r}")
    if version > newest:
        raise InvalidInput(
            f"version: this file has the newer format {version}, and this Boardlab "
            f"reads up to {newest}; upgrade Boardlab to open it"
        )


def write_whole(path: FilePath, content: bytes) -> None:
    """Write a file in one step, so that a failure leaves the old one as it was."""
    target = Path(path).resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # name the user's file
    finally:
        draft.unlink(missing_ok=True)


def write_json(path: FilePath, data: dict[str, Any]) -> None:
    write_whole(path, json_bytes(data))


def json_bytes(data: dict[str, Any]) -> bytes:
    return f"{readable_json(data)}\n".encode()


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
