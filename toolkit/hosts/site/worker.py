"""What the site's worker runs, in Pyodide. The build puts `site.json` and any lessons beside us."""

import gc
import json
from collections.abc import Callable
from functools import partial

from toolkit.files.bundled import DATA
from toolkit.hosts.visit import Visit
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.classroom.game_cards import Shelf

SETTINGS = DATA / "site.json"
LESSONS = DATA / "site-lessons"


def start(post: Callable[[str], None]) -> Callable[[str], None]:
    """Gives the function that takes the page's messages."""
    settings = json.loads(SETTINGS.read_bytes())
    lessons = [LESSONS / name for name in settings["lessons"]]
    make = partial(
        AppScreen, lang=settings["lang"], lessons=lessons, shelf=Shelf(settings["cards"])
    )
    visit = Visit(make, post)
    gc.freeze()  # or each collection would go through all the modules
    return lambda text: visit.receive(json.loads(text))
