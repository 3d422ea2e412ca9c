"""What a visitor's browser tab remembers of the presenter, beside their games."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.forms import Form
from toolkit.storage.stores import TabStore

_PLACE = "place"


class Place(Form):
    """Where the visitor is."""

    game: str | None
    activity: str | None  # or the file of a teacher's lesson
    lang: str


def note_place(store: TabStore, place: Place) -> None:
    store.write(_PLACE, place.model_dump_json().encode())


def last_place(store: TabStore) -> Place | None:
    with suppress(InvalidInput):
        return Place.read(parse_data(store.read(_PLACE)))
    return None


def note_progress(store: TabStore, lesson: str, progress: dict[str, Any]) -> None:
    store.write(f"progress/{lesson}", json.dumps(progress).encode())


def last_progress(store: TabStore, lesson: str) -> dict[str, Any]:
    """Raises InvalidInput if there is none."""
    return parse_data(store.read(f"progress/{lesson}"))
