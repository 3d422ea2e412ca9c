"""What a visitor's browser remembers of the presenter or the site, beside their work."""

from contextlib import suppress

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.forms import Form
from toolkit.storage import kept_work
from toolkit.storage.stores import Store
from toolkit.teaching import learners

PLACE_FILE = ".place"


class Place(Form):
    """Where the visitor is."""

    game: str | None
    activity: str | None  # or the file of a teacher's lesson
    lang: str
    started_with: tuple[str | None, str] | None = None  # the presenter's own game and language


def note_place(store: Store, place: Place) -> None:
    store.write(PLACE_FILE, place.model_dump_json().encode())


def last_place(store: Store) -> Place | None:
    with suppress(InvalidInput):
        return Place.read(parse_data(store.read(PLACE_FILE)))
    return None


def migrate(store: Store) -> None:
    """Version 1 kept its files in the tab, and under other names than in a folder."""
    moves = {
        **{
            f"progress/{name}": f"{learners.FOLDER}/{name}.json" for name in store.times("progress")
        },
        **{f"lessons/{name}": name for name in store.times("lessons")},
        **{n: f"{kept_work.FOLDER}/{n}" for n in store.times() if kept_work.NAME.fullmatch(n)},
        **({"place": PLACE_FILE} if store.has("place") else {}),
    }
    for old, new in moves.items():
        if not store.has(new):
            store.write(new, store.read(old))
            store.remove(old)
