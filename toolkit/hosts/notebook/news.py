"""What has changed between two frames. `toolkit/web/static/news.js` puts the new one together."""

from collections.abc import Callable
from typing import Any

from toolkit.drawing.svg import SEAM


def change_between(old: Any, new: Any) -> dict[str, Any]:
    """A row of a list, or a part of a picture, that the page has already is given by its place.

    >>> change_between({"log": ["a", "b"], "at": 2}, {"log": ["b", "c"], "at": 2})
    {'fields': {'log': {'rows': [1, ['c']]}, 'at': {}}}
    """
    if old == new and new is not None:
        return {}
    if isinstance(old, dict) and isinstance(new, dict):
        return {"fields": {name: change_between(old.get(name), new[name]) for name in new}}
    if isinstance(old, list) and isinstance(new, list):
        return {"rows": _by_place(old, new, repr)}
    if isinstance(old, str) and isinstance(new, str) and SEAM in new:
        return {"parts": _by_place(old.split(SEAM), new.split(SEAM), str)}
    return {"value": new}


def _by_place(old: list[Any], new: list[Any], as_text: Callable[[Any], str]) -> list[Any]:
    places = {as_text(each): at for at, each in enumerate(old)}
    return [places.get(as_text(each), [each]) for each in new]
