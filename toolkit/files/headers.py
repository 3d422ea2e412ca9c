"""A file's header: its fields `format` and `version`.

The formats are listed in `toolkit/commands/file_formats.py`, with the steps to add one.
"""

from collections.abc import Mapping
from typing import Any

from toolkit.inputs.errors import InvalidInput, nearest, shown, unknown_name
from toolkit.inputs.names import field_of
from toolkit.inputs.normalise import plain

PREFIX = "boardlab-"


def format_of(data: Mapping[str, Any]) -> str | None:
    """Such as "boardlab-record". Positions and component values have none."""
    found = field_of(data, "format")
    return plain(found) if isinstance(found, str) and plain(found).startswith(PREFIX) else None


def check_no_format(data: Mapping[str, Any], expected: str) -> None:
    """Refuse a record, say, that is given in place of a position."""
    if found := format_of(data):
        raise InvalidInput(f"expected {expected}, but this file has the format {shown(found)}")


def check_format(data: dict[str, Any], name: str, newest: int) -> None:
    """Refuse a file of another kind, or one from a later Boardlab, before reading on."""
    found = header_field(data, "format")
    if not (isinstance(found, str) and plain(found) == name):
        cause = "but there is no such field" if found is None else f"found {shown(found)}"
        kind = name.replace(PREFIX, "Boardlab ")
        raise InvalidInput(f"this is not a {kind} file; format: expected {name!r}, {cause}")
    version = header_field(data, "version")
    if type(version) is not int or version < 1:
        raise InvalidInput(f"version: expected a whole number from 1, found {shown(version)}")
    if version > newest:
        raise InvalidInput(
            f"version: this file has the newer format {shown(version)}, and this Boardlab "
            f"reads up to {newest}; upgrade Boardlab to open it"
        )


def header_field(data: dict[str, Any], name: str) -> Any:
    """Its value, or None. A field that looks like a misspelling of it is refused."""
    value = field_of(data, name)
    if value is None:
        typed = nearest(name, map(str, data), closeness=0.8)
        if typed and plain(typed) != name:
            raise InvalidInput(unknown_name("field", typed, [name]))
    return value
