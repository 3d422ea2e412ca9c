"""A narrator that keeps nothing, so that this game's many rules need no `if tell`."""

from __future__ import annotations

from typing import Any

from toolkit.core.events import Event, Narrator

_NOTHING = Event("", "", "")


class Silence(Narrator):
    def __call__(self, *about: Any, **values: Any) -> Event:
        return _NOTHING


SILENCE = Silence("")
