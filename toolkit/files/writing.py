"""The one place that writes users' files. It does so in one step, on any system."""

import json
import os
import shutil
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from toolkit.files.reading import FilePath
from toolkit.inputs.errors import inside
from toolkit.inputs.limits import MOST_BYTES, MOST_VALUES, check_amount, check_extent

REPLACE_PAUSES = (0.01, 0.05, 0.2, 0.5)  # in seconds
LINE_WIDTH = 96


def write_whole(path: FilePath, content: bytes) -> None:
    """Write a file in one step, so that a failure or a kill leaves the old one as it was."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(content)  # a device or a pipe must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), content)  # a link stays a link
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # name the user's file


def _replace(target: Path, content: bytes) -> None:
    """Write a draft beside the file, and then give it the file's name."""
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            _copy_permissions(target, draft)  # before there is anything in it to read
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(target: Path, draft: Path) -> None:
    """As far as there is an old file, and its disk has permissions."""
    if sys.platform != "win32":  # where the only one is read-only, which stops the save anyway
        with suppress(OSError):
            os.chown(draft, -1, target.stat().st_gid)
        with suppress(OSError):
            shutil.copymode(target, draft)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses for as long as anyone, such as a virus scanner, has either file open."""
    for pause in REPLACE_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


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
