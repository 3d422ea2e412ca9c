"""The values printed on a game's pieces: ours from `data/`, changed by the user's own."""

import os
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from toolkit.files.game_data import data_folder
from toolkit.files.headers import check_no_format
from toolkit.files.reading import FilePath, read_data
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.forms import Form
from toolkit.inputs.limits import check_extent
from toolkit.inputs.names import Names


def load_components(game: str, form: type[Form], own: FilePath | Mapping[str, Any] | None) -> Any:
    """`own` is a file or a dict with only the values that differ from ours."""
    if own is None or isinstance(own, Mapping):
        place, changes = "components", own or {}
    elif isinstance(own, str | os.PathLike):
        place, changes = str(own), read_data(own)
    else:
        raise InvalidInput(f"components: expected a file's path or a dict, found {own!r}")
    with inside(place):
        check_no_format(changes, "component values")
        check_extent(changes)
        return form.read(overlay(_our_values(data_folder(game) / "components.toml"), changes))


@cache
def _our_values(path: Path) -> dict[str, Any]:
    return read_data(path) if path.is_file() else {}


def overlay(base: Any, changes: Any, names: Collection[str] = ()) -> Any:
    """Tables are merged, however their keys are spelt. Any other value is replaced whole.

    `names` are keys that may differ only in case, and must not be taken for one another.
    """
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    merged = Names(names).find_keys(base)
    for name, value in Names([*merged, *names]).find_keys(changes).items():
        with inside(name):
            merged[name] = overlay(merged.get(name), value)
    return merged
